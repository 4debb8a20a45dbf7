package editor

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/maps"
)

// mapFile is a map and the file that it came from.
type mapFile struct {
	m    *maps.Map
	file draft.File
}

// title returns what to call the map.
func (f mapFile) title(texts *lang.Catalog) string {
	_, name := filepath.Split(f.file.Path)
	return cmp.Or(f.m.Name, maps.CleanName(name), texts.T("editor.untitled"))
}

func readMapFile(path string) (mapFile, error) {
	when := modified(path)
	m, format, err := maps.ReadFS(store.Files, path)
	return mapFile{m, draft.File{Path: path, Format: format, Modified: when}}, err
}

// modified returns a file's time as draft.File holds it.
func modified(path string) int64 {
	info, err := store.Files.Stat(path)
	if err != nil { // If it is not that the file is new, reading or saving will say what it is.
		return 0
	}
	return max(info.ModTime().UnixNano(), 1)
}

var errChanged = errors.New("something else has written the file")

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
	if err := store.Files.Remove(matchfiles.ScriptPath(path)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// readOrBegin reads what the command line names: a built-in map, a file, or a file yet to be made.
func readOrBegin(path string) (mapFile, error) {
	if m, ok := maps.Builtin(path); ok {
		return mapFile{m: m}, nil
	}
	path, err := filepath.Abs(path) // A backup may be recovered from another folder.
	if err != nil {
		return mapFile{}, err
	}
	opened, err := readMapFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return opened, err
	}
	opened.m = maps.New(maps.StandardSide, maps.StandardSide)
	opened.file.Format, _ = maps.FormatFor(opened.m, path) // Any other ending gets text.
	return opened, nil
}
