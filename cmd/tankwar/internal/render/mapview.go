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
	terrain  *game.Terrain
	sample   *game.Terrain
	overview overview
}

// NewMapView returns a view that draws on c.
func NewMapView(c *gfx.Canvas) *MapView {
	return &MapView{land: newLand(c, nil), sample: game.NewTerrain(maps.New(3, 3))}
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
	if v.terrain != nil {
		if width, height := v.terrain.Size(); width == m.Width && height == m.Height {
			for i := range terrain.Differences(v.cells, m.Cells) {
				v.cells[i] = m.Cells[i]
				v.terrain.Apply(game.CellChange{Index: i, Tile: game.Tile{Cell: m.Cells[i]}})
			}
			return
		}
	}
	v.cells, v.terrain = append(v.cells[:0], m.Cells...), terrain.Marked(m)
}

// DrawCell shows one kind of cell, alone on open ground, in a square.
func (v *MapView) DrawCell(cell maps.Cell, area image.Rectangle) {
	c := v.land.canvas
	defer c.Unclip(c.Clip(area))
	v.sample.Apply(game.CellChange{Index: 4, Tile: game.Tile{Cell: cell}})
	origin := area.Min.Sub(image.Pt(area.Dx(), area.Dx()))
	v.land.draw(v.sample, terrain.Lower, area, origin, area.Dx(), 0)
	v.land.draw(v.sample, terrain.Upper, area, origin, area.Dx(), 0)
}
