package editor

import (
	"cmp"
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/editor/waves"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
)

const (
	enemyWidth = 190 // px that a button with an enemy needs
	usualCount = 4
)

// askGroup asks, in a dialog over the list's, for the enemy, the count and the place of a group.
// That may be one past the last of its wave, as may the wave.
func (w *waveList) askGroup(screen, over *ui.UI, i, j int) {
	list, wave, group := w.doc.draft.Waves(), waves.Wave{}, waves.Group{Enemy: waves.Enemies()[0].Name, Count: usualCount}
	if i < len(list.Waves) {
		wave = list.Waves[i]
	}
	exists := j < len(wave)
	if exists {
		group = wave[j]
	}
	keep := func() { w.doc.draft.SetWaves(list.With(i, wave.With(j, group))) }
	over.Modal(func(m *ui.UI) bool {
		pressed, moves := -1, false
		m.Dialog(860, m.T("hud.wave", "Number", i+1), func(room *image.Rectangle) {
			moves = w.editGroup(m, room, &group)
			labels := []string{m.T("menu.ok"), m.T("menu.cancel")}
			if exists {
				labels = append(labels, m.T("editor.waves.remove"))
			}
			pressed = m.Buttons(room, labels...)
		})
		m.Hints(m.Hint(input.Up, "menu.move"), m.Hint(input.Accept, "menu.select"), m.Hint(input.Back, "menu.cancel"))
		const ok, remove = 0, 2
		switch {
		case moves:
			w.canvas.ask(group.Place, func(p maps.Point, chosen bool) {
				if chosen {
					group.Place = p
				}
				keep()
				w.show(screen)
			})
		case pressed == remove:
			group.Count = 0
			keep()
		case pressed == ok:
			keep()
		}
		return pressed < 0 && !moves && !m.Back()
	})
}

// editGroup lays out the choices for a group, and reports whether the player wants to choose its place.
func (w *waveList) editGroup(m *ui.UI, room *image.Rectangle, group *waves.Group) (moves bool) {
	grid, chosen := w.doc.draft.Map(), false
	for n, place := range enemyPlaces(m, room, len(waves.Enemies())) {
		enemy := waves.Enemies()[n]
		if enemy.Name == group.Enemy {
			m.Prefer()
		}
		if !enemyButton(m, place, enemy, enemyName(m, enemy), enemy.Name == group.Enemy) {
			continue
		}
		if enemy.Placed && !group.Sort().Placed {
			group.Count, group.Place = 1, cmp.Or(group.Place, usualPlace(grid))
		}
		group.Enemy, group.Count, chosen = enemy.Name, min(group.Count, enemy.Most), true
	}
	enemy := group.Sort()
	about, color := m.Or("", "editor.enemy."+enemy.Name), sprite.Silver
	if enemy.Placed && !canStand(grid, group.Place) && (enemy.Radius <= game.TankRadius || !grid.Contains(group.Place)) {
		about, color = m.T("editor.waves.bad_place"), sprite.Orange
	}
	const aboutLines = 2 // kept free, so that nothing moves as the text changes
	m.Paragraph(ui.CutTop(room, aboutLines*ui.LinePitch(m.MinScale)), about, m.Small(color))
	if chosen {
		m.Grab()
	}
	m.Count(m.Row(room), m.T("editor.waves.count"), &group.Count, 1, enemy.Most)
	row := m.Row(room)
	if !enemy.Placed {
		m.Label(row, m.T("editor.waves.by_entries"), m.Small(sprite.Steel))
		return false
	}
	return m.Opener(row, m.T("editor.waves.place"), placeName(m, group.Place))
}

func enemyName(u *ui.UI, e waves.Enemy) string { return u.Or(u.Catalog.Text(e.Title), "enemy."+e.Name) }

// enemyPlaces takes the places of n buttons off the top of room, in columns that do not depend on n.
func enemyPlaces(u *ui.UI, room *image.Rectangle, n int) []image.Rectangle {
	columns := max((room.Dx()+ui.Gap)/(enemyWidth+ui.Gap), 1)
	return ui.Grid(room, (n+columns-1)/columns*columns, enemyWidth, max(u.RowHeight, game.CellSize+4))[:n]
}

// enemyButton is a button with the picture of an enemy, lit if it is chosen.
func enemyButton(u *ui.UI, r image.Rectangle, e waves.Enemy, label string, chosen bool) bool {
	res := u.Control(r, label)
	color := u.Face(r, res)
	if chosen {
		color = sprite.Yellow
		u.Fill(gfx.Rect(r.Min.X+4, r.Max.Y-5, r.Dx()-8, 2), color)
	}
	picture, tick := ui.CutLeft(&r, game.CellSize+ui.Gap).Add(image.Pt(2, -1)), u.Tick()
	u.Paint(func(c *gfx.Canvas) {
		defer c.Unclip(c.Clip(picture.Inset(1)))
		drawEnemy(c, e, picture, tick)
	})
	r.Min.X -= ui.Gap / 2
	u.Fitted(r, label, ui.Body(color))
	if res.Activated() {
		u.Sound(ui.Clicked)
	}
	return res.Activated()
}

// drawEnemy draws an enemy in the middle of r: as large as in battle, or halved until it fits.
func drawEnemy(c *gfx.Canvas, e waves.Enemy, r image.Rectangle, tick int) {
	src := c.Sheet().Frames(e.Look).Facing(int(game.South)).At(tick / 4)
	size := src.Size().Mul(2)
	for size.X > r.Dx()+ui.Gap || size.Y > r.Dy()+ui.Gap {
		size = size.Div(2)
	}
	c.Stretch(src, ui.Centred(r, size.X, size.Y), gfx.Plain)
}
