package game

// Tracer flies the shots of one pull of a trigger by the game's own rules, and lets
// them harm nothing. With it a client shows a player's shot before the host has.
type Tracer struct {
	world World
	seat  int
}

// NewTracer returns a Tracer for a seat, with nothing in flight.
func NewTracer(r *Rules, seat int) *Tracer {
	view := NewView(r)
	t := &Tracer{seat: seat, world: World{
		mode: modes[r.Mode], rules: *r, view: view, harmless: true,
		tanks: make([]tankState, len(view.Tanks)), shots: make([]shotState, len(view.Shots)), seats: make([]seatState, r.Seats()),
	}}
	t.world.equip()
	return t
}

// Fire forgets the earlier shots, and launches those that KeyFire or KeyUse gets
// from the seat's tank as it stands in a view. It takes the tank to be ready.
func (t *Tracer) Fire(v *View, key Input) {
	w := &t.world
	w.view.CopyFrom(v)
	clear(w.view.Shots)
	clear(w.shots)
	clear(w.tanks)
	if key == KeyUse {
		w.weapons[v.Tanks[t.seat].Weapon].use(w, t.seat)
	} else {
		w.fire(t.seat)
	}
}

// Step flies the shots for one tick, among the tanks and shots of a view.
func (t *Tracer) Step(v *View, terrain *Terrain) {
	w := &t.world
	w.terrain = terrain
	copy(w.view.Tanks, v.Tanks)
	for i := range v.Shots {
		if seat := w.rules.ShotSeat(i); seat == NoSlot {
			w.view.Shots[i], w.shots[i].team = v.Shots[i], EnemyTeam
		} else if seat != t.seat {
			w.view.Shots[i], w.shots[i].team = v.Shots[i], w.rules.TeamOf(seat)
		}
	}
	for i, shot := range t.Shots() {
		if shot.State == InFlight {
			w.fly(t.seat*w.rules.SeatShots + i)
		}
	}
}

// Shots returns the seat's shot slots. One that has ended stays as it ended.
func (t *Tracer) Shots() []Shot {
	each := t.world.rules.SeatShots
	return t.world.view.Shots[t.seat*each : (t.seat+1)*each]
}

// graze is strike in a harmless world: only shot i itself changes.
func (w *World) graze(i int, last Point) {
	shot := &w.view.Shots[i]
	here, slot := boxAt(shot.Pos), w.tankMet(i, boxAt(shot.Pos))
	switch {
	case slot != NoSlot && (w.view.Tanks[slot].Shield != Off || w.view.Tanks[slot].Turns(w.shots[i].velocity.Heading()) || w.rules.TeamOf(slot) == w.shots[i].team):
		shot.State = Ricochet
	case slot != NoSlot || w.shotMet(i, here) != NoSlot:
		shot.State = Burst
	case !w.meetsWall(i, here):
	case w.mode.strafing && !w.terrain.encloses(here, shot.Kind.Radius()):
		w.vanish(i)
	case shot.Kind == Bouncer:
		w.launcherOf(i).meetWall(w, i, last)
	case w.breakableAt(shot):
		shot.State = Burst
	default:
		shot.State = Ricochet
	}
}

// breakableAt reports whether a shot touches a wall that it can break.
func (w *World) breakableAt(shot *Shot) bool {
	for cell := range w.terrain.cellsNear(shot.Pos, shot.Kind.Radius()) {
		if w.terrain.At(cell).Cell.Object().Soft || w.terrain.At(cell).Cell.Object().Hard && shot.Kind == HeavyShell {
			return true
		}
	}
	return false
}
