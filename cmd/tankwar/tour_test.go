//go:build !js

package main

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/settings"
)

var tourDir = flag.String("tour", "", "a `folder` in which TestTour saves a picture of every screen")

// camera saves pictures of windows in a folder.
type camera struct {
	t      *testing.T
	dir    string
	suffix string
}

func (c camera) take(w *playtest.Window, name string) {
	c.t.Helper()
	time.Sleep(time.Second) // for the fade; nothing is checked that depends on it
	c.save(w.Picture(), name)
}

func (c camera) save(picture image.Image, name string) {
	c.t.Helper()
	f, err := os.Create(filepath.Join(c.dir, name+c.suffix+".png"))
	if err != nil {
		c.t.Fatal(err)
	}
	defer f.Close()
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(f, picture); err != nil {
		c.t.Fatal(err)
	}
}

func named(name string) func(*settings.Settings) { return func(s *settings.Settings) { s.Name = name } }

// TestTour is a tool: it takes a picture of every screen, in both languages and at two sizes.
func TestTour(t *testing.T) {
	if *tourDir == "" {
		t.Skip("needs -tour FOLDER")
	}
	if err := os.MkdirAll(*tourDir, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, size := range []image.Point{{960, 600}, {1920, 1080}} {
		for _, language := range []string{"en", "zh-Hans"} {
			name := fmt.Sprintf("%s-%d", language, size.X)
			l := playtest.Launch{Language: language, Size: size, Settings: named("Ada")}
			t.Run(name+"-alone", func(t *testing.T) { tourAlone(camera{t, *tourDir, "." + name}, l) })
			if size.X == 960 { // the gamepad's window has one size
				t.Run(name+"-gamepad", func(t *testing.T) { tourGamepad(camera{t, *tourDir, "." + name}, l) })
			}
			t.Run(name+"-together", func(t *testing.T) { tourTogether(camera{t, *tourDir, "." + name}, l) })
		}
	}
}

func tourAlone(c camera, l playtest.Launch) {
	w := program.Window(c.t, l)
	w.Hand = playtest.Mouse
	visit := func(control, name string) {
		w.Choose(control)
		c.take(w, name)
	}
	c.take(w, "title")
	visit("options.title", "settings")
	w.Choose("options.controls")
	visit("controls.pause", "rebind")
	w.Press(ebiten.KeyW)
	c.take(w, "controls")
	w.Choose("controls.reset")
	w.Choose("menu.ok")
	w.Back()
	w.Back()
	visit("title.editor", "editor")
	w.Back()
	for w.Screen().Page != "title" {
		w.Back()
	}
	visit("title.host", "host")
	w.Back()
	visit("title.play", "solo-classic")
	visit("setup.map", "maps")
	w.Back()
	visit("mode.campaign", "solo-campaign")
	visit("mode.raid", "solo-raid")
	w.Choose("mode.teams")
	visit("setup.players", "solo-teams")
	w.Choose("lobby.start")
	w.WaitPage("battle")
	c.take(w, "countdown")
	w.Back()
	c.take(w, "pause-solo")
	visit("match.leave", "leave")
	w.Choose("match.leave")
	w.Quit()

	l.Home, l.Args = w.Home, []string{"solo", "--map", "testdata/range.txt"}
	w = program.Window(c.t, l)
	w.Hand = playtest.Mouse
	w.WaitPage("battle")
	w.Hold(ebiten.KeySpace)
	w.WaitPage("results")
	w.Release(ebiten.KeySpace)
	w.WaitText("100")
	c.take(w, "results-classic")
	w.Choose("match.leave")
	visit("scores.title", "scores")
	w.Back()
	visit("title.replays", "replays")
	w.Choose("replays.watch")
	w.WaitPage("replay")
	c.take(w, "replay")
	w.Quit()

	for name, args := range map[string][]string{
		"raid":  {"solo", "--mode", "raid", "--players", "2"},
		"split": {"solo", "--mode", "deathmatch", "--map", "metropolis", "--players", "4", "--bots", "4"},
	} {
		l.Args = args
		w = program.Window(c.t, l)
		w.WaitPage("battle")
		time.Sleep(9 * time.Second)
		c.take(w, name)
		w.Quit()
	}
}

func tourGamepad(c camera, l playtest.Launch) {
	w := program.WithGamepad(c.t, l)
	w.Choose("title.play")
	w.Choose("lobby.start")
	w.WaitPage("battle")
	c.take(w, "first-run")
	w.Push(input.Start)
	w.Choose("options.title")
	w.Choose("options.name")
	c.take(w, "keyboard")
}

func tourTogether(c camera, l playtest.Launch) {
	discovery := fmt.Sprint("--local-discovery=", 30000+os.Getpid()%2000)
	l.Args = []string{"host", "--listen", "127.0.0.1:0", "--mode", "teams", "--time-limit", "20", discovery}
	host := program.Window(c.t, l)
	l.Args, l.Settings = []string{discovery}, named("小林")
	guest := program.Window(c.t, l)
	host.Hand, guest.Hand = playtest.Mouse, playtest.Mouse
	guest.Choose("title.join")
	guest.WaitText(address(host.Player))
	guest.Focus("address")
	guest.Type("127.0.0.1:1")
	guest.Press(ebiten.KeyEnter)
	guest.WaitText("match.cannot_join")
	c.take(guest, "refused")
	guest.Back()
	c.take(guest, "join")
	guest.Pick("games", host.Lang.T("host.game_name", "Name", "Ada"))
	for range 4 {
		host.Choose("lobby.add_bot")
	}
	say(guest.Player, "Shall we take the north bridge together, or split up and come at them from both ends of the river?")
	say(host.Player, "北桥见, Да")
	c.take(guest, "lobby-guest")
	guest.Choose("lobby.ready")
	host.Choose("Ada")
	c.take(host, "player")
	host.Back()
	c.take(host, "lobby-host")
	host.Choose("lobby.start")
	guest.WaitPage("battle")
	time.Sleep(4 * time.Second)
	guest.Press(ebiten.KeyF3, ebiten.KeyEnter)
	guest.Type("Behind you!")
	c.take(guest, "chat")
	guest.Press(ebiten.KeyEnter, ebiten.KeyP)
	host.WaitPage("pause")
	c.take(host, "pause")
	guest.Choose("pause.resume")
	host.WaitPage("battle")
	host.Hold(ebiten.KeyTab)
	c.take(host, "scoreboard")
	host.Release(ebiten.KeyTab)
	host.WaitPage("results")
	host.Focus("chat")
	c.take(host, "results-teams")
	host.Kill()
	guest.WaitText("standby.you_host")
	c.take(guest, "taken-over")
}
