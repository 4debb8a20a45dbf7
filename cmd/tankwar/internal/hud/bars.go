package hud

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

// bossBar is who was last in a slot, and the state of its bar if that is a boss.
type bossBar struct {
	unit    *game.Unit // nil if its kind says all
	kind    game.Kind
	nameKey string
	trail   int // the hit points that it shows as left or only just lost, in sixteenths
}

func (h *HUD) noteBosses() {
	for slot, tank := range h.scene.View.Tanks {
		bar := &h.match.bosses[slot]
		if tank.Life >= game.Appearing {
			bar.unit = h.scene.Rules.UnitOf(&h.scene.View.Tanks[slot])
			if tank.Kind != bar.kind {
				bar.kind, bar.nameKey = tank.Kind, EnemyKey(h.scene.Rules, tank.Kind)
			}
		}
		bar.trail = min(max(bar.trail-1-tank.MaxHP/16, 16*tank.HP), 16*tank.MaxHP)
	}
}

// enemyName returns what to call the enemy that was last in a slot.
func (h *HUD) enemyName(slot int) string {
	bar := &h.match.bosses[slot]
	if bar.unit != nil {
		return h.texts.Text(bar.unit.Title)
	}
	return h.texts.T(bar.nameKey)
}

// namedUnit returns the unit that was last in a slot, if any. It takes any number.
func (h *HUD) namedUnit(slot int) *game.Unit {
	if slot < 0 || slot >= len(h.scene.View.Tanks) {
		return nil
	}
	return h.match.bosses[slot].unit
}

// drawBossBars draws a bar for each boss along the top of the field, and returns the y below them.
func (h *HUD) drawBossBars() int {
	const most = 4
	column, k := h.Layout.notices, h.Layout.scale
	room, top := min(column.Dx(), 640), column.Min.Y
	var bosses [most]int
	count := 0
	for slot := range h.scene.View.Tanks {
		if t := &h.scene.View.Tanks[slot]; count < most && t.Life == game.Alive && h.scene.Rules.IsBoss(t) {
			bosses[count] = slot
			count++
		}
	}
	if count == 0 {
		return top
	}
	// The bars are slim, because enemies come in along the top row.
	c, step := h.canvas, min(room/count, 440)
	for i, slot := range bosses[:count] {
		t, x := &h.scene.View.Tanks[slot], middle(column).X-count*step/2+i*step
		name := gfx.Fit(h.enemyName(slot), step/2-16*k, k)
		bar := image.Rect(x+gfx.Width(name, k)+13+11*k, top+4*k, x+step-10, top+12*k)
		part := func(sixteenths int) int { return bar.Dx() * sixteenths / max(16*t.MaxHP, 1) }
		plate := gfx.Rect(x, top, step-6, gfx.LineHeight*k)
		c.Plate(plate, sprite.Ink.Alpha(0xb0))
		c.Text(name, h.lineIcon("ui.skull", x+5, plate, sprite.White)+2, top, h.Layout.small(sprite.White, gfx.Left))
		c.Fill(bar, sprite.Slate)
		c.Fill(gfx.Rect(bar.Min.X, bar.Min.Y, part(h.match.bosses[slot].trail), bar.Dy()), sprite.White)
		c.Fill(gfx.Rect(bar.Min.X, bar.Min.Y, max(part(16*t.HP), 1), bar.Dy()), sprite.Red)
		c.Fill(gfx.Rect(bar.Min.X, bar.Min.Y, part(16*t.HP), 2), sprite.White.Alpha(0x50))
	}
	return top + gfx.LineHeight*k + 2
}

// drawHealthBars shows the hit points of this screen's players, in a mode that
// leaves them no time to look at the panel. It returns the y above them.
func (h *HUD) drawHealthBars() int {
	foot := h.Layout.Clear.Max.Sub(image.Pt(8, 8))
	if !h.scene.Rules.Mode.Strafes() || h.Layout.Compact() {
		return foot.Y
	}
	seats := h.scene.Local
	if len(seats) == 0 {
		seats = []int{h.renderer.Followed()}
	}
	for i, seat := range seats {
		box := gfx.Rect(foot.X-170, foot.Y+4-26*(len(seats)-i), 170, 22)
		h.canvas.Plate(box, sprite.Ink.Alpha(0xb0))
		h.icon("ui.heart", box.Min.X+4, box.Min.Y+2, 2, h.color(seat))
		h.health(gfx.Rect(box.Min.X+27, box.Min.Y+5, 138, 12), seat)
	}
	return foot.Y - 26*len(seats)
}

// drawWatching says whom a spectator, or a player who is out, is following.
func (h *HUD) drawWatching() {
	followed := h.renderer.Followed()
	if h.Layout.Projected || len(h.scene.Local) > 1 || h.scene.IsLocal(followed) || !h.scene.View.InPlay() {
		return
	}
	text, name := h.texts.T("hud.watching"), h.name(followed)
	k := h.Layout.scale
	span, height := gfx.Width(text, k)+gfx.Width(name, k)+19+17*k, gfx.LineHeight*k+6
	box := gfx.Rect(middle(h.Layout.Clear).X-span/2, h.Layout.Clear.Max.Y-8-height, span, height)
	h.canvas.Plate(box, sprite.Ink.Alpha(0xb0))
	h.canvas.Text(text, h.lineIcon("ui.eye", box.Min.X+8, box, h.color(followed))+3, box.Min.Y+3, h.Layout.small(sprite.Silver, gfx.Left))
	h.canvas.Text(name, box.Max.X-8, box.Min.Y+3, h.Layout.small(sprite.White, gfx.Right))
}
