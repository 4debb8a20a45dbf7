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
		inBubble(t, Config{StartAt: 1, Seats: 4}, func(p *gathering) {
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
	inBubble(t, Config{Rooms: 2, StartAt: 1, Setup: game.Setup{Mode: game.Deathmatch}}, func(p *gathering) {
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
	inBubble(t, Config{Setup: duel(t)}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		p.start(ada)
		bob.keys = []game.Input{game.KeyFire}
		p.until("the last kill", decided(bob))
		bob.Close()
		winner := p.untilResult(ada).Outcome.Winner
		equal(t, "the winner, who has left", ada.Match().Roster[winner].Name, "Bob")
	})
	inBubble(t, Config{StartAt: 1, Seats: 2, Setup: duel(t)}, func(p *gathering) {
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
	inBubble(t, Config{Setup: game.Setup{Mode: game.Deathmatch}}, func(p *gathering) {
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

func TestNamesThatLookAlikeAreNumbered(t *testing.T) {
	for _, test := range []struct{ first, second, want string }{
		{"Ann", "\u3164", "Player"},
		{"Ann", "\u2800\ufe0f\u115f", "Player"},
		{"Ann", "A\u034fnn\u3164", "Ann 2"},
		{"Ann", "Ann\ufe0f", "Ann\ufe0f 2"},
		{"Ann", "\u0410nn", "\u0410nn 2"},
		{"Ann", "Ａｎｎ", "Ａｎｎ 2"},
		{"Al B", "AI  B", "AI  B 2"},
		{"Zo\u00eb", "Zoe\u0308", "Zoe\u0308 2"},
		{"Zoe", "Zo\u00eb", "Zo\u00eb"},
		{"Ann", "Анна", "Анна"},
		{"小明", "小朋", "小朋"},
		{"민준", "민수", "민수"},
		{"अनिल", "अनल", "अनल"},
		{"🐢", "❤\ufe0f", "❤\ufe0f"},
	} {
		inBubble(t, Config{}, func(p *gathering) {
			p.join(test.first)
			equal(t, "the name beside "+test.first, p.join(test.second).Me().Name, test.want)
		})
	}
}

func teamSizes(players []protocol.Player) (sizes [2]int) {
	for _, p := range players {
		sizes[p.Team]++
	}
	return sizes
}

func TestBotsEvenOutTheTeamsUnlessTheLeaderPlacesThem(t *testing.T) {
	inBubble(t, Config{Seats: 8, Setup: game.Setup{Mode: game.Teams}}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		for range 7 {
			ada.AddBot(game.Normal)
		}
		ada.SetTeam(ada.Me().ID, 1)
		p.until("Ada to change sides", func() bool { return ada.Me().Team == 1 })
		equal(t, "the teams", teamSizes(ada.Lobby().Players), [2]int{4, 4})

		for _, bot := range ada.Lobby().Players[1:] {
			ada.SetTeam(bot.ID, 0)
		}
		p.start(ada)
		equal(t, "the teams that the leader made", teamSizes(ada.Match().Roster), [2]int{7, 1})
	})
	inBubble(t, Config{StartAt: 1, Seats: 8, Setup: game.Setup{Mode: game.Teams, TimeLimit: 1}}, func(p *gathering) {
		ada := p.join("Ada")
		p.start(ada)
		p.untilResult(ada)
		last := ada.Match()
		ada.SetTeam(ada.Me().ID, 1)
		p.until("the next match", func() bool { return ada.Match() != last })
		equal(t, "Ada's team", ada.Me().Team, 1)
		equal(t, "the teams with stand-ins", teamSizes(ada.Match().Roster), [2]int{4, 4})
	})
}

func TestAChangeOfMatchTakesBackTheReadyMarks(t *testing.T) {
	teams := game.Setup{Mode: game.Teams}
	for name, change := range map[string]func(p *gathering, ada, bob *guest){
		"mode":  func(_ *gathering, ada, _ *guest) { ada.Configure(protocol.Settings{Mode: game.Deathmatch}) },
		"limit": func(_ *gathering, ada, _ *guest) { ada.Configure(protocol.Settings{Mode: game.Teams, TimeLimit: 3600}) },
		"map":   func(p *gathering, ada, _ *guest) { ada.ChooseMap(duel(p).Map) },
		"team":  func(_ *gathering, ada, bob *guest) { ada.SetTeam(bob.Me().ID, 0) },
		"setup": func(p *gathering, _, _ *guest) { equal(p, "the error", p.host.Choose(game.Setup{}), nil) },
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, Config{Setup: teams}, func(p *gathering) {
				ada, bob := p.hostPlayer("Ada"), p.join("Bob")
				bob.SetReady(true)
				p.wait(3 * tick)
				ada.Configure(ada.Lobby().Settings)
				p.wait(3 * tick)
				equal(t, "Bob is ready after no change", bob.Me().Ready, true)
				change(p, ada, bob)
				p.hears(bob, protocol.MatchChanged)
				ada.Start()
				p.hears(ada, protocol.NotReady)
			})
		})
	}
}
