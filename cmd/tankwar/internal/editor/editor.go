// Package editor is the map editor's screen. Package draft holds the map, its
// tools and its history; this one gives them controls, files and a picture.
package editor

import (
	"io/fs"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/transfer"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
)

// screen makes the editor's parts, and calls on them in turn. Each part holds
// only the others that it needs.
type screen struct {
	app       *app.App
	firstPath string // to open on the first tick
	started   bool

	doc      *document
	tools    *toolbox
	canvas   *canvas
	pictures *pictures
	files    *files
	backups  *backups
	reviewer *reviewer
	panel    *panel
	commands *commands
}

// Open returns the editor, with the map in that file, a copy of the built-in map
// of that name, or an empty one if path is empty. play starts a match on a
// screen above the editor's; it chooses who takes the seats.
func Open(a *app.App, path string, play func(game.Setup) error) app.Screen {
	doc, disk := &document{texts: a.Lang}, &queue{app: a}
	s := &screen{app: a, firstPath: path, doc: doc, tools: newToolbox(), pictures: newPictures(a)}
	s.canvas = &canvas{doc: doc, tools: s.tools, selection: &selection{doc: doc, tools: s.tools, toast: a.Toast}}
	s.files = &files{app: a, doc: doc, disk: disk, pictures: s.pictures}
	s.backups = newBackups(a, doc, disk)
	s.reviewer = &reviewer{app: a, doc: doc}
	dialogs := &dialogs{app: a, doc: doc, files: s.files, pictures: s.pictures}
	s.panel = &panel{doc: doc, tools: s.tools, canvas: s.canvas, pictures: s.pictures, reviewer: s.reviewer}
	trial := &trial{app: a, doc: doc, canvas: s.canvas, reviewer: s.reviewer, disk: disk, play: play}
	s.commands = &commands{
		doc: doc, canvas: s.canvas, panel: s.panel, files: s.files, dialogs: dialogs,
		trial: trial, waves: &waveList{doc: doc, canvas: s.canvas, disk: disk, trial: trial},
	}
	doc.replaced = s.canvas.reset
	doc.edit(draft.Work{Map: maps.New(maps.StandardSide, maps.StandardSide)})
	return s
}

// Update implements app.Screen.
func (s *screen) Update(u *ui.UI) {
	u.Page("editor")
	if !s.started {
		s.start(u)
	}
	s.commands.shortcuts(u)
	if s.canvas.selection.shortcuts(u) {
		s.canvas.wantsFocus = true
	}
	if !u.In.Control() {
		s.tools.shortcuts(u.In)
	}
	l := arrange(u)
	s.canvas.update(u, l.canvas)
	s.panel.update(u, l)
	s.commands.update(u, l.commands)
	showHints(u, s.canvas)
	if u.Back() {
		s.back(u)
	}
	s.Idle()
}

// start opens the first map, and offers back what a crash interrupted.
func (s *screen) start(u *ui.UI) {
	s.started = true
	if s.firstPath == "" {
		s.backups.offerLeftover(u)
		return
	}
	s.files.openFirst(u, s.firstPath, func() { s.backups.offerLeftover(u) })
}

// Idle implements app.Idler, so that work is backed up while its map is being played.
func (s *screen) Idle() {
	s.pictures.ticks++
	s.reviewer.tick()
	s.backups.tick()
}

// Draw implements app.Painter.
func (s *screen) Draw(c *gfx.Canvas) {
	s.pictures.takeTiles()
	c.Fill(c.Bounds(), sprite.Ink)
	painter{c, s.canvas, s.app.Metrics().MinScale}.paint(s.pictures, &s.reviewer.ofMap.result)
}

// Drop implements app.Dropper.
func (s *screen) Drop(u *ui.UI, dropped fs.FS, _ string) {
	transfer.Receive(s.app, dropped, func(arrived transfer.Arrived) { s.files.openArrived(u, arrived) })
}

// back undoes the innermost thing that the player is in: a stroke, a question, a selection, or the editor.
func (s *screen) back(u *ui.UI) {
	if _, stroking := s.doc.draft.Stroking(); stroking {
		s.doc.draft.Cancel()
		return
	}
	if !s.canvas.answer(false) && !s.canvas.selection.drop() {
		s.files.guard(u, func() { s.leave(s.app.Pop) })
	}
}

// MayQuit implements app.QuitGuard.
func (s *screen) MayQuit(u *ui.UI) bool {
	if s.doc.draft.End(); !s.doc.draft.Unsaved() {
		return true
	}
	s.files.guard(u, func() { s.leave(s.app.Quit) })
	return false
}

// leave ends the editing at the player's wish, so that no backup is left.
func (s *screen) leave(how func()) {
	s.doc.draft.MarkSaved(s.doc.draft.Version())
	how()
}

// Close implements app.Closer. Work is still unsaved here only if the program
// was told to stop from outside.
func (s *screen) Close() { s.backups.write(true) }
