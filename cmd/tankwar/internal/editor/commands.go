package editor

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/transfer"
	"tankwar/cmd/tankwar/internal/ui"
)

// commands does what the top bar, or its strip and menu, and its shortcuts ask for.
type commands struct {
	doc     *document
	canvas  *canvas
	panel   *panel
	files   *files
	dialogs *dialogs
	trial   *trial
	waves   *waveList
}

// command is a button of the top bar, and the key that presses it with Control.
type command struct {
	text  string
	key   rune
	shift bool
	do    func(*ui.UI)
}

func (c *commands) list() []command {
	list := []command{
		{"editor.new", 'n', false, c.dialogs.askNew},
		{"editor.open", 'o', false, c.files.browseToOpen},
		{"editor.save", 's', false, func(u *ui.UI) { c.files.save(u, nil) }},
		{"editor.save_as", 's', true, func(u *ui.UI) { c.files.browseToSave(u, nil) }},
		{"editor.resize", 'r', false, c.dialogs.askSize},
		{"editor.random", 'g', false, c.dialogs.askRecipe},
		{"editor.waves.title", 'e', false, c.waves.open},
	}
	if transfer.Offered() {
		list = slices.Insert(list, 4, command{"files.download", 'd', false, c.files.download})
	}
	return list
}

func (cmd command) shortcut() string {
	if cmd.shift {
		return input.WithControl("Shift+" + keyName(cmd.key))
	}
	return input.WithControl(keyName(cmd.key))
}

func (c *commands) update(u *ui.UI, r image.Rectangle) {
	if plate(u, r); u.Compact {
		c.strip(u, strip(r))
	} else {
		c.bar(u, r.Inset(6))
	}
}

// bar lays out every command along the top.
func (c *commands) bar(u *ui.UI, room image.Rectangle) {
	take := func(width int) image.Rectangle {
		r := ui.CutLeft(&room, width)
		room.Min.X -= ui.Gap - swatchGap
		return r
	}
	u.BackButton(ui.CutLeft(&room, u.RowHeight))
	for _, cmd := range c.list() {
		label := u.T(cmd.text)
		if smallButton(u, take(max(52, gfx.Width(label, 1)+ui.Pad)), label) {
			c.run(u, cmd)
		}
		u.Tip(cmd.shortcut())
	}
	room.Min.X += swatchGap
	c.history(u, take(u.RowHeight), ui.CutLeft(&room, u.RowHeight))
	help, play := ui.CutRight(&room, u.RowHeight), ui.CutRight(&room, 120)
	c.nameButton(u, u, room)
	if u.Primary(play, u.T("editor.play")) {
		c.trial.begin(u)
	}
	if u.Button(help, "?") {
		showKeys(u, c.list())
	}
	tip(u, u.T("editor.keys"), "F1")
}

// strip lays out the commands that are used most, and a button for the rest.
func (c *commands) strip(u *ui.UI, places [stripButtons]image.Rectangle) {
	u.BackButton(places[0])
	c.history(u, places[1], places[2])
	save := u.Button
	if c.doc.draft.Unsaved() {
		save = u.Primary
	}
	if save(places[3], u.T("editor.save")) {
		c.files.save(u, nil)
	}
	if u.Button(places[4], u.T("editor.menu")) {
		u.Modal(func(m *ui.UI) bool { return c.menu(u, m) })
	}
	if u.Primary(places[5], u.T("editor.play")) {
		c.trial.begin(u)
	}
}

// menu lays out every command in m, a dialog over the screen, and reports whether that stays open.
func (c *commands) menu(screen, m *ui.UI) bool {
	list, pressed := c.list(), -1
	var labels []string
	for _, cmd := range list {
		labels = append(labels, m.T(cmd.text))
	}
	if !m.ByTouch() {
		labels = append(labels, m.T("editor.keys"))
	}
	m.Dialog(640, m.T("editor.menu"), func(room *image.Rectangle) {
		c.nameButton(screen, m, m.Row(room))
		pressed = m.Buttons(room, labels...)
	})
	m.Hints()
	if pressed == len(list) {
		showKeys(screen, list)
	} else if pressed >= 0 {
		c.run(screen, list[pressed])
	}
	return pressed < 0 && !m.Back()
}

func (c *commands) history(u *ui.UI, undo, redo image.Rectangle) {
	u.Disabled = !c.doc.draft.CanUndo()
	if u.IconButton(undo, "ui.undo", u.T("editor.undo"), false) {
		c.doc.draft.Undo()
	}
	u.Disabled = !c.doc.draft.CanRedo()
	if u.IconButton(redo, "ui.redo", u.T("editor.redo"), false) {
		c.doc.draft.Redo()
	}
	u.Disabled = false
}

// nameButton shows the map's name in u, which is the screen or a dialog over it.
func (c *commands) nameButton(screen, u *ui.UI, r image.Rectangle) {
	title := c.doc.title()
	if c.doc.draft.Unsaved() {
		title = "* " + title
	}
	if u.Button(r, title) {
		c.dialogs.askName(screen)
	}
	tip(u, u.T("editor.rename"), "F2")
}

func (c *commands) run(u *ui.UI, cmd command) {
	c.doc.draft.End()
	c.canvas.asking, c.canvas.wantsFocus = nil, true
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
	style := ui.Aligned(u.Small(u.Face(r, res)), gfx.Centre)
	u.Paint(func(c *gfx.Canvas) { c.Text(label, r.Min.X+r.Dx()/2, r.Min.Y+(r.Dy()-gfx.LineHeight)/2, style) })
	if res.Activated() {
		u.Sound(ui.Clicked)
	}
	return res.Activated()
}
