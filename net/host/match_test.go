package host

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/protocol"
	"tankwar/net/replay"
)

func TestEveryModePlaysToAResult(t *testing.T) {
	for _, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			inBubble(t, Config{Setup: game.Setup{Mode: mode, TimeLimit: 20}}, func(p *gathering) {
				me := p.hostPlayer("Ada")
				p.start(me)
				result := p.untilResult(me)
				if result.Outcome.Result == game.Running {
					t.Errorf("the result is %v", result.Outcome.Result)
				}
				equal(t, "the view's result", me.Match().View.Result, result.Outcome.Result)
				p.sameTerrain(me)
			})
		})
	}
}

// sameTerrain waits for a guest's terrain to be the host's, and fails if it was ever wrong.
func (p *gathering) sameTerrain(g *guest) {
	p.Helper()
	p.until("the terrain to be the host's", func() (same bool) {
		p.inRoom(func(r *room) { same = slices.Equal(r.match.world.Terrain().Tiles(), g.Match().Terrain.Tiles()) })
		return same
	})
	equal(p, "desyncs", g.Network().Desyncs, 0)
}

func TestWinnerAndLoserAndRematch(t *testing.T) {
	inBubble(t, Config{Setup: duel(t)}, func(p *gathering) {
		ada, bob, eve := p.hostPlayer("Ada"), p.join("Bob"), p.spectator()
		p.start(ada)
		played := ada.Match()
		ada.keys = []game.Input{game.KeyFire}
		equal(t, "Ada won", p.untilResult(ada).Won, true)
		equal(t, "Bob won", p.untilResult(bob).Won, false)
		equal(t, "the spectator's winner", p.untilResult(eve).Outcome.Winner, 0)

		p.wait(time.Minute)
		equal(t, "the phase, while nobody asks for more", ada.Lobby().Phase, protocol.AtResults)
		ada.SetReady(true)
		bob.SetReady(true)
		p.until("the rematch", func() bool { return ada.Match() != played })
		p.untilPlaying(bob)
		equal(t, "Ada's score", bob.Match().View.Seats[0].Score, 0)

		ada.ToLobby()
		p.until("the lobby", func() bool { return bob.Match() == nil && eve.Match() == nil })
		equal(t, "Bob is ready", bob.Me().Ready, false)
	})
}

func TestKeysMoveOnlyTheSendersTanks(t *testing.T) {
	inBubble(t, Config{Setup: game.Setup{Mode: game.Deathmatch, Map: drawn(t, `
1........
.........
2........
.........
3........`)}}, func(p *gathering) {
		pair, bob := p.hostPlayer("Ada", "Al"), p.join("Bob")
		p.start(pair)
		p.wait(time.Second)
		before := slices.Clone(bob.Match().View.Tanks)
		pair.keys = []game.Input{0, game.KeyRight, game.KeyRight} // one more than it has seats
		p.wait(time.Second)
		for seat, wantMoved := range []bool{false, true, false} {
			equal(t, bob.Match().Roster[seat].Name+" moved", bob.Match().View.Tanks[seat].Pos != before[seat].Pos, wantMoved)
		}
	})
}

func TestMoreKeysAreNoFaster(t *testing.T) {
	for _, rate := range []int{60, 30, 25} {
		inBubble(t, Config{SnapshotRate: rate, Setup: game.Setup{Mode: game.Deathmatch, Map: drawn(t, `
1..........
...........
...........
...........
2..........`)}}, func(p *gathering) {
			ada, bob := p.hostPlayer("Ada"), p.join("Bob")
			p.start(ada)
			p.wait(time.Second)
			ada.keys, bob.keys = []game.Input{game.KeyRight}, []game.Input{game.KeyRight}
			p.guests = append(p.guests, bob, bob, bob) // Bob sends four ticks of keys for each of the host's
			p.wait(2 * time.Second)
			honest, hasty := ada.Match().View.Tanks[0].Pos.X, ada.Match().View.Tanks[1].Pos.X
			if honest < 4*game.CellSize || hasty-honest > 6 {
				t.Errorf("at %d snapshots a second Ada reached x=%d and Bob x=%d", rate, honest, hasty)
			}
		})
	}
}

func TestSnapshotsComeAtTheRateAndInOneSize(t *testing.T) {
	for _, rate := range []int{60, 30, 25, 10} {
		inBubble(t, Config{SnapshotRate: rate}, func(p *gathering) {
			sizes := map[int]int{}
			var slowest time.Duration
			me := p.admitted(p.knock(client.Config{Trace: client.Trace{
				Snapshot:    func(size int, _ time.Duration) { sizes[size]++ },
				KeysApplied: func(latency time.Duration) { slowest = max(slowest, latency) },
			}}))
			me.AddBot(game.Normal)
			p.start(me)
			clear(sizes)
			from := me.Match().View.Tick
			p.wait(10 * time.Second)
			equal(t, "different sizes", len(sizes), 1)
			for size, n := range sizes {
				if size > 160 || n < 10*rate-1 || n > 10*rate+1 {
					t.Errorf("at %d a second, %d snapshots of %d bytes came in 10 s", rate, n, size)
				}
			}
			if ticks := int(me.Match().View.Tick - from); ticks < 594 || ticks > 606 {
				t.Errorf("at %d a second, 10 s had %d ticks", rate, ticks)
			}
			// Keys wait for their packet and then for the host's frame, and for nothing else.
			if limit := 2*time.Second/time.Duration(rate) + tick; slowest > limit {
				t.Errorf("at %d a second, keys took up to %v, more than %v", rate, slowest, limit)
			}
		})
	}
}

func TestSilenceReleasesKeys(t *testing.T) {
	inBubble(t, Config{Setup: game.Setup{Mode: game.Deathmatch, Map: drawn(t, `
1..............
...............
...............
...............
2..............`)}}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		p.start(ada)
		bob.keys = []game.Input{game.KeyRight}
		p.until("Bob to move", func() bool { return bob.tank().Pos.X > game.CellSize })
		p.guests = p.guests[:1] // Bob's program hangs, with the key down
		p.wait(time.Second)
		stopped := ada.Match().View.Tanks[1].Pos
		p.wait(time.Second)
		equal(t, "where Bob's tank is", ada.Match().View.Tanks[1].Pos, stopped)
		p.guests = append(p.guests, bob)
	})
}

func TestPredictionShowsAKeyBeforeTheHostHasIt(t *testing.T) {
	for _, on := range []bool{true, false} {
		inBubble(t, Config{Setup: duel(t)}, func(p *gathering) {
			ada, _ := p.hostPlayer("Ada"), p.join("Bob")
			ada.SetPrediction(on)
			p.start(ada)
			for range 90 {
				p.step()
				ada.Match().Frame()
			}
			before := ada.tank().Pos
			ada.Update(game.KeyUp)
			equal(t, "the picture moved at once", ada.Match().Frame().View.Tanks[0].Pos != before, on)
		})
	}
}

func stage(t *testing.T, text string) *script.Script {
	t.Helper()
	s, err := script.Parse("test.stage", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestCuesAndEventsReachEveryone(t *testing.T) {
	setup := game.Setup{Script: stage(t, "add, boss, 0\nwait, boss, 0"), Map: drawn(t, `
X......
.......
.......
...E...
...1...`)}
	inBubble(t, Config{Setup: setup}, func(p *gathering) {
		ada, eve := p.hostPlayer("Ada"), p.spectator()
		ada.Start()
		var cues []protocol.Sound
		var kinds []game.EventKind
		p.until("the result", func() bool {
			m := eve.Match()
			if m == nil {
				return false
			}
			cues = append(cues, m.Cues...)
			for _, e := range m.Events {
				kinds = append(kinds, e.Kind)
			}
			ada.keys = nil
			if len(kinds) > 0 && m.View != nil && m.View.Tick%(2*game.TicksPerSecond) < 5 {
				ada.keys = []game.Input{game.KeyFire} // at her own base, and again after the warning
			}
			return m.Result != nil
		})
		if want := []protocol.Sound{protocol.BossArrives, protocol.BaseFalls}; !slices.Equal(cues, want) {
			t.Errorf("got the cues %v, want %v", cues, want)
		}
		if want := []game.EventKind{game.BossArrived, game.BaseGrazed, game.BaseFell}; !slices.Equal(kinds, want) {
			t.Errorf("got the events %v, want %v", kinds, want)
		}
		equal(t, "Ada won", p.untilResult(ada).Won, false)
	})
}

func TestCampaignCarriesOn(t *testing.T) {
	saved := game.Carry{Score: 5000, Lives: 9, Gun: 2}
	inBubble(t, Config{Seats: 4, Setup: game.Setup{Mode: game.Campaign, Difficulty: game.Easy, Stage: 1, Carry: []game.Carry{saved}}}, func(p *gathering) {
		me := p.hostPlayer("Ada")
		for range 3 {
			me.AddBot(game.Hard)
		}
		p.start(me)
		equal(t, "the saved game", me.Match().View.Seats[0], game.SeatState{Score: saved.Score, Lives: saved.Lives})
		result := p.untilResult(me)
		if !result.Won || result.NextStage != 2 {
			t.Fatalf("got %+v, want a win that opens stage 2", result)
		}
		won := me.Match()
		me.Start()
		p.until("the next stage", func() bool { return me.Match() != won && me.Match().View != nil })
		equal(t, "the stage", me.Match().Rules.Stage, 2)
		for seat, tally := range result.Outcome.Seats {
			equal(t, "a carried score", me.Match().View.Seats[seat].Score, tally.Score)
		}

		me.ToLobby()
		me.Configure(protocol.Settings{Mode: game.Campaign, Stage: 1, Seats: 4})
		me.Start()
		p.until("another start", func() bool { m := me.Match(); return m != nil && m.Rules.Stage == 1 && m.View != nil })
		equal(t, "the score after choosing another stage", me.Match().View.Seats[0].Score, 0)
	})
}

func TestHostAndClientRecord(t *testing.T) {
	hosts, mine := replay.Store{Dir: t.TempDir()}, replay.Store{Dir: t.TempDir()}
	var outcome game.Outcome
	inBubble(t, Config{Setup: duel(t), RecordDir: hosts.Dir}, func(p *gathering) {
		ada, _ := p.admitted(p.knock(client.Config{Names: []string{"Ada"}, Replays: &mine})), p.join("Bob")
		p.start(ada)
		ada.keys = []game.Input{game.KeyFire}
		outcome = p.untilResult(ada).Outcome
	})
	for _, store := range []replay.Store{hosts, mine} {
		entries, err := store.List()
		if err != nil || len(entries) != 1 {
			t.Fatalf("got %v, %v, want one replay", entries, err)
		}
		r, err := replay.Open(entries[0].Path)
		if err != nil {
			t.Fatal(err)
		}
		if !r.Complete || r.Result != game.Finished || r.LastTick < outcome.Ticks || len(r.Events) == 0 || r.Players[1].Name != "Bob" {
			t.Errorf("the replay does not hold the match: %+v", r)
		}
	}
}

func TestPlayGoesOnWhenNothingCanBeRecorded(t *testing.T) {
	file := filepath.Join(t.TempDir(), "not a folder")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	inBubble(t, Config{RecordDir: file}, func(p *gathering) {
		me := p.admitted(p.knock(client.Config{Replays: &replay.Store{Dir: file}}))
		p.start(me)
		me.ToLobby()
		p.hears(me, protocol.NotRecorded)
	})
}

func TestTheLargestMapPlays(t *testing.T) {
	huge, err := maps.Generate(maps.Recipe{Seed: 1, Width: maps.MaxSide, Height: maps.MaxSide})
	if err != nil {
		t.Fatal(err)
	}
	inBubble(t, Config{}, func(p *gathering) {
		ada := p.join("Ada")
		ada.ChooseMap(huge)
		p.start(ada)
		if !slices.Equal(ada.Match().Map.Cells, huge.Cells) {
			t.Error("the map changed on its way")
		}
	})
}

func TestWatchingKeepsNoScoreForAnotherCampaign(t *testing.T) {
	inBubble(t, Config{Setup: game.Setup{Mode: game.Campaign, Stage: 5}}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		p.inRoom(func(r *room) {
			r.run.Seats = []protocol.RunSeat{{Carry: game.Carry{Score: 5000}, Player: r.players[1].ID}}
		})
		bob.SetWatching(true)
		p.until("Bob to watch", func() bool { return bob.Me().Watching })
		ada.Configure(protocol.Settings{Mode: game.Campaign, Stage: 1})
		p.until("the first stage", func() bool { return bob.Lobby().Settings.Stage == 1 })
		bob.SetWatching(false)
		p.until("Bob to play", func() bool { return !bob.Me().Watching })
		p.start(ada)
		equal(t, "Bob's score", ada.Match().View.Seats[1].Score, 0)
	})
}
