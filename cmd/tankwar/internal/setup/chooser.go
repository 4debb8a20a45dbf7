package setup

import (
	"image"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/transfer"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
)

// entry is one row of the chooser.
type entry struct {
	Choice

	name string
	path string // of its file, if it has one
	kind string // the key of a word for where it comes from; empty for a built-in map
	err  error
}

type chooser struct {
	app     *app.App
	mode    game.Mode
	chosen  func(Choice)
	entries []entry // the random map, then the player's own, then the built-in ones
	list    ui.List
	preview Preview
}

// NewChooser returns the screen that picks a map for a mode, beginning at the one
// named current. It closes itself and then calls chosen, unless the player backs out.
func NewChooser(a *app.App, mode game.Mode, current string, chosen func(Choice)) app.Screen {
	s := &chooser{app: a, mode: mode, chosen: chosen, list: ui.List{Name: "maps"}}
	s.entries = []entry{{name: a.Lang.T("setup.random")}}
	s.anotherRandom()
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
		if s.entries = slices.Insert(s.entries, 1, saved...); s.list.Selected == 0 {
			s.seek(current)
		} else {
			s.list.Selected += len(saved)
		}
	})
	return s
}

func (s *chooser) seek(name string) {
	s.list.Selected = max(0, slices.IndexFunc(s.entries, func(e entry) bool { return e.Map != nil && e.Map.Name == name }))
}

// anotherRandom makes a new random map, and selects it.
func (s *chooser) anotherRandom() {
	s.list.Selected = 0
	random := &s.entries[0]
	random.Map, random.err = maps.Generate(maps.Recipe{Seed: rand.Uint64N(100_000), Purpose: s.mode.Purpose(), Lively: s.mode.Versus()})
	if random.err == nil {
		random.Map.Random = true
	}
}

func (s *chooser) Drop(_ *ui.UI, files fs.FS, _ string) { transfer.Receive(s.app, files, s.add) }

// add lists the maps that have come in, and selects the first.
func (s *chooser) add(arrived transfer.Arrived) {
	if len(arrived.Maps) == 0 {
		s.app.Toast(s.app.Lang.T("files.replay_elsewhere"))
		return
	}
	own := s.app.Folders.Maps()
	app.Go(s.app, func() (added []entry, _ error) {
		for _, path := range arrived.Maps {
			e := fileEntry(path)
			if filepath.Dir(path) != own {
				e.kind = "setup.dropped"
			}
			added = append(added, e)
		}
		return added, nil
	}, func(added []entry, _ error) {
		s.entries = slices.DeleteFunc(s.entries, func(e entry) bool { return slices.Contains(arrived.Maps, e.path) })
		s.entries, s.list.Selected = slices.Insert(s.entries, 1, added...), 1
	})
}

func (s *chooser) Update(u *ui.UI) {
	u.Page("maps")
	title := u.T("setup.choose_map", "Mode", ModeName(u.Catalog, s.mode))
	if u.Narrow {
		title = ModeName(u.Catalog, s.mode)
	}
	room := u.Header(title)
	var list image.Rectangle
	if room.Dy() > room.Dx() {
		list = ui.CutBottom(&room, room.Dy()*11/20)
	} else {
		list = ui.CutLeft(&room, room.Dx()*3/7)
	}
	picked := s.showList(u, list)
	u.Panel(room)
	s.details(u, room.Inset(u.Margin()), &s.entries[s.list.Selected])
	if u.In.Take(input.Extra) {
		s.anotherRandom()
	}
	if u.ByTouch() { // The buttons are under the list.
		u.Hints(u.Hint(input.Back, "menu.back"))
	} else {
		u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Extra, "setup.reroll"), u.Hint(input.Back, "menu.back"))
	}
	if picked {
		s.pick(s.entries[s.list.Selected])
	} else if u.Back() {
		s.app.Pop()
	}
}

// showList lays out the maps and the buttons below them, and reports whether the player picked the selected map.
func (s *chooser) showList(u *ui.UI, r image.Rectangle) (picked bool) {
	u.Panel(r)
	r = r.Inset(u.Margin())
	var buttons image.Rectangle
	if u.Touch || transfer.Offered() {
		buttons = ui.CutBottom(&r, u.RowHeight)
	}
	if !u.Compact {
		u.Paragraph(ui.CutBottom(&r, 2*ui.LinePitch(1)), u.T("setup.own_maps"), u.Small(sprite.Steel))
	}
	s.list.TwoStep = u.Touch // A finger cannot point at a map to see it.
	picked = u.List(r, &s.list, len(s.entries), func(i int, r image.Rectangle) { s.row(u, i, r) })
	if u.Touch && u.IconButton(ui.CutLeft(&buttons, u.RowHeight), "ui.dice", u.T("setup.reroll"), false) {
		s.anotherRandom()
	}
	if u.Touch && transfer.Offered() {
		picked = u.Primary(ui.CutRight(&buttons, buttons.Dx()/2), u.T("menu.select")) || picked
	} else if u.Touch {
		picked = u.Primary(buttons, u.T("menu.select")) || picked
	}
	if transfer.Offered() && u.Button(buttons, u.T("files.import")) {
		transfer.Import(s.app, s.add)
	}
	return picked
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
		u.Label(ui.CutRight(&r, 48*u.MinScale), u.T(e.kind), ui.Aligned(u.Small(sprite.Cyan), gfx.Right))
	}
	u.Label(r, e.name, ui.Body(color))
}

func (s *chooser) details(u *ui.UI, room image.Rectangle, e *entry) {
	if e.err != nil {
		u.Text(&room, u.T("setup.bad_map"), ui.Heading())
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
	case !e.Suits(s.mode):
		about, color = u.T("setup.other_mode", "Mode", ModeName(u.Catalog, e.Mode())), sprite.Orange
	}
	switch style := ui.Body(color); {
	case 2*room.Dx() > 3*room.Dy(): // The words go beside the picture.
		u.Paragraph(ui.CutRight(&room, room.Dx()-room.Dy()-ui.Gap), about, style)
	default:
		u.Paragraph(ui.CutBottom(&room, max(2*ui.LinePitch(2), u.TextHeight(about, room.Dx(), style))), about, style)
	}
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
