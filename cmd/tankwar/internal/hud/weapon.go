package hud

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

const lessonTicks = 7 * game.TicksPerSecond

// itemNames holds what is looked up by each item's name, so that a frame joins no strings.
var itemNames = func() map[game.Item]itemName {
	names := map[game.Item]itemName{}
	for _, item := range game.Items() {
		names[item] = itemName{"item." + item.String(), "power_up." + item.String(), "item_about." + item.String()}
	}
	return names
}()

type itemName struct{ icon, key, aboutKey string }

// weaponLesson explains a weapon that a player here holds for the first time.
type weaponLesson struct {
	player int // an index into Scene.Local
	item   game.Item
	ammo   int // at the start: once some is spent, the lesson is learnt
	until  int // a tick
	text   string
	key    string // that the text names; empty for a button on the screen
}

func (h *HUD) noteWeapons() {
	l := &h.match.lesson
	for player, seat := range h.scene.Local {
		switch tank := &h.scene.View.Tanks[seat]; {
		case h.match.tick < l.until:
			if player == l.player && (tank.Weapon != l.item || tank.Ammo < l.ammo) {
				l.until = 0
			}
		case tank.Weapon != game.NoItem && !h.taught[tank.Weapon] && h.scene.View.InPlay() && h.match.tick >= billingTicks:
			h.taught[tank.Weapon] = true
			*l = weaponLesson{player: player, item: tank.Weapon, ammo: tank.Ammo, until: h.match.tick + lessonTicks}
		}
	}
}

func (h *HUD) lesson(status *Status) notice {
	l := &h.match.lesson
	if h.match.tick >= l.until || !h.scene.View.InPlay() {
		return notice{}
	}
	names := itemNames[l.item]
	key, message := status.useKey(l.player), "hud.press_to_use"
	if status.Touch {
		key, message = "", "hud.tap_to_use"
	}
	if l.text == "" || key != l.key {
		l.text, l.key = h.texts.T(message, "Key", key, "Weapon", h.texts.T(names.key), "About", h.texts.T(names.aboutKey)), key
	}
	return notice{icon: names.icon, tint: gfx.Plain, text: l.text, color: sprite.White, scale: h.Layout.glance(), edge: sprite.Yellow}
}

// drawWeapons stacks a card for the weapon of each player here, from y up the field's right edge.
func (h *HUD) drawWeapons(y int, status *Status) {
	c, k := h.canvas, h.Layout.scale
	height := 28 + gfx.LineHeight*k
	for player := len(h.scene.Local) - 1; player >= 0 && !status.Touch; player-- { // a finger has a button that shows it
		seat := h.scene.Local[player]
		tank, key := &h.scene.View.Tanks[seat], status.useKey(player)
		if tank.Weapon == game.NoItem {
			continue
		}
		name, capWidth := ItemName(h.texts, tank.Weapon), max(gfx.Width(key, k)+10, 20*k)
		width := 56 + max(gfx.Width(name, k), 48) + capWidth + 8
		box := gfx.Rect(h.Layout.Over.Max.X-8-width, y-height, width, height)
		c.Plate(box, sprite.Ink.Alpha(0xd0))
		c.Border(box, 1, h.color(seat))
		h.icon(itemNames[tank.Weapon].icon, box.Min.X+3, middle(box).Y-20, 2, gfx.Plain)
		c.Text(name, box.Min.X+48, box.Min.Y+4, h.Layout.small(sprite.White, gfx.Left))
		DrawAmmo(c, image.Pt(box.Min.X+48, box.Max.Y-20), tank.Ammo)
		h.keyCap(gfx.Rect(box.Max.X-8-capWidth, middle(box).Y-8*k-2, capWidth, 16*k+4), key)
		y -= height + 4
	}
}

// AmmoPitch is the distance between the rounds that DrawAmmo draws, in px.
const AmmoPitch = 9

// DrawAmmo draws so many rounds in a row, 12 px high, from their top left corner.
func DrawAmmo(c *gfx.Canvas, at image.Point, rounds int) {
	for i := range rounds {
		round := gfx.Rect(at.X+i*AmmoPitch, at.Y, 6, 12)
		c.Plate(round.Inset(-1), sprite.Ink)
		c.Plate(round, sprite.Yellow)
		c.Fill(gfx.Rect(round.Min.X, round.Max.Y-3, 6, 3), sprite.Orange)
	}
}

func (h *HUD) keyCap(r image.Rectangle, label string) {
	h.canvas.Plate(r, sprite.Iron)
	r.Max.Y -= 2
	h.canvas.Plate(r, sprite.Silver)
	h.canvas.Text(label, middle(r).X, r.Min.Y+1, h.Layout.small(sprite.Ink, gfx.Centre))
}
