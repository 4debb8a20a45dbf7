package match

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/maps"
)

// keeper stores the maps that a player meets in other people's games.
type keeper struct {
	app      *app.App
	practice bool      // the map is the editor's
	judged   *maps.Map // the map that mayKeep last looked at, and its answer
	novel    bool
}

// mayKeep reports whether m is a map that the player has neither built in nor among their own.
// The answer for a new map is no, until their folder has been read.
func (k *keeper) mayKeep(m *maps.Map) bool {
	if m == nil || k.practice {
		return false
	}
	if m == k.judged {
		return k.novel
	}
	k.judged, k.novel = m, false
	if builtin, ok := maps.Builtin(m.Name); !ok || !slices.Equal(builtin.Cells, m.Cells) {
		dir := k.app.Folders.Maps()
		app.Go(k.app, func() (string, error) { return findMap(dir, m), nil }, func(path string, _ error) {
			if m == k.judged {
				k.novel = path == ""
			}
		})
	}
	return false
}

func sameMap(a, b *maps.Map) bool {
	return a.Width == b.Width && a.Biome == b.Biome && slices.Equal(a.Cells, b.Cells)
}

// findMap returns the file in dir that holds m, under any name, or "" if none can be read that does.
func findMap(dir string, m *maps.Map) string {
	files, _ := store.Files.ReadDir(dir)
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		if old, _, err := maps.ReadFS(store.Files, path); err == nil && sameMap(old, m) {
			return path
		}
	}
	return ""
}

// keep saves m among the player's own maps.
func (k *keeper) keep(m *maps.Map) {
	a := k.app
	app.Go(a, func() (string, error) { return saveMap(a.Folders.Maps(), m) }, func(path string, err error) {
		if err != nil {
			a.Toast(a.Lang.T("app.file_unsaved", "File", m.Name, "Cause", a.Lang.Explain(err)))
			return
		}
		k.novel = k.novel && m != k.judged
		a.Toast(a.Lang.T("lobby.kept", "File", filepath.Base(path)))
	})
}

// saveMap writes m into dir under a name made from its own, unless it is there already.
// It replaces no other map.
func saveMap(dir string, m *maps.Map) (path string, err error) {
	if err := store.Files.MakeDir(dir); err != nil {
		return "", err
	}
	if path := findMap(dir, m); path != "" {
		return path, nil
	}
	format, ext := maps.Text, ".txt"
	if maps.Losses(m, maps.Text).Cells > 0 {
		format, ext = maps.Sized, ".map"
	}
	// The name comes from another machine, so only its letters and digits reach the
	// file system, after a prefix that keeps Windows from reading "con" as a device.
	words := strings.FieldsFunc(strings.ToLower(m.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := filepath.Join(dir, strings.Join(append([]string{"kept"}, words...), "-"))
	for n := 1; ; n++ {
		path = stem + ext
		if n > 1 {
			path = fmt.Sprintf("%s-%d%s", stem, n, ext)
		}
		if _, err := store.Files.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return path, store.Files.WriteMap(path, m, format)
		} else if err != nil {
			return "", err
		}
	}
}
