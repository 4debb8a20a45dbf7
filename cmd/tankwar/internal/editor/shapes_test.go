package editor

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/store/storetest"
	"tankwar/maps"
)

var display gfxtest.Display

func TestMain(m *testing.M) { display.Main(m) }

// sitAtPhone is sit, at the smallest phone.
func sitAtPhone(t *testing.T, language, path string) *user {
	d := sitAt(t, playtest.NewApp(t, language), path)
	d.Resize(playtest.Shapes()[0].Window)
	d.waitForCanvas()
	return d
}

func TestEveryPageSuitsEveryWindow(t *testing.T) {
	for _, language := range []string{"en", "zh-Hans"} {
		t.Run(language, func(t *testing.T) {
			if language == "en" { // One is as in a browser, and the other as on a desktop.
				storetest.NewPage(t)
			}
			d := sitAtPhone(t, language, put(t, t.TempDir()+"/a.txt", "name: Yard\nbiome: snow\n"+strings.Repeat(".........\n", 2)+"1.T.O.T.2\n..>^v<...\n.F..H..F.\n.T..@..T.\n...@3@...\n....@....\n"))
			d.Wait("the review", func(playtest.Screen) bool { return len(d.s.reviewer.ofMap.result.problems) > 0 })
			d.CheckShapes(&display, language+"-editor")
			for _, route := range []string{
				"do.tool", "do.cell", "review", "menu", "menu new", "menu open", "menu open built_in", "menu save_as", "menu resize", "menu random",
			} {
				for step := range strings.FieldsSeq(route) {
					d.Choose("editor." + step)
				}
				d.Wait("the work", func(s playtest.Screen) bool { return !strings.Contains(route, "built_in") || s.Has("×") })
				d.CheckShapes(&display, language+"-"+strings.ReplaceAll(route, " ", "-"))
				d.Back()
			}
			d.Choose("editor.do.cell")
			d.Choose(cellName(d.Lang, maps.FirstDecor))
			d.CheckShapes(&display, language+"-decor")
			d.Back()
			d.Press(ebiten.KeyF1)
			d.CheckShapes(&display, language+"-keys")
			d.Back()
			d.s.doc.edit(draft.Work{Map: maps.New(maps.StandardSide, maps.StandardSide)})
			d.Choose("editor.play")
			d.CheckShapes(&display, language+"-play")
		})
	}
}

func TestOneFingerDrawsAndTwoPanAndZoom(t *testing.T) {
	d := sitAtPhone(t, "en", "")
	d.Choose("editor.do.cell")
	d.Choose("editor.cell.water")
	d.Drag(d.cell(1, 1), d.cell(4, 1))
	d.expect(0, 1, ".~~~~.")
	d.Choose("editor.tool.eraser")
	d.Click(d.cell(2, 1))
	d.Choose("editor.tool.eraser")
	d.Click(d.cell(5, 1))
	d.expect(0, 1, ".~.~~~.")

	view, drawn := &d.s.canvas.view, d.s.doc.draft.Version()
	at, apart, px := d.cell(10, 10).Add(image.Pt(8, 8)), image.Pt(40, 0), view.CellPx
	d.Touch(at.Sub(apart))
	d.Touch(at.Sub(apart), at.Add(apart))
	d.Touch(at.Sub(apart.Mul(2)), at.Add(apart.Mul(2)))
	if view.CellPx != 2*px || view.Cell(at) != (maps.Point{X: 10, Y: 10}) {
		t.Errorf("spreading the fingers gives cells of %d px from %d, with %v between them", view.CellPx, px, view.Cell(at))
	}
	moved := at.Add(image.Pt(2*view.CellPx, 0))
	d.Touch(moved.Sub(apart.Mul(2)), moved.Add(apart.Mul(2)))
	d.Touch(moved)
	d.Touch(at)
	d.Touch()
	if view.Cell(moved) != (maps.Point{X: 10, Y: 10}) || d.s.doc.draft.Version() != drawn {
		t.Errorf("the fingers took %v with them, and made version %d of %d", view.Cell(moved), d.s.doc.draft.Version(), drawn)
	}
	d.expect(7, 10, ".......")
}
