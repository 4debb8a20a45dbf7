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

	sceneries []scenery // by maps.Biome

	cast, roundCast        image.Rectangle
	number, mark           sprite.Frames
	star, ruin, entry      image.Rectangle
	flagSite, hillSite     image.Rectangle
	bases, starts, portals []sprite.Frames // by paint

	objects [math.MaxUint8 + 1]sprite.Frames // by maps.Cell: the sprite cell.NAME, if there is one
}

// NewPainter returns a painter that draws the codes in tiles, which may be nil,
// from those square images, and all others from the sheet.
func NewPainter(s *sprite.Sheet, tiles map[maps.Cell]image.Image) *Painter {
	p := &Painter{
		sheet: s, cast: s.Frame("wall.shadow", 0), roundCast: s.Frame("round.shadow", 0),
		portals: s.InEveryPaint("portal"), mark: s.Frames("mark"),
		flagSite: s.Frame("site.flag", 0), hillSite: s.Frame("site.hill", 0),
		bases: s.InEveryPaint("base"), star: s.Frame("base.star", 0), ruin: s.Frame("ruin", 0),
		starts: s.InEveryPaint("start"), number: s.Frames("figures"), entry: s.Frame("entry", 0),
	}
	for _, biome := range maps.Biomes() {
		p.sceneries = append(p.sceneries, newScenery(s, biome))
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

func (p *Painter) sceneryOf(biome maps.Biome) *scenery {
	if int(biome) >= len(p.sceneries) {
		biome = maps.DesertBiome
	}
	return &p.sceneries[biome]
}

// Paint returns a picture of m, with its markers, at cell px a cell.
func (p *Painter) Paint(m *maps.Map, cell int) *image.RGBA {
	t := Marked(m)
	if cell < ArtSide {
		return p.NewOverview(t, cell).Image
	}
	img := image.NewRGBA(image.Rect(0, 0, m.Width*cell, m.Height*cell))
	p.paint(img, t, cell, nil)
	return img
}

// paint draws the part of t that img's bounds cover. It works in pieces, and returns that for use again.
func (p *Painter) paint(img *image.RGBA, t Land, cell int, pieces []Piece) []Piece {
	for _, layer := range [...]Layer{Lower, Upper} {
		pieces = p.Pieces(pieces[:0], t, layer, img.Rect, cell, 0)
		for _, piece := range pieces {
			draw.NearestNeighbor.Scale(img, piece.Dst, p.source(piece), piece.Src, draw.Over, nil)
		}
	}
	return pieces
}

// source returns the image that a piece is cut from.
func (p *Painter) source(piece Piece) *image.RGBA {
	switch {
	case piece.Src.In(p.sheet.Image.Rect):
		return p.sheet.Image
	case piece.Src.In(p.sheet.Extra.Rect):
		return p.sheet.Extra
	}
	return p.annex
}

func square(x, y, side int) image.Rectangle { return image.Rect(x, y, x+side, y+side) }
