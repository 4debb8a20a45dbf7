package terrain

import "tankwar/maps"

// shadowReach is how far a wall's shadow falls to the south east, in art pixels.
const shadowReach = 3

func isWall(c maps.Cell) bool { return c == maps.Brick || c == maps.Steel }

func (b *brush) look() *wall {
	if b.tile.Cell == maps.Brick {
		return &b.brick
	}
	return &b.steel
}

// standing returns what stands on a quarter, counted in quarters from the
// corner of the brush's cell, so from -1 to 2. A broken one is ground.
func (b *brush) standing(x, y int) maps.Cell {
	tile := b.tile
	if x>>1 != 0 || y>>1 != 0 {
		cell := maps.Point{X: b.at.X + x>>1, Y: b.at.Y + y>>1}
		if !b.terrain.Contains(cell) {
			return maps.Ground
		}
		tile = b.terrain.At(cell)
	}
	if tile.Broken>>(y&1*2+x&1)&1 != 0 {
		return maps.Ground
	}
	return tile.Cell
}

// wall draws the quarters that still stand, and an edge wherever the wall ends.
func (b *brush) wall() {
	kind := b.tile.Cell
	face := b.look().face.At(b.luck())
	if b.Restyles(kind) {
		face = b.tiles[kind]
	}
	if b.tile.Broken == 0 {
		b.stretch(face, square(0, 0, ArtSide))
	}
	for q := range 4 {
		x, y := q%2, q/2
		if b.standing(x, y) != kind {
			continue
		}
		left, top := x*half, y*half
		if b.tile.Broken != 0 {
			b.stretch(quarterOf(face, q), square(left, top, half))
		}
		if b.Restyles(kind) {
			continue
		}
		if b.standing(x, y-1) != kind {
			b.put(b.north, left, top)
		}
		if b.standing(x, y+1) != kind {
			b.put(b.south, left, top+half-b.south.Dy())
		}
		if b.standing(x-1, y) != kind {
			b.put(b.west, left, top)
		}
		if b.standing(x+1, y) != kind {
			b.put(b.east, left+half-b.east.Dx(), top)
		}
	}
}

func (b *brush) rubble() {
	for q := range 4 {
		if b.tile.Broken>>q&1 != 0 {
			b.put(b.look().rubble.At(b.luck()>>q), q%2*half, q/2*half)
		}
	}
}

// shadow darkens the ground south east of whatever is tall.
func (b *brush) shadow() {
	switch c := b.tile.Cell; {
	case isWall(c):
		for q := range 4 {
			x, y := q%2, q/2
			covered := isWall(b.standing(x+1, y)) && isWall(b.standing(x, y+1)) && isWall(b.standing(x+1, y+1))
			if isWall(b.standing(x, y)) && !covered {
				b.put(b.cast, x*half+shadowReach, y*half+shadowReach)
			}
		}
	case b.Restyles(c): // its shape is unknown
	case c == maps.Grass:
		b.stretch(b.cast, square(shadowReach, shadowReach, ArtSide))
	case c == maps.Thicket || c == maps.Base && b.tile.Broken == 0 || b.objects[c] != nil && c.StopsTanks():
		b.put(b.roundCast, shadowReach, shadowReach)
	}
}
