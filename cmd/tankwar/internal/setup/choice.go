package setup

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/cmd/tankwar/internal/transfer"
	"tankwar/game"
	"tankwar/maps"
)

// Choice is a map, with the script that lies beside its file, if any.
type Choice matchfiles.Files

// Mode returns the first mode that the map is laid out for. One with a script is a stage, however it is laid out.
func (c Choice) Mode() game.Mode {
	if c.Script != nil {
		return game.Classic
	}
	return matchfiles.Modes(c.Map)[0]
}

// Suits reports whether the choice is made for a mode.
func (c Choice) Suits(mode game.Mode) bool {
	return c.Map.Suits(mode.Purpose()) || c.Script != nil && !mode.Versus()
}

// Subject returns what a Preview shows of the choice in a mode, with its warnings.
func (c Choice) Subject(mode game.Mode, stage int) Subject {
	return Subject{Map: c.Map, Mode: mode, Stage: stage, checked: matchfiles.Files(c)}
}

// In returns the choice as a mode takes it, or why that mode cannot be played on it.
func (c Choice) In(mode game.Mode) (Choice, error) {
	if mode.Versus() {
		c.Script = nil
	}
	if problems := c.Script.Opened(c.Map).Check(); !problems.Playable() {
		return c, problems[0].Err()
	}
	return c, matchfiles.Files(c).Playable(mode)
}

// load reads a map file and the script beside it. The map comes back even if the script is broken.
func load(path string) (Choice, error) {
	m, err := maps.LoadFS(store.Files, path)
	if err != nil {
		return Choice{}, err
	}
	files, err := matchfiles.BesideIn(store.Files, m, path)
	return Choice(files), err
}

// LoadDropped reads a map that was dropped on the window and passes it to use, or
// tells the player why it is none.
func LoadDropped(a *app.App, files fs.FS, _ string, use func(Choice)) {
	transfer.Receive(a, files, func(arrived transfer.Arrived) { LoadArrived(a, arrived, use) })
}

// LoadArrived is LoadDropped for the first map of those that have come in.
func LoadArrived(a *app.App, arrived transfer.Arrived, use func(Choice)) {
	if len(arrived.Maps) == 0 {
		a.Toast(a.Lang.T("files.replay_elsewhere"))
		return
	}
	screen := a.Top()
	app.Go(a, func() (Choice, error) { return load(arrived.Maps[0]) }, func(c Choice, err error) {
		switch {
		case a.Done() || a.Top() != screen:
		case err != nil:
			a.Alert(a.Lang.T("setup.bad_map"), a.Lang.Explain(err))
		default:
			use(c)
		}
	})
}

// fileEntry reads a map's file. One that is damaged is listed with its error.
func fileEntry(path string) entry {
	e := entry{name: filepath.Base(path), path: path, kind: "setup.saved"}
	if e.Choice, e.err = load(path); e.Map != nil {
		e.name = e.Map.Name
	}
	return e
}

// savedMaps reads the player's own maps.
func savedMaps(dir string) ([]entry, error) {
	files, err := store.Files.ReadDir(dir)
	var saved []entry
	for _, file := range files {
		if ext := strings.ToLower(filepath.Ext(file.Name())); file.IsDir() || ext != ".txt" && ext != ".map" && ext != "" {
			continue
		}
		saved = append(saved, fileEntry(filepath.Join(dir, file.Name())))
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return saved, err
}
