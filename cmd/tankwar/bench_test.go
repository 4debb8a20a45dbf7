//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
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

// BenchmarkWholeFrame reports the time that the real program spends in its update, which includes
// input, snapshots, smoothing, sound cues and widgets, and in its draw. It plays a raid of four
// whose script keeps every aircraft slot and every enemy shot slot in use.
func BenchmarkWholeFrame(b *testing.B) {
	stage := "unit, u, flyer, 16, 1000\nshot24, 20\nend\n"
	for i := range 20 {
		stage += fmt.Sprintf("add, u, 1, %d, %d\n", 40+i%10*75, 40+i/10*60)
	}
	file := filepath.Join(b.TempDir(), "busiest.stage")
	if err := os.WriteFile(file, []byte(stage), 0o600); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		w := program.Window(b, playtest.Launch{Args: []string{"solo", "--mode", "raid", "--script", file, "--bots", "3", "--difficulty", "easy"}})
		w.WaitPage("battle")
		w.Hold(ebiten.KeySpace)
		time.Sleep(4 * time.Second) // the countdown
		before := len(w.Log())
		time.Sleep(10 * time.Second)
		w.WaitPage("battle")
		for _, part := range []string{"update", "draw"} {
			var medians []float64
			for _, match := range regexp.MustCompile(`"part":"`+part+`","median_us":(\d+)`).FindAllStringSubmatch(w.Log()[before:], -1) {
				us, _ := strconv.ParseFloat(match[1], 64) // it is all digits
				medians = append(medians, us)
			}
			if len(medians) == 0 {
				b.Fatalf("no times were logged for the %s", part)
			}
			b.ReportMetric(slices.Max(medians), "µs-"+part)
		}
		w.Quit()
	}
	b.ReportMetric(0, "ns/op")
}
