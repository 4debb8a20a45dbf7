package editor

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

// commands does what the top bar and its shortcuts ask for.
type commands struct {
	doc     *document
	canvas  *canvas
	panel   *panel
	files   *files
	dialogs *dialogs
	trial   *trial
	back    func(*ui.UI)
}

// command is a button of the top bar, and the key that presses it with Control.
type command struct {
	text  string
	key   rune
	shift bool
	do    func(*ui.UI)
}

func (c *commands) list() []command {
	return []command{
		{"editor.new", 'n', false, c.dialogs.askNew},
		{"editor.open", 'o', false, c.files.browseToOpen},
		{"editor.save", 's', false, func(u *ui.UI) { c.files.save(u, nil) }},
		{"editor.save_as", 's', true, func(u *ui.UI) { c.files.browseToSave(u, nil) }},
		{"editor.resize", 'r', false, c.dialogs.askSize},
		{"editor.random", 'g', false, c.dialogs.askRecipe},
	}
}

func (cmd command) shortcut() string {
	if cmd.shift {
		return input.WithControl("Shift+" + keyName(cmd.key))
	}
	return input.WithControl(keyName(cmd.key))
}

// bar lays out the commands along the top.
func (c *commands) bar(u *ui.UI) {
	u.Fill(gfx.Rect(0, 0, ui.Width, barHeight), sprite.Night)
	u.Fill(gfx.Rect(0, barHeight-2, ui.Width, 2), sprite.Slate)
	room := gfx.Rect(ui.Gap, 5, ui.Width-2*ui.Gap, 32)
	take := func(width int) image.Rectangle {
		r := ui.CutLeft(&room, width)
		room.Min.X -= ui.Gap - swatchGap
		return r
	}
	if u.IconButton(ui.CutLeft(&room, swatchSide), "ui.left", u.T("menu.back"), false) {
		c.back(u)
	}
	for _, cmd := range c.list() {
		if smallButton(u, take(64), u.T(cmd.text)) {
			c.run(u, cmd)
		}
		u.Tip(cmd.shortcut())
	}
	room.Min.X += swatchGap
	u.Disabled = !c.doc.draft.CanUndo()
	if u.IconButton(take(swatchSide), "ui.undo", u.T("editor.undo"), false) {
		c.doc.draft.Undo()
	}
	u.Disabled = !c.doc.draft.CanRedo()
	if u.IconButton(ui.CutLeft(&room, swatchSide), "ui.redo", u.T("editor.redo"), false) {
		c.doc.draft.Redo()
	}
	u.Disabled = false

	last := ui.CutRight(&room, panelWidth-2*ui.Gap)
	title := c.doc.title()
	if c.doc.draft.Unsaved() {
		title = "* " + title
	}
	if u.Button(room, title) {
		c.dialogs.askName(u)
	}
	u.Tip(u.T("editor.rename") + " (F2)")
	help := ui.CutRight(&last, swatchSide)
	if u.Primary(last, u.T("editor.play")) {
		c.trial.begin(u)
	}
	if u.Button(help, "?") {
		showKeys(u, c.list())
	}
	u.Tip(u.T("editor.keys") + " (F1)")
}

func (c *commands) run(u *ui.UI, cmd command) {
	c.doc.draft.End()
	c.canvas.wantsFocus = true
	cmd.do(u)
}

// shortcuts does what the keys and buttons ask for, wherever the focus is.
func (c *commands) shortcuts(u *ui.UI) {
	in := u.In
	if in.Control() {
		c.controlShortcuts(u)
		return
	}
	switch {
	case in.ButtonPressed(input.Start) || in.KeyPressed(ebiten.KeyF5):
		c.trial.begin(u)
	case in.ButtonPressed(input.RS) || in.Shortcut('+'):
		c.canvas.zoom(1)
	case in.ButtonPressed(input.LS) || in.Shortcut('-'):
		c.canvas.zoom(-1)
	case in.ButtonPressed(input.Y):
		c.doc.draft.Undo()
	case in.ButtonPressed(input.Select) || in.Take(input.Next):
		c.panel.wantsFocus, c.canvas.wantsFocus = c.canvas.focused, !c.canvas.focused
	case in.KeyPressed(ebiten.KeyHome):
		c.canvas.fit()
	case in.Shortcut('g'):
		c.canvas.hideGrid = !c.canvas.hideGrid
	case in.KeyPressed(ebiten.KeyF1):
		showKeys(u, c.list())
	case in.KeyPressed(ebiten.KeyF2):
		c.dialogs.askName(u)
	}
}

func (c *commands) controlShortcuts(u *ui.UI) {
	in := u.In
	for _, cmd := range c.list() {
		if in.Shift() == cmd.shift && in.Shortcut(cmd.key) { // Shortcut uses the press up, so it comes last.
			c.run(u, cmd)
		}
	}
	switch {
	case in.ShortcutRepeated('y') || in.Shift() && in.ShortcutRepeated('z'):
		c.doc.draft.Redo()
	case in.ShortcutRepeated('z'):
		c.doc.draft.Undo()
	}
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
