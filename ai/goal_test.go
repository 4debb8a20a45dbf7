package ai

import (
	"path/filepath"
	"runtime"
	"testing"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

// goalSetups returns a small stage for each goal, by the name of its file.
func goalSetups(t *testing.T) map[string]game.Setup {
	field, err := maps.Load("testdata/goals/field.txt")
	if err != nil {
		t.Fatal(err)
	}
	setups := map[string]game.Setup{}
	files, _ := filepath.Glob("testdata/goals/*.stage")
	for _, file := range files {
		s, err := script.Load(file)
		if err != nil {
			t.Fatal(err)
		}
		setups[filepath.Base(file)] = game.Setup{Mode: game.Campaign, Map: field, Script: s}
	}
	return setups
}

func TestHardBotsDoEveryGoalWithoutStalling(t *testing.T) {
	const seeds, limit = 4, 150 * game.TicksPerSecond
	for name, s := range goalSetups(t) {
		for _, seats := range []int{1, 2} {
			won := 0
			for s.Seed = range seeds {
				m := newMatch(t, s, seats, game.Hard)
				result, stall := m.Play(limit), m.World.Stats().LongestStall
				if result == game.Won {
					won++
				}
				if result == game.Running || stall > 4*game.TicksPerSecond {
					t.Errorf("%s for %d, seed %d: %v, with a stall of %d ticks", name, seats, s.Seed, result, stall)
				}
			}
			if won < seeds/2 {
				t.Errorf("%s for %d: won %d of %d", name, seats, won, seeds)
			}
		}
	}
}

func TestATickOfAGoalAllocatesNothingAndAFollowerKeepsUp(t *testing.T) {
	for name, s := range goalSetups(t) {
		fewest := uint64(1 << 63)
		for try := 0; try < 3 && fewest > 0; try++ { // the runtime's own goroutines allocate now and then
			m := newMatch(t, s, 2, game.Hard)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			m.Play(3000)
			runtime.ReadMemStats(&after)
			fewest = min(fewest, after.Mallocs-before.Mallocs)
		}
		if fewest != 0 {
			t.Errorf("%s: %d allocations in a match", name, fewest)
		}
		leader, follower := newMatch(t, s, 2, game.Hard), newMatch(t, s, 2)
		leader.runner.KeepLog()
		leader.Play(1500)
		clear(follower.runner.drivers)
		if err := follower.runner.Follow(leader.runner.Log(), leader.World.View().Tick); err != nil || follower.World.Hash() != leader.World.Hash() {
			t.Errorf("%s: the follower differs: %v", name, err)
		}
	}
}

func TestABotGoesRoundWhatASentryWatches(t *testing.T) {
	m := maps.New(15, 9)
	m.Set(maps.Point{Y: 4}, maps.FirstStart)
	match := newMatch(t, game.Setup{Map: m, Script: scripted(t, "feat, unseen\ngoal, sneak, 15:5\nsentry, hunter, 0, 8:2, south")}, 1, game.Hard)
	if match.Play(2000); match.World.Outcome().Medals&game.FeatMedal == 0 {
		t.Errorf("it was seen, or did not get there: %+v", match.World.Outcome())
	}
}

func TestAQuarryKeepsFartherFromAPlayerThanAWandererDoes(t *testing.T) {
	m := maps.New(15, 15)
	m.Set(maps.Point{X: 7, Y: 7}, maps.FirstStart)
	ticksNear := func(stage string) (near int) {
		for seed := range uint64(4) {
			match := ambush(t, m, "practice\n"+stage, seed)
			v := match.World.View()
			for range 2000 {
				if match.Step(); v.Tanks[1].Life == game.Alive && v.Tanks[1].Pos.Within(game.Centre(maps.Point{X: 7, Y: 7}), 4*game.CellSize) {
					near++
				}
			}
		}
		return near
	}
	if quarry, wanderer := ticksNear("goal, hunt\nquarry, racer, 0, 8:6"), ticksNear("add, racer, 0, 8:6"); 2*quarry > wanderer {
		t.Errorf("the quarry was near for %d ticks, and the wanderer for %d", quarry, wanderer)
	}
}
