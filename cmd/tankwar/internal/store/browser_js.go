package store

import (
	"bytes"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"syscall/js"
	"time"

	"tankwar/maps"
	"tankwar/maps/cause"
)

// replayBytes is the room for the replays that are not kept. A phone has little to give.
const replayBytes = 50 << 20

// root is the folder that holds all the game's files.
const root = "tankwar"

// Folders returns the folder of the game's files, twice.
func Folders() (config, data string, err error) { return root, root, nil }

// Home returns "": a page has no home folder.
func Home() string { return "" }

// system is the page's storage. It holds files by their paths, so every folder
// exists, and lists whatever has been put in it.
//
// Settings, progress and tokens are in local storage, where a write is done before it
// returns, even as the page closes. The rest outgrows that, and is in the database.
// A call that reaches the database waits for the browser, so no JavaScript callback may make one.
type system struct{}

func isLocal(path string) bool { return filepath.Dir(path) == root && filepath.Ext(path) == ".toml" }

// localStorage calls a method of local storage.
func localStorage(method string, args ...any) (result js.Value, err error) {
	defer catch(&err)
	return property("localStorage").Call(method, args...), nil
}

// property reads a global in such a way that a refusal is a panic, which catch can take.
func property(name string) js.Value {
	return js.Global().Get("Reflect").Call("get", js.Global(), name)
}

// catch turns what JavaScript has thrown into an error.
func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = refusalOf(thrown.Value)
	case *js.ValueError: // The browser lacks what was called.
		*err = errRefused
	default:
		panic(thrown)
	}
}

var (
	errFull    = cause.Errorf("browser_full", "the browser has no room left for this site: delete some replays or maps")
	errRefused = cause.Errorf("browser_refused", "the browser does not let this site keep anything: allow it to store data")
)

// refusalOf says what an exception of the browser's storage means to the player.
func refusalOf(exception js.Value) error {
	if !exception.Truthy() {
		return errRefused
	}
	switch exception.Get("name").String() {
	case "QuotaExceededError":
		return errFull
	case "SecurityError", "InvalidStateError":
		return errRefused
	}
	return cause.Errorf("browser_storage", "the browser's storage: %v", exception.Get("message").String())
}

func withPath(path string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "use", Path: path, Err: err}
}

// openFile is a file that has been read whole.
type openFile struct {
	*bytes.Reader

	info record
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (openFile) Close() error                 { return nil }

func (system) Open(path string) (fs.File, error) {
	if isLocal(path) {
		item, err := localStorage("getItem", path)
		if err != nil || item.IsNull() { // A refusal is reported when there is something to save.
			return nil, withPath(path, fs.ErrNotExist)
		}
		data := []byte(item.String())
		return openFile{bytes.NewReader(data), record{path: path, size: len(data)}}, nil
	}
	var data []byte
	var info record
	err := transact(readOnly, func(t transaction) (err error) {
		if info, err = t.stat(path); err == nil {
			data, err = t.read(info)
		}
		return err
	})
	if err != nil {
		return nil, withPath(path, err)
	}
	return openFile{bytes.NewReader(data), info}, nil
}

func (s system) Stat(path string) (info fs.FileInfo, err error) {
	if isLocal(path) {
		file, err := s.Open(path)
		if err != nil {
			return nil, err
		}
		return file.Stat()
	}
	err = transact(readOnly, func(t transaction) error {
		inside, err := t.list(path)
		if len(inside) > 0 || err != nil {
			info = record{path: path, isDir: true}
			return err
		}
		info, err = t.stat(path)
		return err
	})
	return info, withPath(path, err)
}

func (system) ReadDir(dir string) ([]fs.DirEntry, error) {
	var inside []record
	err := transact(readOnly, func(t transaction) (err error) {
		inside, err = t.list(dir)
		return err
	})
	var entries []fs.DirEntry
	for _, r := range inside {
		if folder, _, deeper := strings.Cut(r.path[len(dir)+1:], "/"); deeper {
			r = record{path: folder, isDir: true}
		}
		entries = append(entries, fs.FileInfoToDirEntry(r))
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), err
}

func (system) Write(path string, data []byte) error {
	if isLocal(path) {
		_, err := localStorage("setItem", path, string(data))
		return err
	}
	return transact(readWrite, func(t transaction) error {
		t.remove(path)
		t.extend(record{path: path, modified: time.Now()}, data)
		return nil
	})
}

func (s system) WriteMap(path string, m *maps.Map, format maps.Format) error {
	data, err := maps.Encode(m, format)
	if err != nil {
		return err
	}
	return s.Write(path, data)
}

func (system) Create(path string) (io.WriteCloser, error) {
	return appender(path), transact(readWrite, func(t transaction) error {
		if _, err := t.stat(path); err == nil {
			return withPath(path, fs.ErrExist)
		}
		t.extend(record{path: path, modified: time.Now()}, nil)
		return nil
	})
}

// appender adds to the file of that path. Each write is stored before it returns,
// so a recording survives the closing of the page.
type appender string

func (appender) Close() error { return nil }

func (path appender) Write(data []byte) (int, error) {
	err := transact(readWrite, func(t transaction) error {
		r, err := t.stat(string(path))
		if r.modified = time.Now(); err == nil {
			t.extend(r, data)
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	return len(data), nil
}

func (system) Rename(from, to string) error {
	return withPath(from, transact(readWrite, func(t transaction) error {
		r, err := t.stat(from)
		if err != nil {
			return err
		}
		data, err := t.read(r)
		if err != nil {
			return err
		}
		t.remove(from)
		t.remove(to)
		t.extend(record{path: to, modified: r.modified}, data)
		return nil
	}))
}

func (system) Remove(path string) error {
	if isLocal(path) {
		_, err := localStorage("removeItem", path)
		return err
	}
	return withPath(path, transact(readWrite, func(t transaction) error {
		_, err := t.stat(path)
		t.remove(path)
		return err
	}))
}

func (system) MakeDir(string) error { return nil }

// Lock takes none: local storage is read and written within one turn of the page.
func (system) Lock(string) (unlock func()) { return func() {} }
