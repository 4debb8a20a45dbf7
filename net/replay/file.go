package replay

import (
	"errors"
	"io"
	"io/fs"
)

// file is where a replay goes. The first write brings the header and the first
// views. If that fails, as on a full disk, nothing could be played, and no file is left.
type file struct {
	files   FS
	create  func() (io.WriteCloser, string, error) // called by the first write, unless out is set
	out     io.WriteCloser
	path    string
	written bool
}

func (f *file) Write(data []byte) (n int, err error) {
	if f.out == nil {
		out, path, err := f.create()
		if err != nil {
			return 0, err
		}
		f.out, f.path = out, path
	}
	if n, err = f.out.Write(data); err != nil && !f.written {
		_ = f.discard() // the write's error is the one to report
	}
	f.written = true
	return n, err
}

func (f *file) close() error {
	if f.out == nil {
		return nil
	}
	return f.out.Close()
}

// discard closes and deletes the file. It leaves a device, a pipe or a link in place.
func (f *file) discard() error {
	if f.out == nil {
		return nil
	}
	err := f.close()
	f.out = nil
	if info, missing := fs.Stat(f.files, f.path); missing == nil && info.Mode().IsRegular() {
		err = errors.Join(err, f.files.Remove(f.path))
	}
	return err
}
