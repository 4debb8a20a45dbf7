package hud

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
)

func (h *HUD) drawPanel(status Status) {
	frame := h.Layout.minimap
	goal := gfx.Rect(frame.Min.X, frame.Min.Y-4-goalHeight, frame.Dx(), goalHeight)
	h.drawTitle(goal.Min.X, goal.Max.X, goal.Min.Y-titleHeight)
	if h.hasObjectiveLine() {
		line := gfx.Rect(goal.Min.X, goal.Max.Y-2, goal.Dx(), gfx.LineHeight)
		h.well(goal.Union(line.Add(image.Pt(0, 4))))
		h.drawObjectiveLine(line)
		frame.Min.Y += line.Dy() + 2
	} else {
		h.well(goal)
	}
	switch mode := h.scene.Rules.Mode; {
	case mode.HasTeams():
		h.drawTeamGoal(goal)
	case mode.Versus():
		h.drawVersusGoal(goal)
	case h.hasTally():
		h.drawTally(goal)
	case mode.Strafes():
		h.drawScoreGoal(goal)
	default:
		h.drawEnemiesLeft(goal)
	}
	h.drawSeats()
	h.well(frame)
	h.renderer.DrawMinimap(frame.Inset(4))
	h.drawLatency(status, h.drawEffects(h.Layout.Latency.Max.X, h.Layout.Latency.Min.Y+1))
}

func (h *HUD) drawTitle(left, right, top int) {
	c, rules := h.canvas, h.scene.Rules
	title := h.heading()
	if rules.Stage > 0 {
		title = h.texts.T("hud.stage", "Number", rules.Stage)
	}
	style := large(sprite.Yellow, gfx.Left)
	style.Edge = gfx.Shadow
	end := left + c.Text(gfx.Fit(title, right-left, 2), left, top+2, style)
	if rules.Stage > 0 {
		end += 4 + c.Text("/", end+4, top+14, small(sprite.Steel, gfx.Left))
		end += c.Number(rules.Stages, end, top+14, small(sprite.Steel, gfx.Left))
	}
	note, color := h.texts.T(h.match.levelKey), sprite.Steel
	if rules.Mutator != game.NoMutator {
		note, color = h.texts.T(h.match.mutatorKey), sprite.Pink
	} else if rules.Mode.Versus() {
		return
	}
	if end+6+gfx.Width(note, 1) <= right {
		c.Text(note, right, top+14, small(color, gfx.Right))
	}
}

// enemiesHere counts the enemies on the field.
func (h *HUD) enemiesHere() (here int) {
	v := h.scene.View
	for _, tank := range v.Tanks[len(v.Seats)+h.scene.Rules.Allies:] {
		if tank.Life != game.Gone && tank.Life != game.Exploding && !h.scene.Rules.IsPart(&tank) {
			here++
		}
	}
	return here
}

// drawEnemiesLeft shows a tank for each enemy still to beat: bright on the field, dim in the queue.
func (h *HUD) drawEnemiesLeft(box image.Rectangle) {
	const across, most, step = 10, 30, 12
	here := h.enemiesHere()
	all := h.scene.View.EnemiesLeft + here
	if h.hasWaves() {
		h.canvas.Text(h.round(), box.Max.X-6, box.Min.Y+2, small(sprite.Yellow, gfx.Right))
	}
	h.canvas.Text(h.texts.T("hud.enemies"), box.Min.X+8, box.Min.Y+2, small(sprite.Steel, gfx.Left))
	h.canvas.Score(all, box.Max.X-6, box.Min.Y+26, large(sprite.White, gfx.Right))
	for i := range min(all, most) {
		color := sprite.Iron
		if i < here {
			color = sprite.White
		}
		h.icon("ui.tank", box.Min.X+8+i%across*step, box.Min.Y+22+i/across*step, 1, color)
	}
}

// drawScoreGoal shows the team's points, and how long it has lasted.
func (h *HUD) drawScoreGoal(box image.Rectangle) {
	c, v := h.canvas, h.scene.View
	c.Text(h.texts.T("hud.score"), box.Min.X+8, box.Min.Y+4, small(sprite.Steel, gfx.Left))
	h.clock(max(int(v.Tick)-game.CountdownTicks, 0)/game.TicksPerSecond, box.Max.X-8, box.Min.Y+7, small(sprite.Silver, gfx.Right))
	c.Score(v.TeamScore(h.scene.Rules, 0), box.Max.X-8, box.Min.Y+30, large(sprite.White, gfx.Right))
}

func (h *HUD) drawVersusGoal(box image.Rectangle) {
	h.drawClock(middle(box).X, box.Min.Y+12, 2)
	if h.scene.Rules.Rounds == 0 {
		h.canvas.Text(h.goal(), middle(box).X, box.Min.Y+40, small(sprite.Steel, gfx.Centre))
		return
	}
	h.canvas.Text(h.round(), box.Min.X+8, box.Min.Y+40, small(sprite.Silver, gfx.Left))
	h.canvas.Text(h.goal(), box.Max.X-8, box.Min.Y+40, small(sprite.Steel, gfx.Right))
}

func (h *HUD) drawTeamGoal(box image.Rectangle) {
	h.drawVersusGoal(box)
	for team, x := range [2]int{box.Min.X + 24, box.Max.X - 24} {
		score := h.scene.View.TeamScore(h.scene.Rules, game.Team(team))
		h.canvas.Score(score, x, box.Min.Y+32, large(sprite.TeamColor(team), gfx.Centre))
		h.teamMark(game.Team(team), x-9, box.Min.Y+7, 2)
	}
}

// drawClock shows the time that the match has left or, if it has no limit, the objective's clock.
func (h *HUD) drawClock(x, y, scale int) {
	const hurry = 30 // seconds
	v, color := h.scene.View, sprite.White
	seconds := wholeSeconds(v.TimeLeft(h.scene.Rules))
	urgent := seconds <= hurry
	if h.scene.Rules.TimeLimit == 0 {
		seconds = v.Objective.Clock
		_, urgent = v.Objective.Zone(game.NextZone)
	}
	if urgent {
		color = sprite.Orange
	}
	h.clock(seconds, x, y, gfx.Style{Color: color, Align: gfx.Centre, Scale: scale, Bold: true})
}

// goal says in a few words what wins a versus match.
func (h *HUD) goal() string {
	if limit := h.scene.Rules.ScoreLimit; limit > 0 {
		return h.texts.T("hud.first_to", "Score", limit)
	}
	return h.texts.Or(h.texts.T("hud.top_score"), h.match.goalKey)
}

// drawEffects shows the power-ups that are at work, from x leftward, and returns where they end.
func (h *HUD) drawEffects(x, y int) int {
	v, followed := h.scene.View, h.renderer.Followed()
	team := h.scene.Rules.TeamOf(followed)
	fortified := game.Off
	if int(team) < len(v.Fortified) {
		fortified = v.Fortified[team]
	}
	for _, effect := range [...]struct {
		icon  string
		state game.Effect
	}{{"item.shield", v.Tanks[followed].Shield}, {"item.freeze", v.Freeze}, {"item.fortify", fortified}} {
		if effect.state != game.Off {
			x -= 20
			h.icon(effect.icon, x, y, 1, render.Waning(effect.state == game.Ending, h.renderer.Options.Calm, h.match.tick))
		}
	}
	return x
}

// drawLatency keeps left of end.
func (h *HUD) drawLatency(status Status, end int) {
	if status.Solo {
		return
	}
	left, top := h.Layout.Latency.Min.X, h.Layout.Latency.Min.Y+2
	x, color := left+14, latencyColor(status.Latency)
	if status.Latency <= 0 {
		h.icon("ui.signal", left, top+4, 1, sprite.Iron)
		return
	}
	h.icon("ui.signal", left, top+4, 1, color)
	x += 6 + h.measure(milliseconds(status.Latency), " ms", x, top, small(color, gfx.Left))
	source := h.texts.T("hud.round_trip")
	if status.ICMP {
		source = h.texts.T("hud.ping")
	}
	h.drawPath(status.Path, source, x, top, end)
}
