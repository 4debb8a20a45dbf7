package editor

import (
	"cmp"
	"image"
	"path/filepath"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/editor/waves"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

const (
	enemyWidth = 190 // px that a button with an enemy needs
	usualCount = 4
	usualHold  = 60 // seconds
	holdStep   = 15 // seconds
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
			w.waves(m, room)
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
		list.Seconds, list.Place = cmp.Or(list.Seconds, usualHold), cmp.Or(list.Place, maps.Point{X: grid.Width / 2, Y: grid.Height / 4})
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
	case m.Opener(row, m.T("editor.waves.place"), m.T("editor.place", "Row", list.Place.Y+1, "Column", list.Place.X+1)):
		w.askPlace(screen)
	}
	if list.HasPlace() && (!grid.Contains(list.Place) || grid.At(list.Place).Object().StopsTanks) {
		note, color = "editor.waves.bad_place", sprite.Orange
	}
	m.Text(room, m.T(note), m.Small(color))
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
func (w *waveList) waves(m *ui.UI, room *image.Rectangle) {
	list := w.doc.draft.Waves()
	for i, wave := range list.Waves {
		m.Label(line(m, room), m.T("hud.wave", "Number", i+1), m.Small(sprite.Yellow))
		places := enemyPlaces(m, room, min(len(wave)+1, waves.MaxGroups))
		for j, group := range wave {
			if enemyButton(m, places[j], group.Kind, kindName(m, group.Kind)+" ×"+strconv.Itoa(group.Count), false) {
				w.askGroup(m, i, j)
			}
		}
		if len(wave) < waves.MaxGroups && m.Button(places[len(wave)], m.T("editor.waves.add_enemies")) {
			w.askGroup(m, i, len(wave))
		}
	}
	if list.Empty() {
		m.Prefer()
	}
	if len(list.Waves) < waves.MaxWaves && m.Button(m.Row(room), m.T("editor.waves.add_wave")) {
		w.askGroup(m, len(list.Waves), 0)
	}
}

// askGroup asks for the count and the kind of a group, which may be one past the last of its wave, as may the wave.
func (w *waveList) askGroup(over *ui.UI, i, j int) {
	list, wave, group := w.doc.draft.Waves(), waves.Wave{}, waves.Group{Kind: waves.Kinds()[0], Count: usualCount}
	if i < len(list.Waves) {
		wave = list.Waves[i]
	}
	exists := j < len(wave)
	if exists {
		group = wave[j]
	}
	over.Modal(func(m *ui.UI) bool {
		pressed := -1
		m.Dialog(860, m.T("hud.wave", "Number", i+1), func(room *image.Rectangle) {
			chosen := false
			for n, place := range enemyPlaces(m, room, len(waves.Kinds())) {
				kind := waves.Kinds()[n]
				if kind == group.Kind {
					m.Prefer()
				}
				if enemyButton(m, place, kind, kindName(m, kind), kind == group.Kind) {
					group.Kind, chosen = kind, true
				}
			}
			const aboutLines = 2 // kept free, so that nothing moves as the text changes
			m.Paragraph(ui.CutTop(room, aboutLines*ui.LinePitch(m.MinScale)), m.Or("", "editor.enemy."+group.Kind.String()), m.Small(sprite.Silver))
			if chosen {
				m.Grab()
			}
			m.Count(m.Row(room), m.T("editor.waves.count"), &group.Count, 1, waves.MaxCount)
			labels := []string{m.T("menu.ok"), m.T("menu.cancel")}
			if exists {
				labels = append(labels, m.T("editor.waves.remove"))
			}
			pressed = m.Buttons(room, labels...)
		})
		m.Hints(m.Hint(input.Up, "menu.move"), m.Hint(input.Accept, "menu.select"), m.Hint(input.Back, "menu.cancel"))
		const ok, remove = 0, 2
		if pressed == remove {
			group.Count = 0
		}
		if pressed == ok || pressed == remove {
			w.doc.draft.SetWaves(list.With(i, wave.With(j, group)))
		}
		return pressed < 0 && !m.Back()
	})
}

func kindName(u *ui.UI, kind game.Kind) string { return u.T("enemy." + kind.String()) }

// enemyPlaces takes the places of n buttons off the top of room, in columns that do not depend on n.
func enemyPlaces(u *ui.UI, room *image.Rectangle, n int) []image.Rectangle {
	columns := max((room.Dx()+ui.Gap)/(enemyWidth+ui.Gap), 1)
	return ui.Grid(room, (n+columns-1)/columns*columns, enemyWidth, max(u.RowHeight, game.CellSize+4))[:n]
}

// enemyButton is a button with the picture of a kind, lit if it is chosen.
func enemyButton(u *ui.UI, r image.Rectangle, kind game.Kind, label string, chosen bool) bool {
	res := u.Control(r, label)
	color := u.Face(r, res)
	if chosen {
		color = sprite.Yellow
		u.Fill(gfx.Rect(r.Min.X+4, r.Max.Y-5, r.Dx()-8, 2), color)
	}
	picture, tick := ui.CutLeft(&r, game.CellSize+ui.Gap), u.Tick()
	u.Paint(func(c *gfx.Canvas) {
		scale := 2
		if c.Sheet().Frame(kind.String(), 0).Dx()*scale > picture.Dx() {
			scale = 1
		}
		defer c.Unclip(c.Clip(picture))
		render.DrawTank(c, kind, 0, 0, game.South, picture.Min.X+picture.Dx()/2+2, picture.Min.Y+picture.Dy()/2-1, scale, tick)
	})
	r.Min.X -= ui.Gap / 2
	u.Fitted(r, label, ui.Body(color))
	if res.Activated() {
		u.Sound(ui.Clicked)
	}
	return res.Activated()
}
