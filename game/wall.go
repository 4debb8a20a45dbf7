package game

import "tankwar/maps"

// strikeWall ends shell i against the terrain. It takes out a strip half a cell
// deep and a lane wide, so that the tank that fired can follow it through.
func (w *World) strikeWall(i int) {
	shot, owner := w.view.Shots[i], w.shots[i].owner
	if !w.terrain.encloses(boxAt(shot.Pos), shot.Kind.Radius()) {
		if w.mode.strafing {
			w.vanish(i) // the field scrolls on beyond its edge
		} else {
			w.spend(i, Ricochet)
		}
		return
	}

	across := acrossOf(shot.Facing)
	at := shot.Pos.Dot(across.Step(1))
	front := shot.Pos.Add(shot.Facing.Step(shot.Kind.Radius()))
	lane := front.Add(across.Step(nearestLane(at) - at))
	left, right := lane.Add(across.Step(-halfCell/2)), lane.Add(across.Step(halfCell/2))

	revision := w.terrain.Revision()
	if left.Cell() == right.Cell() {
		w.breakQuarters(i, left.Cell(), quarterAt(left)|quarterAt(right))
	} else {
		w.breakQuarters(i, left.Cell(), quarterAt(left))
		w.breakQuarters(i, right.Cell(), quarterAt(right))
	}
	if w.terrain.Revision() == revision {
		w.spend(i, Ricochet)
		return
	}
	w.creditDamage(owner)
	w.spend(i, Burst)
}

func (w *World) breakQuarters(i int, cell maps.Point, quarters Quarters) {
	shot, tile := w.view.Shots[i], w.terrain.At(cell)
	if !w.terrain.Contains(cell) || quarters&^tile.Broken == 0 {
		return
	}
	switch {
	case tile.Cell == maps.Base && tile.touches(cornerOf(cell), boxAt(shot.Pos), shot.Kind.Radius()):
		w.strikeBase(i, cell)
	case tile.Cell.Object().Soft || tile.Cell.Object().Hard && shot.Kind == HeavyShell:
		w.chip(cell, quarters)
	}
}

// chip takes quarters out of a wall.
func (w *World) chip(cell maps.Point, quarters Quarters) {
	tile := w.terrain.At(cell)
	if tile.Broken |= quarters; tile.Broken == AllQuarters {
		tile = Tile{Cell: maps.Ground}
	}
	w.setTile(cell, tile)
	w.noteDamage(cell)
}
