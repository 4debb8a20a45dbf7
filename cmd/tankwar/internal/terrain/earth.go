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

func isDirt(x, y int) bool { return relief(x, y) > 150 }

func isTurf(x, y int) bool { return relief(x, y) < 84 }

// earth draws open ground, and on some cells something that lies on it.
func (b *brush) earth(littered bool) {
	if b.restyled(maps.Ground) {
		return
	}
	luck := b.luck()
	if isDirt(b.at.X, b.at.Y) {
		b.put(b.dirt.At(luck), 0, 0)
		b.rim(b.dirtRim, isDirt)
	} else {
		b.put(b.ground.At(luck), 0, 0)
	}
	if littered && luck>>8%8 == 0 {
		b.put(b.litter.At(luck>>12), luck>>18%11, luck>>24%13)
	}
}

// Wilderness appends the pieces of an endless open country that cover area, in
// px at the size of a battle. Any area will do, however far from (0, 0).
func (p *Painter) Wilderness(pieces []Piece, area image.Rectangle) []Piece {
	const cell = game.CellSize
	floor := func(px int) int { return (px - (px%cell+cell)%cell) / cell }
	b := brush{Painter: p, cell: cell, pieces: pieces}
	for b.at.Y = floor(area.Min.Y); b.at.Y*cell < area.Max.Y; b.at.Y++ {
		for b.at.X = floor(area.Min.X); b.at.X*cell < area.Max.X; b.at.X++ {
			if isTurf(b.at.X, b.at.Y) && !p.Restyles(maps.Ground) {
				b.put(p.turf.At(b.luck()), 0, 0)
				b.rim(p.dirtRim, isTurf)
			} else {
				b.earth(true)
			}
		}
	}
	return b.pieces
}
