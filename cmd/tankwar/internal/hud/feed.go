package hud

import (
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

const (
	feedLines     = 5
	compactLines  = 2 // of them, on a small screen
	feedTicks     = 5 * game.TicksPerSecond
	feedLineWidth = 312 // px of text at scale 1
	warningTicks  = 2 * game.TicksPerSecond
)

// feedLine is who did what to whom.
type feedLine struct {
	tick                          int
	actor, icon, object           string
	actorColor, tint, objectColor sprite.Color
	local                         bool // it concerns a player at this screen
}

// report puts an event in the feed, if it is news to the players. It came with the others.
func (h *HUD) report(e game.Event, others []game.Event) {
	line := feedLine{tick: int(e.Tick), tint: sprite.White, objectColor: sprite.White}
	switch e.Kind {
	case game.Killed:
		unit := h.namedUnit(e.Target)
		if !h.scene.IsSeat(e.Target) && (unit == nil && !h.scene.Rules.IsBoss(&game.Tank{Kind: e.Unit}) || unit != nil && (unit.Part || !unit.Boss && e.Unit == game.Flyer)) {
			return
		}
		line.icon, line.object, line.objectColor = "ui.skull", h.texts.T(EnemyKey(h.scene.Rules, e.Unit)), h.ink(e.Target)
		if h.scene.IsSeat(e.Target) {
			line.object = h.name(e.Target)
		} else if unit != nil {
			line.object = h.texts.Text(unit.Title)
		}
		if e.Item != game.NoItem {
			line.icon, line.tint = itemNames[e.Item].icon, gfx.Plain
		} else if slices.ContainsFunc(others, func(blast game.Event) bool { return barrelCaught(blast, e) }) {
			line.icon, line.tint = "ui.barrel", sprite.Orange
		}
		if e.Actor == e.Target {
			line.object, line.objectColor = h.texts.T("feed.own_kill"), sprite.Orange
		}
	case game.Streak:
		line.icon, line.tint, line.object = "ui.star", sprite.Orange, h.texts.T("callout.streak", "Count", e.Points)
	case game.Avenged:
		line.icon, line.tint, line.object = "ui.undo", sprite.Orange, h.texts.T("callout.revenge")
	case game.FlagTaken, game.FlagDropped, game.FlagReturned, game.FlagCaptured:
		line.icon, line.object = "ui.flag", h.texts.T(flagNews[e.Kind])
		if flags := h.scene.View.Objective.Flags; e.Points >= 0 && e.Points < len(flags) {
			line.tint = teamColor(flags[e.Points].Team)
		}
	case game.PickedUp:
		if h.scene.Rules.Arsenal && e.Item.IsWeapon() && !h.scene.IsLocal(e.Actor) {
			return // they would crowd out the kills
		}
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
	room := min(feedLineWidth, h.Layout.Over.Dx()/h.Layout.scale-40)
	line.actor, line.actorColor = gfx.Shorten(h.actor(e.Actor), room/2, 1), h.ink(e.Actor)
	line.object = gfx.Shorten(line.object, room-gfx.Width(line.actor, 1), 1)
	line.local = h.scene.IsLocal(e.Actor) || h.scene.IsLocal(e.Target)
	copy(h.match.feed[1:], h.match.feed[:])
	h.match.feed[0] = line
}

var flagNews = map[game.EventKind]string{
	game.FlagTaken: "feed.flag_taken", game.FlagDropped: "feed.flag_dropped",
	game.FlagReturned: "feed.flag_returned", game.FlagCaptured: "feed.flag_captured",
}

// barrelCaught reports whether blast is that of a barrel, at the time and the place of a kill.
func barrelCaught(blast, kill game.Event) bool {
	return blast.Kind == game.Exploded && blast.Item == game.NoItem && blast.Tick == kill.Tick &&
		blast.Pos.Within(kill.Pos, blast.Points+game.TankRadius)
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
	if unit := h.scene.Rules.UnitOf(&tanks[slot]); unit != nil {
		return h.texts.Text(unit.Title)
	}
	return h.texts.T(EnemyKey(h.scene.Rules, tanks[slot].Kind))
}

// ownsBase reports whether the base at a point is that of a seat's own side.
func (h *HUD) ownsBase(seat int, at game.Point) bool {
	rules, cell := h.scene.Rules, at.Cell()
	return h.scene.IsSeat(seat) && slices.Contains(rules.Bases, game.BaseSite{X: cell.X, Y: cell.Y, Team: rules.TeamOf(seat)})
}

// drawFeed lists the latest events down the field's right edge. Each slides in and out.
func (h *HUD) drawFeed(y int) {
	const slideTicks = 8
	k := h.Layout.scale
	pad, height := 5+2*k, 8+12*k
	c, lines := h.canvas, h.match.feed[:]
	if h.Layout.Compact() {
		lines = lines[:compactLines]
	}
	for _, line := range lines {
		age := max(h.match.tick-line.tick, 0)
		if line.icon == "" || age >= feedTicks {
			continue
		}
		icon := c.Sheet().Frame(line.icon, 0).Size()
		zoom := min(k, max(height/icon.Y, 1))
		icon = icon.Mul(zoom)
		span := gfx.Width(line.object, k) + icon.X + 3*pad
		if line.actor != "" {
			span += gfx.Width(line.actor, k) + pad
		}
		hidden := max(slideTicks-min(age, feedTicks-age), 0)
		box := gfx.Rect(h.Layout.Over.Max.X-4-span+span*hidden/slideTicks, y, span, height)
		c.Plate(box, sprite.Ink.Alpha(0xd0))
		if line.local {
			c.Fill(gfx.Rect(box.Min.X, y+2, 2, height-4), sprite.White)
		}
		x := box.Min.X + pad
		if line.actor != "" {
			x += pad + c.Text(line.actor, x, y+4-2*k, h.Layout.small(line.actorColor, gfx.Left))
		}
		h.icon(line.icon, x, y+(height-icon.Y)/2, zoom, line.tint)
		c.Text(line.object, x+icon.X+pad, y+4-2*k, h.Layout.small(line.objectColor, gfx.Left))
		y += height + 2
	}
}
