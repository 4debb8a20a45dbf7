package editor

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
)

// user is an editor and someone who uses it.
type user struct {
	*playtest.Player
	t      *testing.T
	s      *screen
	played game.Setup
}

// match stands for the screen on which a map is played.
type match struct{ app *app.App }

func (m match) Update(u *ui.UI) {
	if u.Page("match"); u.Back() {
		m.app.Pop()
	}
}

func sit(t *testing.T, path string) *user {
	d := sitAt(t, playtest.NewApp(t, "en"), path)
	d.waitForCanvas()
	return d
}

func sitAt(t *testing.T, a *app.App, path string) *user {
	d := &user{t: t}
	d.s = Open(a, path, func(s game.Setup) error {
		d.played = s
		a.Push(match{a})
		return nil
	}).(*screen)
	a.Push(d.s)
	d.Player = playtest.Inside(t, a)
	d.Hand = playtest.Mouse
	return d
}

func (d *user) waitForCanvas() {
	d.t.Helper()
	d.Wait("the map", func(s playtest.Screen) bool { return s.Focus().Text == d.Lang.T("editor.map") })
}

func (d *user) with(modifier ebiten.Key, keys ...ebiten.Key) {
	d.Hold(modifier)
	d.Press(keys...)
	d.Release(modifier)
}

func (d *user) control(keys ...ebiten.Key) { d.with(ebiten.KeyControlLeft, keys...) }

func (d *user) cell(x, y int) image.Point {
	return d.s.canvas.view.Rect(maps.Point{X: x, Y: y}).Min.Add(image.Pt(1, 1))
}

func (d *user) feed(frames ...input.Frame) {
	for _, f := range frames {
		d.s.app.Input.Feed(f)
		d.s.app.Step()
	}
}

func (d *user) drag(button ebiten.MouseButton, from, to image.Point) {
	var down [3]bool
	down[button] = true
	d.feed(input.Frame{Pointer: from}, input.Frame{Pointer: from, Mouse: down}, input.Frame{Pointer: to, Mouse: down}, input.Frame{Pointer: to})
}

// expect checks the cells of a row, from a column on.
func (d *user) expect(x, y int, want string) {
	d.t.Helper()
	m := d.s.doc.draft.Map()
	text, _ := maps.Encode(&maps.Map{Width: m.Width, Height: m.Height, Cells: m.Cells}, maps.Text)
	if got := strings.Fields(string(text))[y][x:]; !strings.HasPrefix(got, want) {
		d.t.Fatalf("row %d has %s from column %d, want %s", y, got, x, want)
	}
}

func TestDrawingByMouse(t *testing.T) {
	d := sit(t, "")
	d.Choose("editor.cell.water")
	d.Choose("editor.tool.rectangle")
	d.drag(ebiten.MouseButtonLeft, d.cell(1, 1), d.cell(4, 3))
	d.expect(0, 2, ".~..~.")
	d.drag(ebiten.MouseButtonRight, d.cell(2, 1), d.cell(3, 1))
	d.expect(0, 1, ".~..~.")
	d.Choose("editor.undo")
	d.expect(0, 1, ".~~~~.")

	d.Choose("editor.cell.ice")
	d.Choose("editor.tool.fill")
	d.Click(d.cell(2, 2))
	d.expect(0, 2, ".~--~.")
	d.Choose("editor.tool.picker")
	d.Click(d.cell(1, 1))
	d.Click(d.cell(0, 0))
	d.expect(0, 0, "~.")
}

func TestDrawingByKeyboard(t *testing.T) {
	d := sit(t, "")
	d.Press(ebiten.KeyDigit3, ebiten.KeyL, ebiten.KeyM)
	d.with(ebiten.KeyShiftLeft, ebiten.KeyArrowLeft)
	d.with(ebiten.KeySpace, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	d.expect(4, 10, ".@@@.....@@@.")
	d.Press(ebiten.KeyDelete)
	d.expect(4, 10, ".@@.......@@.")
	d.with(ebiten.KeyShiftLeft, ebiten.KeyDigit3)
	d.Press(ebiten.KeySpace)
	d.expect(4, 10, ".@@3.....4@@.")
	d.control(ebiten.KeyZ, ebiten.KeyZ, ebiten.KeyY)
	d.expect(4, 10, ".@@.......@@.")

	d.Press(ebiten.KeyDigit2)
	d.with(ebiten.KeySpace, ebiten.KeyArrowRight, ebiten.KeyEscape)
	d.expect(4, 10, ".@@.......@@.")
	d.waitForCanvas() // Escape took the stroke, not the editor.
}

func TestDrawingAndSavingByGamepad(t *testing.T) {
	d := sit(t, "")
	d.Hand = playtest.Gamepad
	d.Push(input.RB, input.RT)
	hold := func(buttons ...input.Button) input.Frame {
		return input.Frame{Pads: []input.Pad{{Held: input.Hold(buttons...)}}}
	}
	d.feed(hold(input.A), hold(input.A, input.PadRight), hold(input.A), hold(input.A, input.StickRight), hold())
	d.Push(input.X)
	d.expect(9, 10, ".@@.")
	d.Push(input.Y)
	d.expect(9, 10, ".@@@.")

	d.Push(input.Select, input.PadUp)
	for range 10 {
		if d.Screen().Focus().Text != "Save" {
			d.Push(input.PadLeft)
		}
	}
	d.Push(input.A)
	d.Choose("editor.save_as")
	d.WaitText("Saved Untitled.txt")
	d.Push(input.Start)
	d.Choose("mode.classic")
	d.WaitPage("match")
}

func TestPlayingKeepsTheHistory(t *testing.T) {
	d := sit(t, "")
	d.Click(d.cell(0, 0))
	d.Press(ebiten.KeyF5)
	d.Choose("mode.classic")
	d.WaitPage("match")
	d.Back()
	d.control(ebiten.KeyZ)
	if d.expect(0, 0, "."); d.played.Map.Cells[0] != maps.Brick || d.played.Map.Name != "Untitled" {
		t.Errorf("the match got %q with %d in its corner", d.played.Map.Name, d.played.Map.Cells[0])
	}
}

func TestProblemsShowAsYouDrawAndStopPlay(t *testing.T) {
	d := sit(t, "outpost")
	d.WaitText("editor.playable")
	d.Press(ebiten.KeyDigit3)
	d.Click(d.cell(1, 0))
	d.Click(d.cell(0, 1))
	d.WaitText("editor.fault.cut_off_entry")
	d.Press(ebiten.KeyF5)
	if d.WaitText("editor.unplayable"); d.played.Map != nil || d.s.canvas.cursor != (maps.Point{}) {
		t.Errorf("played %v, with the cursor at %v", d.played, d.s.canvas.cursor)
	}
	d.Back()
	d.control(ebiten.KeyZ)
	d.WaitText("editor.playable")
}

func TestResizeRandomAndRenameCanBeUndone(t *testing.T) {
	d := sit(t, "outpost")
	d.control(ebiten.KeyR)
	d.Press(ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	d.Choose("menu.ok")
	d.WaitText("23×21")
	d.expect(0, 0, ".X.")

	d.control(ebiten.KeyG)
	d.Choose("editor.purpose.title")
	d.Wait("the dialog to close", func(s playtest.Screen) bool {
		if s.Has("Seed") {
			d.Choose("menu.ok")
		}
		return !d.Screen().Has("Seed")
	})
	d.WaitText("mode.deathmatch")

	d.Press(ebiten.KeyF2)
	d.Type(" 2")
	d.Press(ebiten.KeyEnter)
	d.WaitText("* Outpost 2")
	d.control(ebiten.KeyZ, ebiten.KeyZ, ebiten.KeyZ)
	if d.expect(0, 0, "X."); d.s.doc.draft.Unsaved() {
		t.Error("back at the start, the map counts as changed")
	}
}

func TestZoomingAndPanningDrawNothing(t *testing.T) {
	d := sit(t, "")
	d.s.doc.edit(draft.Work{Map: maps.New(maps.MaxSide, maps.MaxSide)})
	at := d.cell(200, 100)
	for range 8 {
		d.feed(input.Frame{Pointer: at, Wheel: 1})
	}
	d.drag(ebiten.MouseButtonMiddle, at, at.Sub(image.Pt(3*d.s.canvas.view.CellPx, 0)))
	if got := d.s.canvas.view.Cell(at); got != (maps.Point{X: 203, Y: 100}) || d.s.canvas.view.CellPx != 30 || d.s.doc.draft.CanUndo() {
		t.Errorf("the pointer is on %v, at %d px a cell", got, d.s.canvas.view.CellPx)
	}
}

func isKnown(f maps.Fault) bool { return !strings.ContainsAny(f.String(), "0123456789") }

func TestEverythingFitsInBothLanguages(t *testing.T) {
	for _, language := range []string{"en", "zh-Hans"} {
		d := sitAt(t, playtest.NewApp(t, language), "")
		d.waitForCanvas()
		d.WaitText("editor.playable")
		for _, device := range []input.Device{input.Keyboard, input.Gamepad} {
			for _, item := range d.Screen().Items { // Pointing at a control shows its tip.
				d.s.app.Input.Device = device
				d.feed(input.Frame{Pointer: item.Rect.Min}, input.Frame{Pointer: item.Rect.Min})
				d.CheckLayout()
			}
		}
		for fault := maps.NoRoom; isKnown(fault); fault++ {
			d.s.reviewer.ofMap.result.problems = maps.Problems{{Fault: fault}}
			list, _ := d.WaitText(faultName(d.Lang, fault)).Control(d.Lang.T("editor.problems"))
			d.feed(input.Frame{Pointer: d.cell(0, 0)}, input.Frame{Pointer: list.Rect.Min}, input.Frame{Pointer: list.Rect.Min})
			if d.CheckLayout(); !d.Screen().Has(remedy(d.Lang, fault)) || strings.Contains(faultName(d.Lang, fault)+remedy(d.Lang, fault), "editor.") {
				t.Errorf("%s: %s is not explained", language, fault)
			}
		}
	}
}
