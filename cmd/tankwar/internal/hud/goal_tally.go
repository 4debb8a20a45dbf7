package hud

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
	"tankwar/game/script"
)

// hasTally reports whether the stage's goal has a figure to show in place of the enemies left.
func (h *HUD) hasTally() bool {
	g := &h.scene.View.Objective.Goal
	return g.Open() && goalLooks[g.Kind].tallyKey != ""
}

// tally returns the figure of a goal that has one: units to go, seconds to hold, or cells to drive.
func (h *HUD) tally() int {
	g, tank := &h.scene.View.Objective.Goal, &h.scene.View.Tanks[h.renderer.Followed()]
	if g.Kind != script.Reach && g.Kind != script.Sneak {
		return max(g.Needed-g.Progress, 0)
	}
	if tank.Life < game.Appearing {
		return 0
	}
	cell := tank.Cell()
	return max(g.Place.Min.X-cell.X, cell.X-g.Place.Max.X+1, 0) + max(g.Place.Min.Y-cell.Y, cell.Y-g.Place.Max.Y+1, 0)
}

// drawTallyFigure draws the goal's figure, as a time if it is one.
func (h *HUD) drawTallyFigure(x, y int, style gfx.Style) {
	if h.scene.View.Objective.Goal.Kind == script.Hold {
		h.clock(h.tally(), x, y, style)
	} else {
		h.canvas.Score(h.tally(), x, y, style)
	}
}

// drawTally fills the panel's box for a goal that has a figure.
func (h *HUD) drawTally(box image.Rectangle) {
	g := &h.scene.View.Objective.Goal
	looks := goalLooks[g.Kind]
	h.canvas.Text(h.texts.T(looks.tallyKey), box.Min.X+8, box.Min.Y+2, small(sprite.Steel, gfx.Left))
	h.icon(looks.icon, box.Min.X+8, box.Min.Y+22, 2, looks.color)
	h.drawTallyFigure(box.Max.X-6, box.Min.Y+24, large(sprite.White, gfx.Right))
	bar := gfx.Rect(box.Min.X+8, box.Max.Y-13, box.Dx()-16, 6)
	switch hp, most := h.convoyHealth(); {
	case g.Alarm > 0:
		h.gauge(bar, g.Alarm, game.MaxAlarmSeconds, sprite.Red)
	case most > 0:
		h.gauge(bar, hp, most, render.HealthColor(hp, most))
	case g.Needed > 0:
		h.gauge(bar, min(g.Progress, g.Needed), g.Needed, looks.color)
	}
}

// convoyHealth returns the hit points of the vehicles that are out, and the most that they could have.
func (h *HUD) convoyHealth() (hp, most int) {
	v := h.scene.View
	for slot, mark := range v.Objective.Marks {
		if mark.Role == script.Convoy {
			hp, most = hp+v.Tanks[slot].HP, most+v.Tanks[slot].MaxHP
		}
	}
	return hp, most
}
