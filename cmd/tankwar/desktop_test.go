//go:build !js

package main

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/cmd/tankwar/internal/store"
)

var smallWindow = image.Pt(settings.MinWidth, settings.MinHeight)

func waitValue(w *playtest.Window, label, value string) {
	w.Wait(label+" to be "+value, func(s playtest.Screen) bool {
		control, _ := s.Control(w.Lang.T(label))
		return control.Value == value
	})
}

func TestFieldsShareTheClipboardWithOtherPrograms(t *testing.T) {
	w := program.Window(t, playtest.Launch{Blind: true, Size: smallWindow, Layout: "fr", Settings: named("Bo")})
	offer := func(text string) {
		xclip := w.Command("xclip", "-selection", "clipboard") // it ends with the display
		xclip.Stdin = strings.NewReader(text)
		if err := xclip.Run(); err != nil {
			t.Fatal(err)
		}
		waitClipboard(w, text)
	}
	w.Choose("options.title")
	w.Focus("options.name")
	w.Wait("the field", func(s playtest.Screen) bool { return s.Typing })
	w.WithControl("a")
	w.WithControl("x")
	waitValue(w, "options.name", "")
	waitClipboard(w, "Bo")
	w.WithControl("v")
	waitValue(w, "options.name", "Bo")

	offer(" é\r\n小明\n")
	w.WithControl("v")
	waitValue(w, "options.name", "Boé 小明")
	offer("a name that is too long")
	w.WithControl("v")
	w.WaitText("has 23 characters, and there is room for 10")
	offer(strings.Repeat("x", 4<<20))
	w.WithControl("v")
	w.WaitText("far too long")
	w.WithControl("a")
	w.WithControl("c")
	waitClipboard(w, "Boé 小明")
}

func waitClipboard(w *playtest.Window, text string) {
	w.Wait("the clipboard to change", func(playtest.Screen) bool {
		out, _ := w.Command("xclip", "-selection", "clipboard", "-o").Output() // it fails while there is no owner
		return string(out) == text
	})
}

func TestUndoAndRedoGoByTheLettersOnTheKeys(t *testing.T) {
	for layout, keys := range map[string][2]string{"de": {"z", "y"}, "fr": {"z", "y"}, "ru": {"Cyrillic_ya", "Cyrillic_en"}} {
		t.Run(layout, func(t *testing.T) {
			w := program.Window(t, playtest.Launch{Blind: true, Args: []string{"edit"}, Layout: layout})
			waitUnsaved := func(want bool) {
				w.Wait("the mark of an unsaved map to change", func(s playtest.Screen) bool { return s.Has("* ") == want })
			}
			w.Press(ebiten.KeySpace)
			waitUnsaved(true)
			w.WithControl(keys[0])
			waitUnsaved(false)
			w.WithControl(keys[1])
			waitUnsaved(true)
		})
	}
}

func TestFullScreenFollowsTheWindowManager(t *testing.T) {
	w := program.Window(t, playtest.Launch{Blind: true, Size: smallWindow, Managed: true})
	waitFull := func(want bool) {
		w.Wait("the window to change", func(playtest.Screen) bool {
			size := w.Run("xdotool", "search", "--onlyvisible", "--name", "Tank War", "getwindowgeometry")
			return strings.Contains(size, (settings.Size{Width: 2 * smallWindow.X, Height: 2 * smallWindow.Y}).String()) == want
		})
	}
	w.Choose("options.title")
	off, _ := w.WaitText("options.full_screen").Control(w.Lang.T("options.full_screen"))
	leave := func() {
		waitFull(true)
		w.Press(ebiten.KeyTab, ebiten.KeyTab) // frames in which the game sees its new size
		w.Run("wmctrl", "-r", "Tank War", "-b", "remove,fullscreen")
		waitFull(false)
		waitValue(w, "options.full_screen", off.Value)
	}
	w.Press(ebiten.KeyF11)
	leave()
	w.Press(ebiten.KeyF11)
	leave()
	w.Quit()
	s := settings.Default()
	if err := store.Load(filepath.Join(w.Home, "settings.toml"), &s); err != nil || s.Display.FullScreen || s.Display.Window.Width != smallWindow.X {
		t.Errorf("the settings have %+v (%v)", s.Display, err)
	}
}

func TestAMinimisedWindowDrawsNothingUntilItIsBack(t *testing.T) {
	w := program.Window(t, profiled(playtest.Launch{Size: smallWindow, Managed: true, Blind: true, Hertz: 60}))
	waitDrawing := func(want bool) {
		w.Wait("the drawing to start or stop", func(playtest.Screen) bool {
			return len(watch[[]drawnFrame](t, w, "frames", 40)) > 0 == want // of the match behind the title
		})
	}
	w.Press(ebiten.KeyDown)
	waitDrawing(true)
	w.Minimise()
	waitDrawing(false)
	w.Run("wmctrl", "-a", "Tank War")
	waitDrawing(true)
	w.Choose("options.title")
}
