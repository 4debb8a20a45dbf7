package host

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

func TestPlayersGetColoursTeamsAndNamesOfTheirOwn(t *testing.T) {
	inBubble(t, Config{Setup: game.Setup{Mode: game.Teams}}, func(p *gathering) {
		ada := p.hostPlayer("Ada", "Ada")
		p.join(" \x1b[2J\u202eAda\n")
		p.join("")
		var got []string
		for _, player := range ada.Lobby().Players {
			got = append(got, fmt.Sprintf("%s/%d/%d", player.Name, player.Colour, player.Team))
		}
		equal(t, "name/colour/team", strings.Join(got, ", "), "Ada/0/0, Ada 2/1/1, [2JAda/2/0, Player/3/1")
	})
}

func TestEditingPlayers(t *testing.T) {
	inBubble(t, Config{Setup: game.Setup{Mode: game.Teams}}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		ada.AddBot(game.Easy)
		p.until("the bot", func() bool { return len(bob.Lobby().Players) == 3 })
		bot := bob.Lobby().Players[2]

		bob.SetColour(bob.Me().ID, ada.Me().Colour)
		p.hears(bob, protocol.ColourTaken)
		bob.SetColour(bob.Me().ID, bot.Colour)
		bob.SetTeam(bob.Me().ID, 0)
		ada.SetSkill(bot.ID, game.Hard)
		p.wait(5 * tick)
		equal(t, "Bob's colour", bob.Me().Colour, 2)
		equal(t, "the bot's colour", bob.Lobby().Players[2].Colour, 1)
		equal(t, "the bot's skill", bob.Lobby().Players[2].Skill, game.Hard)
		equal(t, "Bob's team", bob.Me().Team, 0)

		p.start(ada) // with everyone on team 0
		if teams := ada.Match().Rules.Teams; !slices.Contains(teams, 1) {
			t.Errorf("the match has the teams %v", teams)
		}
	})
}

func TestOnlyTheLeaderCommands(t *testing.T) {
	commands := map[string]func(g *guest, other protocol.PlayerID){
		"configure": func(g *guest, _ protocol.PlayerID) { g.Configure(protocol.Settings{Mode: game.Raid}) },
		"map":       func(g *guest, _ protocol.PlayerID) { g.ChooseMap(maps.New(9, 9)) },
		"bot":       func(g *guest, _ protocol.PlayerID) { g.AddBot(game.Hard) },
		"start":     func(g *guest, _ protocol.PlayerID) { g.Start() },
		"lobby":     func(g *guest, _ protocol.PlayerID) { g.ToLobby() },
		"kick":      func(g *guest, other protocol.PlayerID) { g.Kick(other) },
		"team":      func(g *guest, other protocol.PlayerID) { g.SetTeam(other, 1) },
		"colour":    func(g *guest, other protocol.PlayerID) { g.SetColour(other, 7) },
	}
	for name, command := range commands {
		for _, config := range []Config{{Seats: 4}, {Seats: 4, StartAt: 4, NoLeader: true}} {
			t.Run(name, func(t *testing.T) {
				inBubble(t, config, func(p *gathering) {
					eve, ada, bob := p.spectator(), p.join("Ada"), p.join("Bob")
					before := ada.Lobby()
					victims := map[*guest]*guest{bob: ada, eve: ada}
					if config.NoLeader {
						victims[ada] = bob
					}
					for g, victim := range victims {
						command(g, victim.Me().ID)
						equal(t, "it is a refusal", p.hears(g, protocol.NotLeader).Refusal, true)
					}
					equal(t, "the lobby", ada.Lobby(), before)
				})
			})
		}
	}
}

func TestTheLead(t *testing.T) {
	inBubble(t, Config{Seats: 4}, func(p *gathering) {
		ada, bob := p.join("Ada"), p.join("Bob")
		equal(t, "the first player leads", ada.Me().Leader, true)
		ada.Close()
		equal(t, "the new leader", p.hears(bob, protocol.NewLeader).Name, "Bob")
		owner := p.hostPlayer("Owner")
		equal(t, "the hosting player leads", owner.Me().Leader && !bob.Me().Leader, true)
	})
}

func TestStartWaitsForReadyMarks(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada, bob, _ := p.hostPlayer("Ada"), p.join("Bob"), p.spectator()
		ada.Start()
		p.hears(ada, protocol.NotReady)
		bob.SetReady(true)
		p.wait(time.Minute)
		equal(t, "the phase before the leader's word", bob.Lobby().Phase, protocol.InLobby)
		ada.Start()
		p.untilPlaying(bob)
	})
}

func TestSettings(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		want := protocol.Settings{Mode: game.Deathmatch, Difficulty: game.Hard, Seats: 6, ScoreLimit: 7, TimeLimit: 90, Fill: true, WholeMap: true}
		ada.Configure(want)
		p.until("the settings", func() bool { return bob.Lobby().Settings == want })
		equal(t, "the mode's own map", bob.Preview().Name, "Sundial")

		walls := maps.New(5, 5)
		walls.Cells = slices.Repeat([]maps.Cell{maps.Steel}, 25)
		ada.ChooseMap(walls)
		p.hears(ada, protocol.BadSetup)
		ada.Configure(protocol.Settings{Mode: game.Campaign, Stage: 500})
		p.hears(ada, protocol.BadSetup)
		equal(t, "the settings after refusals", bob.Lobby().Settings, want)

		ada.ChooseMap(duel(t).Map)
		p.until("the map", func() bool { return bob.Lobby().Map == "Duel" })
		p.start(ada)
		rules := bob.Match().Rules
		equal(t, "the match", fmt.Sprint(bob.Match().Map.Name, rules.Seats(), rules.Difficulty, rules.ScoreLimit, rules.TimeLimit), "Duel6 hard 7 90")
		ada.Configure(protocol.Settings{})
		p.hears(ada, protocol.NotNow)
	})
}

func TestASmallerModeDropsBotsAndNeverPeople(t *testing.T) {
	inBubble(t, Config{Seats: 10, Setup: game.Setup{Mode: game.Deathmatch}}, func(p *gathering) {
		ada, _ := p.hostPlayer("A", "B", "C", "D"), p.join("E", "F", "G", "H")
		ada.AddBot(game.Normal)
		bob := p.join("Bob")
		ada.Configure(protocol.Settings{Mode: game.Classic})
		p.hears(ada, protocol.TooManyPlayers)
		bob.SetWatching(true)
		p.until("Bob to watch", func() bool { return bob.Me().Watching })
		ada.Configure(protocol.Settings{Mode: game.Classic})
		p.until("classic", func() bool { return ada.Lobby().Settings.Mode == game.Classic })
		equal(t, "who is there", strings.Join(ada.names(), " "), "A B C D E F G H Bob")
		bob.SetWatching(false)
		p.hears(bob, protocol.RoomFull)
	})
}

func TestBotsComeBackFromAnySmallerModeUntilAMatchIsPlayed(t *testing.T) {
	inBubble(t, Config{Setup: game.Setup{Mode: game.Deathmatch}}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		hardBotsIn := func(mode game.Mode) (n int) {
			ada.Configure(protocol.Settings{Mode: mode})
			p.until(mode.String(), func() bool { return ada.Lobby().Settings.Mode == mode })
			for _, player := range ada.Lobby().Players {
				if player.Bot && player.Skill == game.Hard {
					n++
				}
			}
			return n
		}
		for range 5 {
			ada.AddBot(game.Hard)
		}
		for _, mode := range game.Modes() {
			_, seats, _ := mode.Seats()
			equal(t, "bots in "+mode.String(), hardBotsIn(mode), min(5, seats-1))
		}
		hardBotsIn(game.Classic)
		p.start(ada)
		ada.ToLobby()
		equal(t, "bots after a match without them", hardBotsIn(game.Teams), 1)
	})
}

func TestChooseBringsAScript(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		me := p.hostPlayer("Ada")
		if err := p.host.Choose(game.Setup{Mode: game.Deathmatch, Script: stage(t, "add, scout, 0")}); err == nil {
			t.Error("a deathmatch took a script")
		}
		if err := p.host.Choose(game.Setup{Mode: 200}); err == nil {
			t.Error("a mode that does not exist was chosen")
		}
		if err := p.host.Choose(game.Setup{Script: stage(t, "print, Hello, 600\nadd, scout, 0")}); err != nil {
			t.Fatal(err)
		}
		p.start(me)
		equal(t, "the banners", strings.Join(me.Match().Rules.Banners, ","), "Hello")
	})
}

func TestAPersonTakesABotsPlaceAndThenTheRoomIsFull(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		ada.AddBot(game.Normal)
		ada.AddBot(game.Normal)
		p.hears(ada, protocol.RoomFull)
		p.join("Bob")
		equal(t, "who is there", strings.Join(ada.names(), " "), "Ada Bob")
		p.endsWith(p.knock(client.Config{}), protocol.RoomFull)
		for range protocol.MaxWatchers {
			p.spectator()
		}
		p.endsWith(p.knock(client.Config{Watch: true}), protocol.RoomFull)
	})
}

func TestKick(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		p.start(ada)
		ada.Kick(bob.Me().ID)
		p.endsWith(bob, protocol.Kicked)
		equal(t, "who was removed", p.hears(ada, protocol.WasKicked).Name, "Bob")
		p.until("a bot to take the tank", func() bool { return ada.Match().Roster[1].Bot })
	})
}

func TestAKickKeepsAnAddressOutForAWhile(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		// Connections in memory all have the zero address. Give Ada another.
		p.inRoom(func(r *room) { r.members[0].address = netip.IPv6Loopback() })
		ada.Kick(bob.Me().ID)
		p.endsWith(bob, protocol.Kicked)
		p.endsWith(p.knock(client.Config{}), protocol.Kicked)
		p.wait(banTime)
		p.join("Bob")
	})
}

func TestChat(t *testing.T) {
	inBubble(t, Config{Setup: game.Setup{Mode: game.Teams}}, func(p *gathering) {
		ada, bob, cy, eve := p.hostPlayer("Ada"), p.join("Bob"), p.join("Cy"), p.spectator()
		for _, say := range []func(){
			func() { bob.Say("hi\x07\r\nVK_BEGI 你好") },
			func() { bob.Say(" \x00 ") },
			func() { ada.SayToTeam("left") },
			func() { eve.SayToTeam("psst") },
		} {
			say()
			p.wait(3 * tick)
		}
		const all = "Bob/1: hi  VK_BEGI 你好"
		for g, want := range map[*guest]string{ada: all + "|Ada/0: left", bob: all, cy: all + "|Ada/0: left", eve: all + "|Eve/-1: psst"} {
			var heard []string
			for _, line := range g.Log() {
				if line.Code == "" {
					heard = append(heard, fmt.Sprintf("%s/%d: %s", line.Name, line.Colour, line.Text))
				}
			}
			equal(t, "what "+g.Me().Name+" heard", strings.Join(heard, "|"), want)
		}

		bob.Say(strings.Repeat("长", protocol.MaxChatLength))
		equal(t, "the longest line", len([]rune(p.hearsAfter(ada, "").Text)), protocol.MaxChatLength)
		bob.Say(strings.Repeat("x", protocol.MaxChatLength+1))
		p.hears(bob, protocol.ChatTooLong)
		for range chatBurst + 1 {
			cy.Say("again")
		}
		p.hears(cy, protocol.ChatTooFast)
	})
}

// hearsAfter is hears for a line that is not in the log yet.
func (p *gathering) hearsAfter(g *guest, code protocol.Code) client.Line {
	p.Helper()
	g.read = g.Log()[len(g.Log())-1].Seq
	return p.hears(g, code)
}

func TestConfigIsChecked(t *testing.T) {
	for want, config := range map[string]Config{
		"rooms, not 257":    {Rooms: 257},
		"snapshot rate":     {SnapshotRate: 61},
		"seats, not 50":     {Seats: 50},
		"wait for 3":        {Seats: 2, StartAt: 3},
		"no leader":         {NoLeader: true},
		"stages 1 to":       {StartAt: 1, Rotation: []game.Setup{{Mode: game.Campaign, Stage: 500}}},
		"there is no mode ": {Setup: game.Setup{Mode: 200}},
	} {
		if _, err := New(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestFewerSeatsLeaveTheTeamsEven(t *testing.T) {
	for people := 1; people <= 4; people++ {
		for seats := max(people, 2); seats < game.MaxPlayers; seats++ {
			inBubble(t, Config{Seats: game.MaxPlayers, Setup: game.Setup{Mode: game.Teams}}, func(p *gathering) {
				ada := p.hostPlayer(make([]string, people)...)
				for range game.MaxPlayers - people {
					ada.AddBot(game.Normal)
				}
				ada.Configure(protocol.Settings{Mode: game.Teams, Seats: seats})
				p.until("fewer seats", func() bool { return ada.Lobby().Settings.Seats == seats })
				var sizes [2]int
				for _, player := range ada.Lobby().Players {
					sizes[player.Team]++
				}
				if min(sizes[0], sizes[1]) != seats/2 {
					t.Errorf("%d people in %d seats: the teams have %v", people, seats, sizes)
				}
			})
		}
	}
}

// A client leaves a host whose settings are out of range, so those that the game
// ignores, and therefore does not check, must not be passed on.
func TestTheLobbyShowsOnlyTheSettingsThatCount(t *testing.T) {
	for _, test := range []struct {
		setup game.Setup
		want  protocol.Settings
	}{
		{game.Setup{ScoreLimit: 500, TimeLimit: -1, Stage: 1000}, protocol.Settings{Seats: 2}},
		{game.Setup{Mode: game.Teams, ScoreLimit: 5, Stage: -1}, protocol.Settings{Mode: game.Teams, Seats: 8, ScoreLimit: 5}},
		{game.Setup{Mode: game.Campaign}, protocol.Settings{Mode: game.Campaign, Seats: 2, Stage: 1}},
		{game.Setup{Mode: game.Campaign, Stage: 1000, Map: duel(t).Map}, protocol.Settings{Mode: game.Campaign, Seats: 2}},
	} {
		inBubble(t, Config{Setup: test.setup}, func(p *gathering) { equal(t, "the settings", p.join("Ada").Lobby().Settings, test.want) })
	}
}

func TestHoldingAKeyOnASettingIsNoFlood(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada := p.join("Ada")
		for i := range 60 * 15 { // a minute at the menus' rate of repeating
			ada.Configure(protocol.Settings{Seats: 1 + i%4})
			p.wait(4 * tick)
		}
		equal(t, "why Ada is gone", ada.Err(), nil)
	})
}

func TestOnAServerTheLeadersStartIsAReadyMark(t *testing.T) {
	inBubble(t, Config{StartAt: 1}, func(p *gathering) {
		ada, _ := p.join("Ada"), p.join("Bob")
		ada.Start()
		p.untilPlaying(ada)
		equal(t, "Ada was refused", slices.ContainsFunc(ada.Log(), func(l client.Line) bool { return l.Refusal }), false)
	})
}

func TestAKickedPlayerFindsAnotherRoom(t *testing.T) {
	inBubble(t, Config{Rooms: 2}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		p.inRoom(func(r *room) { r.members[0].address = netip.IPv6Loopback() })
		ada.Kick(bob.Me().ID)
		p.endsWith(bob, protocol.Kicked)
		equal(t, "the room", p.join("Bob").Lobby().Room, 2)
	})
}
