package editor

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

// document is a map and the file that it came from.
type document struct {
	m    *maps.Map
	file draft.File
}

func readDocument(path string) (document, error) {
	when := modified(path)
	m, format, err := maps.ReadFile(path)
	return document{m, draft.File{Path: path, Format: format, Modified: when}}, err
}

// modified returns a file's time as draft.File holds it.
func modified(path string) int64 {
	info, err := os.Stat(path)
	if err != nil { // If it is not that the file is new, reading or saving will say what it is.
		return 0
	}
	return max(info.ModTime().UnixNano(), 1)
}

var errChanged = errors.New("something else has written the file")

// writeMap saves m, unless the file is neither as the editor last saw it nor as
// an earlier save in the queue left it. Either way it returns the file as it now is.
func (q *queue) writeMap(file draft.File, m *maps.Map) (draft.File, error) {
	seen := file.Modified
	file.Modified = modified(file.Path)
	ours := file.Path == q.wrote.Path && file.Modified == q.wrote.Modified
	if file.Modified != 0 && file.Modified != seen && !ours {
		return file, errChanged
	}
	if err := maps.WriteFile(file.Path, m, file.Format); err != nil {
		return file, err
	}
	file.Modified = modified(file.Path)
	q.wrote = file
	return file, nil
}

// firstDocument reads what the command line names: a built-in map, a file, or a file yet to be made.
func firstDocument(path string) (document, error) {
	if m, ok := maps.Builtin(path); ok {
		return document{m: m}, nil
	}
	path, err := filepath.Abs(path) // A backup may be recovered from another folder.
	if err != nil {
		return document{}, err
	}
	doc, err := readDocument(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return doc, err
	}
	doc.m = maps.New(maps.StandardSide, maps.StandardSide)
	doc.file.Format, _ = maps.FormatFor(doc.m, path) // Any other ending gets text.
	return doc, nil
}

// open replaces the draft with what read returns, or says why it cannot.
func (s *screen) open(u *ui.UI, read func() (document, error), then func()) {
	await(s, u, read, func(doc document, err error) {
		if err != nil {
			s.Alert(u.T("editor.open_failed"), u.Explain(err))
			return
		}
		if s.edit(doc.m, doc.file); then != nil {
			then()
		}
	})
}

// Drop implements app.Dropper.
func (s *screen) Drop(u *ui.UI, files fs.FS, name string) {
	s.guard(u, func() {
		s.open(u, func() (document, error) {
			if entries, _ := fs.ReadDir(files, "."); len(entries) > 0 {
				if file, ok := entries[0].(ebiten.AbsPather); ok {
					return readDocument(file.AbsPath())
				}
			}
			m, err := maps.LoadFS(files, name) // It has no path, so saving will ask for one.
			return document{m: m}, err
		}, nil)
	})
}

// guard calls then once the draft is saved, or the player has agreed to lose it.
func (s *screen) guard(u *ui.UI, then func()) {
	if s.draft.End(); !s.draft.Unsaved() {
		then()
		return
	}
	u.Ask(u.T("editor.unsaved_title"), u.T("editor.unsaved", "Name", s.title()),
		ui.Choice{Label: u.T("editor.save"), Do: func() { s.save(u, then) }},
		ui.Choice{Label: u.T("editor.discard"), Do: then},
		ui.Choice{Label: u.T("menu.cancel")})
}

// save writes the draft to its file, asking for one if it has none. If that
// succeeds it calls then, which may be nil.
func (s *screen) save(u *ui.UI, then func()) {
	if s.file.Path == "" {
		s.browseToSave(u, then)
	} else {
		s.saveTo(u, s.file, then)
	}
}

// saveTo is save for a given file. It asks first if the format would leave out something new.
func (s *screen) saveTo(u *ui.UI, file draft.File, then func()) {
	loss := maps.Losses(s.draft.Map(), file.Format)
	if loss == (maps.Loss{}) || file == s.file && loss == s.accepted {
		s.write(u, file, then)
		return
	}
	var lines []string
	if loss.Name {
		lines = append(lines, u.T("editor.loses_name"))
	}
	if loss.Notes > 0 {
		lines = append(lines, u.T("editor.loses_notes"))
	}
	if loss.Cells > 0 {
		lines = append(lines, u.T("editor.loses_cells", "Count", loss.Cells))
	}
	u.Ask(u.T("editor.loses_title"), strings.Join(lines, "\n"),
		ui.Choice{Label: u.T("editor.save_anyway"), Do: func() { s.write(u, file, then) }},
		ui.Choice{Label: u.T("editor.save_as"), Do: func() { s.browseToSave(u, then) }},
		ui.Choice{Label: u.T("menu.cancel")})
}

func (s *screen) write(u *ui.UI, file draft.File, then func()) {
	d, m, version := s.draft, s.draft.Map().Clone(), s.draft.Version()
	if file.Format == maps.Classic && (m.Width != maps.StandardSide || m.Height != maps.StandardSide) {
		file.Format = maps.Sized // It has been resized.
	}
	work := func() (draft.File, error) { return s.disk.writeMap(file, m) }
	done := func(file draft.File, err error) {
		if errors.Is(err, errChanged) && d == s.draft {
			u.Ask(u.T("editor.replace_title"), u.T("editor.changed_text", "File", filepath.Base(file.Path)),
				ui.Choice{Label: u.T("editor.save_as"), Do: func() { s.browseToSave(u, then) }},
				ui.Choice{Label: u.T("editor.replace"), Do: func() { s.write(u, file, then) }},
				ui.Choice{Label: u.T("menu.cancel")})
			return
		}
		if err != nil {
			s.Alert(u.T("editor.save_failed"), u.Explain(err))
			return
		}
		if d.MarkSaved(version); d == s.draft {
			s.file, s.accepted = file, maps.Losses(m, file.Format)
		}
		s.Toast(u.T("editor.saved", "File", filepath.Base(file.Path)))
		if then != nil {
			then()
		}
	}
	if then == nil { // Drawing can go on meanwhile.
		enqueue(s, work, done)
	} else {
		await(s, u, work, done)
	}
}

// folder returns where the file browser opens.
func (s *screen) folder() string {
	if s.file.Path == "" {
		return s.Folders.Maps()
	}
	return filepath.Dir(s.file.Path)
}

func (s *screen) browseToOpen(u *ui.UI) {
	b := &browser{screen: s, title: u.T("editor.open"), dir: s.folder()}
	b.choose = func(e entry) { s.guard(u, func() { s.open(u, e.read, nil) }) }
	u.Modal(b.update)
}

func (s *screen) browseToSave(u *ui.UI, then func()) {
	b := &browser{screen: s, title: u.T("editor.save_as"), dir: s.folder(), saving: true}
	b.offered = s.suggestedName()
	b.name.Text = b.offered
	b.choose = func(e entry) {
		format, err := maps.FormatFor(s.draft.Map(), e.path)
		if err != nil {
			e.path += s.extension()
			format, _ = maps.FormatFor(s.draft.Map(), e.path)
		}
		await(s, u, func() (int64, error) { return modified(e.path), nil }, func(when int64, _ error) {
			save := func() { s.saveTo(u, draft.File{Path: e.path, Format: format, Modified: when}, then) }
			if when == 0 {
				save()
				return
			}
			u.Ask(u.T("editor.replace_title"), u.T("editor.replace_text", "File", filepath.Base(e.path)),
				ui.Choice{Label: u.T("editor.replace"), Do: save},
				ui.Choice{Label: u.T("menu.cancel"), Do: func() { u.Modal(b.update) }})
		})
	}
	u.Modal(b.update)
}

// extension returns the ending of a format that holds all the draft's cells.
func (s *screen) extension() string {
	if maps.Losses(s.draft.Map(), maps.Text).Cells > 0 {
		return ".map"
	}
	return ".txt"
}

// windowsDevice matches the names that Windows takes for a device, whatever their extension.
var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)\d) *(\.|$)`)

// suggestedName returns a file name for the draft that every system allows.
func (s *screen) suggestedName() string {
	name := s.title()
	if s.file.Path != "" {
		name = strings.TrimSuffix(filepath.Base(s.file.Path), filepath.Ext(s.file.Path))
	}
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, name)
	name = cmp.Or(strings.TrimLeft(name, ". "), s.Lang.T("editor.untitled"))
	if windowsDevice.MatchString(name) {
		name = "_" + name
	}
	return name + s.extension()
}
