//go:build !js

package main

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/maps"
)

func TestWindowDrawsUndoesSavesReopensAndPlaysAMap(t *testing.T) {
	w := program.Window(t, playtest.Launch{Args: []string{"edit"}})
	w.Hand = playtest.Mouse
	w.WaitText("editor.playable")
	canvas, _ := w.Screen().Control(w.Lang.T("editor.map"))
	middle := canvas.Rect.Min.Add(canvas.Rect.Max).Div(2)
	waitForWater := func(want bool) {
		t.Helper()
		w.Wait("the middle of the picture to change", func(playtest.Screen) bool {
			c := w.Picture().RGBAAt(middle.X, middle.Y)
			return int(c.B)-int(c.R) > 60 == want
		})
	}

	w.Choose("editor.cell.water")
	w.Click(middle)
	waitForWater(true)
	w.Choose("editor.undo")
	waitForWater(false)
	w.Choose("editor.redo")
	w.Choose("editor.cell.steel")
	w.Click(middle.Add(image.Pt(100, 0)))
	w.WaitText("col 15")
	w.Choose("editor.undo")
	w.Press(ebiten.KeyF2)
	w.Type("Pond")
	w.Press(ebiten.KeyEnter)
	w.Choose("editor.save")
	w.WaitText("Pond.txt")
	w.Press(ebiten.KeyEnter)
	w.WaitText("Saved Pond.txt")
	w.Quit()

	want := maps.New(maps.StandardSide, maps.StandardSide)
	want.Set(maps.Point{X: 10, Y: 10}, maps.Water)
	if m, err := maps.Load(filepath.Join(w.Home, "maps", "Pond.txt")); err != nil || m.Name != "Pond" || !slices.Equal(m.Cells, want.Cells) {
		t.Fatalf("saved %v, %v", m, err)
	}

	w = program.Window(t, playtest.Launch{Home: w.Home})
	w.Hand = playtest.Mouse
	w.Choose("title.editor")
	w.Choose("editor.open")
	w.Pick("editor.files", "Pond.txt")
	w.Choose("editor.open")
	w.WaitText("editor.playable")
	waitForWater(true)

	w.Choose("editor.tool.eraser")
	w.Click(middle)
	waitForWater(false)
	w.Press(ebiten.KeyF5)
	w.Choose("mode.classic")
	w.WaitPage("battle")
	w.Back()
	w.Choose("match.leave")
	w.Choose("editor.undo")
	waitForWater(true)
}

func TestWindowRecoversDecoratedGroundAndPlaysItWithATileSet(t *testing.T) {
	magenta := []byte{0xff, 0, 0xff, 0xff}
	tiles := t.TempDir()
	var tile bytes.Buffer
	if err := errors.Join(
		png.Encode(&tile, &image.RGBA{Pix: magenta, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}),
		os.WriteFile(filepath.Join(tiles, "9.png"), tile.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	l := playtest.Launch{Args: []string{"edit"}, Settings: func(s *settings.Settings) { s.Display.TileSet = tiles }}
	w := program.Window(t, l)
	waitForTiles := func() {
		t.Helper()
		w.Wait("a floor of tiles", func(playtest.Screen) bool { return bytes.Count(w.Picture().Pix, magenta) > 300*300 })
	}
	w.WaitText("editor.playable")
	w.Press(ebiten.KeyDigit9, ebiten.KeyF, ebiten.KeySpace)
	waitForTiles()
	w.Wait("the backup", func(playtest.Screen) bool {
		files, _ := filepath.Glob(filepath.Join(w.Home, "unsaved", "*.json"))
		return len(files) > 0
	})
	w.Kill()

	l.Home = w.Home
	w = program.Window(t, l)
	w.Choose("editor.recover")
	w.Press(ebiten.KeyF5)
	w.Choose("mode.classic")
	w.WaitPage("battle")
	w.Wait("the editor to fade", func(playtest.Screen) bool { return bytes.Equal(w.Picture().Pix[:4], magenta) })
	waitForTiles()
}
