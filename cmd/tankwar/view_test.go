//go:build !js

package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/playtest"
)

// waitForView waits until a square map is shown whole, with a dark margin to its left, or fills the field.
func waitForView(w *playtest.Window, wholeMap bool) {
	w.WaitPage("battle")
	w.Wait("the view to change", func(playtest.Screen) bool {
		picture, dark := w.Picture(), true
		for y := 100; y < 500; y += 50 {
			dark = dark && picture.At(30, y) == color.RGBAModel.Convert(sprite.Ink)
		}
		return dark == wholeMap
	})
}

func TestALonePlayerSwitchesToTheWholeMapAndBack(t *testing.T) {
	w := program.Window(t, playtest.Launch{Args: []string{"solo"}})
	waitForView(w, false)
	w.Press(ebiten.KeyM)
	waitForView(w, true)
	w.ClickText("battle.map")
	waitForView(w, false)
}

func TestAVersusRoomSetsTheViewOfThoseWhoShareAScreen(t *testing.T) {
	w := program.Window(t, playtest.Launch{Args: []string{"host", "--listen", "127.0.0.1:0", "--mode", "deathmatch", "--players", "2"}})
	w.Hand = playtest.Mouse
	w.Choose("lobby.start")
	w.WaitPage("battle")
	w.Press(ebiten.KeyM)
	w.WaitText("view.by_room")
	waitForView(w, false)
	w.Back()
	w.Choose("pause.end_match")
	w.Choose("menu.ok")
	w.WaitPage("lobby")
	w.Choose("rules.armed")
	w.Choose("lobby.whole_map")
	w.Choose("menu.done")
	w.Choose("lobby.start")
	waitForView(w, true)
}

func TestAKeySavesTheLastSecondsAsAGIF(t *testing.T) {
	home := t.TempDir()
	w := program.Window(t, playtest.Launch{Args: []string{"solo"}, Home: home})
	w.WaitPage("battle")
	w.Press(ebiten.KeyG, ebiten.KeyEscape) // early, so that it is short
	w.WaitText(".gif")
	files, _ := filepath.Glob(filepath.Join(home, "clips", "*_classic.gif"))
	if len(files) != 1 {
		t.Fatalf("it saved %v", files)
	}
	data, _ := os.ReadFile(files[0])
	if got, err := gif.DecodeAll(bytes.NewReader(data)); err != nil || got.Image[0].Rect != image.Rect(0, 0, 760, 600) {
		t.Errorf("%s is no picture of the field (%v)", files[0], err)
	}
}

func TestClosingEvenAMinimisedWindowWaitsForItsGIF(t *testing.T) {
	w := program.Window(t, playtest.Launch{Args: []string{"solo"}, Managed: true})
	w.WaitPage("battle")
	w.Press(ebiten.KeyG)
	w.Run("xdotool", "search", "--name", "Tank War", "windowminimize", "--sync")
	w.Run("wmctrl", "-c", "Tank War")
	w.WaitExit()
	if files, _ := filepath.Glob(filepath.Join(w.Home, "clips", "*.gif")); len(files) != 1 {
		t.Errorf("it saved %v", files)
	}
}
