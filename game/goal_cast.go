package game

import "tankwar/game/script"

// EscortReach is how near, in px, a player must be for a vehicle of the convoy to drive.
const EscortReach = 4 * CellSize

const (
	offRoute    = 2                // px beside its route from which a tank steers back to it
	probe       = 4                // px ahead at which a tank on a route stops for what is in its way
	nearlyThere = 3 * CellSize / 2 // px from its end within which a blocked convoy counts as through
	patience    = TicksPerSecond   // for which a blocked patrol waits before it turns back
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
)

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
	if l.Role == script.Convoy {
		// What makes the enemy tougher must not do so for a friend.
		tank.MaxHP = max(w.setup.Script.Units()[l.Unit].HP, tank.Kind.spec().HP)
		tank.HP, tank.Carrier = tank.MaxHP, false
	}
}

// directed reports whether the stage, and not a driver, chooses the keys of the tank in a slot.
func (w *World) directed(slot int) bool { return slot < len(w.orders) && w.orders[slot].route > 0 }

// directCast replaces the keys of the tanks that keep to a route or a post.
func (w *World) directCast() {
	for slot := range w.orders {
		if !w.directed(slot) || !w.view.CanAct(&w.rules, slot) {
			continue
		}
		switch role := w.view.Objective.Marks[slot].Role; {
		case role.Guards() && w.engage(slot):
			w.held[slot] = KeyFire
		case role == script.Sentry:
			w.held[slot] = 0
			w.lookAround(slot)
		case role == script.Patrol:
			w.held[slot] = w.patrol(slot)
		case role == script.Convoy:
			w.held[slot] = w.haul(slot)
		default:
			w.held[slot] = w.bolt(slot)
		}
	}
}

func (w *World) routeOf(slot int) script.Route {
	return w.setup.Script.Routes()[w.orders[slot].route-1]
}

// leg returns the way from a tank to the stop that it is making for, and the px
// that are left along it. Off its route, that is the way back to it where there is room.
func (w *World) leg(slot int) (way Direction, left int) {
	o, route, tank := &w.orders[slot], w.routeOf(slot), &w.view.Tanks[slot]
	from, to := Centre(route[o.next(route, !o.back)]), Centre(route[o.stop])
	if from == to {
		return tank.Facing, 0
	}
	way = to.Sub(from).Heading()
	left = to.Sub(tank.Pos).Dot(way.Step(1))
	aside := to.Sub(tank.Pos).Sub(way.Step(left))
	if off := abs(aside.X + aside.Y); left > 1 && off > offRoute && w.view.fits(w.terrain, slot, tank.Pos.Add(aside.Heading().Step(offRoute))) {
		return aside.Heading(), off
	}
	return way, left
}

// next returns the stop after the present one, or before it.
func (o *orders) next(route script.Route, back bool) int {
	if back {
		return (o.stop + len(route) - 1) % len(route)
	}
	return (o.stop + 1) % len(route)
}

// follow turns a tank along its route. It returns the key that drives it on, or
// none if it is blocked, and reports whether it has just come to the route's last stop.
func (w *World) follow(slot int) (key Input, ended bool) {
	o, route, tank := &w.orders[slot], w.routeOf(slot), &w.view.Tanks[slot]
	way, left := w.leg(slot)
	if left <= 1 {
		ended, o.stop = o.stop == len(route)-1, o.next(route, o.back)
		way, left = w.leg(slot)
	}
	tank.Facing = way
	across := acrossOf(way)
	at := tank.Pos.Dot(across.Step(1))
	if ahead := tank.Pos.Add(way.Step(min(left, probe))).Add(across.Step(nearestLane(at) - at)); w.view.fits(w.terrain, slot, ahead) {
		key = way.Key()
	}
	return key, ended
}

// patrol drives a guard round its route, and back the other way if it stays blocked.
func (w *World) patrol(slot int) Input {
	key, _ := w.follow(slot)
	o := &w.orders[slot]
	if o.waited++; key != 0 {
		o.waited = 0
	} else if o.waited >= patience {
		o.back = !o.back
		o.stop, o.waited = o.next(w.routeOf(slot), o.back), 0
	}
	return key
}

// haul drives a vehicle of the convoy while it has an escort and a clear way, and takes it off the map at its end.
func (w *World) haul(slot int) Input {
	mark, route, at := &w.view.Objective.Marks[slot], w.routeOf(slot), w.view.Tanks[slot].Pos
	key, ended := w.follow(slot)
	lastLeg := w.orders[slot].stop == len(route)-1
	switch mark.State = Steady; {
	case ended || key == 0 && lastLeg && at.Within(Centre(route[len(route)-1]), nearlyThere):
		w.remove(slot)
	case w.nearestSeat(at, EscortReach, func(int) bool { return true }) == NoSlot:
		mark.State = Unescorted
	case key == 0:
		mark.State = Obstructed
	default:
		return key
	}
	return 0
}

// bolt drives a quarry along its route, firing at what blocks it, and takes it off the map at the end.
func (w *World) bolt(slot int) Input {
	key, ended := w.follow(slot)
	if ended {
		w.remove(slot)
	} else if key == 0 {
		return KeyFire
	}
	return key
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
