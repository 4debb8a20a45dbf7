//go:build !js

package main

import (
	"fmt"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/cmd/tankwar/internal/store"
)

var program playtest.Program

func TestMain(m *testing.M) {
	if os.Getenv(profiledVariable) != "" {
		runProfiled()
		return
	}
	dir, err := os.MkdirTemp("", "tankwar-test")
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	defer os.RemoveAll(dir)
	program.Dir = dir
	m.Run()
}

// address returns the address that a host's lobby tells friends to join.
func address(host *playtest.Player) (found string) {
	host.Wait("the address", func(s playtest.Screen) bool {
		for _, item := range s.Items {
			if strings.HasPrefix(item.Text, "127.0.0.1:") {
				found = item.Text
			}
		}
		return found != ""
	})
	return found
}

// say chats in the lobby.
func say(p *playtest.Player, text string) {
	p.Focus("chat")
	p.Type(text)
	p.Press(ebiten.KeyEnter)
}

func TestTwoWindowsPlayAMatch(t *testing.T) {
	host := program.Window(t, playtest.Launch{Args: []string{"host", "--listen", "127.0.0.1:0", "--name", "Ada", "--map", "testdata/range.txt"}})
	guest := program.Window(t, playtest.Launch{Settings: named("Bo")})
	guest.Choose("title.join")
	guest.Focus("address")
	guest.Type(address(host.Player))
	guest.Press(ebiten.KeyEnter)
	host.WaitText("Bo joined")
	say(guest.Player, "hello there")
	host.WaitText("hello there")

	host.Choose("lobby.start")
	host.WaitText("code.not_ready")
	guest.Choose("lobby.ready")
	host.WaitText(host.Lang.T("lobby.is_ready") + "  ")
	host.Choose("lobby.start")
	host.WaitPage("battle")
	guest.WaitPage("battle")

	guest.Press(ebiten.KeyP)
	host.WaitText("by Bo")
	guest.Focus("pause.resume")
	guest.Press(ebiten.KeyT)
	guest.WaitPage("chat")
	guest.Type("fire at will")
	if typed := guest.Screen().Focus().Value; typed != "fire at will" {
		t.Errorf("the field holds %q", typed)
	}
	guest.Press(ebiten.KeyEnter)
	host.WaitText("fire at will")
	picture(t, host, "paused")
	host.Choose("pause.resume")
	guest.WaitPage("battle")
	host.Hold(ebiten.KeySpace)
	picture(t, guest, "battle")

	for _, w := range []*playtest.Window{host, guest} {
		w.WaitText("results.victory")
		w.WaitText("100")
	}
	picture(t, guest, "results")
	host.Quit()
	guest.WaitText("standby.you_host")
	guest.Choose("results.to_lobby")
	guest.WaitText("host.friends_join")
}

// picture checks that the window shows more than a flat colour, and keeps the picture if -artifacts asks.
func picture(t *testing.T, w *playtest.Window, name string) {
	t.Helper()
	const many = 16 // colours
	w.Wait("a picture", func(playtest.Screen) bool {
		colours := map[[4]byte]bool{}
		for pixel := range slices.Chunk(w.Picture().Pix, 4*97) {
			colours[[4]byte(pixel)] = true
		}
		return len(colours) > many
	})
	camera{t: t, dir: t.ArtifactDir()}.save(w.Picture(), name)
}

func TestTheMouseAloneChangesASettingStartsAMatchAndQuits(t *testing.T) {
	w := program.Window(t, playtest.Launch{Blind: true, Size: image.Pt(1100, 600)}) // wider than usual
	w.Hand = playtest.Mouse
	w.Choose("options.title")
	w.Choose("options.less_flashing")
	w.Click(image.Pt(30, 26)) // the arrow in the header
	w.Choose("title.play")
	w.Choose("setup.map")
	w.Pick("maps", "place.orchard")
	w.Choose("lobby.start")
	w.WaitPage("battle")
	w.ClickText("battle.menu")
	w.WaitText("place.orchard")
	w.Choose("match.leave")
	w.WaitText("match.leave_match")
	w.Choose("match.leave")
	w.WaitPage("solo")
	w.ClickText("Esc Back")
	w.Choose("title.quit")
	w.WaitExit()

	var saved settings.Settings
	if err := store.Load(filepath.Join(w.Home, "settings.toml"), &saved); err != nil || !saved.Display.LessFlashing {
		t.Errorf("the saved settings are %+v (%v)", saved.Display, err)
	}
}

func TestAGamepadAloneWinsAMatchAndTypesAName(t *testing.T) {
	w := program.WithGamepad(t, playtest.Launch{Blind: true, Args: []string{"solo", "--map", "testdata/range.txt"}})
	w.WaitPage("battle")
	w.Push(input.Start)
	w.WaitPage("pause")
	w.Choose("options.title")
	w.Focus("options.name")
	w.Type("ax")
	w.WaitText("ax")
	w.Back()
	w.Choose("pause.resume")
	w.Wait("a victory", func(s playtest.Screen) bool {
		if s.Page == "battle" {
			w.Push(input.RT)
		}
		return s.Has("Victory")
	})
	w.Choose("match.leave")
	w.Choose("scores.title")
	w.WaitText("Range")
}

func TestTheCommandLineExplainsAFailureInOneSentence(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	cases := map[string][]string{
		"nowhere.txt":     {"solo", "--map", "nowhere.txt"},
		"unknown mode":    {"solo", "--mode", "chess"},
		"its own matches": {"solo", "--party", "--map", "orchard"},
		"1 to 4":          {"solo", "--players", "5"},
		"16 characters":   {"join", "127.0.0.1", "--name", strings.Repeat("n", 17)},
		"in use":          {"host", "--listen", taken.Addr().String()},
		"replay":          {"replay", "testdata/range.txt"},
	}
	if _, err := os.Stat("/dev/fb0"); err != nil && runtime.GOOS == "linux" { // elsewhere there is always a display
		cases["use tankd"] = nil
	}
	for want, args := range cases {
		cmd := exec.Command(program.Build(t), append(args, "--no-discovery")...)
		cmd.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "TANKWAR_HOME="+t.TempDir())
		out, err := cmd.CombinedOutput()
		if err == nil || !strings.Contains(string(out), want) || strings.Count(string(out), "\n") != 1 {
			t.Errorf("%v: got %q (%v), want one line with %q", args, out, err, want)
		}
	}
}
