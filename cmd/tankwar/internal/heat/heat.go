// Package heat counts where tanks drive and die over many matches on one map,
// and draws that over a picture of it.
package heat

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"tankwar/game"
	"tankwar/maps"
)

// Map holds the counts for each cell of a map.
type Map struct {
	ground *maps.Map
	ticks  []int // that players' tanks spent there
	deaths []int
}

// New returns the heat of a map on which nobody has played.
func New(ground *maps.Map) *Map {
	return &Map{ground, make([]int, len(ground.Cells)), make([]int, len(ground.Cells))}
}

// Add counts the tick that w has just played.
func (h *Map) Add(w *game.World) {
	if !w.View().InPlay() {
		return
	}
	players := w.View().Tanks[:w.Rules().Seats()]
	for i := range players {
		if players[i].Life == game.Alive {
			h.count(h.ticks, players[i].Pos)
		}
	}
	for _, e := range w.Events() {
		if e.Kind == game.Killed && e.Target < len(players) {
			h.count(h.deaths, e.Pos)
		}
	}
}

func (h *Map) count(counts []int, at game.Point) {
	if cell := at.Cell(); h.ground.Contains(cell) {
		counts[cell.Y*h.ground.Width+cell.X]++
	}
}

// deadShare is the part of the mean traffic below which a cell is dead ground.
const deadShare = 0.1

// open returns the traffic of each cell that was open from the start.
func (h *Map) open() (ticks []int) {
	for i, c := range h.ground.Cells {
		if !c.StopsTanks() {
			ticks = append(ticks, h.ticks[i])
		}
	}
	return ticks
}

func mean(counts []int) float64 {
	sum := 0
	for _, n := range counts {
		sum += n
	}
	return float64(max(sum, 1)) / float64(max(len(counts), 1))
}

// DeadGround returns the percentage of the open cells that see under a tenth of the mean traffic.
func (h *Map) DeadGround() int {
	open := h.open()
	least, all := deadShare*mean(open), len(open)
	return 100 * len(slices.DeleteFunc(open, func(n int) bool { return float64(n) >= least })) / max(all, 1)
}

// Draw tints a picture of the map, whose cells are px wide: violet for dead ground,
// and from white through yellow to red with the traffic. A black square grows
// with the deaths in its cell.
func (h *Map) Draw(picture draw.Image, px int) {
	usual, deadliest := mean(h.open()), float64(max(slices.Max(h.deaths), 1))
	fill := func(r image.Rectangle, c color.Color) {
		draw.Draw(picture, r, image.NewUniform(c), image.Point{}, draw.Over)
	}
	for i, c := range h.ground.Cells {
		cell := image.Rect(0, 0, px, px).Add(image.Pt(i%h.ground.Width, i/h.ground.Width).Mul(px))
		if c.StopsTanks() { // Dimmed, so that brick is not taken for heat.
			fill(cell, color.NRGBA{0x20, 0x20, 0x20, 0x90})
		} else {
			fill(cell, tint(float64(h.ticks[i])/usual))
		}
		if h.deaths[i] > 0 {
			side := 0.6 * math.Sqrt(float64(h.deaths[i])/deadliest)
			fill(cell.Inset(int(float64(px)*(1-side)/2)), color.Black)
		}
	}
}

// tint returns the colour for so many times the mean traffic.
func tint(traffic float64) color.Color {
	const hottest = 3
	if traffic < deadShare {
		return color.NRGBA{0x70, 0x30, 0xff, 0xc0}
	}
	heat := min(traffic/hottest, 1)
	return color.NRGBA{0xff, uint8(0xff * (1 - heat)), uint8(0xff * max(0, 1-hottest*heat)), 0xc0}
}
