// Package transfer brings files into the game and takes them out. On a desktop a
// dropped file stays where it is. A browser tells no path, so there a file that is
// dropped or picked is copied among the player's own.
package transfer

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/game/script"
	"tankwar/maps/cause"
	"tankwar/net/replay"
)

// Arrived is where files that have come in lie in store.Files.
type Arrived struct {
	Maps    []string // also those for which only a script came
	Replays []string

	copied []string // the names of the files that are now among the player's own
}

type kind int

const (
	mapKind kind = iota // whatever is not another kind, since a map's name may end in anything
	scriptKind
	replayKind
)

// classify returns what a file's name says it is, and the name without its ending.
func classify(name string) (_ kind, stem string) {
	ext := filepath.Ext(name)
	stem = strings.TrimSuffix(name, ext)
	switch inner := filepath.Ext(stem); {
	case strings.EqualFold(ext, replay.Extension):
		return replayKind, stem
	case strings.EqualFold(ext, script.Extension):
		return scriptKind, stem
	case strings.EqualFold(inner+ext, script.Extension+".txt"): // A text editor has added its own ending.
		return scriptKind, strings.TrimSuffix(stem, inner)
	}
	return mapKind, stem
}

// Receive takes dropped or picked files in the background, and tells the player what it has
// copied or cannot take. If anything came and the same screen is still up, it then calls use.
func Receive(a *app.App, files fs.FS, use func(Arrived)) {
	screen := a.Top()
	app.Go(a, func() (Arrived, error) { return receive(a.Folders, files) }, func(arrived Arrived, err error) {
		if a.Done() {
			return
		}
		if names := arrived.copied; len(names) > 0 {
			const named = 3 // as many as a toast has room for
			if len(names) > named {
				names = append(names[:named:named], "…")
			}
			a.Toast(a.Lang.T("files.imported", "Files", strings.Join(names, ", ")))
		}
		if a.Top() == screen && len(arrived.Maps)+len(arrived.Replays) > 0 {
			use(arrived)
		}
		if err != nil {
			a.Alert(a.Lang.T("files.not_imported"), Explain(a, err))
		}
	})
}

func receive(folders app.Folders, files fs.FS) (arrived Arrived, err error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		return arrived, err
	}
	if _, onDisk := entries[0].(ebiten.AbsPather); !onDisk {
		c := copier{folders: folders, from: files}
		err = c.copyAll(entries)
		return c.Arrived, err
	}
	for _, entry := range entries {
		switch kind, _ := classify(entry.Name()); kind {
		case mapKind:
			arrived.Maps = append(arrived.Maps, entry.(ebiten.AbsPather).AbsPath())
		case replayKind:
			arrived.Replays = append(arrived.Replays, entry.(ebiten.AbsPather).AbsPath())
		case scriptKind: // It is found beside its map.
		}
	}
	if len(arrived.Maps)+len(arrived.Replays) == 0 {
		err = errLoneScript(entries[0].Name())
	}
	return arrived, err
}

func errLoneScript(name string) error {
	return cause.Errorf("script_alone", "%s is a stage script: bring it together with the map of the same name", name)
}

// Offered reports whether the game needs buttons to import and download, for want of a file manager.
func Offered() bool { return store.Page != nil }

// Import opens the browser's file picker, and passes what the player picks to Receive.
func Import(a *app.App, use func(Arrived)) {
	screen := a.Top()
	store.Page.Pick(func(files fs.FS) {
		a.Later(func() {
			Receive(a, files, func(arrived Arrived) {
				if a.Top() == screen {
					use(arrived)
				}
			})
		})
	})
}

// Download hands one of the player's files to the browser to save.
func Download(a *app.App, path string) {
	download(a, filepath.Base(path), path, false)
}

// DownloadMap hands the browser a map's content to save under a name, and with it the
// script beside mapPath, if there is one. The map needs no storage, which may be full.
func DownloadMap(a *app.App, name string, content []byte, mapPath string) {
	if store.Page.Download(name, content); mapPath != "" {
		download(a, matchfiles.ScriptPath(name), matchfiles.ScriptPath(mapPath), true)
	}
}

func download(a *app.App, name, path string, optional bool) {
	app.Go(a, func() ([]byte, error) { return fs.ReadFile(store.Files, path) }, func(data []byte, err error) {
		switch {
		case err == nil:
			store.Page.Download(name, data)
		case !optional || !errors.Is(err, fs.ErrNotExist):
			a.Toast(a.Lang.T("files.not_downloaded", "File", name, "Cause", a.Lang.Explain(err)))
		}
	})
}

// Explain says why a map, a script or a replay cannot be used.
func Explain(a *app.App, err error) string {
	for key, cause := range map[string]error{
		"replays.not_replay": replay.ErrNotReplay, "replays.too_new": replay.ErrTooNew, "replays.damaged": replay.ErrDamaged,
		"replays.empty": replay.ErrEmpty, "replays.too_large": replay.ErrTooLarge,
	} {
		if errors.Is(err, cause) {
			return a.Lang.T(key)
		}
	}
	return a.Lang.Explain(err)
}
