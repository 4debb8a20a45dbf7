package replay

import (
	"errors"
	"os"
)

// file is where a replay goes. The first write brings the header and the first
// views. If that fails, as on a full disk, nothing could be played, and no file is left.
type file struct {
	create  func() (*os.File, error) // called by the first write, unless disk is set
	disk    *os.File
	written bool
}

func (f *file) Write(data []byte) (n int, err error) {
	if f.disk == nil {
		if f.disk, err = f.create(); err != nil {
			return 0, err
		}
	}
	if n, err = f.disk.Write(data); err != nil && !f.written {
		_ = f.discard() // the write's error is the one to report
	}
	f.written = true
	return n, err
}

func (f *file) close() error {
	if f.disk == nil {
		return nil
	}
	return f.disk.Close()
}

// discard closes and deletes the file. It leaves a device, a pipe or a link in place.
func (f *file) discard() error {
	if f.disk == nil {
		return nil
	}
	path, err := f.disk.Name(), f.close()
	f.disk = nil
	if info, missing := os.Lstat(path); missing == nil && info.Mode().IsRegular() {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}
