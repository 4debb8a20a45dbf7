package hud

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
)

const (
	boardRows  = 8  // in a column
	boardHead  = 72 // px above the first row
	boardPitch = 46 // px from row to row
	boardPad   = 12 // px round the columns
)

// DrawScoreboard draws everyone's score and latency over the middle of the field, in one column or two.
func (h *HUD) DrawScoreboard() {
	if h.scene.View == nil {
		return
	}
	c, seats := h.canvas, h.ranking()
	rows, columns, boardWidth := len(seats), 1, 640
	if len(seats) > boardRows {
		rows, columns, boardWidth = (len(seats)+1)/2, 2, fieldWidth-16
	}
	height := boardHead + rows*boardPitch + boardPad
	board := gfx.Rect((fieldWidth-boardWidth)/2, (screenHeight-height)/2, boardWidth, height)
	c.Plate(board.Add(image.Pt(6, 6)), sprite.Shadow)
	c.Panel(board, sprite.Night)
	c.Text(h.texts.T(h.match.modeKey), board.Min.X+boardPad, board.Min.Y+12, large(sprite.Yellow, gfx.Left))
	if h.scene.Rules.Mode.Versus() {
		c.Text(h.goal(), board.Min.X+boardPad, board.Min.Y+boardHead-22, small(sprite.Steel, gfx.Left))
	}
	step := (boardWidth - boardPad) / columns
	for i, seat := range seats {
		row := gfx.Rect(board.Min.X+boardPad+i/rows*step, board.Min.Y+boardHead+i%rows*boardPitch, step-boardPad, boardPitch-3)
		h.drawStanding(row, seat, 2/columns, i%rows == 0)
	}
}

// drawStanding draws one row of the scoreboard, with its latency at a scale, and the headings over it if asked.
func (h *HUD) drawStanding(row image.Rectangle, seat, scale int, headed bool) {
	c, middle := h.canvas, row.Min.Y+row.Dy()/2
	latencyEnd := row.Max.X - 6*scale
	scoreEnd := latencyEnd - 52*scale
	if headed {
		c.Text(h.texts.T(h.match.scoringKey), scoreEnd, row.Min.Y-22, small(sprite.Steel, gfx.Right))
		c.Text(h.texts.T("hud.latency"), latencyEnd, row.Min.Y-22, small(sprite.Steel, gfx.Right))
	}
	h.plate(row, seat)
	h.portrait(seat, row.Min.X+26, middle, 2)
	x := row.Min.X + 52
	room := scoreEnd - c.Score(h.scene.View.Seats[seat].Score, scoreEnd, middle-gfx.FigureHeight, large(sprite.White, gfx.Right)) - x - 6
	h.label(seat, x, middle-gfx.LineHeight, room, 2)
	style, y := gfx.Style{Color: sprite.Iron, Scale: scale, Align: gfx.Right}, middle-gfx.LineHeight*scale/2
	if player := h.scene.Player(seat); player.Bot || player.Away || player.Latency <= 0 {
		c.Text("-", latencyEnd, y, style)
	} else {
		style.Color = latencyColor(player.Latency)
		h.measure(milliseconds(player.Latency), " ms", latencyEnd, y, style)
	}
}
