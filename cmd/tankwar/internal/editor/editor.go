// Package editor is the map editor's screen. Package draft holds the map, its
// tools and its history; this one gives them controls, files and a picture.
package editor

import (
	"cmp"
	"path/filepath"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

// The parts of the screen, in px.
const (
	barHeight  = 44
	panelWidth = 216
	bodyHeight = ui.Height - barHeight - ui.HintsHeight
)

type screen struct {
	*app.App

	play      func(m *maps.Map, file string)
	firstPath string
	ticks     int

	draft    *draft.Draft
	file     draft.File
	accepted maps.Loss // what the player has agreed that the file may leave out
	disk     queue
	backups  backups
	review   job[reviewKey, review]

	brush    draft.Brush
	decor    maps.Cell // the decorated ground that the palette offers
	cursor   maps.Point
	held     func() bool // whether what began the stroke is still down
	byMouse  bool        // the cursor follows the pointer
	padTicks int         // how long a gamepad has been moving the cursor
	focus    focus

	view     draft.Viewport
	hideGrid bool
	problems ui.List
	picture  *render.MapView
	preview  *render.MapView // for dialogs
	tiles    int             // the App's TilesChanged when those two last took its tiles
}

// focus moves the keyboard between the map and the controls round it.
type focus struct{ onCanvas, toCanvas, toPanel bool }

// New returns the editor, with the map in that file, a copy of the built-in map
// of that name, or an empty one if path is empty. play starts a match on a map,
// on a screen above the editor's, and is told the map's file if it has one.
func New(a *app.App, path string, play func(m *maps.Map, file string)) app.Screen {
	s := &screen{
		App: a, tiles: -1, play: play, firstPath: path,
		brush: draft.Brush{Cell: maps.Brick}, decor: maps.FirstDecor,
		view:    draft.Viewport{Frame: gfx.Rect(0, barHeight, ui.Width-panelWidth, bodyHeight)},
		picture: render.NewMapView(a.Canvas), preview: render.NewMapView(a.Canvas),
	}
	s.edit(maps.New(maps.StandardSide, maps.StandardSide), draft.File{})
	s.backups.path = newBackupPath(s.backupFolder())
	return s
}

// edit puts another map on the table, with no history.
func (s *screen) edit(m *maps.Map, file draft.File) {
	s.draft, s.file, s.accepted = draft.New(m), file, maps.Loss{}
	s.cursor = maps.Point{X: m.Width / 2, Y: m.Height / 2}
	s.view.Fit(m)
	s.focus.toCanvas = true
}

// title returns what to call the map.
func (s *screen) title() string { return s.titleOf(s.draft.Map(), s.file) }

func (s *screen) titleOf(m *maps.Map, file draft.File) string {
	_, name := filepath.Split(file.Path)
	return cmp.Or(m.Name, maps.CleanName(name), s.Lang.T("editor.untitled"))
}

// Update implements app.Screen.
func (s *screen) Update(u *ui.UI) {
	u.Page("editor")
	if s.ticks == 0 {
		s.start(u)
	}
	s.shortcuts(u)
	s.view.Track(s.draft.Map())
	s.cursor = draft.Clamp(s.draft.Map(), s.cursor)
	s.canvas(u)
	s.panel(u)
	s.bar(u)
	s.hints(u)
	if u.Back() {
		s.back(u)
	}
	s.Idle()
}

// start opens the first map, and offers back what a crash interrupted.
func (s *screen) start(u *ui.UI) {
	if s.firstPath == "" {
		s.offerLeftover(u)
		return
	}
	s.open(u, func() (document, error) { return firstDocument(s.firstPath) }, func() { s.offerLeftover(u) })
}

// Idle implements app.Idler, so that work is backed up while its map is being played.
func (s *screen) Idle() {
	s.ticks++
	s.startReview()
	s.backUpSoon()
}

// back undoes the innermost thing that the player is in: a stroke, or the editor.
func (s *screen) back(u *ui.UI) {
	if _, stroking := s.draft.Stroking(); stroking {
		s.draft.Cancel()
		return
	}
	s.guard(u, func() { s.leave(s.Pop) })
}

// MayQuit implements app.QuitGuard.
func (s *screen) MayQuit(u *ui.UI) bool {
	if s.draft.End(); !s.draft.Unsaved() {
		return true
	}
	s.guard(u, func() { s.leave(s.Quit) })
	return false
}

// leave ends the editing at the player's wish, so that no backup is left.
func (s *screen) leave(how func()) {
	s.draft.MarkSaved(s.draft.Version())
	how()
}

// Close implements app.Closer. Work is still unsaved here only if the program
// was told to stop from outside.
func (s *screen) Close() { s.backUp(true) }

// try plays the map, or says what stands in the way.
func (s *screen) try(u *ui.UI) {
	s.draft.End()
	m := s.draft.Map().Clone()
	m.Name = s.title()
	if problems := m.Check(); !problems.Playable() {
		s.show(problems[0].At)
		s.Alert(u.T("editor.unplayable"), s.describe(problems[0]))
		return
	}
	s.play(m, s.file.Path)
}

// show puts the cursor on a cell and brings that into view.
func (s *screen) show(p maps.Point) {
	s.cursor, s.byMouse = draft.Clamp(s.draft.Map(), p), false
	s.view.Reveal(s.cursor)
}
