package app

import (
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/cmd/tankwar/internal/tileset"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/protocol"
	"tankwar/net/replay"
)

// Open returns an app that has the player's own files.
func Open() (*App, error) {
	config, data, err := store.Folders()
	if err != nil {
		return nil, fmt.Errorf("there is no folder for the settings (%w): set TANKWAR_HOME to one", err)
	}
	a := New(Folders{config, data})
	a.LoadTiles()
	return a, nil
}

// Replays returns the store of the player's replays.
func (a *App) Replays() *replay.Store { return new(store.Replays(a.Folders.Replays())) }

// ReportFiles opens a dialog if the settings or the progress could not be read.
func (a *App) ReportFiles() {
	if problem := cmp.Or(a.Settings.Problem(), a.Progress.Problem()); problem != "" {
		slog.Warn(problem)
		a.Alert(a.Lang.T("app.file_title"), problem)
	}
}

// Name returns what the player is called: the Alias, the name in the settings, or else the login name.
func (a *App) Name() string {
	clean := func(name string) string { return protocol.Clean(name, protocol.MaxNameLength) }
	return cmp.Or(clean(a.Alias), clean(a.Settings.Value.Name), clean(os.Getenv("USER")), clean(os.Getenv("USERNAME")), a.Lang.T("app.player"))
}

// ApplyVolumes makes the sound follow the settings.
func (a *App) ApplyVolumes() {
	v := a.Settings.Value.Sound
	a.Sound.SetVolumes(float64(v.Effects)/100, float64(v.Music)/100)
}

// LoadTiles makes Tiles follow the settings, in the background.
func (a *App) LoadTiles() {
	name := a.Settings.Value.Display.TileSet
	dir := name
	if name != "" && !filepath.IsAbs(name) {
		dir = filepath.Join(a.Folders.TileSets(), name)
	}
	Go(a, func() (tileset.Set, error) { return tileset.Load(dir) }, func(tiles tileset.Set, err error) {
		if name != a.Settings.Value.Display.TileSet {
			return
		}
		if err != nil {
			a.Toast(a.Lang.T("app.bad_tiles", "Cause", a.Lang.Explain(err)))
		}
		a.Tiles = tiles
		a.TilesChanged++
	})
}

// NewRenderer returns a renderer that has the player's settings and tile set as they are now.
func (a *App) NewRenderer() *render.Renderer {
	r := render.New(a.Canvas)
	r.Options = a.RenderOptions()
	r.SetTiles(a.Tiles)
	return r
}

// RenderOptions returns how the settings ask for a battle to be drawn.
func (a *App) RenderOptions() render.Options {
	s := &a.Settings.Value
	return render.Options{
		Margin: s.Play.CameraMargin, NoShake: !s.Display.Shake, Calm: s.Display.LessFlashing,
		NoTags: !s.Play.NameTags,
	}
}

func (a *App) feedback(f ui.Feedback) {
	a.Sound.Play([...]sound.Effect{ui.Moved: sound.Move, ui.Clicked: sound.Click, ui.WentBack: sound.Back, ui.Refused: sound.Refuse}[f])
}
