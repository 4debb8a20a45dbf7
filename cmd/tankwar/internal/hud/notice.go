package hud

import (
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

// billingTicks is the tick until which a match says what it is.
const billingTicks = game.CountdownTicks + 2*game.TicksPerSecond

// notice is a few words on a plate, at the top of the field.
type notice struct {
	icon  string // none if empty
	tint  sprite.Color
	text  string
	color sprite.Color
	scale int
	edge  sprite.Color
}

// drawNotices stacks what the players should know now from y down, and returns the y below it.
func (h *HUD) drawNotices(y int, status *Status) int {
	scale := h.Layout.glance()
	if h.match.tick < billingTicks {
		y = h.drawNotice(y, notice{text: status.Billing, color: sprite.White, scale: scale})
		if h.scene.Rules.Mutator != game.NoMutator {
			y = h.drawNotice(y, notice{icon: "ui.dice", tint: sprite.Pink, text: h.texts.T(h.match.mutatorKey), color: sprite.Pink, scale: 2, edge: sprite.Pink})
			y = h.drawNotice(y, notice{text: h.texts.T(h.match.mutatorAboutKey), color: sprite.White, scale: scale})
		}
	}
	if h.scene.View.Result != game.Running {
		return y
	}
	y = h.drawGoalNotices(h.drawNotice(y, h.task()), status.Keys)
	if h.Layout.Compact() && h.objectiveHasNews() {
		k := h.Layout.scale
		line := gfx.Rect(middle(h.Layout.notices).X-100*k, y, 200*k, gfx.LineHeight*k)
		h.canvas.Plate(line, sprite.Ink.Alpha(0xb0))
		h.drawObjectiveLine(line)
		y = line.Max.Y + 2
	}
	y = h.drawNotice(y, h.lesson(status))
	return h.drawNotice(y, h.warning())
}

// drawNotice draws a notice, if it has a text, from y down. It returns the y below it.
func (h *HUD) drawNotice(y int, n notice) int {
	const pad = 6
	if n.text == "" {
		return y
	}
	c, column, indent := h.canvas, h.Layout.notices, 0
	icon := c.Sheet().Frame(n.icon, 0)
	zoom := min(n.scale, max(18/icon.Dy(), 1))
	if n.icon != "" {
		indent = icon.Dx()*zoom + pad
	}
	h.lines = gfx.Wrap(h.lines[:0], n.text, column.Dx()-2*pad-indent, n.scale)
	width, pitch := 0, 4+12*n.scale
	for _, line := range h.lines {
		width = max(width, gfx.Width(line, n.scale))
	}
	width += indent + 2*pad
	box := gfx.Rect(middle(column).X-width/2, y, width, len(h.lines)*pitch+4)
	c.Plate(box, sprite.Ink.Alpha(0xc0))
	if n.edge != sprite.Clear {
		c.Border(box, n.scale, n.edge)
	}
	if n.icon != "" {
		c.Frame(icon, box.Min.X+pad, middle(box).Y-icon.Dy()*zoom/2, zoom, n.tint)
	}
	for i, line := range h.lines {
		c.Text(line, box.Min.X+pad+indent, y+2+i*pitch+(pitch-gfx.LineHeight*n.scale)/2, gfx.Style{Color: n.color, Scale: n.scale})
	}
	return box.Max.Y + 2
}

// warning tells this screen's players of a danger that they can still avoid.
func (h *HUD) warning() notice {
	n := notice{icon: "ui.warn", tint: sprite.Orange, color: sprite.White, scale: 2, edge: sprite.Orange}
	switch {
	case h.match.tick < h.match.warnUntil && h.scene.View.InPlay():
		n.text = h.texts.T("hud.own_base")
	case slices.ContainsFunc(h.scene.Local, h.scene.InDanger):
		n.text = h.texts.T("hud.get_inside")
	}
	return n
}
