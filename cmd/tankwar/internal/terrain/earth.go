package terrain

import (
	"image"

	"tankwar/game"
	"tankwar/maps"
)

// Scatter returns a number that looks random and is always the same for (x, y).
func Scatter(x, y int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return int((h ^ h>>13) >> 1)
}

// relief returns a number from 0 to 255 that changes gently from cell to cell.
func relief(x, y int) int {
	const span = 4 // cells between the points that it blends
	east, south := x&(span-1), y&(span-1)
	x, y = (x-east)/span, (y-south)/span
	row := func(y int) int { return Scatter(x, y)&0xff*(span-east) + Scatter(x+1, y)&0xff*east }
	return (row(y)*(span-south) + row(y+1)*south) / (span * span)
}

// earth draws open ground, and on some cells something that lies on it.
func (b *brush) earth(littered bool) {
	if b.restyled(maps.Ground) {
		return
	}
	const dirtAbove, turfBelow, allCorners = 150, 92, 15
	dirt, turf := 0, 0
	for corner := range 4 {
		if level := relief(b.at.X+corner%2, b.at.Y+corner/2); level > dirtAbove {
			dirt |= 1 << corner
		} else if level < turfBelow && b.terrain.Terrain == nil { // on a map it would pass for grass
			turf |= 1 << corner
		}
	}
	luck := b.luck()
	if dirt != allCorners && turf != allCorners {
		b.put(b.ground.At(luck), 0, 0)
	}
	b.cover(b.dirt, dirt)
	b.cover(b.turf, turf)
	if littered && luck>>8%8 == 0 {
		b.put(b.litter.At(luck>>12), luck>>18%11, luck>>24%13)
	}
}

// cover lays the one of 16 shapes that reaches just these corners of the cell.
func (b *brush) cover(shapes image.Rectangle, corners int) {
	if corners != 0 {
		b.put(square(corners%4*ArtSide, corners/4*ArtSide, ArtSide).Add(shapes.Min), 0, 0)
	}
}

// Wilderness appends the pieces of an endless open country that cover area, in
// px at the size of a battle. Any area will do, however far from (0, 0).
func (p *Painter) Wilderness(pieces []Piece, biome maps.Biome, area image.Rectangle) []Piece {
	const cell = game.CellSize
	floor := func(px int) int { return (px - (px%cell+cell)%cell) / cell }
	b := brush{Painter: p, scenery: p.sceneryOf(biome), cell: cell, pieces: pieces}
	for b.at.Y = floor(area.Min.Y); b.at.Y*cell < area.Max.Y; b.at.Y++ {
		for b.at.X = floor(area.Min.X); b.at.X*cell < area.Max.X; b.at.X++ {
			b.earth(true)
		}
	}
	return b.pieces
}
