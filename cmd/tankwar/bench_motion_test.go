//go:build linux

package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/game"
)

// course is something's progress along a straight line at one speed: px, frame by frame.
type course struct {
	first int // frame
	along []int
}

// courses returns the stretches of frames in which place finds something that keeps moving one way,
// less their ends, where it starts and stops.
func courses(frames []drawnFrame, hertz int, place func(drawnFrame) (game.Point, game.Direction, bool)) (all []course) {
	end := hertz / 20 // frames
	var c course
	var way game.Direction
	for i, frame := range frames {
		at, facing, moving := place(frame)
		along, n := at.Dot(facing.Step(1)), len(c.along)
		goesOn := moving && facing == way && (n < end || along != c.along[n-end]) && (n == 0 || math.Abs(float64(along-c.along[n-1])) < game.CellSize)
		if !goesOn || i == len(frames)-1 {
			if n > 4*end {
				all = append(all, course{c.first + end, c.along[end : n-2*end]})
			}
			c, way = course{first: i}, facing
		}
		c.along = append(c.along, along)
	}
	return all
}

// stepErrors returns, sorted, the px by which each step differs from its course's speed. A screen
// shows frames evenly, so each step should be the same. Steps next to a late frame are left out.
func stepErrors(all []course, late []bool) (errors []float64) {
	for _, c := range all {
		var steps []float64
		var sum float64
		for i := 1; i < len(c.along); i++ {
			if frame := c.first + i; !late[frame] && !late[frame-1] {
				step := float64(c.along[i] - c.along[i-1])
				steps, sum = append(steps, step), sum+step
			}
		}
		for _, step := range steps {
			errors = append(errors, math.Abs(step-sum/float64(len(steps))))
		}
	}
	slices.Sort(errors)
	return errors
}

// plainScene is a deathmatch on a long, bare map. The player has a lane to themselves, which opens at its far end.
func plainScene(b *testing.B) playtest.Launch {
	const width = 70
	rows := make([]string, 21)
	rows[0], rows[1] = "1", strings.Repeat("@", width-2)
	rows[2], rows[11], rows[20] = "2................5", "3.......6.......8", "4.......7"
	text := ""
	for _, row := range rows {
		text += row + strings.Repeat(".", width-len(row)) + "\n"
	}
	file := filepath.Join(b.TempDir(), "plain.txt")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	return playtest.Launch{Args: append(strings.Fields("solo --mode deathmatch --bots 15 --no-arsenal --score-limit 99 --seed 1 --map"), file), Size: smallWindow, Blind: true}
}

// BenchmarkMotion reports how evenly the real window moves things from frame to frame at each refresh rate:
// the player's tank, which is predicted, and the shells of others, which come from snapshots.
// Places are whole px, so an even step is less than 1 px off.
func BenchmarkMotion(b *testing.B) {
	for _, hertz := range []int{60, 75, 120, 144} {
		b.Run(fmt.Sprint(hertz, "Hz"), func(b *testing.B) {
			scene := plainScene(b)
			scene.Hertz = hertz
			for b.Loop() {
				w := enterBattle(b, scene)
				frames := watch[[]drawnFrame](b, w, "frames", 10*game.TicksPerSecond)
				w.Quit()
				reportMotion(b, frames, hertz)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func reportMotion(b *testing.B, frames []drawnFrame, hertz int) {
	period, late, lateFrames := time.Second/time.Duration(hertz), make([]bool, len(frames)), 0
	for i := 1; i < len(frames); i++ {
		if late[i] = frames[i].At.Sub(frames[i-1].At) > period*3/2; late[i] {
			lateFrames++
		}
	}
	b.ReportMetric(float64(len(frames)-1)/frames[len(frames)-1].At.Sub(frames[0].At).Seconds(), "frames/s")
	b.ReportMetric(100*float64(lateFrames)/float64(len(frames)), "%late")

	tank := courses(frames, hertz, func(f drawnFrame) (game.Point, game.Direction, bool) {
		return f.Tanks[0].Pos, f.Tanks[0].Facing, f.Tanks[0].Life == game.Alive
	})
	var shells []course
	for slot := game.MaxSeatShots; slot < len(frames[0].Shots); slot++ { // the first are the player's
		shells = append(shells, courses(frames, hertz, func(f drawnFrame) (game.Point, game.Direction, bool) {
			return f.Shots[slot].Pos, f.Shots[slot].Facing, f.Shots[slot].State == game.InFlight
		})...)
	}
	for name, all := range map[string][]course{"tank": tank, "shells": shells} {
		errors := stepErrors(all, late)
		if len(errors) < 3*hertz {
			b.Fatalf("only %d steps of the %s were seen", len(errors), name)
		}
		even, _ := slices.BinarySearch(errors, 1.25)
		b.ReportMetric(errors[len(errors)*99/100], name+"-p99-px")
		b.ReportMetric(100*float64(len(errors)-even)/float64(len(errors)), name+"-%uneven")
	}
}
