// Package terrain decides which sprites each cell of a map shows, with or
// without a tile set. It needs no display: the renderer hands the same pieces to
// the graphics card that Paint puts on an image.
package terrain

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"tankwar/assets/sprite"
	"tankwar/game"
	"tankwar/maps"
)

// ArtSide is the side of a cell in art pixels. A battle draws them 2 px wide.
const ArtSide = 20

// Painter knows how cells look. It never changes, so goroutines may share it.
type Painter struct {
	sheet *sprite.Sheet
	annex *image.RGBA                         // the tile set; nil without one
	tiles [maps.LastDecor + 1]image.Rectangle // on annex; empty for the built-in look

	ground, litter, decor          sprite.Frames
	dirt, turf                     image.Rectangle
	water                          [3]sprite.Frames
	waterRim, ice, iceRim          sprite.Frames
	brick, steel                   wall
	north, south, west, east, cast image.Rectangle
	grass                          [2]sprite.Frames
	thicket, number                sprite.Frames
	star, ruin, entry, roundCast   image.Rectangle
	bases, starts                  []sprite.Frames // by paint

	objects [math.MaxUint8 + 1]sprite.Frames // by maps.Cell: the sprite cell.NAME, if there is one
}

// wall is the look of something that breaks by quarters.
type wall struct{ face, rubble sprite.Frames }

// NewPainter returns a painter that draws the codes in tiles, which may be nil,
// from those square images, and all others from the sheet.
func NewPainter(s *sprite.Sheet, tiles map[maps.Cell]image.Image) *Painter {
	p := &Painter{
		sheet:  s,
		ground: s.Frames("ground"), litter: s.Frames("litter"), decor: s.Frames("decor"),
		dirt: s.Frame("dirt", 0), turf: s.Frame("turf", 0),
		water:    [3]sprite.Frames{s.Frames("water0"), s.Frames("water1"), s.Frames("water2")},
		waterRim: s.Frames("water.rim"), ice: s.Frames("ice"), iceRim: s.Frames("ice.rim"),
		brick: wall{s.Frames("brick"), s.Frames("brick.rubble")},
		steel: wall{s.Frames("steel"), s.Frames("steel.rubble")},
		north: s.Frame("wall.north", 0), south: s.Frame("wall.south", 0),
		west: s.Frame("wall.west", 0), east: s.Frame("wall.east", 0), cast: s.Frame("wall.shadow", 0),
		roundCast: s.Frame("round.shadow", 0),
		grass:     [2]sprite.Frames{s.Frames("grass0"), s.Frames("grass1")}, thicket: s.Frames("thicket"),
		bases: s.InEveryPaint("base"), star: s.Frame("base.star", 0), ruin: s.Frame("ruin", 0),
		starts: s.InEveryPaint("start"), number: s.Frames("figures"), entry: s.Frame("entry", 0),
	}
	for code := range p.objects {
		if name := "cell." + maps.Cell(code).Name(); s.Has(name) {
			p.objects[code] = s.Frames(name)
		}
	}
	for code, img := range tiles {
		if code >= maps.Ground && code <= maps.LastDecor {
			p.addTile(code, img)
		}
	}
	return p
}

// addTile scales an image to a cell's size in battle and puts it on the annex.
func (p *Painter) addTile(code maps.Cell, img image.Image) {
	const side, across = game.CellSize, sprite.SheetWidth / game.CellSize
	if p.annex == nil {
		p.annex = image.NewRGBA(image.Rect(0, sprite.SheetHeight, sprite.SheetWidth, sprite.SheetHeight+sprite.AnnexHeight))
	}
	n := int(code - maps.Ground)
	place := square(n%across*side, n/across*side, side).Add(p.annex.Rect.Min)
	var scaler draw.Scaler = draw.NearestNeighbor
	if img.Bounds().Dx() > side {
		scaler = draw.BiLinear
	}
	scaler.Scale(p.annex, place, img, img.Bounds(), draw.Src, nil)
	p.tiles[code] = place
}

// Annex returns the image that the tile set's pieces come from, or nil.
func (p *Painter) Annex() *image.RGBA { return p.annex }

// Restyles reports whether the tile set draws a kind of cell.
func (p *Painter) Restyles(c maps.Cell) bool { return c <= maps.LastDecor && !p.tiles[c].Empty() }

// Marked returns m as terrain that still has its starts and entries, which a
// painter shows as markers.
func Marked(m *maps.Map) *game.Terrain {
	tiles := make([]game.Tile, len(m.Cells))
	for i, c := range m.Cells {
		tiles[i].Cell = c
	}
	return game.RestoreTerrain(m.Width, m.Height, tiles, 0)
}

// Paint returns a picture of m, with its markers, at cell px a cell.
func (p *Painter) Paint(m *maps.Map, cell int) *image.RGBA {
	t := Marked(m)
	if cell < ArtSide {
		return p.NewOverview(t, cell).Image
	}
	img := image.NewRGBA(image.Rect(0, 0, m.Width*cell, m.Height*cell))
	p.paint(img, t, cell)
	return img
}

// paint draws the part of t that img's bounds cover.
func (p *Painter) paint(img *image.RGBA, t *game.Terrain, cell int) {
	var pieces []Piece
	for _, layer := range [...]Layer{Lower, Upper} {
		pieces = p.Pieces(pieces[:0], t, layer, img.Rect, cell, 0)
		for _, piece := range pieces {
			src := p.sheet.Image
			if piece.Src.Min.Y >= sprite.SheetHeight {
				src = p.annex
			}
			draw.NearestNeighbor.Scale(img, piece.Dst, src, piece.Src, draw.Over, nil)
		}
	}
}

func square(x, y, side int) image.Rectangle { return image.Rect(x, y, x+side, y+side) }
