package setup

import (
	"image"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
)

// entry is one row of the chooser.
type entry struct {
	Choice

	name string
	kind string // the key of a word for where it comes from; empty for a built-in map
	err  error
}

type chooser struct {
	app     *app.App
	mode    game.Mode
	chosen  func(Choice)
	entries []entry // the random map first
	list    ui.List
	preview Preview
}

// NewChooser returns the screen that picks a map for a mode, beginning at the one
// named current. It closes itself and then calls chosen, unless the player backs out.
func NewChooser(a *app.App, mode game.Mode, current string, chosen func(Choice)) app.Screen {
	s := &chooser{app: a, mode: mode, chosen: chosen, list: ui.List{Name: "maps"}}
	s.entries = []entry{{name: a.Lang.T("setup.random")}}
	s.reroll()
	for _, name := range maps.Builtins() {
		if m, _ := maps.Builtin(name); m.Suits(mode.Purpose()) {
			s.entries = append(s.entries, entry{Choice: Choice{Map: m}, name: Title(a.Lang, m.Name)})
		}
	}
	s.seek(current)
	app.Go(a, func() ([]entry, error) { return savedMaps(a.Folders.Maps()) }, func(saved []entry, err error) {
		if err != nil {
			a.Toast(a.Lang.Explain(err))
		}
		s.entries = append(s.entries, saved...)
		if s.list.Selected == 0 {
			s.seek(current)
		}
	})
	return s
}

func (s *chooser) seek(name string) {
	s.list.Selected = max(0, slices.IndexFunc(s.entries, func(e entry) bool { return e.Map != nil && e.Map.Name == name }))
}

func (s *chooser) reroll() {
	random := &s.entries[0]
	random.Map, random.err = maps.Generate(maps.Recipe{Seed: rand.Uint64N(100_000), Purpose: s.mode.Purpose()})
}

func (s *chooser) Drop(_ *ui.UI, files fs.FS, name string) {
	LoadDropped(s.app, files, name, func(c Choice) {
		s.entries = append(s.entries, entry{Choice: c, name: c.Map.Name, kind: "setup.dropped"})
		s.list.Selected = len(s.entries) - 1
	})
}

func (s *chooser) Update(u *ui.UI) {
	u.Page("maps")
	room := u.Header(u.T("setup.choose_map", "Mode", ModeName(u.Catalog, s.mode)))
	left := u.Panel(ui.CutLeft(&room, 400))
	u.Paragraph(ui.CutBottom(&left, 2*ui.LinePitch(1)), u.T("setup.own_maps"), ui.Small(sprite.Steel))
	picked := u.List(left, &s.list, len(s.entries), func(i int, r image.Rectangle) { s.row(u, i, r) })
	s.details(u, u.Panel(room), &s.entries[s.list.Selected])
	if u.In.Take(input.Extra) {
		s.list.Selected = 0
		s.reroll()
	}
	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Extra, "setup.reroll"), u.Hint(input.Back, "menu.back"))
	if picked {
		s.pick(s.entries[s.list.Selected])
	} else if u.Back() {
		s.app.Pop()
	}
}

func (s *chooser) row(u *ui.UI, i int, r image.Rectangle) {
	e, color := &s.entries[i], sprite.White
	switch {
	case e.err != nil:
		color = sprite.Steel
		u.Icon(ui.CutRight(&r, 20), "ui.warn", sprite.Red)
	case i == 0:
		u.Icon(ui.CutRight(&r, 20), "ui.dice", sprite.Yellow)
	case e.kind != "":
		u.Label(ui.CutRight(&r, 48), u.T(e.kind), ui.Aligned(ui.Small(sprite.Cyan), gfx.Right))
	}
	u.Label(r, e.name, ui.Body(color))
}

func (s *chooser) details(u *ui.UI, room image.Rectangle, e *entry) {
	if e.err != nil {
		u.Label(ui.Row(&room), u.T("setup.bad_map"), ui.Heading())
		u.Paragraph(room, u.Explain(e.err), ui.Body(sprite.Silver))
		return
	}
	head := ui.CutTop(&room, 28)
	u.Label(ui.CutRight(&head, 96), u.T("setup.size", "Width", e.Map.Width, "Height", e.Map.Height), ui.Aligned(ui.Body(sprite.Steel), gfx.Right))
	u.Label(head, Title(u.Catalog, e.Map.Name), ui.Heading())
	about, color := "", sprite.Silver
	for _, note := range e.Map.Notes {
		if text, ok := strings.CutPrefix(note, "about:"); ok {
			about = strings.TrimSpace(text)
		}
	}
	switch {
	case e == &s.entries[0]:
		about = u.T("setup.random_about")
	case e.kind == "":
		about = u.Or(about, "place_about."+slug(e.Map.Name))
	case !e.Map.Suits(s.mode.Purpose()):
		about, color = u.T("setup.other_mode", "Mode", ModeName(u.Catalog, ModeFor(e.Map))), sprite.Orange
	}
	u.Paragraph(ui.CutBottom(&room, 2*ui.LinePitch(2)), about, ui.Body(color))
	s.preview.Show(s.app, u, room, e.Subject(s.mode, 0))
}

func (s *chooser) pick(e entry) {
	if e.err == nil {
		e.Choice, e.err = e.In(s.mode)
	}
	if e.err != nil {
		s.app.Alert(s.app.Lang.T("setup.bad_map"), s.app.Lang.Explain(e.err))
		return
	}
	s.app.Pop()
	s.chosen(e.Choice)
}
