package screen

import (
	"image"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// showCards takes a card for each thing to play off room, and calls pick for one that the player presses.
func showCards(u *ui.UI, room *image.Rectangle, style gfx.Style, current setup.Format, pick func(setup.Format)) {
	const pictureHeight, rim = 52, 6
	all, width := setup.Formats(), 0
	for _, c := range all {
		width = max(width, pictureHeight+2*rim, u.TextWidth(c.Name(u.Catalog), style)+2*rim)
	}
	for i, r := range ui.Grid(room, len(all), width, pictureHeight+ui.LinePitch(style.Scale)+2*rim+2) {
		c := all[i]
		if c == current && u.Compact {
			u.Prefer()
		}
		res := u.Control(r, c.Name(u.Catalog))
		ground, tick := sprite.Night, 0
		if style.Color = u.Face(r, res); c == current {
			style.Color, ground, tick = sprite.Yellow, sprite.Sand, u.Tick()
		}
		picture := gfx.Rect(r.Min.X+rim, r.Min.Y+rim, r.Dx()-2*rim, pictureHeight)
		u.Paint(func(canvas *gfx.Canvas) {
			canvas.Plate(picture, ground)
			if c.Party {
				drawPodium(canvas, picture, 2)
			} else {
				render.DrawEmblem(canvas, c.Mode, picture, tick)
			}
		})
		u.Label(image.Rect(r.Min.X, picture.Max.Y+2, r.Max.X, r.Max.Y-rim), c.Name(u.Catalog), ui.Aligned(style, gfx.Centre))
		if res.Activated() {
			u.Sound(ui.Clicked)
			pick(c)
		}
	}
}

// chooseCard offers the cards in a dialog, for a screen that has no room for them.
func chooseCard(u *ui.UI, current setup.Format, pick func(setup.Format)) {
	u.Modal(func(m *ui.UI) bool {
		open := true
		m.Dialog(m.Safe.Dx(), m.T("rules.mode"), func(room *image.Rectangle) {
			showCards(m, room, ui.Body(sprite.White), current, func(c setup.Format) {
				pick(c)
				open = false
			})
		})
		m.Hints(m.Hint(input.Up, "menu.move"), m.Hint(input.Accept, "menu.select"), m.Hint(input.Back, "menu.back"))
		return open && !m.Back()
	})
}

// drawPodium draws the party's emblem, which is 22 by 17 pixels at scale 1.
func drawPodium(c *gfx.Canvas, r image.Rectangle, scale int) {
	corner := ui.Centred(r, 22*scale, 17*scale).Min
	step := func(x, y, height int) image.Rectangle {
		return gfx.Rect(scale*x, scale*y, scale*8, scale*height).Add(corner)
	}
	c.Panel(step(0, 11, 6), sprite.Silver)
	c.Panel(step(14, 13, 4), sprite.Orange)
	c.Panel(step(7, 8, 9), sprite.Yellow)
	crown := c.Sheet().Frame("ui.crown", 0)
	c.Stretch(crown, ui.Centred(step(7, 0, 7), scale*crown.Dx(), scale*crown.Dy()), sprite.Yellow)
}

// showParty stands in for a map's preview: a podium, and under it each versus mode in turn.
func showParty(u *ui.UI, r image.Rectangle) {
	modes := slices.DeleteFunc(game.Modes(), func(m game.Mode) bool { return !m.Versus() })
	u.Well(r)
	r, tick := ui.Centred(r, min(r.Dx()-2*ui.Pad, 200), 160), u.Tick()
	stage := ui.CutBottom(&r, 64)
	u.Paint(func(c *gfx.Canvas) {
		drawPodium(c, r, 5)
		c.Plate(stage, sprite.Sand)
		render.DrawEmblem(c, modes[tick/game.TicksPerSecond%len(modes)], stage, tick)
	})
}
