package app

import (
	"bytes"
	"errors"
	"sync"

	"tankwar/cmd/tankwar/internal/store"
)

// File is a struct that is kept in a TOML file.
type File[T any] struct {
	Value T
	Path  string

	app      *App
	defaults func() T
	err      error  // why the file could not be read
	saved    []byte // Value as it was read or last saved

	mu      sync.Mutex // orders the saves
	asked   int
	written int
}

// OpenFile reads the file at path over the defaults. If that fails Value holds the
// defaults, Problem says why, and Save leaves the file alone for the player to mend.
func OpenFile[T any](a *App, path string, defaults func() T) *File[T] {
	f := &File[T]{Value: defaults(), Path: path, app: a, defaults: defaults}
	if f.err = store.Load(path, &f.Value); f.err != nil {
		f.Value = defaults()
	}
	f.saved, _ = store.Encode(f.Value) // Save reports the same error
	return f
}

// Problem tells the player why the file could not be read, or is empty if it could.
func (f *File[T]) Problem() string {
	if f.err == nil {
		return ""
	}
	if m, ok := errors.AsType[*store.Mistake](f.err); ok && m.Line > 0 {
		return f.app.Lang.T("app.file_mistake", "File", f.Path, "Line", m.Line, "Cause", m.Cause)
	}
	return f.app.Lang.T("app.file_unread", "File", f.Path, "Cause", f.err.Error())
}

// Save writes Value in the background if it has changed, and tells the player if that fails.
func (f *File[T]) Save() {
	data, err := store.Encode(f.Value)
	if f.err != nil || err == nil && bytes.Equal(data, f.saved) {
		return
	}
	f.saved = data
	f.asked++
	turn := f.asked
	Go(f.app, func() (struct{}, error) {
		f.mu.Lock()
		defer f.mu.Unlock()
		if err != nil || turn < f.written {
			return struct{}{}, err
		}
		f.written = turn
		// The player may have edited the file since the game began.
		if err := store.Load(f.Path, new(f.defaults())); err != nil {
			return struct{}{}, err
		}
		return struct{}{}, store.Save(f.Path, data)
	}, func(_ struct{}, err error) {
		if err != nil {
			f.saved = nil
			f.app.Toast(f.app.Lang.T("app.file_unsaved", "File", f.Path, "Cause", err.Error()))
		}
	})
}
