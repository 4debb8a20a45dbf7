package store

import (
	"io"
	"io/fs"
	"slices"
	"syscall/js"
	"time"

	"tankwar/maps/cause"
)

// InBrowser says that the player has no file manager, and that paths mean nothing to them.
const InBrowser = true

func init() { Page = page{} }

// page is the document that the game runs in.
type page struct{}

const pickerID = "picker"

func (page) Pick(picked func(fs.FS)) {
	document := js.Global().Get("document")
	if old := document.Call("getElementById", pickerID); old.Truthy() { // Not every browser tells of a picker that is cancelled.
		old.Call("dispatchEvent", js.Global().Get("Event").New("cancel"))
		old.Call("remove")
	}
	// It names no kinds of file, because a phone greys out those that it does not know.
	input := document.Call("createElement", "input")
	input.Set("type", "file")
	input.Set("id", pickerID)
	input.Set("multiple", true)
	input.Set("hidden", true)
	document.Get("body").Call("append", input)
	ended := listen(input, "change", "cancel")
	input.Call("click")
	go func() {
		defer input.Call("remove")
		if <-ended != nil {
			return
		}
		var files pickedFiles
		for i := range input.Get("files").Length() {
			file := input.Get("files").Index(i)
			files = append(files, pickedFile{record{path: file.Get("name").String(), size: file.Get("size").Int()}, file, 0})
		}
		picked(files)
	}()
}

func (page) Download(name string, data []byte) {
	const savingTime = time.Minute // after which the browser no longer needs the data
	urls := js.Global().Get("URL")
	url := urls.Call("createObjectURL", js.Global().Get("Blob").New([]any{bytesOf(data)}, map[string]any{"type": "application/octet-stream"}))
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(savingTime, func() { urls.Call("revokeObjectURL", url) })
}

// pickedFiles is a folder of the files that the player has picked.
type pickedFiles []pickedFile

func (files pickedFiles) Open(name string) (fs.File, error) {
	i := slices.IndexFunc(files, func(f pickedFile) bool { return f.info.path == name })
	if i < 0 {
		return nil, withPath(name, fs.ErrNotExist)
	}
	return new(files[i]), nil
}

func (files pickedFiles) ReadDir(string) (entries []fs.DirEntry, _ error) {
	for _, f := range files {
		entries = append(entries, fs.FileInfoToDirEntry(f.info))
	}
	return entries, nil
}

// pickedFile reads only as much as it is asked for, so that a film picked by mistake costs nothing.
type pickedFile struct {
	info   record
	blob   js.Value
	offset int
}

func (f *pickedFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (*pickedFile) Close() error                 { return nil }

func (f *pickedFile) Read(into []byte) (int, error) {
	if f.offset >= f.info.size {
		return 0, io.EOF
	}
	reader := js.Global().Get("FileReader").New()
	reader.Call("readAsArrayBuffer", f.blob.Call("slice", f.offset, f.offset+len(into)))
	if <-listen(reader, "load", "error") != nil {
		return 0, cause.Errorf("browser_unread", "the browser cannot read the file")
	}
	n := js.CopyBytesToGo(into, js.Global().Get("Uint8Array").New(reader.Get("result")))
	f.offset += n
	return n, nil
}
