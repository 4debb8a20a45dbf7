package host

import (
	"slices"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/net/protocol"
)

func TestALatecomerGetsATankThatHasLivesLeft(t *testing.T) {
	for out := 1; out <= 3; out++ {
		inBubble(t, Config{StartAt: 1, Seats: 4}, func(p *party) {
			p.start(p.join("Ada"))
			p.inRoom(func(r *room) { r.match.world.View().Seats[out].Lives = 0 })
			seats := []int{p.join("Bob").Me().Seat, p.join("Cy").Me().Seat}
			if slices.Contains(seats, out) || slices.Contains(seats, game.NoSlot) {
				t.Errorf("with seat %d out, the latecomers got %v", out, seats)
			}
			equal(t, "the seat of the last to come", p.join("Di").Me().Seat, out)
		})
	}
}

func TestAJoinerPrefersAFreeTankToAWait(t *testing.T) {
	inBubble(t, Config{Rooms: 2, StartAt: 1, Setup: game.Setup{Mode: game.Deathmatch}}, func(p *party) {
		ada, _ := p.join("Ada"), p.join("Bob")
		ada.Configure(protocol.Settings{Mode: game.Deathmatch}) // with no bots in the other six seats
		p.wait(time.Second)
		p.start(ada)
		equal(t, "Cy's room", p.join("Cy").Lobby().Room, 2)
	})
}

func TestNoTankChangesHandsOnceTheMatchIsDecided(t *testing.T) {
	decided := func(g *guest) func() bool {
		return func() bool { return g.Match().View.Result != game.Running }
	}
	inBubble(t, Config{Setup: duel(t)}, func(p *party) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		p.start(ada)
		bob.keys = []game.Input{game.KeyFire}
		p.until("the last kill", decided(bob))
		bob.Close()
		winner := p.untilResult(ada).Outcome.Winner
		equal(t, "the winner, who has left", ada.Match().Roster[winner].Name, "Bob")
	})
	inBubble(t, Config{StartAt: 1, Seats: 2, Setup: duel(t)}, func(p *party) {
		ada := p.join("Ada")
		p.start(ada)
		p.within(2*time.Minute, "the last kill", decided(ada))
		cy := p.join("Cy")
		winner := p.untilResult(cy).Outcome.Winner
		equal(t, "the winner is the bot that Cy replaces", cy.Match().Roster[winner].Bot, true)
		p.until("Cy to play in the next match", func() bool { return len(cy.Match().Seats) == 1 })
	})
}

func TestAFreedTankGoesToSomeoneWhoIsThere(t *testing.T) {
	inBubble(t, Config{Setup: game.Setup{Mode: game.Deathmatch}}, func(p *party) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		p.start(ada)
		cy, _ := p.join("Cy"), p.join("Di")
		cy.wire.setDown(true)
		p.hears(ada, protocol.Dropped)
		bob.Close()
		p.wait(time.Second)
		equal(t, "who has Bob's tank", ada.Match().Roster[1].Name, "Di")
	})
}
