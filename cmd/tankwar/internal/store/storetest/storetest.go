// Package storetest stands in for a browser's file picker and downloads.
package storetest

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"tankwar/cmd/tankwar/internal/store"
)

// Page is a store.Exchange whose player always picks the same files.
type Page struct {
	Picked     map[string]string // contents by name
	Downloaded map[string]string
}

// NewPage makes the game offer what it does in a browser, until the test ends.
func NewPage(tb testing.TB) *Page {
	p := &Page{Downloaded: map[string]string{}}
	store.Page = p
	tb.Cleanup(func() { store.Page = nil })
	return p
}

// Pick implements store.Exchange.
func (p *Page) Pick(picked func(fs.FS)) { go picked(Folder(p.Picked)) }

// Download implements store.Exchange.
func (p *Page) Download(name string, data []byte) { p.Downloaded[name] = string(data) }

// Folder returns files that have no path, as a browser gives them.
func Folder(contents map[string]string) fs.FS {
	files := fstest.MapFS{}
	for name, content := range contents {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return files
}
