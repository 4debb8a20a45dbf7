package replay

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// FS is a place for a [Store] other than the disk, such as a browser's storage. Its
// paths are those of package filepath and begin with Store.Dir. Any goroutine may call it.
type FS interface {
	fs.FS
	// Create makes a file, and its folder if need be. If the path is taken, the error is [fs.ErrExist].
	Create(path string) (io.WriteCloser, error)
	// Rename moves a file, making the new folder if need be.
	Rename(from, to string) error
	Remove(path string) error
}

// disk is the FS of a Store that names none.
type disk struct{}

func (disk) Open(path string) (fs.File, error)          { return os.Open(path) }
func (disk) Stat(path string) (fs.FileInfo, error)      { return os.Lstat(path) }
func (disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }
func (disk) Remove(path string) error                   { return os.Remove(path) }

func (disk) Create(path string) (io.WriteCloser, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
}

func (disk) Rename(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	return os.Rename(from, to)
}
