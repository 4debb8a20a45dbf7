//go:build linux

package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/playtest"
)

// BenchmarkStart measures from starting the process to the title's Play button being on the X server's screen.
func BenchmarkStart(b *testing.B) {
	program.Build(b)
	var total time.Duration
	for b.Loop() {
		w := program.Window(b, playtest.Launch{})
		play, _ := w.WaitPage("title").Control(w.Lang.T("title.play"))
		w.Wait("the button's pixels", func(playtest.Screen) bool {
			c := w.Picture().RGBAAt(play.Rect.Min.X+10, play.Rect.Min.Y+10)
			return c.R > 2*c.B && c.R > 0x40 // yellow, however far it has faded in
		})
		total += time.Since(w.Started)
		w.Quit()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(total.Milliseconds())/float64(b.N), "ms-to-title")
}

// BenchmarkMemoryInPlay reports the process's resident memory after half a minute of a solo
// match of eight on the largest built-in map, with and without the shared libraries, which
// are nearly all the graphics driver. Both figures include what that driver allocates.
func BenchmarkMemoryInPlay(b *testing.B) {
	for b.Loop() {
		w := program.Window(b, playtest.Launch{Args: []string{"solo", "--mode", "deathmatch", "--map", "metropolis", "--bots", "7"}})
		w.WaitPage("battle")
		w.Hold(ebiten.KeySpace)
		time.Sleep(30 * time.Second)
		smaps, err := os.ReadFile(fmt.Sprintf("/proc/%d/smaps", w.Pid()))
		if err != nil {
			b.Fatal(err)
		}
		var all, libraries, kib float64
		inLibrary := false
		for line := range strings.Lines(string(smaps)) {
			if _, err := fmt.Sscanf(line, "Rss: %f kB", &kib); err == nil {
				if all += kib; inLibrary {
					libraries += kib
				}
			} else if !strings.HasSuffix(strings.Fields(line)[0], ":") { // the first line of a mapping
				inLibrary = strings.Contains(line, ".so")
			}
		}
		b.ReportMetric(all/1024, "MiB-resident")
		b.ReportMetric((all-libraries)/1024, "MiB-without-libraries")
		w.Quit()
	}
	b.ReportMetric(0, "ns/op")
}
