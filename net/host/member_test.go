package host

import (
	"strings"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// brawl is a long deathmatch among bricks, in which bots fill the seats.
func brawl(seats int) Config {
	return Config{StartAt: 1, Seats: seats, Setup: game.Setup{Mode: game.Deathmatch, ScoreLimit: game.MaxScoreLimit, TimeLimit: game.MaxTimeLimit}}
}

func TestADroppedPlayerGetsSeatAndScoreBack(t *testing.T) {
	inBubble(t, brawl(3), func(p *gathering) {
		ada, bob := p.join("Ada"), p.join("Bob")
		p.start(ada)
		match, seat := bob.Match(), bob.Match().Seats[0]
		bob.wire.setDown(true)
		p.hears(ada, protocol.Dropped)
		p.until("Bob to notice", func() bool { return bob.State() == client.Reconnecting })
		p.within(protocol.RejoinTime-10*time.Second, "a bot to score for Bob", func() bool { return ada.Match().View.Seats[seat].Score > 0 })
		equal(t, "Bob is shown as away", ada.Match().Roster[seat].Away, true)
		equal(t, "a stranger's seat", p.join("Cy").Me().Seat, 2)
		p.endsWith(p.knock(client.Config{Names: []string{"Di"}}), protocol.RoomFull)

		bob.wire.setDown(false)
		p.within(2*time.Second, "Bob to see the present", func() bool { return bob.Match().View.Tick >= ada.Match().View.Tick })
		p.hears(ada, protocol.Rejoined)
		equal(t, "the match", bob.Match(), match)
		equal(t, "the seat", bob.Match().Seats[0], seat)
		equal(t, "the score is kept", bob.Match().View.Seats[seat].Score > 0, true)
		equal(t, "rejoins", bob.Network().Rejoins, 1)
		p.sameTerrain(bob)

		bob.keys = []game.Input{game.KeyLeft}
		p.until("Bob's keys to count", func() bool { return bob.tank().Facing == game.West })
		bob.keys = []game.Input{game.KeyUp}
		p.until("Bob's keys to count", func() bool { return bob.tank().Facing == game.North })
	})
}

func TestASeatIsKeptForTwoMinutes(t *testing.T) {
	inBubble(t, brawl(2), func(p *gathering) {
		ada, bob := p.join("Ada"), p.join("Bob")
		p.start(ada)
		bob.wire.setDown(true)
		p.wait(protocol.RejoinTime - time.Second)
		equal(t, "who has the seat", ada.Match().Roster[1].Name, "Bob")
		p.endsWith(bob, protocol.HostGone)
		p.hears(ada, protocol.Left)
		p.until("a bot to have the seat", func() bool { return ada.Match().Roster[1].Bot })
	})
}

func TestInTheLobbyAnAbsenteeMakesWay(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		bob.wire.setDown(true)
		p.hears(ada, protocol.Dropped)
		p.join("Cy")
		equal(t, "who is there", strings.Join(ada.names(), " "), "Ada Cy")
		bob.wire.setDown(false)
		p.endsWith(bob, protocol.SeatExpired)
	})
}

func TestComingBackToAnotherMatch(t *testing.T) {
	inBubble(t, brawl(2), func(p *gathering) {
		ada, bob := p.join("Ada"), p.join("Bob")
		p.start(ada)
		old := bob.Match()
		bob.wire.setDown(true)
		p.hears(ada, protocol.Dropped)
		ada.ToLobby()
		ada.Start()
		p.wait(20 * time.Second)
		bob.wire.setDown(false)
		p.until("the new match", func() bool { return bob.Match() != old && bob.Match().View != nil })
		equal(t, "Bob's seats", len(bob.Match().Seats), 1)
		p.sameTerrain(bob)
	})
}

func TestLatecomersSeeTheTerrainAsItIsNow(t *testing.T) {
	config := brawl(4)
	config.Setup.Map = drawn(t, `
#########
#2#####3#
#########
#########
#########
#########
#########
#1#####4#
#########
.........`)
	inBubble(t, config, func(p *gathering) {
		ada := p.join("Ada")
		p.start(ada)
		ada.keys = []game.Input{game.KeyRight | game.KeyFire}
		p.until("bricks to break", func() bool { return ada.Match().View.Revision > 2*game.RecentChanges })
		for _, late := range []*guest{p.join("Bob", "Cy"), p.spectator()} {
			p.untilPlaying(late)
			if m := late.Match(); m.Terrain.Revision() < m.View.Revision {
				t.Errorf("a view of revision %d came with the terrain of %d", m.View.Revision, m.Terrain.Revision())
			}
			p.sameTerrain(late)
		}
		equal(t, "Bob's and Cy's seats", len(p.guests[1].Match().Seats), 2)
		equal(t, "Eve's seats", len(p.guests[2].Match().Seats), 0)
	})
}

func TestJoiningInEveryPhase(t *testing.T) {
	for _, phase := range []protocol.Phase{protocol.Loading, protocol.Playing, protocol.AtResults} {
		inBubble(t, Config{StartAt: 1, Seats: 3, Setup: game.Setup{Mode: game.Deathmatch, TimeLimit: 5}}, func(p *gathering) {
			ada := p.join("Ada")
			ada.SetReady(true)
			if phase == protocol.Loading {
				p.guests = nil // Ada does not confirm the map
				defer func() { p.guests = append(p.guests, ada) }()
			}
			p.until(string(phase), func() bool { return p.host.Rooms().Rooms[0].Phase == phase })
			bob := p.join("Bob")
			equal(t, "the phase that Bob finds", bob.Lobby().Phase, phase)
			p.untilResult(bob)
			p.until("Bob to play", func() bool { m := bob.Match(); return m.Result == nil && len(m.Seats) == 1 && m.View != nil })
		})
	}
}

func TestWithNoBotToReplaceALatecomerWaits(t *testing.T) {
	inBubble(t, Config{Setup: duel(t)}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		p.start(ada)
		cy := p.join("Cy")
		p.hears(cy, protocol.NextMatch)
		p.untilPlaying(cy)
		equal(t, "Cy's seats", len(cy.Match().Seats), 0)

		bob.SetWatching(true)
		p.until("Cy to get Bob's tank", func() bool { return len(cy.Match().Seats) == 1 && len(bob.Match().Seats) == 0 })
		cy.keys = []game.Input{game.KeyLeft}
		p.until("Cy to drive it", func() bool { return cy.tank().Facing == game.West })
	})
}

func TestAWrongTerrainIsCountedAndMended(t *testing.T) {
	inBubble(t, Config{Setup: duel(t)}, func(p *gathering) {
		ada, _ := p.hostPlayer("Ada"), p.join("Bob")
		p.start(ada)
		m := ada.Match()
		m.Terrain = game.NewTerrain(drawn(t, "#######\n.......\n.......\n.......\n......."))
		p.until("the bricks to go", func() bool { return m.Terrain.Checksum() == m.View.Checksum })
		equal(t, "desyncs", ada.Network().Desyncs, 1)
	})
}

func TestARejoinCanBeWhatARoomWasWaitingFor(t *testing.T) {
	inBubble(t, Config{StartAt: 2}, func(p *gathering) {
		ada, bob := p.join("Ada"), p.join("Bob")
		bob.SetReady(true)
		p.until("Bob to be ready", func() bool { return bob.Me().Ready })
		bob.wire.setDown(true)
		p.hears(ada, protocol.Dropped)
		ada.SetReady(true)
		p.wait(time.Second)
		bob.wire.setDown(false)
		p.untilPlaying(bob)
	})
}

func TestAFriendAtTheResultsTakesOverFromAStandIn(t *testing.T) {
	inBubble(t, Config{Setup: game.Setup{Mode: game.Deathmatch, TimeLimit: 1}}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		p.start(ada)
		p.untilResult(ada)
		p.join("Bob")
		equal(t, "who is there", strings.Join(ada.names(), " "), "Ada Bob")
	})
}

func TestAPlayerKickedWhileAwayIsToldSo(t *testing.T) {
	inBubble(t, brawl(2), func(p *gathering) {
		ada, bob := p.join("Ada"), p.join("Bob")
		p.start(ada)
		bob.wire.setDown(true)
		p.hears(ada, protocol.Dropped)
		ada.Kick(bob.Me().ID)
		p.hears(ada, protocol.WasKicked)
		bob.wire.setDown(false)
		p.endsWith(bob, protocol.Kicked)
	})
}

// A hidden browser tab keeps its connection alive, but its client is never updated.
func TestAClientThatSendsNoKeysHoldsNobodyUp(t *testing.T) {
	inBubble(t, Config{StartAt: 1, Seats: 2, Setup: game.Setup{Mode: game.Deathmatch, TimeLimit: 30}}, func(p *gathering) {
		hidden, bob, eve := p.join("Hidden"), p.join("Bob"), p.spectator()
		p.start(hidden)
		p.guests = []*guest{bob, eve}
		p.wait(idleAfter + time.Second)
		equal(t, "a bot drives for the hidden tab", bob.Match().Roster[0].Away, true)
		equal(t, "Bob, who holds no key, leads", bob.Me().Leader, true)
		equal(t, "the spectator is away", eve.Me().Away, false)

		p.untilResult(bob)
		last := bob.Match()
		bob.SetReady(true)
		p.within(time.Second, "the next match", func() bool { return bob.Match() != last && bob.Match().View != nil })

		p.guests = append(p.guests, hidden)
		p.within(time.Second, "the tab to be back", func() bool { return !bob.Match().Roster[0].Away })
	})
}

func TestAnEmptyProofIsAMissingOne(t *testing.T) {
	inBubble(t, Config{Password: "sesame"}, func(p *gathering) {
		for _, field := range []string{"rejoin", "password"} {
			answer := p.answerTo(`VK_CONN {"version":1,"names":["Ada"],"` + field + `":""}`)
			equal(t, "the answer to an empty "+field, answer.Code, protocol.NeedPassword)
		}
	})
}
