package host

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/internal/passwords"
	"tankwar/net/protocol"
)

func TestAServerStartsAndRotatesByItself(t *testing.T) {
	short := func(mode game.Mode) game.Setup { return game.Setup{Mode: mode, TimeLimit: 2} }
	config := Config{StartAt: 5, Setup: short(game.Deathmatch), Rotation: []game.Setup{short(game.Classic), short(game.Teams)}}
	inBubble(t, config, func(p *gathering) {
		four, bob := p.join("A", "B", "C", "D"), p.join("Bob")
		four.Start()
		p.hears(four, protocol.NotReady)
		p.wait(time.Minute)
		equal(t, "the phase with four of five ready", bob.Lobby().Phase, protocol.InLobby)
		bob.SetReady(true)
		// Classic has no seat for a fifth player, and is left out.
		for _, mode := range []game.Mode{game.Deathmatch, game.Teams, game.Deathmatch} {
			p.untilPlaying(bob)
			equal(t, "the mode", bob.Match().Rules.Mode, mode)
			equal(t, "the seats, bots included", bob.Match().Rules.Seats(), 8)
			equal(t, "the wait", time.Until(p.untilResult(bob).Until).Round(time.Second), resultsTime)
		}
		bob.Close()
		p.until("too few to go on", func() bool { return four.Match() == nil })
		equal(t, "who is left", strings.Join(four.names(), " "), "A B C D")
	})
}

func TestRoomsFillInOrderAndStartAfresh(t *testing.T) {
	inBubble(t, Config{Rooms: 3, StartAt: 2}, func(p *gathering) {
		for _, want := range []int{1, 1, 2} {
			equal(t, "the room", p.join("Ada").Lobby().Room, want)
		}
		equal(t, "the room for two", p.join("Bob", "Cy").Lobby().Room, 3)
		p.endsWith(p.knock(client.Config{Room: 1}), protocol.RoomFull)
		p.endsWith(p.knock(client.Config{Room: 4}), protocol.NoSuchRoom)

		alone := p.guests[2]
		alone.Configure(protocol.Settings{Mode: game.Bases})
		p.until("the list to show it", func() bool { return p.host.Rooms().Rooms[1].Mode == game.Bases })
		alone.Close()
		want := protocol.RoomInfo{Room: 2, Phase: protocol.InLobby, Mode: game.Classic, Map: "Outpost", Seats: 2}
		p.until("the room to be as new", func() bool { return p.host.Rooms().Rooms[1] == want })
	})
}

func TestTheListOffersOnlySeatsThatCanBeTakenNow(t *testing.T) {
	inBubble(t, Config{Setup: game.Setup{Mode: game.Deathmatch}}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		p.join("Bob")
		equal(t, "the seats in the lobby", p.host.Rooms().Rooms[0].Seats, 8)
		p.start(ada)
		equal(t, "the seats in the match", p.host.Rooms().Rooms[0].Seats, 2)
	})
}

func TestAPanicEndsOneRoomOnly(t *testing.T) {
	var log bytes.Buffer
	inBubble(t, Config{Rooms: 2, StartAt: 1, Seats: 1, Log: textLog(&log)}, func(p *gathering) {
		ada, bob := p.join("Ada"), p.join("Bob")
		p.start(ada)
		p.inRoom(func(r *room) { r.match.codec = nil })
		p.endsWith(ada, protocol.RoomFailed)
		before := bob.Match().View.Tick
		p.until("the other room to play on", func() bool { return bob.Match().View.Tick > before+60 })
		equal(t, "panics", p.host.Stats().Panics, 1)
		p.start(p.join("Ada"))
	})
	if !strings.Contains(log.String(), "msg=panic room=1") {
		t.Errorf("the log does not tell of it:\n%s", &log)
	}
}

func TestNothingTicksUnlessAMatchRuns(t *testing.T) {
	inBubble(t, Config{Rooms: 4, SnapshotRate: 30}, func(p *gathering) {
		framesIn := func(d time.Duration) uint64 {
			before := p.host.Stats().Frames
			p.wait(d)
			return p.host.Stats().Frames - before
		}
		ada, bob := p.join("Ada"), p.admitted(p.knock(client.Config{Room: 2}))
		equal(t, "frames in the lobby", framesIn(time.Second), 0)
		p.start(ada)
		p.start(bob)
		equal(t, "frames in a second for two rooms", framesIn(time.Second-tick/2), 30)
		p.pausedBy(ada)
		p.pausedBy(bob)
		equal(t, "frames in a pause", framesIn(time.Second), 0)
	})
}

func TestClosingTellsThePlayers(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		p.start(ada)
		p.host.Close()
		p.endsWith(ada, protocol.HostClosed)
		p.endsWith(bob, protocol.HostClosed)
		p.endsWith(p.add(client.Local(p.host, client.Config{}), nil), protocol.HostGone)
	})
}

func TestPassword(t *testing.T) {
	inBubble(t, Config{Password: "sesame", Seats: 4}, func(p *gathering) {
		equal(t, "the lobby shows the lock", p.hostPlayer("Ada").Lobby().Password, true)
		p.endsWith(p.knock(client.Config{}), protocol.NeedPassword)
		bob := p.admitted(p.knock(client.Config{Password: "sesame"}))
		for range passwords.GuessBurst {
			p.endsWith(p.knock(client.Config{Password: "Sesame"}), protocol.WrongPassword)
		}
		p.endsWith(p.knock(client.Config{Password: "sesame"}), protocol.TooManyTries)

		p.host.SetPassword("other")
		bob.wire.setDown(true)
		bob.wire.setDown(false)
		p.until("Bob to rejoin under the old password", func() bool { return bob.Network().Rejoins == 1 })
		p.wait(passwords.GuessInterval)
		p.admitted(p.knock(client.Config{Password: "other"}))
	})
	inBubble(t, Config{Password: "sesame", MaxPerIP: -1}, func(p *gathering) {
		for range 2 * passwords.GuessBurst {
			p.endsWith(p.knock(client.Config{Password: "Sesame"}), protocol.WrongPassword)
		}
	})
}

func TestALeaderCannotKeepTheHostSurveyingALargeMap(t *testing.T) {
	for name, test := range map[string]struct {
		ask     func(leader *guest, n int)
		refused bool
	}{
		"another map":   {func(g *guest, _ int) { g.ChooseMap(maps.New(maps.MaxSide, maps.MaxSide)) }, true},
		"other seats":   {func(g *guest, n int) { g.Configure(protocol.Settings{Seats: 1 + n%2}) }, true},
		"a fresh start": {func(g *guest, _ int) { g.Start(); g.ToLobby() }, true},
		"a small map":   {func(g *guest, _ int) { g.ChooseMap(maps.New(maps.StandardSide, maps.StandardSide)) }, false},
		"another limit": {func(g *guest, n int) { g.Configure(protocol.Settings{Seats: 2, TimeLimit: n}) }, false},
	} {
		inBubble(t, Config{StartAt: 1, Setup: game.Setup{Map: maps.New(maps.MaxSide, maps.MaxSide)}}, func(p *gathering) {
			ada := p.join("Ada")
			p.inRoom(func(r *room) { r.surveys.AllowN(time.Now(), surveyBurst-2*surveyRate) }) // spares the test the first ten
			for n := range 4 {
				test.ask(ada, n)
				p.wait(2 * tick)
			}
			refused := slices.ContainsFunc(ada.Log(), func(l client.Line) bool { return l.Code == protocol.SetupTooFast })
			equal(t, "the refusal of "+name, refused, test.refused)
			equal(t, "the connection after "+name, ada.State(), client.Connected)
		})
	}
}

func TestARotationHasManySeatsOnlyIfItsFirstMatchHas(t *testing.T) {
	for seats, want := range map[int]int{8: 4, 12: 8} {
		config := Config{Seats: seats, StartAt: 1, Setup: game.Setup{Mode: game.Deathmatch}, Rotation: []game.Setup{{Mode: game.Classic}}}
		equal(t, "the first match's seats", config.plan(0).seats, seats)
		equal(t, "classic's seats", config.plan(1).seats, want)
	}
}
