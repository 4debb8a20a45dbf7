package host

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/protocol"
)

// briefParty is a party whose matches last two seconds.
func briefParty(length int) Config {
	return Config{Party: length, Seats: 4, Setup: game.Setup{TimeLimit: 2}}
}

func (p *gathering) untilScored(g *guest, played int) *protocol.Party {
	p.Helper()
	p.within(time.Minute, "the standings", func() bool {
		return g.Party() != nil && g.Party().Played == played && g.Match().Result != nil
	})
	return g.Party()
}

func (g *guest) standing() protocol.Standing {
	all := g.Party().Standings
	return all[slices.IndexFunc(all, func(s protocol.Standing) bool { return s.Player == g.Me().ID })]
}

func TestAServerRunsPartyAfterParty(t *testing.T) {
	config := briefParty(3)
	config.StartAt = 2
	inBubble(t, config, func(p *gathering) {
		ada, bob := p.join("Ada"), p.join("Bob")
		p.start(ada)
		equal(t, "the arsenal", ada.Match().Rules.Arsenal, true)
		offer := p.untilScored(ada, 1).Ballot[2]
		ada.SetReady(true)
		bob.SetReady(true)
		ada.Vote(3)
		p.wait(voteTime / 2)
		equal(t, "the vote that Bob sees", slices.ContainsFunc(bob.Party().Standings, func(s protocol.Standing) bool { return s.Vote == 3 }), true)
		equal(t, "the choice before he votes", bob.Party().Chosen, 0)
		bob.Vote(3)
		p.within(time.Second, "the choice", func() bool { return ada.Party().Chosen == 3 })
		p.untilPlaying(ada)
		m := ada.Match()
		equal(t, "the match", m.Rules.Mode == offer.Mode && m.Rules.Mutator == offer.Mutator && m.Map.Name == offer.Map.Name, true)
		equal(t, "they are foes", m.Rules.TeamOf(m.Seats[0]) != m.Rules.TeamOf(bob.Match().Seats[0]), true)

		bob.Close() // too few to start a party, but this one goes on, and with no vote too
		over := p.untilScored(ada, 3)
		equal(t, "the ballot after the last match", len(over.Ballot), 0)
		equal(t, "the players, a bot for Bob included", len(over.Standings), 4)
		p.join("Cy")
		p.within(podiumTime+time.Second, "the next party", func() bool { return ada.Party().Played == 0 })
		equal(t, "the points in it", ada.standing().Points, 0)
	})
}

func TestAPartyDealsInLatecomersAndRemembersLeavers(t *testing.T) {
	config := briefParty(6)
	config.Grow = true
	inBubble(t, config, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		p.start(ada)
		last := p.untilScored(ada, 1).Standings[3].Points
		equal(t, "a latecomer's points", p.join("Cy").standing().Points, last)

		p.inRoom(func(r *room) { r.party.Standings[0].Points, r.party.Standings[1].Points = 60, 50; r.changed = true })
		p.wait(time.Second)
		had := bob.standing()
		bob.wire.setDown(true)
		p.wait(time.Second)
		bob.wire.setDown(false)
		p.hears(ada, protocol.Rejoined)
		bob.Close()
		p.hears(ada, protocol.Left)
		back := p.join("Bob").standing()
		equal(t, "the points that Bob comes back to", back.Points, had.Points)
		equal(t, "his matches", back.Matches, 1)

		eve := p.spectator()
		eve.Vote(1)
		p.hears(eve, protocol.NotNow)
	})
}

func TestAPartyAtHomeGrowsByPairs(t *testing.T) {
	inBubble(t, Config{Party: 3, Grow: true}, func(p *gathering) {
		ada := p.hostPlayer("A", "B", "C")
		equal(t, "the seats for three", ada.Lobby().Settings.Seats, homeParty)
		p.join("D", "E", "F", "G")
		equal(t, "the seats for seven", ada.Lobby().Settings.Seats, 8)
	})
}

func TestALonePlayerVotesAtLeisure(t *testing.T) {
	inBubble(t, briefParty(3), func(p *gathering) {
		ada := p.hostPlayer("Ada")
		p.start(ada)
		p.untilScored(ada, 1)
		p.wait(2 * voteTime)
		equal(t, "the choice", ada.Party().Chosen, 0)
		p.join("Bob")
		equal(t, "the wait with company", time.Until(ada.Match().Result.Until).Round(time.Second), voteTime)
		p.untilScored(ada, 2)
	})
}

func TestALeaderSetsUpAPartyAndCallsItOff(t *testing.T) {
	inBubble(t, Config{Grow: true, Setup: game.Setup{TimeLimit: 2}}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		s := ada.Lobby().Settings
		s.Party = 3
		ada.Configure(s)
		ada.ChooseMap(maps.New(9, 9))
		p.hears(ada, protocol.NotNow)
		if heard := p.oldGuest(oldHello).heard(); !strings.Contains(heard, "having a party") {
			t.Errorf("an old client heard %s", heard)
		}
		p.start(ada)
		equal(t, "the tanks", ada.Match().Rules.Seats(), homeParty)
		p.untilScored(ada, 1)
		ada.Configure(protocol.Settings{})
		p.hears(ada, protocol.NotNow)
		ada.ToLobby()
		p.until("the lobby", func() bool { return ada.Party() == nil })
		equal(t, "the party on offer", ada.Lobby().Settings.Party, 3)
		ada.Configure(protocol.Settings{})
		p.until("single matches", func() bool { return ada.Lobby().Settings.Party == 0 })

		p.oldGuest(oldHello)
		ada.Configure(s)
		p.hears(ada, protocol.RuledOut)
	})
}

func TestARematchOnARandomMapTakesANewOne(t *testing.T) {
	for _, random := range []bool{false, true} {
		m, err := maps.Generate(maps.Recipe{Purpose: maps.Arena})
		if err != nil {
			t.Fatal(err)
		}
		m.Random = random
		inBubble(t, Config{Setup: game.Setup{Mode: game.Deathmatch, TimeLimit: 1, Map: m}}, func(p *gathering) {
			ada := p.hostPlayer("Ada")
			p.start(ada)
			p.untilResult(ada)
			ada.Start()
			p.untilPlaying(ada)
			equal(t, "the map is new", !slices.Equal(ada.Match().Map.Cells, m.Cells), random)
		})
	}
}
