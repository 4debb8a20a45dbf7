package hud

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// The widths of a projector's board, in px at scale 1.
const (
	leastBoard = 200
	mostBoard  = 300
)

// Project lays a battle out for a room full of people: the whole map, and beside it a board that can be read from afar.
func Project(m ui.Metrics, rules *game.Rules) Layout {
	screen, safe, k := m.Screen, m.Safe, m.MinScale
	spare := safe.Dx() - screen.Dy()*rules.Width/rules.Height
	edge := safe.Max.X - min(max(spare, leastBoard*k), mostBoard*k)
	l := Layout{Field: screen, Panel: screen, Projected: true, scale: k}
	l.Field.Max.X, l.Panel.Min.X = edge, edge
	l.Over = l.Field.Intersect(safe)
	l.Clear, l.notices = l.Over, l.Over.Inset(4)
	l.Hints = image.Rect(edge, safe.Max.Y-8-2*(14+10*k), safe.Max.X, safe.Max.Y)
	l.Latency = image.Rect(edge+10, l.Hints.Min.Y-12-10*k, safe.Max.X-6, l.Hints.Min.Y-2)
	return l
}

// drawBoard draws the projector's board: what is played, how it stands, and everyone in order.
func (h *HUD) drawBoard(status Status) {
	c, l, rules, v, k := h.canvas, &h.Layout, h.scene.Rules, h.scene.View, h.Layout.scale
	room := image.Rect(l.Latency.Min.X, l.Over.Min.Y+6*k, l.Latency.Max.X, l.Latency.Min.Y)
	line := func(text string, scale int, color sprite.Color) {
		h.lines = gfx.Wrap(h.lines[:0], text, room.Dx(), scale)
		for _, text := range h.lines {
			c.Text(text, middle(room).X, room.Min.Y, gfx.Style{Color: color, Scale: scale, Align: gfx.Centre})
			room.Min.Y += (gfx.LineHeight + 1) * scale
		}
	}
	line(h.heading(), 2*k, sprite.Yellow)
	if rules.Stage > 0 {
		line(h.texts.T("hud.stage", "Number", rules.Stage), k, sprite.Silver)
	}
	if status.Series != "" {
		line(status.Series, k, sprite.Silver)
	}
	if rules.Mutator != game.NoMutator {
		line(h.texts.T(h.match.mutatorKey), k, sprite.Pink)
	}
	room.Min.Y += 6 * k
	box := ui.CutTop(&room, 44*k)
	h.well(box)
	figure := func(n, x int, color sprite.Color) {
		c.Score(n, x, middle(box).Y-gfx.FigureHeight*3*k/2, gfx.Style{Color: color, Scale: 3 * k, Bold: true, Align: gfx.Centre})
	}
	switch {
	case rules.Mode.HasTeams():
		figure(v.TeamScore(rules, 0), box.Min.X+box.Dx()/6, teamColor(0))
		figure(v.TeamScore(rules, 1), box.Max.X-box.Dx()/6, teamColor(1))
		h.drawClock(middle(box).X, middle(box).Y-gfx.FigureHeight*k, 2*k)
	case rules.Mode.Versus():
		h.drawClock(middle(box).X, middle(box).Y-gfx.FigureHeight*3*k/2, 3*k)
	case h.hasTally():
		looks := goalLooks[v.Objective.Goal.Kind]
		h.drawTallyFigure(middle(box).X, middle(box).Y-gfx.FigureHeight*3*k/2, gfx.Style{Color: sprite.White, Scale: 3 * k, Bold: true, Align: gfx.Centre})
		line(h.texts.T(looks.tallyKey), k, looks.color)
	case rules.Mode.Strafes():
		figure(v.TeamScore(rules, 0), middle(box).X, sprite.White)
	default:
		figure(v.EnemiesLeft+h.enemiesHere(), middle(box).X, sprite.White)
		line(h.texts.T("hud.enemies"), k, sprite.Steel)
	}
	if rules.Rounds > 0 || h.hasWaves() {
		line(h.round(), k, sprite.Silver)
	}
	if rules.Mode.Versus() {
		line(h.goal(), k, sprite.Steel)
	}
	if h.hasObjectiveLine() {
		h.drawObjectiveLine(ui.CutTop(&room, gfx.LineHeight*k))
	}
	room.Min.Y += 4 * k
	seats := h.ranking()
	pitch := min(room.Dy()/len(seats), boardPitch*k)
	for i, seat := range seats {
		h.drawBoardRow(gfx.Rect(room.Min.X, room.Min.Y+i*pitch, room.Dx(), pitch-2*k), seat)
	}
}

// drawBoardRow draws a seat's tank, name and score, as large as the row has room for.
func (h *HUD) drawBoardRow(row image.Rectangle, seat int) {
	k, score := h.Layout.scale, h.scene.View.Seats[seat].Score
	scale := min(max(row.Dy()/(gfx.LineHeight+2), 1), 2*k)
	tank, y := min(max(row.Dy()/(game.TankRadius+4), 1), scale), middle(row).Y
	h.well(row)
	h.portrait(seat, row.Min.X+13*tank, y, tank)
	style := gfx.Style{Color: sprite.White, Scale: scale, Bold: true, Align: gfx.Right}
	if h.scene.Rules.Mode.Scoring() == game.ByPoints { // which run to many figures
		style.Scale = min(scale, k)
	}
	x, end := row.Min.X+26*tank, row.Max.X-4*k
	end -= 4*k + h.canvas.Score(score, end, y-gfx.FigureHeight*style.Scale/2, style)
	for scale > k && gfx.Width(h.name(seat), scale)+12*scale > end-x {
		scale--
	}
	h.label(seat, x, y-gfx.LineHeight*scale/2, end-x, scale)
}
