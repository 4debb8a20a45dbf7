package game

import (
	"slices"

	"tankwar/game/script"
)

// droveTicks is how long a player must have been on the move for script.Drove.
const droveTicks = TicksPerSecond

// counted returns the count so far of whatever a line's condition counts.
func (w *World) counted(l *script.Line) int {
	d := &w.stage.deeds
	switch {
	case l.Condition == script.Destroyed && l.Unit == script.AllUnits:
		return d.kills
	case l.Condition == script.Destroyed:
		return d.destroyed[l.Unit]
	case l.Condition == script.Drove:
		return d.driving
	case l.Condition == script.Fired:
		return d.shots
	case l.Condition == script.Took:
		return d.pickups
	}
	return 0
}

// holds reports whether a line's condition does. One that counts does so from before.
func (w *World) holds(l *script.Line, before int) bool {
	since, g := w.counted(l)-before, &w.stage.goal
	switch l.Condition {
	case script.GoalDone:
		return w.goalDone()
	case script.Reached:
		return w.playerIn(l.Place)
	case script.Arrived:
		return w.travellerIn(l.Place)
	case script.Weakened:
		return w.weakened(l)
	case script.Destroyed:
		return since >= l.Count
	case script.FewLeft:
		return w.enemiesOf(script.AllUnits) <= l.Count
	case script.Elapsed:
		return g.ticks >= l.Count*TicksPerSecond
	case script.Alarmed:
		return g.alarm > 0
	case script.Calm:
		return g.alarm == 0
	case script.Broken:
		return w.breached(l.Place)
	case script.Drove:
		return since >= droveTicks
	case script.Fired:
		return since > 0
	case script.Took:
		// A quick player takes a drop before the stage has come to wait for that.
		return since > 0 || l.Action == script.Until && w.stage.dropped != (script.Place{}) && !w.dropLies()
	case script.Hidden:
		return slices.ContainsFunc(w.view.Tanks[:len(w.seats)], func(tank Tank) bool { return w.terrain.Hides(&tank) })
	}
	return false
}

func (w *World) dropLies() bool {
	return slices.ContainsFunc(w.view.Pickups, func(p Pickup) bool { return p.Pos == Centre(w.stage.dropped.Middle()) })
}

func (w *World) playerIn(place script.Place) bool {
	for seat := range w.seats {
		if tank := &w.view.Tanks[seat]; tank.Life == Alive && place.Contains(tank.Cell()) {
			return true
		}
	}
	return false
}

// travellerIn reports whether a vehicle of the convoy, or a quarry, is in a place.
func (w *World) travellerIn(place script.Place) bool {
	for slot, mark := range w.view.Objective.Marks {
		tank := &w.view.Tanks[slot]
		if (mark.Role == script.Convoy || mark.Role == script.Quarry) && tank.Life == Alive && place.Contains(tank.Cell()) {
			return true
		}
	}
	return false
}

// weakened reports whether one of a line's unit is down to its share of hit
// points. An until line is also let by once they are all destroyed, or it would wait for ever.
func (w *World) weakened(l *script.Line) bool {
	left := false
	for slot := len(w.seats); slot < len(w.tanks); slot++ {
		if tank := &w.view.Tanks[slot]; tank.Life != Gone && w.isOf(slot, l.Unit) {
			if left = true; tank.HP*100 <= tank.MaxHP*l.Count {
				return true
			}
		}
	}
	return !left && l.Action == script.Until && l.Unit != script.AllUnits && w.stage.deeds.destroyed[l.Unit] > 0
}

// breached reports whether a wall in a place is damaged, or is on the map and has gone.
func (w *World) breached(place script.Place) bool {
	for cell := range place.Cells() {
		if tile := w.terrain.At(cell); tile.Broken != 0 || w.setup.Map.At(cell).StopsShots() && !tile.Cell.StopsShots() {
			return true
		}
	}
	return false
}
