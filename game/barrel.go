package game

import (
	"slices"

	"tankwar/maps"
)

// BarrelBlast is how far, in px, the blast of a barrel reaches. It hurts friend and foe.
const BarrelBlast = 76

const (
	barrelDamage = 2
	chainTicks   = 9 // from one barrel's blast to the next's
)

// fuse is a barrel that is about to explode.
type fuse struct {
	cell maps.Point
	left int // ticks
	by   int // the slot of the tank that began it, or NoSlot
}

func (t *Terrain) countExplosives() (n int) {
	for _, tile := range t.tiles {
		if tile.Cell.Object().Explodes {
			n++
		}
	}
	return n
}

// jolt lights the fuse of whatever explodes within so many px of a point.
func (w *World) jolt(at Point, reach, by, ticks int) {
	if cap(w.fuses) == 0 {
		return
	}
	for cell := range w.terrain.cellsNear(at, reach) {
		if w.terrain.At(cell).Cell.Object().Explodes && boxAt(at).within(square(cornerOf(cell), CellSize), reach) &&
			!w.sheltered(Centre(cell), at) && !slices.ContainsFunc(w.fuses, func(f fuse) bool { return f.cell == cell }) {
			w.fuses = append(w.fuses, fuse{cell, ticks, by})
			w.creditDamage(by)
		}
	}
}

// maxBlasts is the most barrels that explode in one tick. The others wait, so
// that no map makes a tick long.
const maxBlasts = 8

func (w *World) burnFuses() {
	if !w.view.InPlay() {
		w.fuses = w.fuses[:0]
	}
	for i := range w.fuses {
		countDown(&w.fuses[i].left)
	}
	for range maxBlasts {
		i := slices.IndexFunc(w.fuses, func(f fuse) bool { return f.left == 0 })
		if i < 0 {
			return
		}
		f := w.fuses[i]
		w.fuses = slices.Delete(w.fuses, i, i+1)
		w.setTile(f.cell, Tile{Cell: maps.Ground})
		deeds, before := &w.stage.deeds, w.stage.deeds.kills
		w.explode(blast{at: Centre(f.cell), reach: BarrelBlast, damage: barrelDamage, by: f.by, hurtsAll: true})
		deeds.barrelKills += deeds.kills - before
	}
}
