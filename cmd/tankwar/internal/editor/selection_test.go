package editor

import (
	"image"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/maps"
)

const yardMap = ".........\n.#>1.....\n.........\n.........\n.........\n"

func yardFile(t *testing.T) string { return put(t, filepath.Join(t.TempDir(), "yard.txt"), yardMap) }

func TestEveryHandCopiesCutsPastesAndUndoes(t *testing.T) {
	type hand struct {
		sit              func() *user
		span             func(*user) // columns 1 to 3 of row 1
		copy, cut, paste func(*user)
		lay              func(*user, maps.Point)
		undo             func(*user)
	}
	choose := func(label string) func(*user) { return func(d *user) { d.Choose(label) } }
	control := func(key ebiten.Key) func(*user) { return func(d *user) { d.control(key) } }
	push := func(b input.Button) func(*user) { return func(d *user) { d.Push(b) } }
	pad := func(held ...input.Button) input.Frame {
		return input.Frame{Pads: []input.Pad{{Held: input.Hold(held...)}}}
	}
	atDesk, corner := func() *user { return sit(t, yardFile(t)) }, maps.Point{X: 1, Y: 1}
	for name, h := range map[string]hand{
		"mouse": {
			atDesk, func(d *user) { d.Choose("editor.tool.select"); d.Drag(d.cell(3, 1), d.cell(1, 1)) },
			choose("editor.edit.copy"), choose("editor.edit.cut"), choose("editor.edit.paste"),
			func(d *user, p maps.Point) { d.Click(d.cell(p.X, p.Y)) }, choose("editor.undo"),
		},
		"finger": {
			func() *user { return sitAtPhone(t, "en", yardFile(t)) },
			func(d *user) {
				if !d.s.canvas.selection.inUse() {
					d.Choose("editor.do.tool")
					d.Choose("editor.tool.select")
				} else {
					d.Back()
				}
				d.Drag(d.cell(1, 1), d.cell(3, 1))
				d.CheckShapes(&display, "selecting")
			},
			choose("editor.edit.copy"), choose("editor.edit.cut"), choose("editor.edit.paste"),
			func(d *user, p maps.Point) { d.Drag(d.cell(0, 0), d.cell(p.X, p.Y)) }, choose("editor.undo"),
		},
		"keyboard": {
			atDesk, func(d *user) {
				d.Press(ebiten.KeyP, ebiten.KeyV)
				d.s.canvas.show(corner)
				d.with(ebiten.KeySpace, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
			},
			control(ebiten.KeyC), control(ebiten.KeyX), control(ebiten.KeyV),
			func(d *user, p maps.Point) { d.s.canvas.show(p); d.Press(ebiten.KeySpace) }, control(ebiten.KeyZ),
		},
		"gamepad": {
			atDesk, func(d *user) {
				if !d.s.canvas.selection.inUse() {
					d.Push(input.LT)
				} else {
					d.Push(input.B)
				}
				d.s.canvas.show(corner)
				d.feed(pad(input.A), pad(input.A, input.PadRight), pad(input.A), pad(input.A, input.PadRight), pad())
			},
			push(input.LB), push(input.X), push(input.RB),
			func(d *user, p maps.Point) { d.s.canvas.show(p); d.Push(input.A) }, push(input.Y),
		},
	} {
		t.Log(name)
		d := h.sit()
		h.span(d)
		h.copy(d)
		h.paste(d)
		h.lay(d, maps.Point{X: 5, Y: 3})
		d.expect(0, 0, ".........")
		d.expect(0, 1, ".#>1.....")
		d.expect(0, 3, "....#>...")
		h.undo(d)
		d.expect(0, 3, ".........")

		h.span(d)
		h.cut(d)
		h.paste(d)
		h.lay(d, maps.Point{X: 0, Y: 4})
		d.expect(0, 1, ".........")
		d.expect(0, 4, ">1.......")
		h.undo(d)
		h.undo(d)
		if d.expect(0, 1, ".#>1....."); d.s.doc.draft.Unsaved() {
			t.Errorf("by %s, undoing the paste and the cut leaves a change", name)
		}
	}
}

func TestAPieceIsMirroredAndGoesIntoAnotherMap(t *testing.T) {
	d := sit(t, yardFile(t))
	d.control(ebiten.KeyV)
	d.WaitText("editor.copy_first")
	d.control(ebiten.KeyC)
	d.WaitText("editor.select_first")
	d.Drag(d.cell(1, 1), d.cell(3, 1))
	d.control(ebiten.KeyC, ebiten.KeyA)
	d.Press(ebiten.KeyDelete)
	d.expect(0, 1, ".........")

	d.s.doc.edit(draft.Work{Map: maps.New(7, 5)})
	if area := d.s.canvas.selection.area; area != (image.Rectangle{}) {
		t.Errorf("%v is still selected", area)
	}
	d.Press(ebiten.KeyM)
	d.control(ebiten.KeyV)
	d.Click(d.cell(1, 2))
	d.expect(0, 2, "#>1..<#")
	if d.Back(); d.s.canvas.selection.pasting || d.Screen().Has(d.Lang.T("editor.unsaved_title")) {
		t.Error("going back does not just put the piece down")
	}
}
