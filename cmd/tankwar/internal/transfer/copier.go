package transfer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/game/script"
	"tankwar/maps"
	"tankwar/net/replay"
)

// copier copies files among the player's own. It takes only what can be read, makes no second
// copy of what is there already, and replaces nothing but a script, which the game cannot edit.
type copier struct {
	Arrived

	folders app.Folders
	from    fs.FS
}

// copyAll copies what it can, and returns the first error.
func (c *copier) copyAll(entries []fs.DirEntry) (err error) {
	for _, entry := range entries {
		name := entry.Name()
		switch kind, stem := classify(name); {
		case kind == replayKind:
			err = cmp.Or(err, c.copyReplay(name))
		case kind == mapKind:
			err = cmp.Or(err, c.copyMap(name, find(entries, scriptKind, stem)))
		case find(entries, mapKind, stem) == "":
			err = cmp.Or(err, c.copyLoneScript(name, stem))
		}
	}
	return err
}

// find returns the name of the file of that kind and stem, or "".
func find(entries []fs.DirEntry, wanted kind, stem string) string {
	for _, entry := range entries {
		if kind, other := classify(entry.Name()); kind == wanted && strings.EqualFold(other, stem) {
			return entry.Name()
		}
	}
	return ""
}

func (c *copier) copyMap(name, scriptName string) error {
	m, format, err := maps.ReadFS(c.from, name)
	if err != nil {
		return err
	}
	content, err := fs.ReadFile(c.from, name)
	if err != nil {
		return err
	}
	var stage []byte
	if scriptName != "" {
		if stage, err = c.readScript(scriptName); err != nil {
			return err
		}
	}
	switch _, err := maps.FormatFor(m, name); { // The lists of maps go by the ending.
	case err == nil:
	case format == maps.Text:
		name += ".txt"
	default:
		name += ".map"
	}
	path, err := c.place(c.folders.Maps(), name, content)
	if err == nil && stage != nil {
		err = c.write(matchfiles.ScriptPath(path), stage)
	}
	if err == nil {
		c.Maps = append(c.Maps, path)
	}
	return err
}

// copyLoneScript gives a script to the player's map of the same name.
func (c *copier) copyLoneScript(name, stem string) error {
	own, _ := store.Files.ReadDir(c.folders.Maps()) // Without the folder there is no such map.
	mapName := find(own, mapKind, stem)
	if mapName == "" {
		return errLoneScript(name)
	}
	path := filepath.Join(c.folders.Maps(), mapName)
	stage, err := c.readScript(name)
	if err == nil {
		err = c.write(matchfiles.ScriptPath(path), stage)
	}
	if err == nil {
		c.Maps = append(c.Maps, path)
	}
	return err
}

func (c *copier) readScript(name string) ([]byte, error) {
	file, err := c.from.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if _, err := script.Parse(name, file); err != nil {
		return nil, err
	}
	return fs.ReadFile(c.from, name)
}

// source lets package replay read a file that has come in. It is never written to.
type source struct {
	replay.FS

	files fs.FS
}

func (s source) Open(name string) (fs.File, error) { return s.files.Open(name) }

// copyReplay puts a replay among those that are kept.
func (c *copier) copyReplay(name string) error {
	if _, err := (replay.Store{FS: source{files: c.from}}).Summarise(name); err != nil {
		return err
	}
	content, err := fs.ReadFile(c.from, name)
	if err != nil {
		return err
	}
	own := store.Replays(c.folders.Replays())
	listed, _ := own.List() // If the folder cannot be read, writing to it will say why.
	if i := slices.IndexFunc(listed, func(e replay.Entry) bool { return e.Size == int64(len(content)) && holds(e.Path, content) }); i >= 0 {
		c.Replays = append(c.Replays, listed[i].Path)
		return nil
	}
	path, err := c.place(own.Dir, name, content)
	if err != nil {
		return err
	}
	kept, err := own.Keep(replay.Entry{Path: path}, true)
	c.Replays = append(c.Replays, kept.Path)
	return err
}

// place writes content into dir, under a name that is numbered if any file there has its
// stem: maps of one stem share a script. It returns the path, or that of an earlier copy.
func (c *copier) place(dir, name string, content []byte) (string, error) {
	own, err := store.Files.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	kind, first := classify(name)
	for stem, n := first, 2; ; stem, n = fmt.Sprintf("%s-%d", first, n), n+1 {
		taken := cmp.Or(find(own, kind, stem), find(own, scriptKind, stem))
		if taken == "" {
			path := filepath.Join(dir, stem+filepath.Ext(name))
			return path, c.write(path, content)
		}
		if path := filepath.Join(dir, taken); holds(path, content) {
			return path, nil
		}
	}
}

func (c *copier) write(path string, content []byte) error {
	err := store.Files.Write(path, content)
	if err == nil {
		c.copied = append(c.copied, filepath.Base(path))
	}
	return err
}

func holds(path string, content []byte) bool {
	found, err := fs.ReadFile(store.Files, path)
	return err == nil && bytes.Equal(found, content)
}
