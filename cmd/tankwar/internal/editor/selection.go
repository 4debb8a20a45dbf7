package editor

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

// selection is the work of the select tool: an area of the map, and the piece that was last copied.
// The piece outlasts the map, so that it can be pasted into another.
type selection struct {
	doc   *document
	tools *toolbox
	toast func(text string)

	area    image.Rectangle // in cells; empty for none
	piece   *draft.Piece
	pasting bool // the cursor holds the piece, and a stroke lays it
}

// edit is something to do with a selection, by a button, by Control and a key, or with the select tool by a gamepad.
type edit struct {
	name   string // of its icon and its text
	key    rune
	button input.Button
	do     func(*selection, *ui.UI)
}

var edits = [...]edit{
	{"copy", 'c', input.LB, (*selection).copy},
	{"cut", 'x', input.X, (*selection).cut},
	{"paste", 'v', input.RB, (*selection).paste},
}

func (s *selection) inUse() bool { return s.tools.brush.Tool == draft.Select }

// follow drops what another tool, or another size of map, has no place for.
func (s *selection) follow() {
	if s.area = s.area.Intersect(draft.Whole(s.doc.draft.Map())); !s.inUse() {
		s.area, s.pasting = image.Rectangle{}, false
	}
}

// drop puts down the piece and forgets the area. It reports whether there was either.
func (s *selection) drop() bool {
	had := s.pasting || !s.area.Empty()
	s.area, s.pasting = image.Rectangle{}, false
	return had
}

// shortcuts does what the keys and buttons ask for, and reports whether that was one of the edits.
func (s *selection) shortcuts(u *ui.UI) (used bool) {
	s.follow()
	in := u.In
	if in.Control() && in.Shortcut('a') {
		s.tools.brush.Tool, s.area, s.pasting = draft.Select, draft.Whole(s.doc.draft.Map()), false
	}
	for _, e := range edits {
		if in.Control() && in.Shortcut(e.key) || s.inUse() && in.ButtonPressed(e.button) {
			e.do(s, u)
			used = true
		}
	}
	if s.inUse() { // A gamepad's buttons have done their work, and there is no cell to choose.
		in.Take(input.PageUp)
		in.Take(input.PageDown)
	}
	if !s.area.Empty() && (in.KeyPressed(ebiten.KeyDelete) || in.KeyPressed(ebiten.KeyBackspace)) {
		s.doc.draft.Clear(s.area)
	}
	return used
}

// take makes the area the piece, or says that there is none and takes up the tool for one.
func (s *selection) take(u *ui.UI) bool {
	if s.doc.draft.End(); s.area.Empty() {
		s.tools.brush.Tool, s.pasting = draft.Select, false
		s.toast(u.T("editor.select_first"))
		return false
	}
	s.piece = s.doc.draft.Copy(s.area)
	return true
}

func (s *selection) copy(u *ui.UI) {
	if s.take(u) {
		s.toast(u.T("editor.copied", "Width", s.area.Dx(), "Height", s.area.Dy()))
	}
}

func (s *selection) cut(u *ui.UI) {
	if s.take(u) {
		s.doc.draft.Clear(s.area)
	}
}

func (s *selection) paste(u *ui.UI) {
	if s.doc.draft.End(); s.piece == nil {
		s.toast(u.T("editor.copy_first"))
		return
	}
	s.tools.brush.Tool, s.area, s.pasting = draft.Select, image.Rectangle{}, true
}

// buttons lays out copy, cut and paste, and reports whether one was pressed.
func (s *selection) buttons(u *ui.UI, places []image.Rectangle) (pressed bool) {
	for i, e := range edits {
		name := u.T("editor.edit." + e.name)
		if u.IconButton(places[i], "ui."+e.name, name, s.pasting && e.name == "paste") {
			e.do(s, u)
			pressed = true
		}
		tip(u, name, input.WithControl(keyName(e.key)))
	}
	return pressed
}
