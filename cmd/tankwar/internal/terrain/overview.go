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
	biome   maps.Biome
	cell    int
	watch   Watch
	scaler  draw.Scaler
	thumbs  map[surroundings]*image.RGBA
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
		painter: p, biome: t.Biome, cell: cell,
		scaler: draw.BiLinear.NewScaler(cell, cell, ArtSide, ArtSide),
		thumbs: map[surroundings]*image.RGBA{},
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
func (o *Overview) thumb(key surroundings) *image.RGBA {
	if thumb, ok := o.thumbs[key]; ok {
		return thumb
	}
	self, north, west, east, south := key.tiles[0], key.tiles[1], key.tiles[2], key.tiles[3], key.tiles[4]
	patch := game.RestoreTerrain(3, 3, []game.Tile{north, north, north, west, self, east, south, south, south}, 0)
	full := image.NewRGBA(square(ArtSide, ArtSide, ArtSide))
	o.painter.paint(full, Land{patch, o.biome, map[maps.Point]int{{X: 1, Y: 1}: key.pair}}, ArtSide)
	thumb := image.NewRGBA(square(0, 0, o.cell))
	o.scaler.Scale(thumb, thumb.Rect, full, full.Rect, draw.Src, nil)
	o.thumbs[key] = thumb
	return thumb
}
