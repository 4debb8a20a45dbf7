package editor

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

// command is a button of the top bar, and the key that presses it with Control.
type command struct {
	text  string
	key   ebiten.Key
	shift bool
	do    func(*screen, *ui.UI)
}

func commands() []command {
	return []command{
		{"editor.new", ebiten.KeyN, false, (*screen).askNew},
		{"editor.open", ebiten.KeyO, false, (*screen).browseToOpen},
		{"editor.save", ebiten.KeyS, false, func(s *screen, u *ui.UI) { s.save(u, nil) }},
		{"editor.save_as", ebiten.KeyS, true, func(s *screen, u *ui.UI) { s.browseToSave(u, nil) }},
		{"editor.resize", ebiten.KeyR, false, (*screen).askSize},
		{"editor.random", ebiten.KeyG, false, (*screen).askRecipe},
	}
}

func (c command) shortcut() string {
	if c.shift {
		return "Ctrl+Shift+" + c.key.String()
	}
	return "Ctrl+" + c.key.String()
}

// bar lays out the commands along the top.
func (s *screen) bar(u *ui.UI) {
	u.Fill(gfx.Rect(0, 0, ui.Width, barHeight), sprite.Night)
	u.Fill(gfx.Rect(0, barHeight-2, ui.Width, 2), sprite.Slate)
	room := gfx.Rect(ui.Gap, 5, ui.Width-2*ui.Gap, 32)
	take := func(width int) image.Rectangle {
		r := ui.CutLeft(&room, width)
		room.Min.X -= ui.Gap - swatchGap
		return r
	}
	if u.IconButton(ui.CutLeft(&room, swatchSide), "ui.left", u.T("menu.back"), false) {
		s.back(u)
	}
	for _, c := range commands() {
		if smallButton(u, take(64), u.T(c.text)) {
			s.run(u, c)
		}
		u.Tip(c.shortcut())
	}
	room.Min.X += swatchGap
	u.Disabled = !s.draft.CanUndo()
	if u.IconButton(take(swatchSide), "ui.undo", u.T("editor.undo"), false) {
		s.draft.Undo()
	}
	u.Disabled = !s.draft.CanRedo()
	if u.IconButton(ui.CutLeft(&room, swatchSide), "ui.redo", u.T("editor.redo"), false) {
		s.draft.Redo()
	}
	u.Disabled = false

	last := ui.CutRight(&room, panelWidth-2*ui.Gap)
	title := s.title()
	if s.draft.Unsaved() {
		title = "* " + title
	}
	if u.Button(room, title) {
		s.askName(u)
	}
	u.Tip(u.T("editor.rename") + " (F2)")
	help := ui.CutRight(&last, swatchSide)
	if u.Primary(last, u.T("editor.play")) {
		s.try(u)
	}
	if u.Button(help, "?") {
		showKeys(u)
	}
	u.Tip(u.T("editor.keys") + " (F1)")
}

// smallButton is a Button in small print, whatever the length of its label.
func smallButton(u *ui.UI, r image.Rectangle, label string) bool {
	res := u.Control(r, label)
	style := ui.Aligned(ui.Small(u.Face(r, res)), gfx.Centre)
	u.Paint(func(c *gfx.Canvas) { c.Text(label, r.Min.X+r.Dx()/2, r.Min.Y+(r.Dy()-gfx.LineHeight)/2, style) })
	if res.Activated() {
		u.Sound(ui.Clicked)
	}
	return res.Activated()
}

func (s *screen) run(u *ui.UI, c command) {
	s.draft.End()
	s.focus.toCanvas = true
	c.do(s, u)
}

// shortcuts does what the keys and buttons ask for, wherever the focus is.
func (s *screen) shortcuts(u *ui.UI) {
	in := u.In
	if in.Control() {
		s.controlShortcuts(u)
		return
	}
	s.brushShortcuts(in)
	either := func(b input.Button, keys ...ebiten.Key) bool {
		return in.ButtonPressed(b) || slices.ContainsFunc(keys, in.KeyPressed)
	}
	switch {
	case either(input.Start, ebiten.KeyF5):
		s.try(u)
	case either(input.RS, ebiten.KeyEqual, ebiten.KeyNumpadAdd):
		s.zoom(1)
	case either(input.LS, ebiten.KeyMinus, ebiten.KeyNumpadSubtract):
		s.zoom(-1)
	case in.ButtonPressed(input.Y):
		s.draft.Undo()
	case in.ButtonPressed(input.Select) || in.Take(input.Next):
		s.focus.toPanel, s.focus.toCanvas = s.focus.onCanvas, !s.focus.onCanvas
	case in.KeyPressed(ebiten.KeyHome):
		s.view.Fit(s.draft.Map())
	case in.KeyPressed(ebiten.KeyG):
		s.hideGrid = !s.hideGrid
	case in.KeyPressed(ebiten.KeyF1):
		showKeys(u)
	case in.KeyPressed(ebiten.KeyF2):
		s.askName(u)
	}
}

func (s *screen) controlShortcuts(u *ui.UI) {
	in := u.In
	for _, c := range commands() {
		if in.KeyPressed(c.key) && in.Shift() == c.shift {
			s.run(u, c)
		}
	}
	switch {
	case in.KeyRepeated(ebiten.KeyY) || in.KeyRepeated(ebiten.KeyZ) && in.Shift():
		s.draft.Redo()
	case in.KeyRepeated(ebiten.KeyZ):
		s.draft.Undo()
	}
}

func (s *screen) brushShortcuts(in *input.State) {
	for tool, button := range toolButtons {
		if in.KeyPressed(button.key) {
			s.brush.Tool = draft.Tool(tool)
		}
	}
	for i := range maps.MaxStarts {
		if in.KeyPressed(ebiten.KeyDigit1 + ebiten.Key(i)) {
			if s.choose(maps.Ground + maps.Cell(i)); in.Shift() {
				s.choose(maps.FirstStart + maps.Cell(i))
			}
		}
	}
	nextCell := func(step int) {
		cells := s.palette()
		s.choose(cells[(max(slices.Index(cells, s.brush.Cell), 0)+step+len(cells))%len(cells)])
	}
	switch {
	case in.KeyPressed(ebiten.KeyDigit9):
		s.choose(s.decor)
	case in.KeyPressed(ebiten.KeyX):
		s.choose(maps.Entry)
	case in.KeyPressed(ebiten.KeyM):
		s.brush.Symmetry = (s.brush.Symmetry + 1) % draft.NumSymmetries
	case in.Take(input.PageUp):
		nextCell(-1)
	case in.Take(input.PageDown):
		nextCell(1)
	case in.ButtonPressed(input.LT):
		s.brush.Tool = (s.brush.Tool + draft.NumTools - 1) % draft.NumTools
	case in.ButtonPressed(input.RT):
		s.brush.Tool = (s.brush.Tool + 1) % draft.NumTools
	}
}
