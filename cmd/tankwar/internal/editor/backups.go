package editor

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/cmd/tankwar/internal/ui"
)

// backupTicks is the least time between two backups, and so the most work that a crash loses.
const backupTicks = 60

// renewTicks is how often a backup is written though nothing has changed. The
// last may have failed, or another window may have taken it for a leftover.
const renewTicks = 10 * backupTicks

// backups keeps unsaved work on disk. Each editor has a file of its own, so that
// two windows do not overwrite each other's.
type backups struct {
	app  *app.App
	doc  *document
	disk *queue

	ticks  int
	path   string
	holds  backupKey // zero if there is no file
	made   int       // tick
	failed bool      // and the player has been told
}

type backupKey struct {
	draft   *draft.Draft
	version draft.Version
}

func backupFolder(a *app.App) string { return filepath.Join(a.Folders.Data, "unsaved") }

func newBackups(a *app.App, doc *document, disk *queue) *backups {
	name := time.Now().UTC().Format("20060102-150405-") + rand.Text()[:6] + ".json" // It sorts after those of earlier editors.
	return &backups{app: a, doc: doc, disk: disk, path: filepath.Join(backupFolder(a), name)}
}

// tick writes the backup if it is due.
func (b *backups) tick() {
	b.ticks++
	if age := b.ticks - b.made; age >= backupTicks || b.holds.draft == nil || !b.doc.draft.Unsaved() {
		b.write(age >= renewTicks)
	}
}

// write brings the file up to date, or removes it if all work is saved.
func (b *backups) write(renew bool) {
	var key backupKey
	if b.doc.draft.Unsaved() {
		key = backupKey{b.doc.draft, b.doc.draft.Version()}
	}
	if key == b.holds && (key.draft == nil || !renew) {
		return
	}
	b.holds, b.made = key, b.ticks
	path, work := b.path, b.doc.work()
	enqueue(b.disk, func() (struct{}, error) {
		if key.draft == nil {
			return struct{}{}, store.Files.Remove(path)
		}
		data, err := draft.EncodeBackup(work)
		if err == nil {
			err = store.Files.Write(path, data)
		}
		return struct{}{}, err
	}, func(_ struct{}, err error) {
		if err != nil && key.draft != nil && !b.failed {
			b.failed = true
			b.app.Toast(b.app.Lang.T("editor.backup_failed", "Cause", b.app.Lang.Explain(err)))
		}
	})
}

// leftover is the backup of an editor that never closed.
type leftover struct {
	draft.Work
	path string
}

// newestLeftover returns the newest backup that can be read. It leaves the others alone.
func newestLeftover(folder string) (leftover, error) {
	files, _ := store.Files.ReadDir(folder) // Without the folder there are none.
	for _, file := range slices.Backward(files) {
		path := filepath.Join(folder, file.Name())
		data, err := fs.ReadFile(store.Files, path)
		if err != nil || filepath.Ext(path) != ".json" {
			continue
		}
		if work, err := draft.DecodeBackup(data); err == nil {
			return leftover{work, path}, nil
		}
	}
	return leftover{}, fs.ErrNotExist
}

// offerLeftover offers back the work that a crash interrupted, if there is any.
func (b *backups) offerLeftover(u *ui.UI) {
	folder := filepath.Dir(b.path)
	await(b.disk, u, func() (leftover, error) { return newestLeftover(folder) }, func(found leftover, err error) {
		if errors.Is(err, fs.ErrNotExist) {
			return
		}
		u.Ask(u.T("editor.recover_title"), u.T("editor.recover_text", "Name", titleOf(u.Catalog, found.Work)),
			ui.Choice{Label: u.T("editor.recover"), Do: func() {
				b.doc.edit(found.Work)
				b.doc.draft.MarkUnsaved()
				// The backup becomes this editor's. If it cannot move, it is offered again next time.
				own := b.path
				enqueue(b.disk, func() (struct{}, error) { return struct{}{}, store.Files.Rename(found.path, own) }, nil)
			}},
			ui.Choice{Label: u.T("editor.discard"), Do: func() {
				enqueue(b.disk, func() (struct{}, error) { return struct{}{}, store.Files.Remove(found.path) }, nil)
			}},
			ui.Choice{Label: u.T("editor.later")})
	})
}
