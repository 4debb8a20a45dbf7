package game

const (
	playerShellSpeed = 6  // px a tick
	fastShellBonus   = 50 // percent, from gun level 1
	strafeShellSpeed = 12
	strafeReload     = 8 // ticks

	fastGun  = 1 // the level from which shells are faster
	twinGun  = 2 // the level from which two may be in flight
	heavyGun = MaxGun
)

// ShellSpeed returns the px a tick that shells fly from the gun of the tank in a slot.
func (r *Rules) ShellSpeed(slot int, tank *Tank) int {
	speed := playerShellSpeed
	if slot >= r.Seats() {
		speed = difficulties[r.Difficulty].shellSpeed
	} else if r.Mode.Strafes() {
		return strafeShellSpeed
	}
	if tank.Gun >= fastGun {
		speed += speed * fastShellBonus / 100
	}
	return speed
}

// ShellsAtOnce returns how many shells the tank in a slot may have in flight.
func (r *Rules) ShellsAtOnce(slot int, tank *Tank) int {
	switch player := slot < r.Seats(); {
	case player && r.Mode.Strafes():
		return r.SeatShots
	case !tank.Kind.HasGun():
		return minesAtOnce
	case tank.Gun >= twinGun || player && mutators[r.Mutator].bounces:
		return 2
	}
	return 1
}

// Reload returns the fewest ticks between two shells from the tank in a slot.
func (r *Rules) Reload(slot int, tank *Tank) int {
	switch {
	case slot >= r.Seats():
		return tank.Kind.spec().Reload * difficulties[r.Difficulty].reload / 100
	case r.Mode.Strafes():
		return strafeReload
	}
	return tank.Kind.spec().Reload
}

// FromGun reports whether the nth of a seat's shot slots is for its gun, and not its weapon.
func (r *Rules) FromGun(nth int) bool { return !r.Gear || nth < shellSlots }

// shotRange returns the shot slots that a tank's gun may use. Each seat has its own, so
// that nothing the enemies do can keep a player from firing.
func (w *World) shotRange(slot int) (from, to int) {
	if from = slot * w.rules.SeatShots; w.isSeat(slot) && w.rules.Gear {
		return from, from + shellSlots // the rest are its weapon's
	} else if w.isSeat(slot) {
		return from, from + w.rules.SeatShots
	}
	return len(w.seats) * w.rules.SeatShots, len(w.shots)
}

// loadedShot returns the shot slot that a tank's gun would fire from now, or NoSlot.
func (w *World) loadedShot(slot int) int {
	if w.tanks[slot].reload > 0 || w.view.Tanks[slot].Charge > 0 || !w.view.CanAct(&w.rules, slot) && !w.diedUnseen(slot) || w.isSeat(slot) && w.view.Banner != 0 {
		return NoSlot
	}
	if w.tanks[slot].scripted || w.view.Tanks[slot].Kind.spec().Reload == 0 {
		return NoSlot
	}
	allowed, free := w.rules.ShellsAtOnce(slot, &w.view.Tanks[slot]), NoSlot
	from, to := w.shotRange(slot)
	for i := to - 1; i >= from; i-- {
		switch state := w.view.Shots[i].State; {
		case state == NoShot:
			free = i
		case (state == InFlight || w.shots[i].fading > burstTicks) && w.shots[i].owner == slot && !w.view.Shots[i].Kind.airborne():
			allowed--
		}
	}
	if allowed <= 0 {
		return NoSlot
	}
	return free
}

// fire sends a shell from a tank's gun, if it is loaded.
func (w *World) fire(slot int) {
	i := w.loadedShot(slot)
	if i == NoSlot {
		return
	}
	if !w.isSeat(slot) {
		w.fireEnemy(i, slot)
		return
	}
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	switch speed := w.rules.ShellSpeed(slot, tank); {
	case mutators[w.rules.Mutator].bounces:
		w.launchBouncer(i, slot, 1)
	case tank.Gun >= heavyGun:
		w.shoot(i, slot, HeavyShell, speed)
	default:
		w.shoot(i, slot, Shell, speed)
	}
	state.firing, state.reload = FiringTicks, w.rules.Reload(slot, tank)
	w.countShot(slot)
}

// shoot launches a shot straight ahead of a tank, at so many px a tick. It starts
// inside the tank's own circle, so that it meets even what the muzzle is touching.
func (w *World) shoot(i, slot int, kind ShotKind, speed int) *shotState {
	tank := &w.view.Tanks[slot]
	muzzle := tank.Pos.Add(tank.Facing.Step(max(tank.Radius, TankRadius) - kind.Radius()))
	w.launch(i, slot, Shot{Kind: kind, Pos: muzzle, Facing: tank.Facing}, toSubpixels(tank.Facing.Step(speed)))
	return &w.shots[i]
}
