package hud

import (
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

const (
	feedLines     = 5
	feedTicks     = 5 * game.TicksPerSecond
	feedTextWidth = 156 // px, for each half of a line
	warningTicks  = 2 * game.TicksPerSecond
)

// feedLine is who did what to whom.
type feedLine struct {
	tick                          int
	actor, icon, object           string
	actorColor, tint, objectColor sprite.Color
	local                         bool // it concerns a player at this screen
}

// report puts an event in the feed, if it is news to the players.
func (h *HUD) report(e game.Event) {
	line := feedLine{tick: int(e.Tick), tint: sprite.White, objectColor: sprite.White}
	switch e.Kind {
	case game.Killed:
		if !h.scene.IsSeat(e.Target) && !e.Unit.IsBoss() {
			return
		}
		line.icon, line.object, line.objectColor = "ui.skull", h.texts.T(enemyKey(e.Unit)), h.ink(e.Target)
		if h.scene.IsSeat(e.Target) {
			line.object = h.name(e.Target)
		}
	case game.PickedUp:
		line.icon, line.tint, line.object = "ui.star", sprite.Yellow, ItemName(h.texts, e.Item)
	case game.BaseFell:
		line.icon, line.object = "ui.flag", h.texts.T("hud.base_fell")
		if h.ownsBase(e.Actor, e.Pos) {
			line.object, line.objectColor = h.texts.T("hud.own_base_fell"), sprite.Orange
		}
	case game.BaseGrazed:
		if h.scene.IsLocal(e.Actor) {
			h.match.warnUntil = h.match.tick + warningTicks
		}
		return
	default:
		return
	}
	line.actor, line.actorColor = gfx.Shorten(h.actor(e.Actor), feedTextWidth, 1), h.ink(e.Actor)
	line.object = gfx.Shorten(line.object, feedTextWidth, 1)
	line.local = h.scene.IsLocal(e.Actor) || h.scene.IsLocal(e.Target)
	copy(h.match.feed[1:], h.match.feed[:])
	h.match.feed[0] = line
}

// actor returns what to call the player or the enemy in a slot, or "" for game.NoSlot.
func (h *HUD) actor(slot int) string {
	tanks := h.scene.View.Tanks
	switch {
	case slot < 0 || slot >= len(tanks):
		return ""
	case h.scene.IsSeat(slot):
		return h.name(slot)
	case tanks[slot].Kind == game.Player: // the slot is empty: the shot outlived its tank
		return h.texts.T("hud.enemy")
	}
	return h.texts.T(enemyKey(tanks[slot].Kind))
}

// ownsBase reports whether the base at a point is that of a seat's own side.
func (h *HUD) ownsBase(seat int, at game.Point) bool {
	rules, cell := h.scene.Rules, at.Cell()
	return h.scene.IsSeat(seat) && slices.Contains(rules.Bases, game.BaseSite{X: cell.X, Y: cell.Y, Team: rules.TeamOf(seat)})
}

// drawFeed lists the latest events down the field's right edge. Each slides in and out.
func (h *HUD) drawFeed(y int) {
	const slideTicks, pad = 8, 7
	c := h.canvas
	for _, line := range h.match.feed {
		age := max(h.match.tick-line.tick, 0)
		if line.icon == "" || age >= feedTicks {
			continue
		}
		span := gfx.Width(line.object, 1) + 9 + 3*pad
		if line.actor != "" {
			span += gfx.Width(line.actor, 1) + pad
		}
		hidden := max(slideTicks-min(age, feedTicks-age), 0)
		box := gfx.Rect(fieldWidth-8-span+span*hidden/slideTicks, y, span, 20)
		c.Plate(box, sprite.Ink.Alpha(0xd0))
		if line.local {
			c.Fill(gfx.Rect(box.Min.X, y+2, 2, 16), sprite.White)
		}
		x := box.Min.X + pad
		if line.actor != "" {
			x += pad + c.Text(line.actor, x, y+2, small(line.actorColor, gfx.Left))
		}
		h.icon(line.icon, x, y+6, 1, line.tint)
		c.Text(line.object, x+9+pad, y+2, small(line.objectColor, gfx.Left))
		y += 22
	}
}
