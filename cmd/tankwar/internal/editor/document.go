package editor

import (
	"path/filepath"
	"regexp"
	"strings"

	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/maps"
)

// document is the map that is being edited, and the file that it is saved to.
type document struct {
	texts    *lang.Catalog
	replaced func() // called when edit has put in another map

	draft    *draft.Draft
	file     draft.File
	accepted maps.Loss // what the player has agreed that the file may leave out
}

// edit replaces the map with another, which has no history.
func (d *document) edit(w draft.Work) {
	d.draft, d.file, d.accepted = draft.New(w.Map), w.File, maps.Loss{}
	d.draft.LoadWaves(w.Waves)
	d.replaced()
}

// title returns what to call the map.
func (d *document) title() string {
	return titleOf(d.texts, draft.Work{Map: d.draft.Map(), File: d.file})
}

// work returns a copy that another goroutine may use.
func (d *document) work() draft.Work {
	return draft.Work{Map: d.draft.Map().Clone(), Waves: d.draft.Waves(), File: d.file}
}

// ownWaves reports whether the list has been changed since it was read or saved. If not, the file has the last word.
func (d *document) ownWaves() bool { return d.draft.Waves().Script() != d.file.Waves }

// extension returns the ending of a format that holds all the draft's cells.
func (d *document) extension() string {
	if maps.Losses(d.draft.Map(), maps.Text).Cells > 0 {
		return ".map"
	}
	return ".txt"
}

// windowsDevice matches the names that Windows takes for a device, whatever their extension.
var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)\d) *(\.|$)`)

// suggestedName returns a file name for the draft that every system allows.
func (d *document) suggestedName() string {
	name := d.title()
	if d.file.Path != "" {
		name = strings.TrimSuffix(filepath.Base(d.file.Path), filepath.Ext(d.file.Path))
	}
	if strings.TrimLeft(name, ". ") == "" {
		name = d.texts.T("editor.untitled")
	}
	return fileName(name) + d.extension()
}

// fileName returns a name without what some system forbids in one.
func fileName(name string) string {
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, strings.TrimLeft(name, ". "))
	if name == "" || windowsDevice.MatchString(name) {
		name = "_" + name
	}
	return name
}
