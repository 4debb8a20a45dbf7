package hud

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

const (
	boardRows  = 8  // in a column
	boardPitch = 46 // px from row to row, where there is room
	boardPad   = 12 // px round the columns
)

// DrawScoreboard draws everyone's score and latency over the middle of the field, in one column or two.
func (h *HUD) DrawScoreboard() {
	if h.scene.View == nil {
		return
	}
	c, seats := h.canvas, h.ranking()
	room, k := h.Layout.Over.Inset(4), h.Layout.scale
	boardHead := 56 + gfx.LineHeight*k // px above the first row
	rows, columns, boardWidth := len(seats), 1, min(room.Dx(), 640)
	if len(seats) > boardRows && room.Dx() > room.Dy() {
		rows, columns, boardWidth = (len(seats)+1)/2, 2, min(room.Dx(), 744*k)
	}
	pitch := min((room.Dy()-boardHead-boardPad)/rows, boardPitch)
	height := boardHead + rows*pitch + boardPad
	board := gfx.Rect(middle(room).X-boardWidth/2, middle(room).Y-height/2, boardWidth, height)
	c.Plate(board.Add(image.Pt(6, 6)), sprite.Shadow)
	c.Panel(board, sprite.Night)
	c.Text(gfx.Fit(h.heading(), board.Dx()/2, 2), board.Min.X+boardPad, board.Min.Y+12, large(sprite.Yellow, gfx.Left))
	if h.scene.Rules.Mode.Versus() {
		c.Text(h.goal(), board.Min.X+boardPad, board.Min.Y+boardHead-6-gfx.LineHeight*k, h.Layout.small(sprite.Steel, gfx.Left))
	}
	step := (boardWidth - boardPad) / columns
	for i, seat := range seats {
		row := gfx.Rect(board.Min.X+boardPad+i/rows*step, board.Min.Y+boardHead+i%rows*pitch, step-boardPad, pitch-3)
		h.drawStanding(row, seat, i%rows == 0)
	}
}

// drawStanding draws one row of the scoreboard, as large as it has room for, and the headings over it if asked.
func (h *HUD) drawStanding(row image.Rectangle, seat int, headed bool) {
	c, middle := h.canvas, row.Min.Y+row.Dy()/2
	k := h.Layout.scale
	size, scale := k, k // of the tank and its name, and of the latency
	if row.Dy() >= 2*game.TankRadius && row.Dx() >= 340 {
		size, scale = 2, max(k, min(1+row.Dx()/500, 2))
	}
	latencyEnd := row.Max.X - 6*scale
	scoreEnd := latencyEnd - 52*scale
	if headed {
		c.Text(h.texts.T(h.match.scoringKey), scoreEnd, row.Min.Y-6-gfx.LineHeight*k, h.Layout.small(sprite.Steel, gfx.Right))
		c.Text(h.texts.T("hud.latency"), latencyEnd, row.Min.Y-6-gfx.LineHeight*k, h.Layout.small(sprite.Steel, gfx.Right))
	}
	h.plate(row, seat)
	tank := min(size, max(row.Dy()/game.TankRadius, 1))
	h.portrait(seat, row.Min.X+13*tank, middle, tank)
	x := row.Min.X + 26*tank
	room := scoreEnd - c.Score(h.scene.View.Seats[seat].Score, scoreEnd, middle-gfx.FigureHeight, large(sprite.White, gfx.Right)) - x - 6
	h.label(seat, x, middle-gfx.LineHeight*size/2, room, size)
	style, y := gfx.Style{Color: sprite.Iron, Scale: scale, Align: gfx.Right}, middle-gfx.LineHeight*scale/2
	if player := h.scene.Player(seat); player.Bot || player.Away || player.Latency <= 0 {
		c.Text("-", latencyEnd, y, style)
	} else {
		style.Color = latencyColor(player.Latency)
		h.measure(milliseconds(player.Latency), " ms", latencyEnd, y, style)
	}
}
