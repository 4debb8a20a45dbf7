package host

import (
	"fmt"
	"strings"
	"testing"

	"tankwar/game"
	"tankwar/net/protocol"
)

func TestWhichMatchesHaveTheArsenal(t *testing.T) {
	for _, test := range []struct {
		config Config
		want   string // in classic, deathmatch and hill, as a leader steps through them
	}{
		{Config{}, "[false false true]"},
		{Config{Setup: game.Setup{Mode: game.Hill, Arsenal: true}}, "[false false true]"},
		{Config{Grow: true}, "[false true true]"},
		{Config{Arsenal: protocol.On}, "[true true true]"},
		{Config{Setup: game.Setup{Arsenal: true}}, "[true true true]"},
		{Config{Grow: true, Arsenal: protocol.Off}, "[false false false]"},
	} {
		inBubble(t, test.config, func(p *gathering) {
			ada := p.hostPlayer("Ada")
			var got []bool
			for _, mode := range []game.Mode{game.Classic, game.Deathmatch, game.Hill} {
				s := ada.Lobby().Settings
				s.Mode, s.Seats = mode, 0
				ada.Configure(s)
				p.until("the mode", func() bool { return ada.Lobby().Settings.Mode == mode })
				p.start(ada)
				equal(t, "what the lobby says", ada.Lobby().Armed, ada.Match().Rules.Arsenal)
				got = append(got, ada.Match().Rules.Arsenal)
				ada.ToLobby()
				p.until("the lobby", func() bool { return ada.Match() == nil })
			}
			equal(t, fmt.Sprintf("the arsenal with %+v", test.config), fmt.Sprint(got), test.want)
		})
	}
}

func TestTheDefaultArsenalGivesWayToAnOldClient(t *testing.T) {
	inBubble(t, Config{Grow: true, Setup: game.Setup{Mode: game.Deathmatch}}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		p.oldGuest(oldHello)
		equal(t, "who is named", p.hears(ada, protocol.NoArsenal).Name, "Old")
		equal(t, "armed", ada.Lobby().Armed, false)
		for _, s := range []protocol.Settings{{Mode: game.Deathmatch, Arsenal: protocol.On}, {Mode: game.Deathmatch, Mutator: game.OneHit}} {
			ada.Configure(s)
			p.hears(ada, protocol.RuledOut)
		}
		ada.Kick(ada.Lobby().Players[1].ID)
		p.until("the arsenal to come back", func() bool { return ada.Lobby().Armed })
	})
}

func TestAnOldClientSitsOutAnArmedMatchAndPlaysTheNext(t *testing.T) {
	inBubble(t, Config{Grow: true, Setup: game.Setup{Mode: game.Deathmatch, TimeLimit: 2}}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		p.start(ada)
		early := p.oldGuest(oldHello)
		p.untilResult(ada)
		late := p.oldGuest(`VK_CONN {"version":1,"names":["Late"]}`)
		if heard := early.heard() + late.heard(); strings.Contains(heard, "VK_MAP ") || strings.Count(heard, `"sitting_out"`) != 1 {
			t.Errorf("they heard %s", heard)
		}
		ada.Start()
		p.until("the next match", func() bool {
			return strings.Contains(early.heard(), "VK_MAP ") && strings.Contains(late.heard(), "VK_MAP ") && ada.Match().Result == nil
		})
		equal(t, "its needs", ada.Match().Rules.Needs, "")
		for _, player := range ada.Lobby().Players {
			equal(t, player.Name+" has a tank", player.Seat != game.NoSlot, true)
		}
	})
}

func TestAChosenArsenalKeepsAnOldClientOut(t *testing.T) {
	inBubble(t, Config{Grow: true, Setup: game.Setup{Mode: game.Deathmatch}, Arsenal: protocol.On}, func(p *gathering) {
		if heard := p.oldGuest(oldHello).heard(); !strings.Contains(heard, `"outdated"`) {
			t.Errorf("it heard %s", heard)
		}
	})
}

func TestSettingsThatOmitTheArsenalKeepTheHostsChoice(t *testing.T) {
	inBubble(t, Config{Arsenal: protocol.Off}, func(p *gathering) {
		ada := p.join("Ada")
		ada.Configure(protocol.Settings{Mode: game.Hill})
		p.until("the mode", func() bool { return ada.Lobby().Settings.Mode == game.Hill })
		equal(t, "armed", ada.Lobby().Armed, false)
	})
}
