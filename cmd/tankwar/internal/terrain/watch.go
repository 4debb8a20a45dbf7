package terrain

import (
	"iter"

	"tankwar/game"
	"tankwar/maps"
)

// Watch finds the tiles that have changed in a terrain since it last looked.
type Watch struct {
	tiles    []game.Tile
	terrain  *game.Terrain
	revision uint32
}

// Start takes t as it is now.
func (w *Watch) Start(t *game.Terrain) {
	w.tiles, w.terrain, w.revision = append(w.tiles[:0], t.Tiles()...), t, t.Revision()
}

// Look calls changed with each cell that differs in t, and what it held before.
// The terrain may be another than last time, but must be of the same size.
func (w *Watch) Look(t *game.Terrain, changed func(cell maps.Point, was game.Tile)) {
	if t == w.terrain && t.Revision() == w.revision {
		return
	}
	w.terrain, w.revision = t, t.Revision()
	width, _ := t.Size()
	for i := range Differences(w.tiles, t.Tiles()) {
		was := w.tiles[i]
		w.tiles[i] = t.Tiles()[i]
		changed(maps.Point{X: i % width, Y: i / width}, was)
	}
}

// Differences yields each index at which two slices of one length differ. It
// compares them in blocks, so the largest map takes a few microseconds.
func Differences[T comparable](a, b []T) iter.Seq[int] {
	const block = 256
	return func(yield func(int) bool) {
		for start := 0; start < len(a); start += block {
			end := min(start+block, len(a))
			if end-start == block && *(*[block]T)(a[start:]) == *(*[block]T)(b[start:]) {
				continue
			}
			for i := start; i < end; i++ {
				if a[i] != b[i] && !yield(i) {
					return
				}
			}
		}
	}
}
