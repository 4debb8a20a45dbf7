package editor

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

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
	path   string
	holds  backupKey // zero if there is no file
	made   int       // tick
	failed bool      // and the player has been told
}

type backupKey struct {
	draft   *draft.Draft
	version draft.Version
}

func (s *screen) backupFolder() string { return filepath.Join(s.Folders.Data, "unsaved") }

// newBackupPath returns a path that sorts after those of earlier editors.
func newBackupPath(folder string) string {
	return filepath.Join(folder, time.Now().UTC().Format("20060102-150405-")+rand.Text()[:6]+".json")
}

func (s *screen) backUpSoon() {
	if age := s.ticks - s.backups.made; age >= backupTicks || s.backups.holds.draft == nil || !s.draft.Unsaved() {
		s.backUp(age >= renewTicks)
	}
}

// backUp brings the file up to date, or removes it if all work is saved.
func (s *screen) backUp(renew bool) {
	var key backupKey
	if s.draft.Unsaved() {
		key = backupKey{s.draft, s.draft.Version()}
	}
	b := &s.backups
	if key == b.holds && (key.draft == nil || !renew) {
		return
	}
	b.holds, b.made = key, s.ticks
	path, m, file := b.path, s.draft.Map().Clone(), s.file
	enqueue(s, func() (struct{}, error) {
		if key.draft == nil {
			return struct{}{}, os.Remove(path)
		}
		data, err := draft.EncodeBackup(m, file)
		if err == nil {
			err = store.Save(path, data)
		}
		return struct{}{}, err
	}, func(_ struct{}, err error) {
		if err != nil && key.draft != nil && !b.failed {
			b.failed = true
			s.Toast(s.Lang.T("editor.backup_failed", "Cause", s.Lang.Explain(err)))
		}
	})
}

// leftover is the backup of an editor that never closed.
type leftover struct {
	document
	path string
}

// newestLeftover returns the newest backup that can be read. It leaves the others alone.
func newestLeftover(folder string) (leftover, error) {
	files, _ := os.ReadDir(folder) // Without the folder there are none.
	for _, file := range slices.Backward(files) {
		path := filepath.Join(folder, file.Name())
		data, err := os.ReadFile(path)
		if err != nil || filepath.Ext(path) != ".json" {
			continue
		}
		if m, saved, err := draft.DecodeBackup(data); err == nil {
			return leftover{document{m, saved}, path}, nil
		}
	}
	return leftover{}, fs.ErrNotExist
}

// offerLeftover offers back the work that a crash interrupted, if there is any.
func (s *screen) offerLeftover(u *ui.UI) {
	folder := s.backupFolder()
	await(s, u, func() (leftover, error) { return newestLeftover(folder) }, func(found leftover, err error) {
		if errors.Is(err, fs.ErrNotExist) {
			return
		}
		u.Ask(u.T("editor.recover_title"), u.T("editor.recover_text", "Name", s.titleOf(found.m, found.file)),
			ui.Choice{Label: u.T("editor.recover"), Do: func() {
				s.edit(found.m, found.file)
				s.draft.MarkUnsaved()
				// The backup becomes this editor's. If it cannot move, it is offered again next time.
				own := s.backups.path
				enqueue(s, func() (struct{}, error) { return struct{}{}, os.Rename(found.path, own) }, nil)
			}},
			ui.Choice{Label: u.T("editor.discard"), Do: func() {
				enqueue(s, func() (struct{}, error) { return struct{}{}, os.Remove(found.path) }, nil)
			}},
			ui.Choice{Label: u.T("editor.later")})
	})
}
