package terrain

import (
	"image"

	"golang.org/x/image/draw"

	"tankwar/game"
	"tankwar/maps"
)

// Overview is a picture of a whole terrain with cells smaller than the art, for
// previews, the minimap and the editor when it is zoomed out.
type Overview struct {
	Image *image.RGBA

	painter *Painter
	cell    int
	watch   Watch
	scaler  draw.Scaler
	thumbs  map[surroundings]int // where in pixels each begins
	pixels  []byte

	// What thumb paints from and on.
	patch       Land
	pieces      []Piece
	full, small *image.RGBA
}

// surroundings is all that a cell's look depends on at this size.
type surroundings struct {
	tiles [len(around)]game.Tile
	pair  int // of a teleporter
}

// around is a cell and those to its north, west, east and south.
var around = [...]image.Point{{0, 0}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}}

// NewOverview returns a picture of t at cell px a cell.
func (p *Painter) NewOverview(t Land, cell int) *Overview {
	width, height := t.Size()
	o := &Overview{
		Image:   image.NewRGBA(image.Rect(0, 0, width*cell, height*cell)),
		painter: p, cell: cell,
		scaler: draw.BiLinear.NewScaler(cell, cell, ArtSide, ArtSide),
		thumbs: map[surroundings]int{},
		patch:  Land{game.RestoreTerrain(3, 3, make([]game.Tile, 9), 0), t.Biome, map[maps.Point]int{}},
		full:   image.NewRGBA(square(ArtSide, ArtSide, ArtSide)), small: image.NewRGBA(square(0, 0, cell)),
	}
	o.watch.Start(t.Terrain)
	for i := range t.Tiles() {
		o.repaint(t, image.Pt(i%width, i/width))
	}
	return o
}

// Update repaints what differs in t, which must have the same size, biome and teleporters as before,
// and returns the part of the image that changed.
func (o *Overview) Update(t Land) (dirty image.Rectangle) {
	o.watch.Look(t.Terrain, func(cell maps.Point, _ game.Tile) {
		for _, step := range around {
			dirty = dirty.Union(o.repaint(t, image.Point(cell).Add(step)))
		}
	})
	return dirty
}

func (o *Overview) repaint(t Land, cell image.Point) image.Rectangle {
	if !t.Contains(maps.Point(cell)) {
		return image.Rectangle{}
	}
	key := surroundings{pair: t.pairs[maps.Point(cell)]}
	for i, step := range around {
		beside := maps.Point(cell.Add(step))
		if !t.Contains(beside) {
			beside = maps.Point(cell)
		}
		if key.tiles[i] = t.At(beside); i > 0 && key.tiles[i].Cell >= maps.FirstDecor {
			key.tiles[i].Cell = maps.Ground
		}
	}
	place := square(cell.X*o.cell, cell.Y*o.cell, o.cell)
	draw.Draw(o.Image, place, o.thumb(key), image.Point{}, draw.Src)
	return place
}

// thumb paints a cell at full size among its neighbours and shrinks it. Even the
// largest maps have few different surroundings, so each is painted once.
// The result is valid until the next call.
func (o *Overview) thumb(key surroundings) *image.RGBA {
	if start, ok := o.thumbs[key]; ok {
		copy(o.small.Pix, o.pixels[start:])
		return o.small
	}
	self, north, west, east, south := key.tiles[0], key.tiles[1], key.tiles[2], key.tiles[3], key.tiles[4]
	for i, tile := range [...]game.Tile{north, north, north, west, self, east, south, south, south} {
		o.patch.Apply(game.CellChange{Index: i, Tile: tile})
	}
	o.patch.pairs[maps.Point{X: 1, Y: 1}] = key.pair
	clear(o.full.Pix)
	o.pieces = o.painter.paint(o.full, o.patch, ArtSide, o.pieces)
	o.scaler.Scale(o.small, o.small.Rect, o.full, o.full.Rect, draw.Src, nil)
	o.thumbs[key], o.pixels = len(o.pixels), append(o.pixels, o.small.Pix...)
	return o.small
}
