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
	case !w.escorted(at):
		mark.State = Unescorted
	case key == 0:
		mark.State = Obstructed
	default:
		return key
	}
	return 0
}

// escorted reports whether a player is near a vehicle that is near a point, so that a convoy keeps together.
func (w *World) escorted(at Point) bool {
	for slot := len(w.seats); slot < len(w.seats)+w.rules.Allies; slot++ {
		vehicle := &w.view.Tanks[slot]
		if vehicle.Life == Alive && vehicle.Pos.Within(at, EscortReach) && w.nearestSeat(vehicle.Pos, EscortReach, func(int) bool { return true }) != NoSlot {
			return true
		}
	}
	return false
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
