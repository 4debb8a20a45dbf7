package hud

import (
	"image"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
)

// bossBar is the state of the bar over a boss.
type bossBar struct {
	kind    game.Kind
	nameKey string
	trail   int // the hit points that it shows as left or only just lost, in sixteenths
}

func (h *HUD) noteBosses() {
	for slot, tank := range h.scene.View.Tanks {
		bar := &h.match.bosses[slot]
		if tank.Kind.IsBoss() && tank.Kind != bar.kind {
			bar.kind, bar.nameKey = tank.Kind, enemyKey(tank.Kind)
		}
		bar.trail = min(max(bar.trail-1-tank.MaxHP/16, 16*tank.HP), 16*tank.MaxHP)
	}
}

// drawBossBars draws a bar for each boss along the top of the field, and returns the y below them.
func (h *HUD) drawBossBars() int {
	const most, room, top = 4, 640, 8
	var bosses [most]int
	count := 0
	for slot := range h.scene.View.Tanks {
		if t := &h.scene.View.Tanks[slot]; count < most && t.Life == game.Alive && t.Kind.IsBoss() {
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
		t, x := &h.scene.View.Tanks[slot], (fieldWidth-count*step)/2+i*step
		name := h.texts.T(h.match.bosses[slot].nameKey)
		bar := image.Rect(x+gfx.Width(name, 1)+24, 6, x+step-10, 14)
		part := func(sixteenths int) int { return bar.Dx() * sixteenths / max(16*t.MaxHP, 1) }
		c.Plate(gfx.Rect(x, 2, step-6, 16), sprite.Ink.Alpha(0xb0))
		h.icon("ui.skull", x+5, 6, 1, sprite.White)
		c.Text(name, x+18, 2, small(sprite.White, gfx.Left))
		c.Fill(bar, sprite.Slate)
		c.Fill(gfx.Rect(bar.Min.X, bar.Min.Y, part(h.match.bosses[slot].trail), bar.Dy()), sprite.White)
		c.Fill(gfx.Rect(bar.Min.X, bar.Min.Y, max(part(16*t.HP), 1), bar.Dy()), sprite.Red)
		c.Fill(gfx.Rect(bar.Min.X, bar.Min.Y, part(16*t.HP), 2), sprite.White.Alpha(0x50))
	}
	return top + 16
}

// drawHealthBars shows the hit points of this screen's players, in a mode that
// leaves them no time to look at the panel.
func (h *HUD) drawHealthBars() {
	if !h.scene.Rules.Mode.Strafes() {
		return
	}
	seats := h.scene.Local
	if len(seats) == 0 {
		seats = []int{h.renderer.Followed()}
	}
	for i, seat := range seats {
		hp, most := h.scene.View.Tanks[seat].HP, h.scene.Rules.PlayerHP
		box := gfx.Rect(fieldWidth-178, screenHeight-4-26*(len(seats)-i), 170, 22)
		h.canvas.Plate(box, sprite.Ink.Alpha(0xb0))
		h.icon("ui.heart", box.Min.X+4, box.Min.Y+2, 2, h.color(seat))
		h.gauge(gfx.Rect(box.Min.X+27, box.Min.Y+5, 138, 12), hp, most, render.HealthColor(hp, most))
	}
}

// drawWatching says whom a spectator, or a player who is out, is following.
func (h *HUD) drawWatching() {
	followed := h.renderer.Followed()
	if len(h.scene.Local) > 1 || h.scene.IsLocal(followed) || !h.scene.View.InPlay() {
		return
	}
	text, name := h.texts.T("hud.watching"), h.name(followed)
	span := gfx.Width(text, 1) + gfx.Width(name, 1) + 36
	box := gfx.Rect((fieldWidth-span)/2, screenHeight-30, span, 22)
	h.canvas.Plate(box, sprite.Ink.Alpha(0xb0))
	h.icon("ui.eye", box.Min.X+8, box.Min.Y+7, 1, h.color(followed))
	h.canvas.Text(text, box.Min.X+22, box.Min.Y+3, small(sprite.Silver, gfx.Left))
	h.canvas.Text(name, box.Max.X-8, box.Min.Y+3, small(sprite.White, gfx.Right))
}

// drawWarning tells this screen's players of a danger that they can still avoid.
func (h *HUD) drawWarning() {
	var text string
	switch {
	case h.match.tick < h.match.warnUntil && h.scene.View.InPlay():
		text = h.texts.T("hud.own_base")
	case slices.ContainsFunc(h.scene.Local, h.scene.InDanger):
		text = h.texts.T("hud.get_inside")
	default:
		return
	}
	span := gfx.Width(text, 2) + 52
	box := gfx.Rect((fieldWidth-span)/2, 80, span, 40)
	h.canvas.Plate(box, sprite.Ink.Alpha(0xe0))
	h.canvas.Border(box.Inset(2), 2, sprite.Orange)
	h.icon("ui.warn", box.Min.X+12, box.Min.Y+11, 2, sprite.Orange)
	h.canvas.Text(text, box.Min.X+38, box.Min.Y+4, gfx.Style{Scale: 2})
}
