package editor

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/cmd/tankwar/internal/transfer"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

// builtinDir stands for the built-in maps where a folder's path would.
const builtinDir = ""

// browser is the dialog that picks a file to open or to save to.
type browser struct {
	app      *app.App
	pictures *pictures

	title  string
	saving bool
	choose func(entry)
	// In a browser, where the player has no file manager:
	bringIn func()
	remove  func(entry)

	dir      string
	list     ui.List
	name     ui.Field
	offered  string // the name that was suggested, until the player edits it
	listing  job[string, []entry]
	selected job[entry, draft.Work]
}

// entry is a row of the browser.
type entry struct {
	name, path string // a built-in map has no path
	isDir      bool
}

func (e entry) read() (draft.Work, error) {
	if e.path == "" {
		return readOrBegin(e.name)
	}
	return readMapFile(e.path)
}

// entries lists the way up, then the folders, then the files that may be maps.
func entries(dir string, isTop bool) ([]entry, error) {
	var list []entry
	if dir == builtinDir {
		for _, name := range maps.Builtins() {
			list = append(list, entry{name: name})
		}
		return list, nil
	}
	files, err := store.Files.ReadDir(dir)
	for _, file := range files {
		e := entry{name: file.Name(), path: filepath.Join(dir, file.Name())}
		info, err := store.Files.Stat(e.path) // A link to a folder is a folder.
		e.isDir = err == nil && info.IsDir()
		if !strings.HasPrefix(e.name, ".") && (e.isDir || slices.Contains([]string{".txt", ".map", ""}, strings.ToLower(filepath.Ext(e.name)))) {
			list = append(list, e)
		}
	}
	slices.SortFunc(list, func(a, b entry) int {
		switch {
		case a.isDir == b.isDir:
			return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name))
		case a.isDir:
			return -1
		}
		return 1
	})
	if parent := filepath.Dir(dir); parent != dir && !isTop {
		list = slices.Insert(list, 0, entry{"..", parent, true})
	}
	return list, err
}

func (e entry) icon() string {
	if e.isDir {
		return "ui.folder"
	}
	return "ui.file"
}

// browserLayout is where the parts of the dialog lie.
type browserLayout struct{ title, places, path, list, about, field, buttons image.Rectangle } // Delete takes the place of a field that is not needed.

// arrange paints the dialog's panel, and divides it.
func (b *browser) arrange(m *ui.UI) (l browserLayout) {
	space := m.Room().Inset(ui.Gap)
	if !m.Compact {
		space = ui.Centred(space, min(space.Dx(), 1100), min(space.Dy(), 540))
	}
	m.Panel(space)
	room := space.Inset(m.Margin())
	l.title, l.buttons = m.Row(&room), ui.CutBottom(&room, m.RowHeight)
	if m.Narrow {
		l.places = m.Row(&room)
	} else {
		l.places = ui.CutRight(&l.title, l.title.Dx()*3/5)
		l.field = ui.CutLeft(&l.buttons, l.buttons.Dx()*3/5)
	}
	if m.Narrow && b.typeable() {
		l.field = ui.CutBottom(&room, m.RowHeight)
	} else if m.Narrow {
		l.field = ui.CutLeft(&l.buttons, l.buttons.Dx()/3)
	}
	if !transfer.Offered() {
		l.path = line(m, &room)
	}
	if m.Narrow {
		l.about = ui.CutBottom(&room, room.Dy()/3)
	} else {
		l.about = ui.CutRight(&room, room.Dx()*2/5)
	}
	l.list = room
	return l
}

// typeable reports whether the dialog has a field. In a browser there is no path to type.
func (b *browser) typeable() bool { return b.saving || !transfer.Offered() }

func (b *browser) update(m *ui.UI) bool {
	l := b.arrange(m)
	if m.Touch {
		m.BackButton(ui.CutLeft(&l.title, m.RowHeight))
	}
	m.Label(l.title, b.title, ui.Heading())
	b.places(m, l.places)
	b.showPath(m, l.path)
	row, chosen := b.files(m, l.list)
	b.describe(m, l.about, row)
	if b.saving {
		m.Prefer()
	} else {
		b.name.Placeholder = m.T("editor.type_path")
	}
	entered := b.typeable() && m.Field(l.field, "", &b.name)
	if b.name.Text != b.offered { // Typing replaces a suggestion, as if that were selected.
		if b.name.Text == b.offered+m.In.Typed {
			b.name.Text = m.In.Typed
		}
		b.offered = ""
	}
	if !b.typeable() {
		m.Disabled = row.path == "" || row.isDir
		if m.Button(ui.CutLeft(&l.field, min(l.field.Dx(), 160)), m.T("replays.delete")) {
			b.remove(row)
		}
		m.Disabled = false
	}
	confirmed, cancelled := answer(m, l.buttons, b.title)
	m.Hints()

	name := strings.TrimSpace(b.name.Text)
	switch {
	case chosen || (entered || confirmed) && name == "" && row.name != "":
		return b.enter(row)
	case (entered || confirmed) && name != "":
		return b.enter(b.typed(name))
	}
	return !cancelled && !m.Back()
}

// places lays out the short cuts to other folders.
func (b *browser) places(m *ui.UI, row image.Rectangle) {
	const columns = 3
	if m.Button(ui.Column(row, 0, columns), m.T("editor.my_maps")) {
		b.goTo(b.app.Folders.Maps())
	}
	if transfer.Offered() {
		if !b.saving && m.Button(ui.Column(row, 1, columns), m.T("files.import")) {
			b.bringIn()
		}
	} else if home := store.Home(); home != "" && m.Button(ui.Column(row, 1, columns), m.T("editor.home")) {
		b.goTo(home)
	}
	if !b.saving && m.Button(ui.Column(row, 2, columns), m.T("editor.built_in")) {
		b.goTo(builtinDir)
	}
}

// showPath shows as much of the end of the folder's path as fits: that says more than its start.
func (b *browser) showPath(m *ui.UI, r image.Rectangle) {
	if r.Empty() {
		return
	}
	path := []rune(cmp.Or(b.dir, m.T("editor.built_in")))
	for gfx.Width(string(path), m.MinScale) > r.Dx() {
		path = path[1:]
		path[0] = '…'
	}
	m.Label(r, string(path), m.Small(sprite.Steel))
}

func (b *browser) goTo(dir string) { b.dir, b.list = dir, ui.List{} }

// files lays out the list, and returns its selected row and whether the player chose that.
func (b *browser) files(m *ui.UI, r image.Rectangle) (row entry, chosen bool) {
	dir, own := b.dir, b.app.Folders.Maps()
	b.listing.want(b.app, dir, func() ([]entry, error) {
		if dir == own {
			_ = store.Files.MakeDir(dir) // If it cannot be made, listing it says so.
		}
		return entries(dir, dir == own && transfer.Offered())
	})
	rows := []entry{{}} // A blank row holds the focus until the listing comes.
	if b.listing.ready(dir) && len(b.listing.result) > 0 {
		rows = b.listing.result
	}
	b.list.Name, b.list.RowHeight, b.list.TwoStep = m.T("editor.files"), 30, true
	if !b.saving {
		m.Prefer()
	}
	before := b.list.Selected
	chosen = m.List(r, &b.list, len(rows), func(i int, r image.Rectangle) {
		if rows[i].name != "" {
			m.Icon(ui.CutLeft(&r, 18), rows[i].icon(), sprite.Steel)
			m.Label(r, rows[i].name, ui.Body(sprite.White))
		}
	})
	row = rows[b.list.Selected]
	if b.list.Selected != before && !row.isDir && b.saving {
		b.name.Text = row.name
	}
	return row, chosen && row.name != ""
}

// describe shows the selected map, or why it or the folder cannot be read.
func (b *browser) describe(m *ui.UI, r image.Rectangle, row entry) {
	var shown *maps.Map
	var err error
	if b.listing.ready(b.dir) {
		err = b.listing.err
	}
	if row.name != "" && !row.isDir {
		if b.selected.want(b.app, row, row.read); b.selected.ready(row) {
			shown, err = b.selected.result.Map, b.selected.err
		}
	}
	if shown != nil {
		below := ui.CutBottom(&r, ui.LinePitch(m.MinScale)+2)
		caption(m, &below, strconv.Itoa(shown.Width)+"×"+strconv.Itoa(shown.Height), shown.Name)
	}
	b.pictures.showPreview(m, r, shown)
	switch {
	case err != nil:
		m.Paragraph(r.Inset(ui.Gap), m.Explain(err), m.Small(sprite.Orange))
	case shown == nil && !b.saving && b.listing.ready(b.dir) && len(b.listing.result) <= 1:
		m.Paragraph(r.Inset(ui.Gap), m.T("editor.no_maps"), m.Small(sprite.Steel))
	}
}

// typed returns the entry that a typed name or path stands for.
func (b *browser) typed(name string) entry {
	if transfer.Offered() { // A browser has one folder of maps.
		name = fileName(name)
	}
	e := entry{name: name, path: name, isDir: os.IsPathSeparator(name[len(name)-1])}
	if i := slices.IndexFunc(b.listing.result, func(listed entry) bool { return listed.name == name }); i >= 0 && b.listing.ready(b.dir) {
		e = b.listing.result[i]
	} else if !filepath.IsAbs(name) {
		e.path = filepath.Join(b.dir, name)
	}
	if e.isDir {
		e.path, b.name.Text = filepath.Clean(e.path), ""
	}
	return e
}

// enter goes into a folder or chooses a file. It reports whether the dialog stays open.
func (b *browser) enter(e entry) bool {
	if e.isDir {
		b.goTo(e.path)
	} else {
		b.choose(e)
	}
	return e.isDir
}
