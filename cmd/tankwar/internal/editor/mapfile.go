package editor

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/editor/waves"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/game/script"
	"tankwar/maps"
)

// titleOf returns what to call a map.
func titleOf(texts *lang.Catalog, w draft.Work) string {
	_, name := filepath.Split(w.File.Path)
	return cmp.Or(w.Map.Name, maps.CleanName(name), texts.T("editor.untitled"))
}

// readMapFile reads a map, and the list of waves beside it.
func readMapFile(path string) (draft.Work, error) {
	when := modified(path)
	m, format, err := maps.ReadFS(store.Files, path)
	list, _ := listBeside(path)
	return draft.Work{Map: m, Waves: list, File: draft.File{Path: path, Format: format, Modified: when, Waves: list.Script()}}, err
}

// modified returns a file's time as draft.File holds it.
func modified(path string) int64 {
	info, err := store.Files.Stat(path)
	if err != nil { // If it is not that the file is new, reading or saving will say what it is.
		return 0
	}
	return max(info.ModTime().UnixNano(), 1)
}

// What keeps work from being saved without a question.
var (
	errChanged      = errors.New("something else has written the file")
	errWavesChanged = errors.New("something else has written the list of waves")
	errByHand       = errors.New("the script was written by hand")
)

// writeWork saves a map and its waves, or neither if either file is in the way. It returns the files as they now are.
func (q *queue) writeWork(w draft.Work) (draft.File, error) {
	text := cmp.Or(w.File.Copy, w.Waves.Script())
	if text == w.File.Waves { // The list has not been touched, so neither is the script.
		return q.writeMap(w.File, w.Map)
	}
	found, isList := listBeside(w.File.Path)
	if !isList && (w.File.Copy == "" || w.File.Copy != handWritten(w.File.Path)) {
		return w.File, errByHand
	}
	ours := w.File.Path == q.wrote.Path && found.Script() == q.wrote.Waves
	if there := found.Script(); there != "" && there != text && there != w.File.Waves && !ours {
		w.File.Waves = there
		return w.File, errWavesChanged
	}
	file, err := q.writeMap(w.File, w.Map)
	if err == nil {
		err = writeScript(file.Path, text)
	}
	if err == nil {
		file.Waves, file.Copy = w.Waves.Script(), ""
		q.wrote = file
	}
	return file, err
}

// writeMap saves m, unless the file is neither as the editor last saw it nor as
// an earlier save in the queue left it. Either way it returns the file as it now is.
func (q *queue) writeMap(file draft.File, m *maps.Map) (draft.File, error) {
	seen := file.Modified
	file.Modified = modified(file.Path)
	ours := file.Path == q.wrote.Path && file.Modified == q.wrote.Modified
	if file.Modified != 0 && file.Modified != seen && !ours {
		return file, errChanged
	}
	if err := store.Files.WriteMap(file.Path, m, file.Format); err != nil {
		return file, err
	}
	file.Modified = modified(file.Path)
	q.wrote = file
	return file, nil
}

// removeMap deletes a map's file, and its script unless a map in another format shares that.
func removeMap(path string) error {
	if err := store.Files.Remove(path); err != nil {
		return err
	}
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	if modified(stem+".txt") != 0 || modified(stem+".map") != 0 {
		return nil
	}
	return writeScript(path, "")
}

// listBeside returns the list of waves beside a map's file. It reports false if the script there is none,
// or cannot be read.
func listBeside(mapPath string) (waves.List, bool) {
	found, err := scriptBeside(mapPath)
	list, ok := waves.Of(found.Script)
	return list, ok && err == nil
}

// handWritten returns the script beside a map's file as it is, mistakes and all, unless it is a list or cannot be read.
func handWritten(mapPath string) string {
	path := matchfiles.ScriptPath(mapPath)
	if _, isList := listBeside(mapPath); isList {
		return ""
	}
	if info, err := store.Files.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > script.MaxBytes {
		return ""
	}
	text, _ := fs.ReadFile(store.Files, path) // The editor already shows why.
	return string(text)
}

// writeScript replaces the script beside a map's file, or with no text removes it.
func writeScript(mapPath, text string) error {
	path := matchfiles.ScriptPath(mapPath)
	if text != "" {
		return store.Files.Write(path, []byte(text))
	}
	if err := store.Files.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// readOrBegin reads what the command line names: a built-in map, a file, or a file yet to be made.
func readOrBegin(path string) (draft.Work, error) {
	if m, ok := maps.Builtin(path); ok {
		return draft.Work{Map: m}, nil
	}
	path, err := filepath.Abs(path) // A backup may be recovered from another folder.
	if err != nil {
		return draft.Work{}, err
	}
	opened, err := readMapFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return opened, err
	}
	opened.Map = maps.New(maps.StandardSide, maps.StandardSide)
	opened.File.Format, _ = maps.FormatFor(opened.Map, path) // Any other ending gets text.
	return opened, nil
}
