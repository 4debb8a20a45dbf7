package game

import (
	"slices"

	"tankwar/maps"
)

// Exit returns where a tank that drives into a cell comes out: at the partner of a
// teleporter, and otherwise in that cell.
func (t *Terrain) Exit(cell maps.Point) maps.Point {
	if len(t.teleporters) == 0 || !t.At(cell).Cell.Object().Teleports {
		return cell
	}
	i, found := slices.BinarySearch(t.teleporters, t.index(cell))
	if !found {
		return cell
	}
	partner := t.teleporters[len(t.teleporters)-1-i]
	return maps.Point{X: partner % t.width, Y: partner / t.width}
}

// teleport moves a tank that has come onto a teleporter, as soon as the far end is
// free. It must then leave that cell before it can go back.
func (w *World) teleport(slot int) {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	cell := tank.Cell()
	switch exit := w.terrain.Exit(cell); {
	case exit == cell:
		state.arrived = false
	case !state.arrived && w.view.fits(w.terrain, slot, Centre(exit)):
		w.report(Event{Kind: Teleported, Actor: slot, Target: NoSlot, Pos: Centre(cell)})
		tank.Pos, state.arrived = Centre(exit), true
	}
}
