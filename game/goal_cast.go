package game

import (
	"slices"

	"tankwar/game/script"
)

// Mark is the part that the tank in a slot has in the stage.
type Mark struct {
	Role  script.Role
	State MarkState
}

// MarkState is what a marked tank is about.
type MarkState uint8

// The states of a mark.
const (
	Steady     MarkState = iota
	Suspicious           // a guard has a player in sight
	Unescorted           // a vehicle of the convoy waits for a player
	Obstructed           // it waits for its way to be cleared
	Bolting              // a quarry runs for the goal's Place
)

// Conceals reports whether the tank in a slot is hidden from its foes. Grass
// hides none with a role, since its mark or its sight gives it away.
func (v *View) Conceals(t *Terrain, slot int) bool {
	tank := &v.Tanks[slot]
	return t.Hides(tank) && (tank.Cloaked || v.Objective.Role(slot) == script.Plain)
}

// Any reports whether a marked tank is in a state.
func (o *Objective) Any(state MarkState) bool {
	return slices.ContainsFunc(o.Marks, func(m Mark) bool { return m.Role != script.Plain && m.State == state })
}

// orders is how a marked tank keeps to its route or its post. The zero value leaves it to its driver.
type orders struct {
	route   int // as script.Line.Route
	stop    int // the one that it is making for, or facing
	back    bool
	waited  int // ticks for which it has been blocked, or has faced one way
	sighted int // ticks for which it has had a player in sight
}

// add brings in a line's unit, or reports false if there is no room for it yet.
func (w *World) add(l *script.Line) bool {
	if l.Place == (script.Place{}) {
		return w.bringIn(*l) != NoSlot
	}
	slot, at := w.slotForRole(l), Centre(l.Place.Middle())
	if slot == NoSlot {
		return false
	}
	w.bringInAt(slot, l.Unit, at)
	if l.Role != script.Plain {
		w.cast(slot, l, at)
	}
	return true
}

// slotForRole returns a free slot for a line's unit, or NoSlot. An enemy with a
// role takes one of the crowd's if every post is taken.
func (w *World) slotForRole(l *script.Line) int {
	from, to := len(w.seats), len(w.seats)+w.rules.Allies
	if l.Role != script.Convoy {
		from, to = to, to+w.rules.Posts
	}
	for slot := from; slot < to && l.Role != script.Plain && w.setup.Script.Units()[l.Unit].Driven(); slot++ {
		if w.view.Tanks[slot].Life == Gone {
			return slot
		}
	}
	if l.Role == script.Convoy {
		return NoSlot
	}
	return w.slotFor(l.Unit)
}

// cast gives the unit that has just come into a slot its line's role.
func (w *World) cast(slot int, l *script.Line, at Point) {
	tank := &w.view.Tanks[slot]
	w.view.Objective.Marks[slot], w.orders[slot] = Mark{Role: l.Role}, orders{route: l.Route}
	if tank.Life == Appearing && w.terrain.clear(boxAt(at), tank.Radius, tankStoppers) {
		tank.Pos = at // even where no player can drive
	}
	if l.Route == 0 {
		return
	}
	route := w.setup.Script.Routes()[l.Route-1]
	if tank.Facing = Point(route[0]).Heading(); l.Role != script.Sentry {
		w.orders[slot].stop, tank.Facing = 1, Centre(route[1]).Sub(at).Heading()
	}
	if !l.Role.Guards() {
		end := route[len(route)-1]
		w.view.Objective.Goal.Place = script.Place{Min: end, Max: Centre(end).Add(Point{CellSize, CellSize}).Cell()}
	}
	if l.Role == script.Quarry {
		w.view.Objective.Marks[slot].State = Bolting
	}
	if l.Role == script.Convoy {
		// What makes the enemy tougher must not do so for a friend.
		tank.MaxHP = max(w.setup.Script.Units()[l.Unit].HP, tank.Kind.spec().HP)
		tank.HP, tank.Carrier = tank.MaxHP, false
	}
}

// settleCast takes the mark off each unit that has been destroyed or has left the map, and counts it toward the goal.
func (w *World) settleCast() {
	g, hidden := &w.view.Objective.Goal, &w.stage.goal
	for slot, mark := range w.view.Objective.Marks {
		tank := &w.view.Tanks[slot]
		if mark.Role == script.Plain || tank.present() {
			continue
		}
		w.view.Objective.Marks[slot], w.orders[slot] = Mark{}, orders{}
		if mark.Role != g.Kind.Cast() {
			continue
		}
		countDown(&hidden.cast)
		if mark.State == Bolting && !w.view.Objective.Any(Bolting) {
			g.Place = script.Place{}
		}
		switch left := tank.Life == Gone; {
		case mark.Role == script.Quarry && left:
			w.fail(GotAway)
		case mark.Role == script.Convoy && !left:
			w.stage.deeds.lostVehicle = true
		default:
			g.Progress = min(g.Progress+1, MaxGoalCount)
		}
	}
}

func (w *World) anyIn(role script.Role) bool {
	for _, mark := range w.view.Objective.Marks {
		if mark.Role == role {
			return true
		}
	}
	return false
}

// hasRole reports whether the stage has given the tank in a slot a part.
func (w *World) hasRole(slot int) bool { return w.view.Objective.Role(slot) != script.Plain }
