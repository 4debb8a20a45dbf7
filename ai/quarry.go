package ai

import (
	"tankwar/game"
	"tankwar/maps"
)

const (
	shyness     = 6 * game.CellSize // px from a player within which a quarry runs
	boltRange   = 7                 // cells to the farthest place that it runs for
	boltSteps   = 45                // between choices of one
	breathSteps = 6 * game.TicksPerSecond
	windedSteps = 2 * game.TicksPerSecond // of those, for which it does not run, so that it can be caught
)

// flee drives a quarry: away from a player who comes near, and otherwise as a wanderer.
func (e *enemy) flee() game.Input {
	hunter, found := e.nearestPlayer(false)
	if !found || !hunter.Within(e.me.Pos, shyness) || e.steps%breathSteps < windedSteps {
		e.route.forget()
		return e.wander()
	}
	way, dig, progress := e.route.steer()
	if !e.route.building && (progress != driving || e.steps%boltSteps == 0) {
		e.route.plan(false).AddGoal(e.hideout(hunter), 0)
	}
	if aside, on := e.detour.update(&e.scene, 1); on {
		return e.drivingTo(aside, false)
	}
	if progress != driving {
		return e.wander()
	}
	return e.drivingTo(way, dig)
}

// hideout returns the best of a few open cells: far from the hunter, and nearer to the quarry than to them.
func (e *enemy) hideout(hunter game.Point) maps.Point {
	const tries = 10
	best, most := e.me.Cell(), 0
	for range tries {
		cell := e.me.Cell()
		cell.X += e.dice.IntN(2*boltRange+1) - boltRange
		cell.Y += e.dice.IntN(2*boltRange+1) - boltRange
		if lead := 2*span(game.Centre(cell), hunter) - span(game.Centre(cell), e.me.Pos); lead > most && !e.terrain.At(cell).Cell.StopsTanks() {
			best, most = cell, lead
		}
	}
	return best
}
