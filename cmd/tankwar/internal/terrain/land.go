package terrain

import (
	"tankwar/game"
	"tankwar/maps"
)

// Land is a terrain, and what else its look depends on.
type Land struct {
	*game.Terrain

	Biome maps.Biome
	pairs map[maps.Point]int // of each teleporter that has a partner: the number that the two share, from 1
}

// NewLand returns t in a biome. Its teleporters must stay as they are.
func NewLand(t *game.Terrain, biome maps.Biome) Land {
	l := Land{Terrain: t, Biome: biome, pairs: map[maps.Point]int{}}
	width, _ := t.Size()
	for i := range t.Tiles() {
		cell := maps.Point{X: i % width, Y: i / width}
		if exit := t.Exit(cell); exit != cell && l.pairs[cell] == 0 {
			number := len(l.pairs)/2 + 1
			l.pairs[cell], l.pairs[exit] = number, number
		}
	}
	return l
}

// Marked returns m as land that still has its starts, entries and sites, which a
// painter shows as markers.
func Marked(m *maps.Map) Land {
	tiles := make([]game.Tile, len(m.Cells))
	for i, c := range m.Cells {
		tiles[i].Cell = c
	}
	return NewLand(game.RestoreTerrain(m.Width, m.Height, tiles, 0), m.Biome)
}

// pairPaints colour the pairs of teleporters in turn. They are those whose marks are dark, the teams' last.
var pairPaints = [...]int{5, 12, 8, 6, 4, 0, 7, 1, 14, 15, 2, 3}

// PairPaint returns the paint that a teleporter shares with its partner, if it has one.
func (l Land) PairPaint(cell maps.Point) (paint int, ok bool) {
	number := l.pairs[cell]
	return pairPaints[max(number-1, 0)%len(pairPaints)], number > 0
}

// Teleporters yields each teleporter that has a partner, and the paint that they share.
func (l Land) Teleporters(yield func(cell maps.Point, paint int) bool) {
	for cell := range l.pairs {
		if paint, _ := l.PairPaint(cell); !yield(cell, paint) {
			return
		}
	}
}
