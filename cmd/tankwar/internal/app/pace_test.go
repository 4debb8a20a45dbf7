package app

import (
	"math"
	"testing"
	"time"

	"tankwar/cmd/tankwar/internal/gfx"
)

// showOn runs a pace as Ebitengine would on a screen of so many Hz, and returns the moments that it draws.
func showOn(p *pace, hertz, seconds int, active, hidden bool) (drawn []gfx.Moment) {
	start, first := p.dueAt, p.tick
	for frame := range hertz * seconds {
		since := time.Duration(frame) * time.Second / time.Duration(hertz)
		for time.Duration(p.tick-first)*tickTime <= since+time.Microsecond {
			p.step(start.Add(since), active, hidden)
		}
		if moment, draw := p.frame(start.Add(since)); draw {
			drawn = append(drawn, moment)
		}
	}
	return drawn
}

func TestEveryFrameOfAFastScreenMovesOnEvenly(t *testing.T) {
	for _, hertz := range []int{60, 75, 90, 120, 144, 240} {
		drawn, worst := showOn(new(pace), hertz, 6, true, false)[4*hertz:], 0.0
		for i, moment := range drawn[1:] {
			ticks := float64(moment.Tick-drawn[i].Tick) + moment.Part - drawn[i].Part
			worst = max(worst, math.Abs(ticks*float64(hertz)/60-1))
		}
		t.Logf("%d Hz: a frame's step is at most %.1f%% off", hertz, 100*worst)
		if worst > 0.05 {
			t.Errorf("%d Hz is uneven", hertz)
		}
	}
}

func TestAWindowThatIsLeftAloneRests(t *testing.T) {
	var p pace
	for _, c := range []struct {
		what           string
		seconds        int
		active, hidden bool
		frames         int
	}{
		{"at first", 29, false, false, 29 * 60},
		{"as it dozes off", 2, false, false, 61},
		{"later", 10, false, false, 20},
		{"after a key", 1, true, false, 60},
		{"minimised in a match", 10, true, true, 0},
	} {
		if got := len(showOn(&p, 60, c.seconds, c.active, c.hidden)); got != c.frames {
			t.Errorf("%s: %d frames, want %d", c.what, got, c.frames)
		}
	}
}
