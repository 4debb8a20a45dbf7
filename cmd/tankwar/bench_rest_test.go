//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/playtest"
)

// usage is what the threads of a process have had of the processor by some time.
type usage struct {
	at    time.Time
	cpu   time.Duration
	turns int // on a core
}

func readUsage(b *testing.B, w *playtest.Window) usage {
	u := usage{at: time.Now()}
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", w.Pid())) // it fails only on a bad pattern
	for _, thread := range threads {
		var ran, waited, turns int
		text, err := os.ReadFile(thread)
		if err == nil {
			_, err = fmt.Sscan(string(text), &ran, &waited, &turns)
		}
		if err != nil {
			b.Fatal(err)
		}
		u.cpu, u.turns = u.cpu+time.Duration(ran), u.turns+turns
	}
	return u
}

// coreShare returns the percentage of a core that was used since an earlier reading.
func (u usage) coreShare(earlier usage) float64 {
	return 100 * float64(u.cpu-earlier.cpu) / float64(u.at.Sub(earlier.at))
}

// BenchmarkRest reports what the whole process takes of the processor on a 60 Hz screen: while the title
// is in use, and in the states in which a window should rest. The software driver fills pixels only in those named so.
func BenchmarkRest(b *testing.B) {
	const dozeOff, settle, span = 30 * time.Second, time.Second, 5 * time.Second
	for _, state := range []struct {
		name, page string
		launch     playtest.Launch
		alone      time.Duration
		minimised  bool
	}{
		{"title-in-use", "title", playtest.Launch{Blind: true}, 0, false},
		{"title-in-use-pixels", "title", playtest.Launch{}, 0, false},
		{"title-alone", "title", playtest.Launch{Blind: true}, dozeOff, false},
		{"title-alone-pixels", "title", playtest.Launch{}, dozeOff, false},
		{"title-minimised", "title", playtest.Launch{}, 0, true},
		{"lobby-minimised", "lobby", playtest.Launch{Args: []string{"host", "--listen", "127.0.0.1:0"}}, 0, true},
		{"match-minimised", "battle", arsenalScene(false), 0, true}, // which pauses it
	} {
		b.Run(state.name, func(b *testing.B) {
			state.launch.Managed, state.launch.Hertz = true, 60
			for b.Loop() {
				w := program.Window(b, profiled(state.launch))
				w.WaitPage(state.page)
				w.Press(ebiten.KeyDown)
				if time.Sleep(state.alone); state.minimised {
					w.Minimise()
				}
				time.Sleep(settle)
				before := readUsage(b, w)
				time.Sleep(span)
				after := readUsage(b, w)
				if w.Visible() == state.minimised {
					b.Fatal("the window did not stay as it was left")
				}
				b.ReportMetric(after.coreShare(before), "%core")
				b.ReportMetric(float64(after.turns-before.turns)/span.Seconds(), "wake-ups/s")
				if *windowProfile != "" {
					saveProfile(b, w)
				}
				w.Quit()
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
