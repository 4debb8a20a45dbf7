package render

import (
	"image"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/game"
)

// scrollSpeed is how fast the ground moves in a raid, in px a tick.
const scrollSpeed = 1

// backdrop draws the endless country that a raid drives through. Every row of it
// follows from its number, so there is nothing to keep, and a replay can seek.
func (p *paneDrawing) backdrop(area image.Rectangle) {
	const cell = game.CellSize
	a, c := p.art, p.canvas
	middle := p.Rules.Width * cell / 2
	travelled := p.tick * scrollSpeed

	// rows calls draw for each band of that height that may be in view.
	rows := func(height, moved int, draw func(row, top int)) {
		for i := -2; i <= area.Dy()/height+1; i++ {
			draw(i-moved/height, p.origin.Y+i*height+moved%height)
		}
	}
	p.land.wilderness(p.Biome, area, p.origin.Add(image.Pt(0, travelled)))
	rows(cell, travelled, func(row, top int) {
		road := a.biomes[p.Biome].road.At(terrain.Scatter(-9, row))
		c.Frame(road, p.origin.X+middle-road.Dx()*zoom/2, top, zoom, gfx.Plain)
	})
	rows(2*cell, travelled, func(row, top int) {
		luck := terrain.Scatter(-7, row)
		aside := (100 + luck>>8%max(middle-110, 1)) * (row&1*2 - 1)
		mark := a.biomes[p.Biome].landmark.At(luck)
		c.Frame(mark, p.origin.X+middle+aside&^1-mark.Dx(), top, zoom, gfx.Plain)
	})
	rows(9*cell, travelled*3/2, func(row, top int) {
		left := terrain.Scatter(-5, row)%(2*middle) - 3*cell
		c.Frame(a.cloud[0], p.origin.X+left, top, 2*zoom, gfx.Plain.Alpha(0x50))
	})
}
