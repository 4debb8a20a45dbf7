package store

import (
	"io/fs"
	"math"
	"path/filepath"
	"sync"
	"syscall/js"
	"time"
)

// The IndexedDB database has two object stores, so that listing reads no content and
// a recording grows without being written again:
//
//	files   path            -> {path, size, modified (ms since 1970)}
//	parts   [path, offset]  -> Uint8Array
const (
	databaseName    = "tankwar"
	databaseVersion = 1
	filesStore      = "files"
	partsStore      = "parts"
)

// record is what the database knows of a file. It is an fs.FileInfo.
type record struct {
	path     string
	size     int
	modified time.Time
	isDir    bool // for a folder, which is not stored
}

func recordOf(v js.Value) record {
	return record{path: v.Get("path").String(), size: v.Get("size").Int(), modified: time.UnixMilli(int64(v.Get("modified").Float()))}
}

func (r record) Name() string       { return filepath.Base(r.path) }
func (r record) Size() int64        { return int64(r.size) }
func (r record) ModTime() time.Time { return r.modified }
func (r record) IsDir() bool        { return r.isDir }
func (record) Sys() any             { return nil }

func (r record) Mode() fs.FileMode {
	if r.isDir {
		return fs.ModeDir | 0o755
	}
	return 0o644
}

// listen has the first of two events reported on a channel: nil for the good one, and the target's error for the bad.
func listen(target js.Value, good, bad string) <-chan error {
	ended := make(chan error, 1)
	var handler js.Func
	handler = js.FuncOf(func(_ js.Value, args []js.Value) any {
		target.Call("removeEventListener", good, handler)
		target.Call("removeEventListener", bad, handler)
		handler.Release()
		if args[0].Get("type").String() == good {
			ended <- nil
		} else {
			ended <- refusalOf(target.Get("error"))
		}
		return nil
	})
	target.Call("addEventListener", good, handler)
	target.Call("addEventListener", bad, handler)
	return ended
}

// result waits for a request. Go goes on before the browser has the turn again, so the transaction is still open.
func result(request js.Value) (js.Value, error) {
	if err := <-listen(request, "success", "error"); err != nil {
		return js.Undefined(), err
	}
	return request.Get("result"), nil
}

// connection is the open database, or undefined.
var connection struct {
	sync.Mutex

	db js.Value
}

// begin starts a transaction. It connects first if need be: a browser closes the
// database when the player clears the site's data, or has left the tab for long.
func begin(mode access) (js.Value, error) {
	connection.Lock()
	defer connection.Unlock()
	start := func() (t js.Value, err error) {
		defer catch(&err)
		return connection.db.Call("transaction", []any{filesStore, partsStore}, string(mode)), nil
	}
	if t, err := start(); err == nil {
		return t, nil
	}
	var err error
	if connection.db, err = connect(); err != nil {
		return js.Undefined(), err
	}
	return start()
}

func connect() (db js.Value, err error) {
	defer catch(&err)
	request := property("indexedDB").Call("open", databaseName, databaseVersion)
	create := js.FuncOf(func(js.Value, []js.Value) any {
		request.Get("result").Call("createObjectStore", filesStore)
		request.Get("result").Call("createObjectStore", partsStore)
		return nil
	})
	defer create.Release()
	request.Set("onupgradeneeded", create)
	if db, err = result(request); err != nil {
		return db, errRefused // Browsers name this error in many ways.
	}
	db.Set("onversionchange", db.Get("close").Call("bind", db)) // A later release in another tab must not wait for this one.
	return db, nil
}

// access is what a transaction may do.
type access string

const (
	readOnly  access = "readonly"
	readWrite access = "readwrite"
)

// transaction is the two object stores, for changes that are made together or not at all.
type transaction struct{ files, parts js.Value }

// transact runs work, and waits until its changes are stored. An error undoes them.
func transact(mode access, work func(transaction) error) error {
	t, err := begin(mode)
	if err != nil {
		return err
	}
	ended := listen(t, "complete", "abort")
	err = func() (err error) {
		defer catch(&err)
		return work(transaction{t.Call("objectStore", filesStore), t.Call("objectStore", partsStore)})
	}()
	if err == nil {
		return <-ended
	}
	defer catch(new(error)) // It may have ended already.
	t.Call("abort")
	return err
}

func (t transaction) stat(path string) (record, error) {
	found, err := result(t.files.Call("get", path))
	if err != nil {
		return record{}, err
	}
	if found.IsUndefined() {
		return record{}, fs.ErrNotExist
	}
	return recordOf(found), nil
}

// list returns the files in a folder and in those below it.
func (t transaction) list(dir string) ([]record, error) {
	const afterSlash = "0"
	found, err := result(t.files.Call("getAll", js.Global().Get("IDBKeyRange").Call("bound", dir+"/", dir+afterSlash, false, true)))
	if err != nil {
		return nil, err
	}
	records := make([]record, found.Length())
	for i := range records {
		records[i] = recordOf(found.Index(i))
	}
	return records, nil
}

func partsOf(path string) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", []any{path, 0}, []any{path, math.Inf(1)})
}

func (t transaction) read(r record) ([]byte, error) {
	parts, err := result(t.parts.Call("getAll", partsOf(r.path)))
	if err != nil {
		return nil, err
	}
	data, filled := make([]byte, r.size), 0
	for i := range parts.Length() {
		filled += js.CopyBytesToGo(data[filled:], parts.Index(i))
	}
	return data[:filled], nil
}

// extend stores r with data added at its end.
func (t transaction) extend(r record, data []byte) {
	t.parts.Call("put", bytesOf(data), []any{r.path, r.size})
	t.files.Call("put", map[string]any{"path": r.path, "size": r.size + len(data), "modified": r.modified.UnixMilli()}, r.path)
}

func (t transaction) remove(path string) {
	t.parts.Call("delete", partsOf(path))
	t.files.Call("delete", path)
}

func bytesOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
