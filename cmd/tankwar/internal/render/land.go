package render

import (
	"image"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/game"
	"tankwar/maps"
)

// land draws terrain on a canvas, sprite by sprite.
type land struct {
	canvas  *gfx.Canvas
	painter *terrain.Painter
	pieces  []terrain.Piece
}

func newLand(c *gfx.Canvas, tiles map[maps.Cell]image.Image) land {
	return land{canvas: c, painter: terrain.NewPainter(c.Sheet(), tiles)}
}

// draw fills area with one layer of t, whose corner lies at origin.
func (l *land) draw(t terrain.Land, layer terrain.Layer, area image.Rectangle, origin image.Point, cell, tick int) {
	l.pieces = l.painter.Pieces(l.pieces[:0], t, layer, area.Sub(origin), cell, tick)
	l.lay(origin)
}

// wilderness fills area with open country, whose point (0, 0) lies at origin.
func (l *land) wilderness(biome maps.Biome, area image.Rectangle, origin image.Point) {
	l.pieces = l.painter.Wilderness(l.pieces[:0], biome, area.Sub(origin))
	l.lay(origin)
}

func (l *land) lay(origin image.Point) {
	l.canvas.Annex(l.painter.Annex())
	for _, piece := range l.pieces {
		l.canvas.Stretch(piece.Src, piece.Dst.Add(origin), gfx.Plain)
	}
}

// overview keeps a small picture of a whole terrain on the graphics card.
type overview struct {
	made    overviewKind
	source  *terrain.Overview
	picture *gfx.Picture
}

// overviewKind is what an overview cannot change without being made anew.
type overviewKind struct {
	painter *terrain.Painter
	terrain *game.Terrain
	biome   maps.Biome
	cell    int
}

// of returns the picture of t at cell px a cell, repainting only what has changed.
func (o *overview) of(painter *terrain.Painter, t terrain.Land, cell int) *gfx.Picture {
	if kind := (overviewKind{painter, t.Terrain, t.Biome, cell}); kind != o.made {
		o.made, o.source = kind, painter.NewOverview(t, cell)
		o.picture = gfx.NewPicture(o.source.Image)
	} else if dirty := o.source.Update(t); !dirty.Empty() {
		o.picture.Write(o.source.Image, dirty)
	}
	return o.picture
}
