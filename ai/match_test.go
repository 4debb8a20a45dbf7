package ai

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/maps"
)

var update = flag.Bool("update", false, "rewrite testdata/hashes.txt, after a deliberate change to the rules or the AI")

// The hashes are the same on every platform; CI checks a 32-bit build too.
func TestWholeMatchesHaveThePinnedHashes(t *testing.T) {
	var got strings.Builder
	for _, mode := range game.Modes() {
		_, _, most := mode.Seats()
		for _, seats := range []int{most / 2, most} {
			m := newMatch(t, game.Setup{Mode: mode, Seed: 7, Stage: 8, Arsenal: mode.UsuallyArmed()}, seats, game.Hard, game.Normal, game.Easy)
			m.Play(6000)
			fmt.Fprintf(&got, "%v %d %016x\n", mode, seats, m.World.Hash())
		}
	}
	goals := goalSetups(t)
	for _, name := range []string{"escort.stage", "hunt.stage", "sneak.stage"} {
		m := newMatch(t, goals[name], 2, game.Hard)
		m.Play(3000)
		fmt.Fprintf(&got, "%s %016x\n", name, m.World.Hash())
	}
	const file = "testdata/hashes.txt"
	if *update {
		if err := os.WriteFile(file, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if got.String() != string(want) {
		t.Errorf("got:\n%swant:\n%sIf the rules or the AI were meant to change, run this test with -update.", got.String(), want)
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	for _, mode := range game.Modes() {
		_, _, seats := mode.Seats()
		fewest := uint64(1 << 63)
		for range 3 { // the runtime's own goroutines allocate now and then
			m := newMatch(t, game.Setup{Mode: mode, Seed: 1, Arsenal: true}, seats, game.Hard)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			m.Play(3000)
			runtime.ReadMemStats(&after)
			if fewest = min(fewest, after.Mallocs-before.Mallocs); fewest == 0 {
				break
			}
		}
		if fewest != 0 {
			t.Errorf("%v: %d allocations in a match", mode, fewest)
		}
	}
}

// benchmarkTicks times ticks of play, through as many whole matches as it takes.
func benchmarkTicks(b *testing.B, s game.Setup, seats int) {
	b.ReportAllocs()
	var m *Match
	for range b.N {
		if m == nil || m.World.View().Result != game.Running {
			b.StopTimer()
			s.Seed++
			m = newMatch(b, s, seats, game.Hard)
			m.Play(game.CountdownTicks)
			b.StartTimer()
		}
		m.Step()
	}
}

// BenchmarkClassicTick includes the enemies' AI and two hard bots in the players' seats.
func BenchmarkClassicTick(b *testing.B) { benchmarkTicks(b, game.Setup{}, 2) }

func BenchmarkDeathmatchTick(b *testing.B) { benchmarkTicks(b, game.Setup{Mode: game.Deathmatch}, 8) }

func BenchmarkSixteenBotsTick(b *testing.B) {
	for _, mode := range game.Modes() {
		if mode.Versus() {
			b.Run(mode.String(), func(b *testing.B) { benchmarkTicks(b, game.Setup{Mode: mode}, game.MaxPlayers) })
		}
	}
}

// BenchmarkFourBosses times each tick on the largest map, where the bosses search all the way across.
func BenchmarkFourBosses(b *testing.B) {
	dice := rand.New(rand.NewPCG(5, 6))
	m := rubble(dice, maps.MaxSide, maps.MaxSide)
	for !m.Check().Playable() {
		m = rubble(dice, maps.MaxSide, maps.MaxSide)
	}
	var match *Match
	times := make([]time.Duration, b.N)
	b.ResetTimer()
	for i := range times {
		if i%5000 == 0 {
			b.StopTimer()
			match = newMatch(b, game.Setup{Map: m, Script: scripted(b, strings.Repeat("add, boss, 60\n", 4))}, 2, game.Hard)
			match.Play(game.CountdownTicks + 300)
			b.StartTimer()
		}
		began := time.Now()
		match.Step()
		times[i] = time.Since(began)
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)*99/100].Nanoseconds()), "p99-ns")
}
