package game

import (
	"maps"
	"strings"
	"testing"

	"tankwar/game/script"
)

// longScripts are as large as a script may be, and nearly all their lines take no time.
var longScripts = map[string]string{
	"waits":   strings.Repeat("wait\n", 13_000) + "goto, , 1, 0",
	"volleys": swarmOf(strings.Repeat("shot24\n", 9000)),
	"aimed":   swarmOf(strings.Repeat("shotaim\n", 8000)),
}

func swarmOf(lines string) string {
	return "unit, pest, flyer, 8, 1000, 0\n" + lines + "wait, 1\nend\n" + strings.Repeat("add, pest, 0, 20, 20\n", MaxEnemies) + quiet
}

func longScript(tb testing.TB, text string) *World {
	w, err := NewWorld(Setup{Script: scripted(tb, text), Difficulty: Hard, Teams: []Team{0}})
	if err != nil {
		tb.Fatal(err)
	}
	w.view.Tick = CountdownTicks
	return w
}

func TestATickRunsOnlySoManyOfAScriptsLines(t *testing.T) {
	for name, text := range longScripts {
		w := longScript(t, text)
		w.Step(&Inputs{})
		first := w.stage.line + w.tanks[len(w.tanks)-1].routine.line
		w.Step(&Inputs{})
		second := w.stage.line + w.tanks[len(w.tanks)-1].routine.line
		if first < linesAtOnce || first > linesAtOnce+MaxEnemies || second != first+linesAtOnce {
			t.Errorf("%s: at line %d after one tick, and %d after two", name, first, second)
		}
	}
}

func TestTheEnemiesToComeFollowTheGotos(t *testing.T) {
	w := longScript(t, "add, scout, 1\ngoto, , 0, 3\nadd, scout\nadd, scout, 9\ngoto, , 0, 0\nadd, scout")
	expect(t, "at the start", w.view.EnemiesLeft, 2)
	w.Step(&Inputs{})
	expect(t, "after the first", w.view.EnemiesLeft, 1)
}

// busyBlocks has every block at work on the dearest lines, beside every guard.
var busyBlocks = "place, a, 7, 7, 8, 8\n" + strings.Repeat("sentry, scout, 0, 11:17\n", maxPosts) +
	strings.Repeat("repeat\n"+strings.Repeat("until, left, 99\ndrop, gun, a\n", 8)+"set, a, ice\nset, a, grass\nwait, , 1\nend\n", script.MaxBlocks) + quiet

func TestATickChangesTheTerrainOfOnePlaceAtMost(t *testing.T) {
	w, most := longScript(t, busyBlocks), 0
	for range 20 {
		w.Step(&Inputs{})
		most = max(most, len(w.Changes()))
	}
	expect(t, "the most changes in a tick", most, 64)
}

func BenchmarkTickOfALongScript(b *testing.B) {
	scripts := map[string]string{"blocks": busyBlocks}
	maps.Copy(scripts, longScripts)
	for name, text := range scripts {
		b.Run(name, func(b *testing.B) {
			w := longScript(b, text)
			for b.Loop() {
				w.view.Seats[0].Lives = MaxLives
				w.Step(&Inputs{})
			}
		})
	}
}
