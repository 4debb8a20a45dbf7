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
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/store"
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

	dir      string
	list     ui.List
	name     ui.Field
	offered  string // the name that was suggested, until the player edits it
	listing  job[string, []entry]
	selected job[entry, mapFile]
}

// entry is a row of the browser.
type entry struct {
	name, path string // a built-in map has no path
	isDir      bool
}

func (e entry) read() (mapFile, error) {
	if e.path == "" {
		return readOrBegin(e.name)
	}
	return readMapFile(e.path)
}

// entries lists the way up, then the folders, then the files that may be maps.
func entries(dir string) ([]entry, error) {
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
	if parent := filepath.Dir(dir); parent != dir {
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

func (b *browser) update(m *ui.UI) bool {
	room := dialog(m, b.title, 860, 440)
	buttons, field := ui.CutBottom(&room, ui.RowHeight), ui.CutBottom(&room, ui.RowHeight)
	b.places(m, ui.CutTop(&room, 26))
	side := ui.CutRight(&room, previewSide)

	row, chosen := b.files(m, room)
	b.describe(m, side, row)
	if b.saving {
		m.Prefer()
	}
	b.name.Placeholder = m.T("editor.type_path")
	entered := m.Field(field, "", &b.name)
	if b.name.Text != b.offered { // Typing replaces a suggestion, as if that were selected.
		if b.name.Text == b.offered+m.In.Typed {
			b.name.Text = m.In.Typed
		}
		b.offered = ""
	}
	confirmed, open := answer(m, buttons, b.title)

	name := strings.TrimSpace(b.name.Text)
	switch {
	case chosen || (entered || confirmed) && name == "" && row.name != "":
		return b.enter(row)
	case (entered || confirmed) && name != "":
		return b.enter(b.typed(name))
	}
	return open || confirmed
}

// places lays out the folder's path and the short cuts to others.
func (b *browser) places(m *ui.UI, row image.Rectangle) {
	const width = 84
	if !b.saving && m.Button(ui.CutRight(&row, width), m.T("editor.built_in")) {
		b.goTo(builtinDir)
	}
	if home := store.Home(); home != "" && m.Button(ui.CutRight(&row, width), m.T("editor.home")) {
		b.goTo(home)
	}
	if m.Button(ui.CutRight(&row, width), m.T("editor.my_maps")) {
		b.goTo(b.app.Folders.Maps())
	}
	// The end of a long path says more than its start.
	path := []rune(cmp.Or(b.dir, m.T("editor.built_in")))
	for gfx.Width(string(path), 1) > row.Dx() {
		path = path[1:]
		path[0] = '…'
	}
	m.Label(row, string(path), ui.Small(sprite.Steel))
}

func (b *browser) goTo(dir string) { b.dir, b.list = dir, ui.List{} }

// files lays out the list, and returns its selected row and whether the player chose that.
func (b *browser) files(m *ui.UI, r image.Rectangle) (row entry, chosen bool) {
	dir, own := b.dir, b.app.Folders.Maps()
	b.listing.want(b.app, dir, func() ([]entry, error) {
		if dir == own {
			_ = store.Files.MakeDir(dir) // If it cannot be made, listing it says so.
		}
		return entries(dir)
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
			shown, err = b.selected.result.m, b.selected.err
		}
	}
	picture := ui.CutTop(&r, previewSide)
	b.pictures.showPreview(m, picture, shown)
	switch {
	case err != nil:
		m.Paragraph(picture.Inset(ui.Gap), m.Explain(err), ui.Small(sprite.Orange))
	case shown != nil:
		caption(m, &r, strconv.Itoa(shown.Width)+"×"+strconv.Itoa(shown.Height), shown.Name)
	case !b.saving && b.listing.ready(b.dir) && len(b.listing.result) <= 1:
		m.Paragraph(picture.Inset(ui.Pad), m.T("editor.no_maps"), ui.Small(sprite.Steel))
	}
}

// typed returns the entry that a typed name or path stands for.
func (b *browser) typed(name string) entry {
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
