package editor

import (
	"image"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/editor/waves"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

// wavesMode is the mode in which a list of waves is played.
const wavesMode = game.Classic

// trial plays the map as it is drawn, with its list of waves or else the script beside its file.
type trial struct {
	app      *app.App
	doc      *document
	canvas   *canvas
	reviewer *reviewer // for the gates that the script opens
	disk     *queue
	play     func(game.Setup) error

	last game.Mode // has the focus when the player is next asked
}

// begin plays the map, after asking in which mode if it suits several, or says what stands in the way.
func (t *trial) begin(u *ui.UI) {
	t.doc.draft.End()
	m := t.doc.draft.Map().Clone()
	m.Name = t.doc.title()
	if problems := t.reviewer.ofScript.result.Script.Opened(m).Check(); !problems.Playable() {
		fault := problems[0].Fault
		t.canvas.show(problems[0].At)
		t.app.Alert(u.T("editor.unplayable"), faultName(u.Catalog, fault)+"\n"+remedy(u.Catalog, fault))
		return
	}
	switch modes := matchfiles.Modes(m); {
	case !t.doc.draft.Waves().Empty():
		t.start(u, m, wavesMode)
	case len(modes) == 1:
		t.start(u, m, modes[0])
	default:
		t.askMode(u, m, modes)
	}
}

func (t *trial) askMode(u *ui.UI, drawn *maps.Map, modes []game.Mode) {
	u.Modal(func(m *ui.UI) bool {
		open := true
		m.Dialog(560, m.T("editor.which_mode"), func(room *image.Rectangle) {
			for i, place := range ui.Grid(room, len(modes), 240, m.RowHeight) {
				if modes[i] == t.last {
					m.Prefer()
				}
				if m.Button(place, setup.ModeName(m.Catalog, modes[i])) {
					t.start(u, drawn, modes[i])
					open = false
				}
			}
			open = m.Buttons(room, m.T("menu.cancel")) < 0 && open
		})
		m.Hints(m.Hint(input.Accept, "editor.play"), m.Hint(input.Back, "menu.cancel"))
		return open && !m.Back()
	})
}

func (t *trial) start(u *ui.UI, m *maps.Map, mode game.Mode) {
	t.last = mode
	path, own, list := t.doc.file.Path, t.doc.ownWaves(), t.doc.draft.Waves()
	await(t.disk, u, func() (*script.Script, error) {
		switch {
		case mode.Versus():
			return nil, nil
		case own:
			return waves.Compile(m.Name+script.Extension, list.Script())
		}
		found, err := scriptBeside(path)
		return found.Script, err
	}, func(stage *script.Script, err error) {
		if err == nil {
			err = t.play(game.Setup{Mode: mode, Map: m, Script: stage})
		}
		if err != nil {
			t.app.Alert(u.T("editor.unplayable"), u.Explain(err))
		}
	})
}
