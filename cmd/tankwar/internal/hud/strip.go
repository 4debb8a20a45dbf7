package hud

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

// drawOverlay draws what a small screen has in place of the panel: the state of
// the match over that of the followed tank, and a minimap.
func (h *HUD) drawOverlay(status Status) {
	c, l := h.canvas, &h.Layout
	c.Fill(image.Rect(0, 0, l.screen.Max.X, l.Field.Min.Y), sprite.Night)
	c.Fill(image.Rect(0, l.Field.Min.Y, l.Field.Min.X, l.screen.Max.Y), sprite.Ink)
	c.Fill(image.Rect(l.Field.Max.X, l.Field.Min.Y, l.screen.Max.X, l.screen.Max.Y), sprite.Ink)
	c.Plate(l.strip, sprite.Ink.Alpha(0xd8))
	line := gfx.Rect(l.strip.Min.X+6, l.strip.Min.Y, l.strip.Dx()-12, l.strip.Dy()/2)
	h.drawStripGoal(line.Add(image.Pt(0, 2)))
	h.drawStripTank(line.Add(image.Pt(0, line.Dy())), status)
	if !h.renderer.ShowsWholeMap() {
		h.drawSmallMap()
	}
}

// drawSmallMap draws the minimap on a plate no larger than itself, toward the nearer edges of the screen.
func (h *HUD) drawSmallMap() {
	const finest = 2 // px to a cell
	room, cells := h.Layout.minimap, image.Pt(h.scene.Rules.Width, h.scene.Rules.Height)
	size := cells.Mul(max(min(room.Dx()/cells.X, room.Dy()/cells.Y), finest))
	place := image.Rectangle{Max: size}.Add(room.Min)
	if room.Min.Y > middle(h.Layout.Over).Y {
		place = place.Add(image.Pt(max(room.Dx()-size.X, 0)/2, max(room.Dy()-size.Y, 0)))
	}
	place = place.Intersect(room)
	h.canvas.Plate(place.Inset(-2), sprite.Ink)
	h.renderer.DrawMinimap(place)
}

// lineIcon draws an icon as large as small text in the middle of a line's height, and returns the x after it.
func (h *HUD) lineIcon(name string, x int, line image.Rectangle, color sprite.Color) int {
	k := h.Layout.scale
	h.icon(name, x, middle(line).Y-9*k/2, k, color)
	return x + 11*k
}

func (h *HUD) drawStripGoal(line image.Rectangle) {
	c, rules, v, k := h.canvas, h.scene.Rules, h.scene.View, h.Layout.scale
	seat, y, textY := h.renderer.Followed(), middle(line).Y-gfx.FigureHeight*(k+1)/2, middle(line).Y-gfx.LineHeight*k/2
	figure := func(n, x int, color sprite.Color, align gfx.Align) int {
		return c.Score(n, x, y, gfx.Style{Color: color, Align: align, Scale: k + 1, Bold: true})
	}
	switch {
	case rules.Mode.HasTeams():
		figure(v.TeamScore(rules, 0), h.lineIcon(teamIcon(0), line.Min.X, line, teamColor(0)), teamColor(0), gfx.Left)
		h.drawClock(middle(line).X, y, k+1)
		figure(v.TeamScore(rules, 1), line.Max.X-11*k, teamColor(1), gfx.Right)
		h.lineIcon(teamIcon(1), line.Max.X-9*k, line, teamColor(1))
	case rules.Mode.Versus():
		leader := h.ranking()[0]
		figure(v.Seats[leader].Score, h.lineIcon("ui.crown", line.Min.X, line, h.color(leader)), sprite.Silver, gfx.Left)
		h.drawClock(middle(line).X, y, k+1)
		figure(v.Seats[seat].Score, line.Max.X, h.ink(seat), gfx.Right)
	case h.hasTally():
		looks := goalLooks[v.Objective.Goal.Kind]
		h.drawTallyFigure(h.lineIcon(looks.icon, line.Min.X, line, looks.color), y, gfx.Style{Color: sprite.White, Scale: k + 1, Bold: true})
		c.Number(v.Seats[seat].Score, line.Max.X, textY, h.Layout.small(sprite.White, gfx.Right))
	case rules.Mode.Strafes():
		figure(v.TeamScore(rules, 0), line.Max.X, sprite.White, gfx.Right)
	default:
		x := h.lineIcon("ui.tank", line.Min.X, line, sprite.White)
		if x += 4*k + figure(v.EnemiesLeft+h.enemiesHere(), x, sprite.White, gfx.Left); h.hasWaves() {
			c.Text(h.round(), x, textY, h.Layout.small(sprite.Yellow, gfx.Left))
		}
		c.Number(v.Seats[seat].Score, line.Max.X, textY, h.Layout.small(sprite.White, gfx.Right))
	}
}

func (h *HUD) drawStripTank(line image.Rectangle, status Status) {
	c, rules, seat, k := h.canvas, h.scene.Rules, h.renderer.Followed(), h.Layout.scale
	centre := middle(line).Y
	gauge := gfx.Rect(line.Min.X, centre-3*k, min(max(30, 8*rules.PlayerHP), 80)*k, 6*k)
	h.health(gauge, seat)
	x, y := gauge.Max.X+3*k, centre-gfx.LineHeight*k/2
	if countsLives(rules.Mode) {
		x = h.lineIcon("ui.heart", x, line, sprite.Red)
		x += 3*k + c.Number(h.scene.View.Seats[seat].Lives, x, y, h.Layout.small(sprite.White, gfx.Left))
	}
	if gun := h.scene.View.Tanks[seat].Gun; gun > 0 {
		h.stars(gun, x, centre-9*k/2, k)
		x += 10 * k * game.MaxGun
	}
	if !status.Solo {
		line.Max.X -= 11 * k
		h.lineIcon("ui.signal", line.Max.X+2*k, line, latencyColor(status.Latency))
	}
	end := h.drawEffects(line.Max.X, centre-10)
	if goal := h.goal(); rules.Mode.Versus() && x+gfx.Width(goal, k)+2*k < end {
		c.Text(goal, end-2*k, y, h.Layout.small(sprite.Steel, gfx.Right))
	}
}
