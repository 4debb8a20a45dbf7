package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

// DrawEmblem draws the picture on a mode's card: the sprite mode.NAME between two
// tanks that show who fights whom. Their treads roll as tick grows.
func DrawEmblem(c *gfx.Canvas, mode game.Mode, card image.Rectangle, tick int) {
	middle := card.Min.Add(card.Max).Div(2)
	emblem := c.Sheet().Frame("mode."+mode.String(), 0)
	c.Stretch(emblem, around(emblem, middle, zoom), gfx.Plain)
	aside := (emblem.Dx()*zoom + game.CellSize) / 2
	if card.Dx() < 2*aside+game.CellSize {
		return
	}
	paint, foe, foePaint := 0, game.Scout, 0
	switch {
	case mode.HasTeams():
		paint, foe, foePaint = sprite.TeamPaint(0), game.Player, sprite.TeamPaint(1)
	case mode.Versus():
		foe, foePaint = game.Player, int(mode)+1
	case mode.Strafes():
		foe = game.Flyer
	}
	DrawTank(c, game.Player, paint, 0, game.East, middle.X-aside, middle.Y, zoom, tick)
	DrawTank(c, foe, foePaint, 0, game.West, middle.X+aside, middle.Y, zoom, tick)
}
