package maps

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"tankwar/maps/cause"
)

// Load returns the built-in map of that name, or else the map in that file.
// A map that has no name of its own is named after the file.
func Load(nameOrPath string) (*Map, error) {
	if m, ok := Builtin(nameOrPath); ok {
		return m, nil
	}
	m, _, err := ReadFile(nameOrPath)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(nameOrPath, `./\`) {
		return nil, cause.Errorf("map_unknown", "%w, and the built-in maps are %s", err, strings.Join(Builtins(), ", "))
	}
	if err == nil && m.Name == "" {
		m.Name = nameAfter(nameOrPath)
	}
	return m, err
}

// LoadFS is Load for a file in fsys, such as one dropped on a window.
func LoadFS(fsys fs.FS, path string) (*Map, error) {
	m, _, err := read(fsys, path)
	if err == nil && m.Name == "" {
		m.Name = nameAfter(path)
	}
	return m, err
}

// ReadFile returns just what a map file holds, and its format, which it tells
// from the content. Its errors begin with the path.
func ReadFile(path string) (*Map, Format, error) { return read(systemFS{}, path) }

// systemFS opens paths as the user gives them, which os.DirFS does not.
type systemFS struct{}

func (systemFS) Open(path string) (fs.File, error)     { return os.Open(path) }
func (systemFS) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// ReadFS is ReadFile for a file in fsys.
func ReadFS(fsys fs.FS, path string) (*Map, Format, error) { return read(fsys, path) }

func read(fsys fs.FS, path string) (*Map, Format, error) {
	data, err := readBytes(fsys, path)
	if err != nil {
		return nil, Text, withPath(path, err)
	}
	format := detect(data, path)
	m, err := Decode(data, format)
	if err != nil {
		err = cmp.Or(foreignFormat(data), err)
	}
	return m, format, withPath(path, err)
}

func readBytes(fsys fs.FS, path string) ([]byte, error) {
	info, err := fs.Stat(fsys, path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, cause.Errorf("map_folder", "this is a folder, not a map file")
	case !info.Mode().IsRegular(): // Opening a pipe could wait for ever.
		return nil, cause.Errorf("map_device", "this is a device or a pipe, not a map file")
	}
	file, err := fsys.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxFileSize+1))
}

// WriteFile saves m in format f. If it fails, a file that was there stays whole.
// It refuses to replace a read-only file.
func WriteFile(path string, m *Map, f Format) error {
	data, err := Encode(m, f)
	if err != nil {
		return withPath(path, err)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // Replace the map, not the link to it.
	}
	info, err := os.Stat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if err == nil && !info.Mode().IsRegular() {
		return withPath(path, cause.Errorf("map_no_file", "this is a folder or a device, not a map file"))
	}
	if err == nil && info.Mode().Perm()&0o222 == 0 { // A rename would replace it all the same.
		return withPath(path, cause.Errorf("map_read_only", "the file is read-only; save under another name"))
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return withPath(filepath.Dir(path), err)
	}
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return withPath(path, err)
	}
	if isNew { // It has a temporary file's private mode, and a server's user must be able to read it.
		return withPath(path, os.Chmod(path, 0o644))
	}
	return nil
}

// withPath puts the path before an error, once.
func withPath(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
