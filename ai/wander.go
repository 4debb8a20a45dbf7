package ai

import "tankwar/game"

const (
	whimSteps   = 40 // between chances to turn or fire for no reason
	wedgeSteps  = 12 // of pushing in vain before it turns
	turnPercent = 30
	firePercent = 45
	digPercent  = 50 // that it shoots at brick before turning away from it
	basePull    = 2  // extra odds, over 1, for a turn that leads toward the base
)

// wander decides in three layers: leave the map's edge, turn away from what is
// ahead, and only then follow a whim.
func (e *enemy) wander() game.Input {
	facing := e.me.Facing
	if e.room(facing, 2) <= 1 {
		wall := e.wallAhead(facing, 2)
		atEdge := wall.cell != 0 && !e.onMap(wall.at)
		if wall.cell.Object().Soft && e.me.Loaded && e.me.Kind.HasGun() && e.chance(digPercent) {
			return e.drivingTo(facing, true) &^ facing.Key()
		}
		return e.turnAway(!atEdge)
	}
	if e.wedged() {
		return e.turnAway(false)
	}
	fire := false
	if e.steps%whimSteps == 0 {
		if !e.wanting && e.chance(turnPercent) {
			e.want, e.wanting = e.pick([]game.Direction{facing.Turn(1), facing.Turn(-1)}, true), true
		}
		fire = e.chance(firePercent)
	}
	if e.wanting && e.atCrossing() && e.room(e.want, quarter) == quarter {
		facing, e.wanting = e.want, false
	}
	return e.drivingTo(facing, fire)
}

// wedged reports whether the tank has pushed for a while where the way looks open.
// Looking misses what only grazes it, such as a neighbour that keeps it off its lane.
func (e *enemy) wedged() bool {
	if e.pushed++; e.me.Pos != e.pushedAt || e.me.Stunned {
		e.pushed, e.pushedAt = 0, e.me.Pos
	}
	return e.pushed > 0 && e.pushed%wedgeSteps == 0
}

func (s *scene) onMap(p game.Point) bool { return p.X >= 0 && p.Y >= 0 && s.terrain.Contains(p.Cell()) }

// turnAway takes one of the three other ways that is open. A tank that is shut
// in turns to any of them and shoots.
func (e *enemy) turnAway(pulled bool) game.Input {
	e.wanting = false
	var ways [3]game.Direction
	open := ways[:0]
	for turn := 1; turn < 4; turn++ {
		if d := e.me.Facing.Turn(turn); e.room(d, quarter) > 2 {
			open = append(open, d)
		}
	}
	if len(open) > 0 {
		return e.drivingTo(e.pick(open, pulled), false)
	}
	if !e.me.Kind.HasGun() {
		return e.me.Facing.Turn(1).Key()
	}
	if !e.me.Loaded {
		return e.me.Facing.Key()
	}
	for turn := range 4 {
		if d := e.me.Facing.Turn(turn); e.wallInLine(d, game.CellSize).cell.Object().Soft {
			return d.Key() | game.KeyFire
		}
	}
	return e.drivingTo(e.me.Facing.Turn(1), false)
}

// pick chooses a way at random, and if pulled, more often one that leads toward the base.
func (e *enemy) pick(ways []game.Direction, pulled bool) game.Direction {
	base, hasBase := e.nearestBase(false)
	chosen, odds := ways[0], 0
	for _, d := range ways {
		weight := 1
		if ahead, _ := e.bearing(base, d); pulled && hasBase && ahead > game.CellSize {
			weight += basePull
		}
		if odds += weight; e.dice.IntN(odds) < weight {
			chosen = d
		}
	}
	return chosen
}

// atCrossing reports whether the tank is level with the middle of its cell, where side lanes open.
func (e *enemy) atCrossing() bool {
	ahead, _ := e.bearing(game.Centre(e.me.Pos.Cell()), e.me.Facing)
	return abs(ahead) <= 1
}
