package hud

import (
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

// DrawScoreboard draws everyone's score and latency over the middle of the field.
func (h *HUD) DrawScoreboard() {
	if h.scene.View == nil {
		return
	}
	const boardWidth, head, step = 640, 72, 46
	var order [game.MaxSeats]int
	c, rules, seats := h.canvas, h.scene.Rules, h.ranking(&order)
	height := head + len(seats)*step + 12
	board := gfx.Rect((fieldWidth-boardWidth)/2, (screenHeight-height)/2, boardWidth, height)
	c.Plate(gfx.Rect(board.Min.X+6, board.Min.Y+6, boardWidth, height), sprite.Shadow)
	c.Panel(board, sprite.Night)

	x, scoreEnd, latencyEnd := board.Min.X+16, board.Max.X-140, board.Max.X-28
	c.Text(h.texts.T(h.match.modeKey), x, board.Min.Y+12, large(sprite.Yellow, gfx.Left))
	heading := h.texts.T("hud.score")
	if rules.Mode.Versus() {
		heading = h.texts.T("hud.kills")
		c.Text(h.goal(), x, board.Min.Y+head-22, small(sprite.Steel, gfx.Left))
	}
	c.Text(heading, scoreEnd, board.Min.Y+head-22, small(sprite.Steel, gfx.Right))
	c.Text(h.texts.T("hud.latency"), latencyEnd, board.Min.Y+head-22, small(sprite.Steel, gfx.Right))

	for i, seat := range seats {
		row := gfx.Rect(x, board.Min.Y+head+i*step, boardWidth-32, step-3)
		y := row.Min.Y + 5
		h.plate(row, seat)
		h.portrait(seat, row.Min.X+28, row.Min.Y+row.Dy()/2, 2)
		room := scoreEnd - c.Score(h.scene.View.Seats[seat].Score, scoreEnd, y+6, large(sprite.White, gfx.Right))
		h.label(seat, row.Min.X+58, y, room-row.Min.X-70, 2)
		style := gfx.Style{Color: sprite.Iron, Scale: 2, Align: gfx.Right}
		if player := h.scene.Player(seat); player.Bot || player.Away || player.Latency <= 0 {
			c.Text("-", latencyEnd, y, style)
		} else {
			style.Color = latencyColor(player.Latency)
			h.measure(milliseconds(player.Latency), " ms", latencyEnd, y, style)
		}
	}
}
