//go:build linux

package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/game"
	"tankwar/net/replay"
)

var windowProfile = flag.String("window-profile", "", "save a CPU profile of the window of BenchmarkWholeFrame or BenchmarkRest in this `file`")

// How long a scene is measured.
const (
	watchTicks = 15 * game.TicksPerSecond
	watchTime  = watchTicks * time.Second / game.TicksPerSecond
)

// raidScene is a raid of four whose script keeps every aircraft slot and every enemy shot slot in use.
func raidScene(b *testing.B) playtest.Launch {
	stage := "unit, u, flyer, 16, 1000\nshot24, 20\nend\n"
	for i := range 20 {
		stage += fmt.Sprintf("add, u, 1, %d, %d\n", 40+i%10*75, 40+i/10*60)
	}
	file := filepath.Join(b.TempDir(), "busiest.stage")
	if err := os.WriteFile(file, []byte(stage), 0o600); err != nil {
		b.Fatal(err)
	}
	return playtest.Launch{Args: []string{"solo", "--mode", "raid", "--script", file, "--bots", "3", "--difficulty", "easy"}}
}

// BenchmarkWholeFrame reports the mean time that the real program spends in an update, which includes
// input, snapshots, smoothing, sound cues and widgets, and in a draw. The software driver
// fills pixels only in the last scene, as it cannot then keep up with 60 frames a second.
func BenchmarkWholeFrame(b *testing.B) {
	b.Run("raid", func(b *testing.B) { timeFrames(b, atFullRate(raidScene(b))) })
	b.Run("arsenal", func(b *testing.B) { timeFrames(b, atFullRate(arsenalScene(false))) })
	b.Run("whole-map", func(b *testing.B) { timeFrames(b, atFullRate(arsenalScene(true))) })
	b.Run("pixels", func(b *testing.B) { timeFrames(b, arsenalScene(true)) })
}

func timeFrames(b *testing.B, scene playtest.Launch) {
	for b.Loop() {
		w := enterBattle(b, scene)
		before, cpu := len(w.Log()), readUsage(b, w)
		if *windowProfile == "" {
			time.Sleep(watchTime)
		} else {
			saveProfile(b, w)
		}
		log := w.Log()[before:]
		b.ReportMetric(float64(len(watch[[]drawnFrame](b, w, "frames", game.TicksPerSecond))), "frames/60ticks")
		b.ReportMetric(readUsage(b, w).coreShare(cpu), "%core-in-all")
		w.WaitPage("battle")
		for _, part := range []string{"update", "draw"} {
			b.ReportMetric(meanLogged(b, log, part), "µs-"+part)
		}
		if w.Quit(); slices.Contains(scene.Args, "--arsenal") {
			requireEveryWeapon(b, w, watchTicks)
		}
	}
	b.ReportMetric(0, "ns/op")
}

// saveProfile takes watchTime.
func saveProfile(b *testing.B, w *playtest.Window) {
	if err := os.WriteFile(*windowProfile, fetch(b, w, fmt.Sprint("/debug/pprof/profile?seconds=", watchTime.Seconds())), 0o600); err != nil {
		b.Fatal(err)
	}
}

// meanLogged returns the mean of the calls of a part of the frame, which the log sums up in equal lots.
func meanLogged(b *testing.B, log, part string) (mean float64) {
	lots := regexp.MustCompile(`"part":"`+part+`".*"mean_us":(\d+)`).FindAllStringSubmatch(log, -1)
	if len(lots) == 0 {
		b.Fatalf("no times were logged for the %s", part)
	}
	for _, lot := range lots {
		us, _ := strconv.ParseFloat(lot[1], 64) // it is all digits
		mean += us / float64(len(lots))
	}
	return mean
}

// requireEveryWeapon fails unless the replay of a match with the arsenal shows each weapon used in its last ticks.
func requireEveryWeapon(b *testing.B, w *playtest.Window, ticks int) {
	saved, err := replay.Store{Dir: app.Folders{Data: w.Home}.Replays()}.List()
	if err != nil || len(saved) == 0 {
		b.Fatalf("there is no replay (%v)", err)
	}
	r, err := replay.Open(saved[0].Path)
	if err != nil {
		b.Fatal(err)
	}
	uses, cursor := map[game.Item]int{}, r.Play()
	for cursor.Seek(float64(r.LastTick) - float64(ticks)); !cursor.Ended(); {
		before := slices.Clone(cursor.View().Tanks)
		cursor.Advance(1)
		for slot, tank := range cursor.View().Tanks {
			if tank.Life == game.Alive && tank.Ammo == before[slot].Ammo-1 {
				uses[before[slot].Weapon]++
			}
		}
	}
	for _, item := range game.Items() {
		if item.IsWeapon() && uses[item] == 0 {
			b.Errorf("nobody used the %v", item)
		}
	}
}

// BenchmarkFrameAllocations reports the objects that the real window allocates in a second
// of the scene with the arsenal, at 60 frames a second. With -v it says where.
func BenchmarkFrameAllocations(b *testing.B) {
	for b.Loop() {
		w := enterBattle(b, atFullRate(arsenalScene(false)))
		time.Sleep(watchTime) // until most texts have been seen once
		a := watchAllocations(b, w, watchTicks)
		for name, part := range map[string]playtest.Allocations{"game": a.game, "engine-for-game": a.called, "engine-alone": a.engine, "others": a.others} {
			b.ReportMetric(float64(part.Total())/watchTime.Seconds(), name+"/s")
		}
		if testing.Verbose() {
			fmt.Printf("in %v, the game:%v\nEbitengine for it:%v\nothers:%v\n", watchTime, a.game, a.called, a.others)
		}
		w.WaitPage("battle")
		w.Quit()
		requireEveryWeapon(b, w, watchTicks)
	}
	b.ReportMetric(0, "ns/op")
}
