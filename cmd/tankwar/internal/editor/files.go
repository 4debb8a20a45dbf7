package editor

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/editor/waves"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/cmd/tankwar/internal/transfer"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game/script"
	"tankwar/maps"
)

// files opens and saves the document, and asks before anything would be lost.
type files struct {
	app      *app.App
	doc      *document
	disk     *queue
	pictures *pictures // for the browser's preview
}

// open replaces the draft with what read returns, or says why it cannot.
func (f *files) open(u *ui.UI, read func() (draft.Work, error), then func()) {
	await(f.disk, u, read, func(opened draft.Work, err error) {
		if err != nil {
			f.app.Alert(u.T("editor.open_failed"), u.Explain(err))
			return
		}
		if f.doc.edit(opened); then != nil {
			then()
		}
	})
}

// openFirst opens what the command line names.
func (f *files) openFirst(u *ui.UI, path string, then func()) {
	var hidden []script.Warning
	f.open(u, func() (draft.Work, error) {
		hidden = matchfiles.Hidden(path)
		return readOrBegin(path)
	}, func() {
		for _, w := range hidden {
			f.app.Toast(setup.WarningText(u.Catalog, w))
		}
		matchfiles.Print(os.Stderr, hidden)
		then()
	})
}

// openArrived opens the first map of those that were dropped or imported.
func (f *files) openArrived(u *ui.UI, arrived transfer.Arrived) {
	if len(arrived.Maps) == 0 {
		f.app.Toast(u.T("files.replay_elsewhere"))
		return
	}
	f.guard(u, func() { f.open(u, func() (draft.Work, error) { return readMapFile(arrived.Maps[0]) }, nil) })
}

// download hands the browser the map as it is drawn, saved or not.
func (f *files) download(u *ui.UI) {
	m, name := f.doc.draft.Map(), f.doc.suggestedName()
	format, _ := maps.FormatFor(m, name) // The name has one of the endings.
	if content, err := maps.Encode(m, format); err != nil {
		f.app.Alert(u.T("editor.save_failed"), u.Explain(err))
	} else if f.doc.ownWaves() {
		transfer.DownloadMap(f.app, name, content, "")
		if text := f.doc.draft.Waves().Script(); text != "" {
			store.Page.Download(matchfiles.ScriptPath(name), []byte(text))
		}
	} else {
		transfer.DownloadMap(f.app, name, content, f.doc.file.Path)
	}
}

// guard calls then once the draft is saved, or the player has agreed to lose it.
func (f *files) guard(u *ui.UI, then func()) {
	if f.doc.draft.End(); !f.doc.draft.Unsaved() {
		then()
		return
	}
	u.Ask(u.T("editor.unsaved_title"), u.T("editor.unsaved", "Name", f.doc.title()),
		ui.Choice{Label: u.T("editor.save"), Do: func() { f.save(u, then) }},
		ui.Choice{Label: u.T("editor.discard"), Do: then},
		ui.Choice{Label: u.T("menu.cancel")})
}

// save writes the draft to its file, asking for one if it has none. If that
// succeeds it calls then, which may be nil.
func (f *files) save(u *ui.UI, then func()) {
	if f.doc.file.Path == "" {
		f.browseToSave(u, then)
	} else {
		f.saveTo(u, f.doc.file, then)
	}
}

// saveAs is saveTo for a file that the player has chosen. It offers to take a script written by hand along.
func (f *files) saveAs(u *ui.UI, file draft.File, then func()) {
	from := f.doc.file.Path
	if f.doc.ownWaves() || matchfiles.ScriptPath(from) == matchfiles.ScriptPath(file.Path) {
		f.saveTo(u, file, then)
		return
	}
	await(f.disk, u, func() (string, error) { return handWritten(from), nil }, func(text string, _ error) {
		if text == "" {
			f.saveTo(u, file, then)
			return
		}
		with := file
		with.Copy = text
		u.Ask(u.T("editor.save_as"), u.T("editor.waves.copy_text", "File", filepath.Base(matchfiles.ScriptPath(from))),
			ui.Choice{Label: u.T("editor.waves.copy"), Do: func() { f.saveTo(u, with, then) }},
			ui.Choice{Label: u.T("editor.waves.map_alone"), Do: func() { f.saveTo(u, file, then) }},
			ui.Choice{Label: u.T("menu.cancel")})
	})
}

// saveTo is save for a given file. It asks first if the format would leave out something new.
func (f *files) saveTo(u *ui.UI, file draft.File, then func()) {
	loss := maps.Losses(f.doc.draft.Map(), file.Format)
	if loss == (maps.Loss{}) || file == f.doc.file && loss == f.doc.accepted {
		f.write(u, file, then)
		return
	}
	var lines []string
	if loss.Name {
		lines = append(lines, u.T("editor.loses_name"))
	}
	if loss.Notes > 0 {
		lines = append(lines, u.T("editor.loses_notes"))
	}
	if loss.Biome {
		lines = append(lines, u.T("editor.loses_biome"))
	}
	if loss.Cells > 0 {
		lines = append(lines, u.T("editor.loses_cells", "Count", loss.Cells))
	}
	u.Ask(u.T("editor.loses_title"), strings.Join(lines, "\n"),
		ui.Choice{Label: u.T("editor.save_anyway"), Do: func() { f.write(u, file, then) }},
		ui.Choice{Label: u.T("editor.save_as"), Do: func() { f.browseToSave(u, then) }},
		ui.Choice{Label: u.T("menu.cancel")})
}

func (f *files) write(u *ui.UI, file draft.File, then func()) {
	d, m, list, version := f.doc.draft, f.doc.draft.Map().Clone(), f.doc.draft.Waves(), f.doc.draft.Version()
	if file.Format == maps.Classic && (m.Width != maps.StandardSide || m.Height != maps.StandardSide) {
		file.Format = maps.Sized // It has been resized.
	}
	work := func() (draft.File, error) { return f.disk.writeWork(draft.Work{Map: m, Waves: list, File: file}) }
	done := func(file draft.File, err error) {
		if d == f.doc.draft && f.askAbout(u, err, file, then) {
			return
		}
		if err != nil {
			f.app.Alert(u.T("editor.save_failed"), u.Explain(err))
			return
		}
		if d.MarkSaved(version); d == f.doc.draft {
			f.doc.file, f.doc.accepted = file, maps.Losses(m, file.Format)
		}
		f.app.Toast(u.T("editor.saved", "File", filepath.Base(file.Path)))
		if then != nil {
			then()
		}
	}
	if then == nil { // Drawing can go on meanwhile.
		enqueue(f.disk, work, done)
	} else {
		await(f.disk, u, work, done)
	}
}

// askAbout asks what to do about a file that is in the way of saving. It reports false if err is not about one.
func (f *files) askAbout(u *ui.UI, err error, file draft.File, then func()) bool {
	title, key, path := "editor.replace_title", "editor.changed_text", matchfiles.ScriptPath(file.Path)
	anyway := ui.Choice{Label: u.T("editor.replace"), Do: func() { f.write(u, file, then) }}
	switch {
	case errors.Is(err, errChanged):
		path = file.Path
	case errors.Is(err, errByHand):
		title, key = "editor.waves.by_hand", "editor.waves.in_the_way"
		anyway = ui.Choice{Label: u.T("editor.waves.map_alone"), Do: func() {
			f.doc.draft.SetWaves(waves.List{})
			file.Waves, file.Copy = "", ""
			f.write(u, file, then)
		}}
	case !errors.Is(err, errWavesChanged):
		return false
	}
	u.Ask(u.T(title), u.T(key, "File", filepath.Base(path)),
		ui.Choice{Label: u.T("editor.save_as"), Do: func() { f.browseToSave(u, then) }}, anyway, ui.Choice{Label: u.T("menu.cancel")})
	return true
}

// folder returns where the file browser opens.
func (f *files) folder() string {
	if f.doc.file.Path == "" {
		return f.app.Folders.Maps()
	}
	return filepath.Dir(f.doc.file.Path)
}

func (f *files) browseToOpen(u *ui.UI) {
	b := &browser{app: f.app, pictures: f.pictures, title: u.T("editor.open"), dir: f.folder()}
	b.choose = func(e entry) { f.guard(u, func() { f.open(u, e.read, nil) }) }
	b.bringIn = func() {
		transfer.Import(f.app, func(arrived transfer.Arrived) {
			u.Dismiss()
			f.openArrived(u, arrived)
		})
	}
	b.remove = func(e entry) {
		u.Ask(u.T("editor.delete_title"), u.T("replays.delete_text", "Name", e.name),
			ui.Choice{Label: u.T("replays.delete"), Do: func() { f.remove(u, e.path) }},
			ui.Choice{Label: u.T("menu.cancel"), Do: func() { u.Modal(b.update) }})
	}
	u.Modal(b.update)
}

// remove deletes a map's file, and shows the files that are left.
func (f *files) remove(u *ui.UI, path string) {
	await(f.disk, u, func() (struct{}, error) { return struct{}{}, removeMap(path) }, func(_ struct{}, err error) {
		if err != nil {
			f.app.Alert(u.T("editor.delete_failed"), u.Explain(err))
			return
		}
		if path == f.doc.file.Path {
			f.doc.draft.MarkUnsaved()
			f.doc.file.Waves = "" // Its script has gone with it.
		}
		f.browseToOpen(u)
	})
}

func (f *files) browseToSave(u *ui.UI, then func()) {
	b := &browser{app: f.app, pictures: f.pictures, title: u.T("editor.save_as"), dir: f.folder(), saving: true}
	b.offered = f.doc.suggestedName()
	b.name.Text = b.offered
	b.choose = func(e entry) {
		format, err := maps.FormatFor(f.doc.draft.Map(), e.path)
		if err != nil {
			e.path += f.doc.extension()
			format, _ = maps.FormatFor(f.doc.draft.Map(), e.path)
		}
		await(f.disk, u, func() (int64, error) { return modified(e.path), nil }, func(when int64, _ error) {
			file := draft.File{Path: e.path, Format: format, Modified: when}
			if matchfiles.ScriptPath(e.path) == matchfiles.ScriptPath(f.doc.file.Path) {
				file.Waves = f.doc.file.Waves
			}
			save := func() { f.saveAs(u, file, then) }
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
