package hud

import (
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
)

const (
	feedLines     = 5
	feedTicks     = 5 * game.TicksPerSecond
	feedNameWidth = 108 // px
)

var itemKeys = [...]string{
	game.GunItem: "hud.item_gun", game.ShieldItem: "hud.item_shield", game.FreezeItem: "hud.item_freeze",
	game.BombItem: "hud.item_bomb", game.FortifyItem: "hud.item_fortify", game.LifeItem: "hud.item_life",
}

// report puts an event in the feed, unless it is only the end of a common enemy.
func (h *HUD) report(e game.Event) {
	switch e.Kind {
	case game.Killed:
		if !h.scene.IsSeat(e.Target) && !render.IsBoss(&game.Tank{Kind: e.Unit}) {
			return
		}
	case game.BossArrived:
		return // its bar says so
	}
	copy(h.match.feed[1:], h.match.feed[:])
	h.match.feed[0] = e
}

// feedLine is who did what to whom.
type feedLine struct {
	actor, icon, object string
	tint, objectColor   sprite.Color
}

func (h *HUD) describe(e game.Event) feedLine {
	line := feedLine{icon: "ui.skull", tint: sprite.White, objectColor: sprite.White}
	if h.scene.IsSeat(e.Actor) {
		line.actor = h.name(e.Actor, game.Player)
	}
	switch e.Kind {
	case game.PickedUp:
		line.icon, line.tint = "ui.star", sprite.Yellow
		line.object = h.texts.T(itemKeys[int(e.Item)%len(itemKeys)])
	case game.BaseFell:
		line.icon, line.object = "ui.flag", h.texts.T("hud.base_fell")
	default:
		line.object, line.objectColor = h.name(e.Target, e.Unit), h.ink(e.Target)
	}
	line.actor, line.object = gfx.Shorten(line.actor, feedNameWidth, 1), gfx.Shorten(line.object, feedNameWidth, 1)
	return line
}

// drawFeed lists the latest events down the field's right edge. Each slides in and out.
func (h *HUD) drawFeed(y int) {
	const slideTicks, pad = 8, 7
	c := h.canvas
	for _, e := range h.match.feed {
		age := max(h.match.tick-int(e.Tick), 0)
		if e.Tick == 0 || age >= feedTicks {
			continue
		}
		line := h.describe(e)
		span := gfx.Width(line.object, 1) + 9 + 3*pad
		if line.actor != "" {
			span += gfx.Width(line.actor, 1) + pad
		}
		hidden := max(slideTicks-min(age, feedTicks-age), 0)
		box := gfx.Rect(fieldWidth-8-span+span*hidden/slideTicks, y, span, 20)
		c.Plate(box, sprite.Ink.Alpha(0xd0))
		if h.scene.IsLocal(e.Actor) || h.scene.IsLocal(e.Target) {
			c.Fill(gfx.Rect(box.Min.X, y+2, 2, 16), sprite.White)
		}
		x := box.Min.X + pad
		if line.actor != "" {
			x += pad + c.Text(line.actor, x, y+2, small(h.ink(e.Actor), gfx.Left))
		}
		h.icon(line.icon, x, y+6, 1, line.tint)
		c.Text(line.object, x+9+pad, y+2, small(line.objectColor, gfx.Left))
		y += 22
	}
}
