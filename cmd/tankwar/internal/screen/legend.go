package screen

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// showLegend says what a mode's power-ups are, in two columns, if room has space for them.
func showLegend(u *ui.UI, room image.Rectangle, mode game.Mode) {
	const leastPitch, iconSide = 26, 40
	items := mode.Items()
	rows := (len(items) + 1) / 2
	if rows == 0 || room.Dy() < rows*leastPitch {
		return
	}
	pitch := min(room.Dy()/rows, iconSide+ui.Gap)
	for i, item := range items {
		column := ui.Column(room, i/rows, 2)
		r := gfx.Rect(column.Min.X, column.Min.Y+i%rows*pitch, column.Dx(), pitch)
		side := iconSide
		if pitch < iconSide-4 { // the art has a clear margin
			side /= 2
		}
		icon := ui.Centred(gfx.Rect(r.Min.X-2, r.Min.Y, side, pitch), side, side)
		u.Paint(func(c *gfx.Canvas) { c.Stretch(c.Sheet().Frame("item."+item.String(), 0), icon, gfx.Plain) })
		r.Min.X = icon.Max.X + 4
		u.Label(r, hud.ItemName(u.Catalog, item), ui.Body(sprite.White))
	}
}
