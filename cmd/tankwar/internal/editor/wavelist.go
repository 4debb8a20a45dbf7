package editor

import (
	"cmp"
	"image"
	"path/filepath"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/editor/waves"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game/script"
	"tankwar/maps"
)

const (
	usualHold = 60 // seconds
	holdStep  = 15 // seconds
)

// waveList is the dialog in which the player sets a goal and lists the waves. Each change is a step of the draft.
type waveList struct {
	doc    *document
	canvas *canvas
	disk   *queue
	trial  *trial
}

// open shows the list, as the file has it unless it has been changed here.
func (w *waveList) open(u *ui.UI) {
	if w.doc.ownWaves() {
		w.show(u)
		return
	}
	path := w.doc.file.Path
	await(w.disk, u, func() (waves.List, error) {
		if list, ok := listBeside(path); ok {
			return list, nil
		}
		return waves.List{}, errByHand
	}, func(list waves.List, err error) {
		w.doc.draft.LoadWaves(list)
		if w.doc.file.Waves = list.Script(); err != nil {
			u.Ask(u.T("editor.waves.by_hand"), u.T("editor.waves.left_alone", "File", filepath.Base(matchfiles.ScriptPath(path))))
			return
		}
		w.show(u)
	})
}

func (w *waveList) show(u *ui.UI) {
	u.Modal(func(m *ui.UI) bool {
		var play, done bool
		m.Dialog(860, m.T("editor.waves.title"), func(room *image.Rectangle) {
			w.goal(u, m, room)
			w.waves(u, m, room)
			room.Min.Y += ui.Gap
			row := m.Row(room)
			play, done = m.Primary(ui.Column(row, 0, 2), m.T("editor.play")), m.Button(ui.Column(row, 1, 2), m.T("menu.done"))
		})
		if m.Hints(); play {
			w.trial.begin(u)
		}
		return !play && !done && !m.Back() && w.canvas.asking == nil
	})
}

// goal lays out the goal and what it needs in m, a dialog over the screen.
func (w *waveList) goal(screen, m *ui.UI, room *image.Rectangle) {
	list, grid := w.doc.draft.Waves(), w.doc.draft.Map()
	key := func(g script.Goal) string { return cmp.Or(g.String(), "none") }
	if ui.Choose(m, m.Row(room), m.T("editor.waves.goal"), &list.Goal, waves.Goals, func(g script.Goal) string { return m.T("editor.goal." + key(g)) }) {
		list.Seconds, list.Place = cmp.Or(list.Seconds, usualHold), cmp.Or(list.Place, usualPlace(grid))
		w.doc.draft.SetWaves(list)
	}
	// Every goal takes as much room, so that the chooser stays under the pointer.
	row, note, color := m.Row(room), "editor.waves.come_round", sprite.Steel
	switch {
	case list.Goal == script.NoGoal:
		row = row.Union(row.Add(image.Pt(0, ui.Gap+m.TextHeight(m.T(note), row.Dx(), m.Small(color)))))
		if note = "editor.waves.in_turn"; list.Empty() {
			note = "editor.waves.none"
		}
		m.Paragraph(row, m.T(note), ui.Body(color))
		room.Min.Y = row.Max.Y + ui.Gap
		return
	case list.Goal == script.Hold:
		if step := m.Stepper(row, m.T("editor.waves.time"), setup.Clock(list.Seconds)); step != 0 {
			list.Seconds = min(max(list.Seconds+step*holdStep, holdStep), script.MaxHoldSeconds)
			w.doc.draft.SetWaves(list)
		}
	case m.Opener(row, m.T("editor.waves.place"), placeName(m, list.Place)):
		w.askPlace(screen)
	}
	if list.HasPlace() && !canStand(grid, list.Place) {
		note, color = "editor.waves.bad_place", sprite.Orange
	}
	m.Text(room, m.T(note), m.Small(color))
}

func usualPlace(grid *maps.Map) maps.Point { return maps.Point{X: grid.Width / 2, Y: grid.Height / 4} }

func placeName(u *ui.UI, p maps.Point) string {
	return u.T("editor.place", "Row", p.Y+1, "Column", p.X+1)
}

func canStand(grid *maps.Map, p maps.Point) bool {
	return grid.Contains(p) && !grid.At(p).Object().StopsTanks
}

// askPlace lets the player choose the goal's place on the map, and then shows the list again.
func (w *waveList) askPlace(screen *ui.UI) {
	w.canvas.ask(w.doc.draft.Waves().Place, func(p maps.Point, chosen bool) {
		if list := w.doc.draft.Waves(); chosen {
			list.Place = p
			w.doc.draft.SetWaves(list)
		}
		w.show(screen)
	})
}

// waves lays out each wave as a button for each of its groups, and buttons for more.
func (w *waveList) waves(screen, m *ui.UI, room *image.Rectangle) {
	list := w.doc.draft.Waves()
	for i, wave := range list.Waves {
		m.Label(line(m, room), m.T("hud.wave", "Number", i+1), m.Small(sprite.Yellow))
		places := enemyPlaces(m, room, min(len(wave)+1, waves.MaxGroups))
		for j, group := range wave {
			if enemyButton(m, places[j], group.Sort(), enemyName(m, group.Sort())+" ×"+strconv.Itoa(group.Count), false) {
				w.askGroup(screen, m, i, j)
			}
		}
		if len(wave) < waves.MaxGroups && m.Button(places[len(wave)], m.T("editor.waves.add_enemies")) {
			w.askGroup(screen, m, i, len(wave))
		}
	}
	if list.Empty() {
		m.Prefer()
	}
	if len(list.Waves) < waves.MaxWaves && m.Button(m.Row(room), m.T("editor.waves.add_wave")) {
		w.askGroup(screen, m, len(list.Waves), 0)
	}
}
