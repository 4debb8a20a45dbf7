package app

import (
	"bytes"
	"errors"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"

	"tankwar/cmd/tankwar/internal/store"
)

// File is a struct that is kept in a TOML file. Another window, or the player with an
// editor, may change the file at any time, so Save writes only what has changed here.
type File[T any] struct {
	Value T
	Path  string

	app      *App
	format   fileFormat[T]
	err      error         // why the file could not be read
	saved    []byte        // Value as it was read or last saved
	lastSave chan struct{} // closed when the latest save has ended; nil before the first
}

// fileFormat is what a File needs to know of its struct.
type fileFormat[T any] struct {
	defaults func() T
	// merge returns theirs with the changes that lead from base to mine.
	merge func(base, mine, theirs T) T
	// adopt makes Value take on the changes that a save finds in the file.
	adopt bool
}

// openFile reads the file at path over the defaults. If that fails Value holds the
// defaults, Problem says why, and Save leaves the file alone for the player to mend.
func openFile[T any](a *App, path string, format fileFormat[T]) *File[T] {
	f := &File[T]{Value: format.defaults(), Path: path, app: a, format: format}
	if f.err = store.Load(path, &f.Value); f.err != nil {
		f.Value = format.defaults()
	}
	f.saved, _ = store.Encode(f.Value) // Save reports the same error
	return f
}

// Problem tells the player why the file could not be read, or is empty if it could.
func (f *File[T]) Problem() string {
	if f.err == nil {
		return ""
	}
	texts := f.app.Lang
	if m, ok := errors.AsType[*store.Mistake](f.err); ok && m.Line > 0 {
		return texts.T("app.file_mistake", "File", f.shownPath(), "Line", m.Line, "Cause", texts.Explain(m.Err))
	}
	return texts.T("app.file_unread", "File", f.shownPath(), "Cause", texts.Explain(f.err))
}

// Save writes Value's changes in the background, and tells the player if that fails.
func (f *File[T]) Save() {
	if f.err != nil {
		return
	}
	mine, err := store.Encode(f.Value)
	if err != nil {
		f.reportUnsaved(err)
		return
	}
	if bytes.Equal(mine, f.saved) {
		return
	}
	base, previous, ended := f.saved, f.lastSave, make(chan struct{})
	f.saved, f.lastSave = mine, ended
	f.app.Detach(func() {
		defer close(ended)
		if previous != nil {
			<-previous
		}
		written, err := f.write(base, mine)
		f.app.Later(func() {
			if err != nil {
				f.saved = base // so that the next save has these changes too
				f.reportUnsaved(err)
			} else if f.format.adopt && !bytes.Equal(written, mine) {
				f.Value = f.format.merge(f.decode(mine), f.Value, f.decode(written))
				f.saved, _ = store.Encode(f.format.merge(f.decode(mine), f.decode(f.saved), f.decode(written))) // it came from TOML
			}
		})
	})
}

// write makes the changes from base to mine in the file, and returns what that then holds.
func (f *File[T]) write(base, mine []byte) ([]byte, error) {
	defer store.Files.Lock(f.Path)()
	theirs := f.format.defaults()
	blank, _ := store.Encode(theirs) // the defaults are valid
	if err := store.Load(f.Path, &theirs); err != nil {
		return nil, err
	}
	found, err := store.Encode(theirs)
	if err == nil && !bytes.Equal(found, base) && !bytes.Equal(found, blank) { // a deleted file is written whole
		mine, err = store.Encode(f.format.merge(f.decode(base), f.decode(mine), theirs))
	}
	if err != nil {
		return nil, err
	}
	return mine, store.Save(f.Path, mine)
}

// decode is the reverse of store.Encode.
func (f *File[T]) decode(data []byte) T {
	value := f.format.defaults()
	_ = toml.Unmarshal(data, &value) // it reads all that it has written
	return value
}

// shownPath returns as much of the path as means something to the player.
func (f *File[T]) shownPath() string {
	if store.InBrowser {
		return filepath.Base(f.Path)
	}
	return f.Path
}

func (f *File[T]) reportUnsaved(err error) {
	f.app.Toast(f.app.Lang.T("app.file_unsaved", "File", f.shownPath(), "Cause", f.app.Lang.Explain(err)))
}
