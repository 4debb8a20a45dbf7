package render

import (
	"image"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/game"
	"tankwar/maps"
)

// largestOverview bounds the side of a zoomed-out map's picture, in px.
const largestOverview = 1280

// MapView draws a map that is being edited, with its starts and entries.
type MapView struct {
	land     land
	cells    []maps.Cell // the map as it was last drawn
	terrain  terrain.Land
	samples  map[maps.Cell]terrain.Land
	overview overview
}

// NewMapView returns a view that draws on c.
func NewMapView(c *gfx.Canvas) *MapView {
	return &MapView{land: newLand(c, nil), samples: map[maps.Cell]terrain.Land{}}
}

// SetTiles restyles the terrain with a tile set, or with nil goes back to the built-in look.
func (v *MapView) SetTiles(tiles map[maps.Cell]image.Image) { v.land = newLand(v.land.canvas, tiles) }

// Draw shows the part of m that falls in area, with the map's corner at origin
// and cells of that many px. It notices by itself what has been edited. Cells
// smaller than the art come from one picture, so no zoom is slow.
func (v *MapView) Draw(area image.Rectangle, m *maps.Map, origin image.Point, cell, tick int) {
	v.sync(m)
	c := v.land.canvas
	whole := gfx.Rect(origin.X, origin.Y, m.Width*cell, m.Height*cell)
	defer c.Unclip(c.Clip(area.Intersect(whole)))
	if cell >= terrain.ArtSide {
		v.land.draw(v.terrain, terrain.Lower, area, origin, cell, tick)
		v.land.draw(v.terrain, terrain.Upper, area, origin, cell, tick)
		return
	}
	detail := cell
	for detail*max(m.Width, m.Height) > largestOverview {
		detail /= 2
	}
	c.Picture(v.overview.of(v.land.painter, v.terrain, detail), whole)
}

func (v *MapView) sync(m *maps.Map) {
	if !v.patch(m) {
		v.cells, v.terrain = append(v.cells[:0], m.Cells...), terrain.Marked(m)
	}
}

// patch brings the terrain up to date cell by cell, or reports that it cannot.
func (v *MapView) patch(m *maps.Map) bool {
	if v.terrain.Terrain == nil || v.terrain.Biome != m.Biome {
		return false
	}
	if width, height := v.terrain.Size(); width != m.Width || height != m.Height {
		return false
	}
	for i := range terrain.Differences(v.cells, m.Cells) {
		if v.cells[i].Object().Teleports || m.Cells[i].Object().Teleports { // the others may change partners
			return false
		}
		v.cells[i] = m.Cells[i]
		v.terrain.Apply(game.CellChange{Index: i, Tile: game.Tile{Cell: m.Cells[i]}})
	}
	return true
}

// DrawCell shows one kind of cell, alone on open ground, in a square, in the biome of the map last drawn.
func (v *MapView) DrawCell(cell maps.Cell, area image.Rectangle) {
	c := v.land.canvas
	defer c.Unclip(c.Clip(area))
	sample, made := v.samples[cell]
	if !made {
		m := maps.New(3, 5)
		m.Set(maps.Point{X: 1, Y: 1}, cell)
		m.Set(maps.Point{X: 1, Y: 4}, cell) // out of sight, as a teleporter's partner
		sample = terrain.Marked(m)
		v.samples[cell] = sample
	}
	sample.Biome = v.terrain.Biome
	origin := area.Min.Sub(image.Pt(area.Dx(), area.Dx()))
	v.land.draw(sample, terrain.Lower, area, origin, area.Dx(), 0)
	v.land.draw(sample, terrain.Upper, area, origin, area.Dx(), 0)
}
