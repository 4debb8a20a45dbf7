package terrain

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/game"
	"tankwar/maps"
)

// Layer is one of the two parts of the terrain, between which the tanks drive.
type Layer uint8

// The layers.
const (
	Lower Layer = iota // ground, water and ice, and the shadows that fall on them
	Upper              // walls, plants, bases and markers
)

// Piece is a part of the sheet or its annex, and where on the map it goes.
type Piece struct{ Src, Dst image.Rectangle }

const (
	half     = ArtSide / 2
	overhang = 2 // art pixels by which plants reach past their cell

	waterTicks  = 14 // for each frame
	swayTicks   = 26
	objectTicks = 6
	beltTicks   = game.CellSize / ArtSide // a belt moves 1 px a tick, and a frame is an art pixel
)

// FlagTicks is how long each frame of a base's flag shows.
const FlagTicks = 10

// Pieces appends, in drawing order, one layer of the part of t that area covers.
// Both area and the pieces are in pixels from the map's corner, at cell px a
// cell. The work depends on the area, not on the size of the map.
func (p *Painter) Pieces(pieces []Piece, t Land, layer Layer, area image.Rectangle, cell, tick int) []Piece {
	width, height := t.Size()
	reach := area.Inset(-cell / 4) // shadows and plants come in from the cells just outside
	cells := image.Rect(reach.Min.X/cell, reach.Min.Y/cell, reach.Max.X/cell+1, reach.Max.Y/cell+1).
		Intersect(image.Rect(0, 0, width, height))
	b := brush{Painter: p, scenery: p.sceneryOf(t.Biome), terrain: t, cell: cell, tick: tick, pieces: pieces}
	if layer == Upper {
		for b.start(cells); b.next(cells); {
			b.meadow()
		}
		for b.start(cells); b.next(cells); {
			b.upper()
		}
		return b.pieces
	}
	for b.start(cells); b.next(cells); {
		b.lower()
	}
	for b.start(cells); b.next(cells); {
		b.shadow()
	}
	return b.pieces
}

// brush walks over cells and gathers their pieces.
type brush struct {
	*Painter
	*scenery
	terrain    Land // zero in the wilderness
	cell, tick int
	pieces     []Piece

	at   maps.Point
	tile game.Tile
}

func (b *brush) start(cells image.Rectangle) { b.at = maps.Point{X: cells.Min.X - 1, Y: cells.Min.Y} }

func (b *brush) next(cells image.Rectangle) bool {
	if b.at.X++; b.at.X >= cells.Max.X {
		b.at = maps.Point{X: cells.Min.X, Y: b.at.Y + 1}
	}
	b.tile = b.terrain.At(b.at)
	return b.at.Y < cells.Max.Y
}

// stretch lays src over dst, which is in art pixels from the cell's corner.
func (b *brush) stretch(src, dst image.Rectangle) {
	dst = dst.Add(image.Point(b.at).Mul(ArtSide))
	b.pieces = append(b.pieces, Piece{src, image.Rectangle{
		Min: dst.Min.Mul(b.cell).Div(ArtSide),
		Max: dst.Max.Mul(b.cell).Div(ArtSide),
	}})
}

func (b *brush) put(src image.Rectangle, x, y int) {
	b.stretch(src, src.Add(image.Pt(x, y).Sub(src.Min)))
}

func (b *brush) centre(src image.Rectangle) { b.put(src, (ArtSide-src.Dx())/2, (ArtSide-src.Dy())/2) }

// restyled draws the tile set's image for c, if it has one.
func (b *brush) restyled(c maps.Cell) bool {
	if b.Restyles(c) {
		b.stretch(b.tiles[c], square(0, 0, ArtSide))
	}
	return b.Restyles(c)
}

func (b *brush) luck() int { return Scatter(b.at.X, b.at.Y) }

func (b *brush) lower() {
	switch c := b.tile.Cell; {
	case b.objects[c] != nil:
		b.earth(false)
		if !c.StopsTanks() {
			b.object()
		}
	case c == maps.Water && !b.Restyles(c):
		b.put(b.water[b.luck()%len(b.water)].At(b.tick/waterTicks+b.luck()>>8), 0, 0)
		b.shore(b.waterRim)
	case c == maps.Ice && !b.Restyles(c):
		b.put(b.ice.At(b.luck()), 0, 0)
		b.shore(b.iceRim)
	case c == maps.Water || c == maps.Ice || c >= maps.FirstDecor && c <= maps.LastDecor:
		b.earth(false)
		if !b.restyled(c) {
			b.put(b.decor.At(int(c-maps.FirstDecor)), 0, 0)
		}
	case isWall(c):
		if b.tile.Broken != 0 || b.Restyles(c) {
			b.earth(false)
			b.rubble()
		}
	default:
		b.earth(c <= maps.Ground)
	}
}

// object draws the sprite of the cell's name, and on a teleporter the portal of its pair.
func (b *brush) object() {
	c, ticks := b.tile.Cell, objectTicks
	if c.Object().Carries != (maps.Point{}) {
		ticks = beltTicks
	}
	if !b.restyled(c) {
		b.centre(b.objects[c].At(b.tick / ticks))
	}
	if paint, paired := b.terrain.PairPaint(b.at); paired {
		b.centre(b.portals[paint].At(b.tick / ticks))
		b.centre(b.mark[paint])
	}
}

// shore draws the edge of a pool, choosing for each quarter by the three cells that it touches.
func (b *brush) shore(frames sprite.Frames) {
	const outerCorner, northOrSouth, westOrEast, innerCorner = 0, 1, 2, 3
	width, height := b.terrain.Size()
	inside := func(x, y int) bool { // a pool runs on past the map's edge
		return b.terrain.At(maps.Point{X: min(max(x, 0), width-1), Y: min(max(y, 0), height-1)}).Cell == b.tile.Cell
	}
	for q := range 4 {
		x, y := b.at.X+q%2*2-1, b.at.Y+q/2*2-1
		frame := innerCorner
		switch across, along := inside(x, b.at.Y), inside(b.at.X, y); {
		case !across && !along:
			frame = outerCorner
		case !along:
			frame = northOrSouth
		case !across:
			frame = westOrEast
		case inside(x, y):
			continue
		}
		b.put(quarterOf(frames[frame], q), q%2*half, q/2*half)
	}
}

// quarterOf returns a quarter of r, numbered as the bits of game.Quarters are.
func quarterOf(r image.Rectangle, q int) image.Rectangle {
	side := r.Dx() / 2
	return square(r.Min.X+q%2*side, r.Min.Y+q/2*side, side)
}

// meadow draws grass, which goes first so that it overhangs nothing solid.
func (b *brush) meadow() {
	if b.tile.Cell == maps.Grass && !b.restyled(maps.Grass) {
		gust := (b.tick + (b.at.X+b.at.Y)*9) / swayTicks // crosses the map from the south east
		b.put(b.grass[b.luck()&1][[4]int{0, 1, 2, 1}[gust&3]], -overhang, -overhang)
	}
}

func (b *brush) upper() {
	switch c := b.tile.Cell; {
	case isWall(c):
		b.wall()
	case b.objects[c] != nil && c.StopsTanks():
		b.object()
	case c == maps.Base && b.tile.Broken != 0:
		b.centre(b.ruin)
	case (c == maps.Base || c == maps.Thicket) && b.restyled(c):
	case c == maps.Base:
		b.centre(b.bases[0].At(b.tick / FlagTicks))
		b.put(b.star, 6, 3)
	case c == maps.Thicket:
		b.put(b.thicket.At(b.luck()), -overhang, -overhang)
	case c >= maps.FirstStart && c <= maps.LastStart:
		b.centre(b.starts[c-maps.FirstStart][0])
		b.centre(b.number[1+c-maps.FirstStart])
	case c == maps.Entry:
		b.centre(b.entry)
	case c == maps.FlagStand:
		b.centre(b.flagSite)
	case c == maps.HillSite:
		b.centre(b.hillSite)
	}
}
