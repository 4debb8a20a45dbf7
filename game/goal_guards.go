package game

// GuardSight is how far ahead, in px, a guard sees.
const GuardSight = 4*CellSize + halfCell

const (
	noticeTicks = TicksPerSecond / 2 // for which a guard must see a player before it raises the alarm
	alarmTicks  = 10 * TicksPerSecond
	turnTicks   = 2 * TicksPerSecond // for which a sentry faces one way
	guardRange  = 5 * CellSize       // px within which a guard fires, in an alarm
)

// Watches reports whether a point lies in a guard's sight: in a cone ahead of it, with no wall between.
// A player there is seen unless the terrain Hides them.
func (t *Terrain) Watches(guard *Tank, p Point) bool {
	to := p.Sub(guard.Pos)
	ahead, aside := to.Dot(guard.Facing.Step(1)), abs(to.Dot(guard.Facing.Turn(1).Step(1)))
	return ahead > 0 && ahead <= GuardSight && 2*aside <= ahead+halfCell && t.inSight(guard.Pos, p)
}

// inSight reports whether nothing that stops shots stands between two points, or on the second.
func (t *Terrain) inSight(from, to Point) bool {
	const stride = halfCell / 2
	way := to.Sub(from)
	steps := max(abs(way.X), abs(way.Y))/stride + 1
	for n := 1; n <= steps; n++ {
		if t.Standing(from.Add(Point{way.X * n / steps, way.Y * n / steps})).StopsShots() {
			return false
		}
	}
	return true
}

// keepWatch raises the alarm if a guard has seen a player for long enough, or has been hurt and lives.
func (w *World) keepWatch() {
	alarm := &w.stage.goal.alarm
	countDown(alarm)
	for slot := range w.orders {
		mark, o := &w.view.Objective.Marks[slot], &w.orders[slot]
		if !mark.Role.Guards() {
			continue
		}
		if o.sighted++; w.view.CanAct(&w.rules, slot) && w.seesPlayer(&w.view.Tanks[slot]) {
			mark.State = Suspicious
		} else {
			mark.State, o.sighted = Steady, 0
		}
		if o.sighted >= noticeTicks || w.justHurt(slot) {
			d := &w.stage.deeds
			*alarm, d.seen = alarmTicks, d.seen || !d.unmasked
		}
	}
	w.view.Objective.Goal.Alarm = (*alarm + TicksPerSecond - 1) / TicksPerSecond
}

func (w *World) justHurt(slot int) bool { return w.tanks[slot].flash == flashTicks }

func (w *World) seesPlayer(guard *Tank) bool {
	for seat := range w.seats {
		if player := &w.view.Tanks[seat]; player.Life == Alive && !w.terrain.Hides(player) && w.terrain.Watches(guard, player.Pos) {
			return true
		}
	}
	return false
}

// engage turns a guard on a player whom it has a line on during an alarm, and reports whether there is one.
func (w *World) engage(slot int) bool {
	guard := &w.view.Tanks[slot]
	for seat := 0; seat < len(w.seats) && w.stage.goal.alarm > 0; seat++ {
		player := &w.view.Tanks[seat]
		to := player.Pos.Sub(guard.Pos)
		if player.Life == Alive && min(abs(to.X), abs(to.Y)) <= TankRadius && player.Pos.Within(guard.Pos, guardRange) &&
			!w.terrain.Hides(player) && w.terrain.inSight(guard.Pos, player.Pos) {
			guard.Facing = to.Heading()
			return true
		}
	}
	return false
}

// lookAround turns a sentry to each of its directions in turn. It does not look away from a player.
func (w *World) lookAround(slot int) {
	o, route := &w.orders[slot], w.routeOf(slot)
	if o.sighted > 0 {
		return
	}
	if o.waited++; o.waited >= turnTicks {
		o.stop, o.waited = o.next(route, false), 0
	}
	w.view.Tanks[slot].Facing = Point(route[o.stop]).Heading()
}
