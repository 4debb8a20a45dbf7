package hud

import (
	"cmp"
	"image"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
)

// The fewer the seats, the more room each gets in the panel: a sheet, a card, a row or a line.
const (
	mostSheets = 2
	mostCards  = 4
	mostRows   = 8
)

// ranking returns the seats in order, until its next call. Versus modes go by
// team and then by score.
func (h *HUD) ranking() []int {
	rules, v, seats := h.scene.Rules, h.scene.View, h.match.order
	for i := range seats {
		seats[i] = i
	}
	if rules.Mode.Versus() {
		slices.SortStableFunc(seats, func(a, b int) int {
			byTeam := 0
			if rules.Mode.HasTeams() {
				byTeam = int(rules.Teams[a] - rules.Teams[b])
			}
			return cmp.Or(byTeam, v.Seats[b].Score-v.Seats[a].Score)
		})
	}
	return seats
}

func (h *HUD) drawSeats() {
	const room, linePitch = seatsHeight + 4, 20
	left, width := h.Layout.minimap.Min.X, h.Layout.minimap.Dx()
	seats, y := h.ranking(), h.Layout.minimap.Max.Y+4
	for _, seat := range seats {
		switch {
		case len(seats) <= mostSheets:
			y = h.drawSheet(gfx.Rect(left, y, width, room/mostSheets-4), seat) + 4
		case len(seats) <= mostCards:
			h.drawCard(gfx.Rect(left, y, width, room/mostCards-4), seat)
			y += room / mostCards
		case len(seats) <= mostRows:
			h.drawRow(gfx.Rect(left, y, width, room/mostRows-2), seat)
			y += room / mostRows
		default:
			pitch := min(room/len(seats), linePitch)
			h.drawLine(gfx.Rect(left, y, width, pitch-1), seat)
			y += pitch
		}
	}
}

// countsLives reports whether a mode's players have lives to spare, and so a number worth showing.
func countsLives(m game.Mode) bool { return m.Lives() > 1 }

// hasTank reports whether a seat's tank is on the field, or about to start there.
func (h *HUD) hasTank(seat int) bool {
	life := h.scene.View.Tanks[seat].Life
	return life == game.Alive || life == game.Appearing || h.match.tick < game.CountdownTicks
}

// health draws a seat's hit points, out of as many as its armour gives it.
func (h *HUD) health(r image.Rectangle, seat int) {
	tank := &h.scene.View.Tanks[seat]
	most := h.scene.Rules.PlayerHP + tank.Armour
	h.gauge(r, tank.HP, most, render.HealthColor(tank.HP, most))
}

// plate draws the ground of a seat's card or row, which stands out if the seat is one's own.
func (h *HUD) plate(box image.Rectangle, seat int) {
	if h.scene.IsLocal(seat) || len(h.scene.Local) == 0 && seat == h.renderer.Followed() {
		h.canvas.Plate(box, h.color(seat))
		h.canvas.Plate(box.Inset(1), sprite.Ink)
		return
	}
	h.well(box)
}

// portrait draws a seat's tank, or a skull while it has none.
func (h *HUD) portrait(seat, x, y, scale int) {
	tank := &h.scene.View.Tanks[seat]
	if h.hasTank(seat) {
		render.DrawTank(h.canvas, game.Player, h.scene.Paint(seat), tank.Gun, game.North, x, y, scale, 0)
		return
	}
	h.icon("ui.skull", x-9*scale/2, y-9*scale/2, scale, h.color(seat))
}

// label draws a seat's name within room px, and after it the flag that it carries or a sign if a bot drives.
func (h *HUD) label(seat, x, y, room, scale int) {
	mark, middle := 12*scale, y+4*scale
	player := h.scene.Player(seat)
	flag, carrying := h.carriedFlag(seat)
	if player.Bot || player.Away || carrying {
		room -= mark
	}
	style := gfx.Style{Color: h.ink(seat), Scale: scale}
	if h.scene.View.Tanks[seat].Life == game.Gone { // out of the match or the round
		style.Color = sprite.Steel
	}
	x += 3*scale + h.canvas.Text(gfx.Fit(h.name(seat), room, scale), x, y, style)
	switch {
	case carrying:
		h.icon("ui.flag", x, middle, scale, teamColor(flag.Team))
	case player.Away:
		h.icon("ui.warn", x, middle, scale, sprite.Orange)
	case player.Bot:
		h.icon("ui.bot", x, middle, scale, sprite.Iron)
	}
}

func (h *HUD) drawSheet(box image.Rectangle, seat int) (bottom int) {
	c, rules := h.canvas, h.scene.Rules
	tank, state := &h.scene.View.Tanks[seat], h.scene.View.Seats[seat]
	const step = 19
	for _, has := range [...]bool{rules.PickupSlots > 0, countsLives(rules.Mode)} {
		if !has {
			box.Max.Y -= step
		}
	}
	h.plate(box, seat)
	h.portrait(seat, box.Min.X+28, box.Min.Y+28, 2)
	x, end, y := box.Min.X+56, box.Max.X-8, box.Min.Y+56
	h.label(seat, x, box.Min.Y+6, end-x, 1)
	c.Score(state.Score, x-2, box.Min.Y+26, large(sprite.White, gfx.Left))
	row := func(label string) {
		c.Text(label, box.Min.X+8, y+1, small(sprite.Steel, gfx.Left))
		y += step
	}
	h.health(image.Rect(x, y+4, end, y+14), seat)
	row(h.texts.T("hud.armour"))
	if rules.PickupSlots > 0 {
		h.stars(tank.Gun, x, y-1, 2)
		row(h.texts.T("hud.gun"))
	}
	if countsLives(rules.Mode) {
		h.hearts(state.Lives, x, y)
		row(h.texts.T("hud.lives"))
	}
	return box.Max.Y
}

// hearts shows a heart for each life, or one and a number if they would not fit.
func (h *HUD) hearts(lives, x, y int) {
	const most = 6
	if lives == 0 || lives > most {
		h.canvas.Score(lives, x+22, y-1, large(sprite.White, gfx.Left))
		lives = 1
	}
	for i := range lives {
		h.icon("ui.heart", x+20*i, y, 2, sprite.Red)
	}
}

func (h *HUD) drawCard(box image.Rectangle, seat int) {
	c, rules := h.canvas, h.scene.Rules
	tank, state := &h.scene.View.Tanks[seat], h.scene.View.Seats[seat]
	h.plate(box, seat)
	h.portrait(seat, box.Min.X+26, box.Min.Y+23, 2)
	h.health(gfx.Rect(box.Min.X+7, box.Max.Y-10, 38, 6), seat)
	x, end := box.Min.X+52, box.Max.X-7
	h.label(seat, x, box.Min.Y+3, end-x, 1)

	style, y := large(sprite.White, gfx.Right), box.Min.Y+27
	if state.Score > 999_999 {
		style, y = small(sprite.White, gfx.Right), y+gfx.FigureHeight
	}
	c.Score(state.Score, end, y, style)
	if countsLives(rules.Mode) {
		h.icon("ui.heart", x, box.Min.Y+24, 1, sprite.Red)
		c.Score(state.Lives, x+12, box.Min.Y+23, small(sprite.White, gfx.Left))
	}
	if rules.PickupSlots > 0 {
		h.stars(tank.Gun, x, box.Min.Y+39, 1)
	}
}

// stars shows the level of a gun.
func (h *HUD) stars(gun, x, y, scale int) {
	for level := range game.MaxGun {
		color := sprite.Slate
		if level < gun {
			color = sprite.Yellow
		}
		h.icon("ui.star", x+10*scale*level, y, scale, color)
	}
}

func (h *HUD) drawRow(box image.Rectangle, seat int) {
	c, rules := h.canvas, h.scene.Rules
	tank, state := &h.scene.View.Tanks[seat], h.scene.View.Seats[seat]
	h.plate(box, seat)
	h.portrait(seat, box.Min.X+15, box.Min.Y+box.Dy()/2, 1)
	x, end := box.Min.X+30, box.Max.X-5
	if rules.Mode.Scoring() == game.ByPoints { // too many figures to stand beside the name
		c.Score(state.Score, end, box.Max.Y-13, small(sprite.White, gfx.Right))
	} else {
		end -= 5 + c.Score(state.Score, end, box.Min.Y+3, large(sprite.White, gfx.Right))
	}
	if countsLives(rules.Mode) {
		end -= 10 + c.Score(state.Lives, end, box.Min.Y+2, small(sprite.White, gfx.Right))
		h.icon("ui.heart", end, box.Min.Y+3, 1, sprite.Red)
	}
	h.label(seat, x, box.Min.Y+1, end-x-2, 1)
	h.health(gfx.Rect(x, box.Max.Y-9, 30, 4), seat)
	for level := range tank.Gun {
		c.Fill(gfx.Rect(x+36+6*level, box.Max.Y-9, 4, 4), sprite.Yellow)
	}
}

// drawLine shows a seat as its colour and mark, name, armour and score.
func (h *HUD) drawLine(box image.Rectangle, seat int) {
	c := h.canvas
	middle := box.Min.Y + box.Dy()/2
	h.plate(box, seat)
	if h.hasTank(seat) {
		c.Fill(gfx.Rect(box.Min.X, box.Min.Y, 16, box.Dy()), h.color(seat))
		render.DrawMark(c, h.scene.Paint(seat), image.Pt(box.Min.X+8, middle), 2)
	} else {
		h.icon("ui.skull", box.Min.X+4, middle-4, 1, h.color(seat))
	}
	gauge := gfx.Rect(box.Max.X-48, middle-2, 20, 4)
	h.label(seat, box.Min.X+20, middle-gfx.LineHeight/2, gauge.Min.X-box.Min.X-22, 1)
	h.health(gauge, seat)
	c.Score(h.scene.View.Seats[seat].Score, box.Max.X-3, middle-gfx.FigureHeight/2, small(sprite.White, gfx.Right))
}
