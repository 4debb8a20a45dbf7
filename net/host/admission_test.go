package host

import (
	"fmt"
	"testing"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// fillUp has people join until the first room's mode can seat no more.
func (p *gathering) fillUp() (leader *guest) {
	p.Helper()
	leader = p.hostPlayer("Ada")
	_, _, most := leader.Lobby().Settings.Mode.Seats()
	for n := 2; n <= most; n++ {
		if g := p.join(fmt.Sprint("Guest ", n)); g.Me().Watching {
			p.Fatalf("player %d of %d watches", n, most)
		}
	}
	return leader
}

func TestARoomGrowsAndThenPeopleWaitForALargerMode(t *testing.T) {
	inBubble(t, Config{Grow: true}, func(p *gathering) {
		_, _, most := game.Classic.Seats()
		equal(t, "the seats in the list of games", p.host.Rooms().Rooms[0].Seats, most)
		ada := p.fillUp()
		equal(t, "the seats", ada.Lobby().Settings.Seats, most)
		late, eve := p.join("Late", "Later"), p.spectator()
		equal(t, "the latecomer watches and waits", late.Me().Watching && late.Me().Waiting, true)
		equal(t, "whom the leader hears of", p.hears(ada, protocol.NoSeat).Name, "Late")
		p.hears(late, protocol.NoSeat)

		ada.Configure(protocol.Settings{Mode: game.Deathmatch})
		p.until("the latecomer's seat", func() bool { return !late.Me().Watching })
		equal(t, "the latecomer waits", late.Me().Waiting, false)
		equal(t, "the spectator watches", eve.Me().Watching, true)
		p.start(ada)
		equal(t, "the latecomers' tanks", len(late.Match().Seats), 2)
	})
}

func TestAFreedSeatGoesToWhoeverStillWaits(t *testing.T) {
	inBubble(t, Config{Grow: true}, func(p *gathering) {
		ada := p.fillUp()
		bob, content, keen := p.guests[1], p.join("Content"), p.join("Keen")
		content.SetWatching(true)
		p.start(ada)
		bob.SetWatching(true)
		p.until("Keen to get Bob's tank", func() bool { return keen.Match() != nil && len(keen.Match().Seats) == 1 })
		equal(t, "Content watches", content.Me().Watching, true)

		bob.SetWatching(false)
		p.until("Bob to wait", func() bool { return bob.Me().Waiting })
		keen.Close()
		p.until("Bob to get it back", func() bool { return len(bob.Match().Seats) == 1 })
	})
}

func TestARoomGrowsOnlyUntilTheLeaderSetsItsSeats(t *testing.T) {
	inBubble(t, Config{Grow: true}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		set := func(s protocol.Settings) {
			ada.Configure(s)
			p.wait(3 * tick)
		}
		set(protocol.Settings{Seats: 2, Difficulty: game.Hard}) // the number that it has
		p.join("Bob")
		equal(t, "the third watches", p.join("Cy").Me().Watching, false)
		set(protocol.Settings{Mode: game.Teams})
		set(protocol.Settings{Mode: game.Teams, Seats: 3})
		di := p.join("Di")
		equal(t, "the fourth waits", di.Me().Waiting, true)
		set(protocol.Settings{Mode: game.Teams, Seats: 4})
		equal(t, "the fourth watches, with four seats", di.Me().Watching, false)
	})
}

func TestAPasswordIsTheSameHoweverItsAccentsAreEncoded(t *testing.T) {
	const composed, decomposed = "caf\u00e9", "cafe\u0301"
	for _, test := range []struct {
		host, guest string
		admitted    bool
	}{
		{decomposed, composed, true}, {composed, decomposed, true}, {decomposed, decomposed, true},
		{"a\u00a0b", "a b", true}, {"a\tb", "a\tb", true},
		{decomposed, "cafe", false}, {composed, "CAF\u00c9", false}, {"a\tb", "c\td", false},
	} {
		inBubble(t, Config{Password: test.host}, func(p *gathering) {
			g := p.knock(client.Config{Password: test.guest})
			equal(t, fmt.Sprintf("%+q opens %+q", test.guest, test.host), g.State() == client.Connected, test.admitted)
		})
	}
	var binding [32]byte
	released := &protocol.Hello{Password: protocol.Prove(decomposed, binding)}
	equal(t, "a client that proves only the bytes gets in", provesPassword(released, decomposed, binding), true)
}

func TestSeatsThatANewcomerFreesGoToThoseWhoWait(t *testing.T) {
	inBubble(t, Config{Grow: true}, func(p *gathering) {
		ada, pair := p.hostPlayer("Ada"), p.join("Bob", "Cy")
		ada.Configure(protocol.Settings{Seats: 4})
		ada.Configure(protocol.Settings{Seats: 3})
		p.wait(3 * tick)
		di := p.join("Di")
		pair.wire.setDown(true)
		p.hears(ada, protocol.Dropped)
		equal(t, "Di waits while the pair may come back", di.Me().Waiting, true)
		p.join("Ed")
		equal(t, "Di watches", di.Me().Watching, false)
	})
}
