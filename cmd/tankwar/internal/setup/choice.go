package setup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

// Choice is a map, with the script that lies beside its file, if any.
type Choice struct {
	Map    *maps.Map
	Script *script.Script
}

// ModeFor returns the mode that a map is laid out for.
func ModeFor(m *maps.Map) game.Mode {
	for _, mode := range game.Modes() {
		if m.Suits(mode.Purpose()) {
			return mode
		}
	}
	return game.Classic
}

// In returns the choice as a mode takes it, or why that mode cannot be played on it.
func (c Choice) In(mode game.Mode) (Choice, error) {
	if mode.Versus() {
		c.Script = nil
	}
	if problems := c.Map.Check(); !problems.Playable() {
		return c, problems[0].Err()
	}
	_, err := game.NewWorld(game.Setup{Mode: mode, Map: c.Map, Script: c.Script, Teams: []game.Team{0, 1}})
	return c, err
}

// LoadDropped reads a map that was dropped on the window and passes it to use, or
// tells the player why it is none.
func LoadDropped(a *app.App, files fs.FS, name string, use func(Choice)) {
	screen := a.Top()
	app.Go(a, func() (*maps.Map, error) { return maps.LoadFS(files, name) }, func(m *maps.Map, err error) {
		switch {
		case a.Top() != screen:
		case err != nil:
			a.Alert(a.Lang.T("setup.bad_map"), a.Lang.Explain(err))
		default:
			use(Choice{Map: m})
		}
	})
}

// savedMaps reads the player's own maps. One that is damaged is listed with its error.
func savedMaps(dir string) ([]entry, error) {
	files, err := os.ReadDir(dir)
	var saved []entry
	for _, file := range files {
		if ext := strings.ToLower(filepath.Ext(file.Name())); file.IsDir() || ext != ".txt" && ext != ".map" && ext != "" {
			continue
		}
		path := filepath.Join(dir, file.Name())
		e := entry{name: file.Name(), kind: "setup.saved"}
		if e.Map, e.err = maps.Load(path); e.err == nil {
			e.name = e.Map.Name
			e.Script, e.err = script.Beside(path)
		}
		saved = append(saved, e)
	}
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errors.ErrUnsupported) {
		err = nil
	}
	return saved, err
}
