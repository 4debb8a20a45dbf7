//go:build !js

package main

import (
	"maps"
	"runtime"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/game"
)

// arsenalScene is a deathmatch of 16 in which each new tank has a weapon. It is
// on the largest map with snow, which is the weather with the most motes.
func arsenalScene(wholeMap bool) playtest.Launch {
	return playtest.Launch{
		Args: strings.Fields("solo --mode deathmatch --map tundra --bots 15 --difficulty hard " +
			"--arsenal --mutator loaded --score-limit 99 --seed 1"),
		Settings: func(s *settings.Settings) { s.Play.WholeMapAlone = wholeMap },
	}
}

// atFullRate lets a scene have one frame for each tick, as it would with a graphics card.
func atFullRate(scene playtest.Launch) playtest.Launch {
	scene.Blind, scene.Hertz = true, game.TicksPerSecond
	return scene
}

// enterBattle starts a profiled window, and returns after the countdown, with the player driving and firing.
func enterBattle(tb testing.TB, scene playtest.Launch) *playtest.Window {
	w := program.Window(tb, profiled(scene))
	w.WaitPage("battle")
	keys := settings.Default().Keys.Player1
	for _, key := range []ebiten.Key{keys.Fire[0], keys.Use[0], keys.Right[0]} {
		w.Hold(key)
	}
	watch[[]drawnFrame](tb, w, "frames", game.CountdownTicks)
	return w
}

// allocators sorts the allocations of a window by who makes them.
type allocators struct {
	game   playtest.Allocations // in its layout, update and draw
	called playtest.Allocations // Ebitengine, when those call it
	engine playtest.Allocations // its own loop and threads
	others playtest.Allocations // the host, the link and the replay's writer
}

// watchAllocations leaves out those of --debug and of the profiler.
func watchAllocations(tb testing.TB, w *playtest.Window, ticks int) (a allocators) {
	_, all := watch[playtest.Allocations](tb, w, "allocations", ticks).Split("logShown", "frameTiming", "logqueue", "net/http")
	frame, rest := all.Split("app.(*window).")
	a.game, a.called = frame.ByOwner()
	// Reading a profile collects garbage, which empties each sync.Pool. One that is used rightly refills once for each core.
	maps.DeleteFunc(a.game, func(stack string, count int) bool {
		return strings.Contains(stack, "sync.(*Pool)") && count <= runtime.NumCPU()
	})
	a.engine, a.others = rest.Split("ebiten/v2", "purego")
	return a
}

// A text or a letter allocates when it is new to the screen, and a list when it outgrows itself.
// What allocates for each tick, shot or death does so in every stretch of play.
func TestSteadyPlayAllocatesNothing(t *testing.T) {
	const stretch, stretches = 2 * game.TicksPerSecond, 15
	w := enterBattle(t, atFullRate(arsenalScene(false)))
	found := watchAllocations(t, w, stretch)
	always := found.game
	for i := 1; i < stretches && len(always) > 0; i++ {
		found = watchAllocations(t, w, stretch)
		maps.DeleteFunc(always, func(stack string, _ int) bool { return found.game[stack] == 0 })
	}
	w.WaitPage("battle")
	if len(always) > 0 {
		t.Errorf("these allocated in each of %d stretches of %d ticks:%v", stretches, stretch, always)
	}
	// Ebitengine allocates for each question that waits for its main thread, and a tick should seldom ask one.
	if n := found.called.Total(); n == 0 || n > 5*stretch {
		t.Errorf("Ebitengine allocated %d times for the game in %d ticks:%v", n, stretch, found.called)
	}
}
