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

// shotRange returns the shot slots that a tank may use. Each seat has its own, so
// that nothing the enemies do can keep a player from firing.
func (w *World) shotRange(slot int) (from, to int) {
	if w.isSeat(slot) {
		return slot * w.rules.SeatShots, (slot + 1) * w.rules.SeatShots
	}
	return len(w.seats) * w.rules.SeatShots, len(w.shots)
}

// loadedShot returns the shot slot that a tank's gun would fire from now, or NoSlot.
func (w *World) loadedShot(slot int) int {
	if w.tanks[slot].reload > 0 || !w.view.CanAct(&w.rules, slot) || w.isSeat(slot) && w.view.Banner != 0 {
		return NoSlot
	}
	allowed := 1
	if w.isSeat(slot) && w.mode.strafing {
		allowed = w.rules.SeatShots
	} else if w.view.Tanks[slot].Gun >= twinGun {
		allowed = 2
	}
	free := NoSlot
	from, to := w.shotRange(slot)
	for i := to - 1; i >= from; i-- {
		switch state := w.view.Shots[i].State; {
		case state == NoShot:
			free = i
		case state == InFlight && w.shots[i].owner == slot:
			allowed--
		}
	}
	if allowed <= 0 {
		return NoSlot
	}
	return free
}

// fire shoots a tank's weapon, if it is loaded.
func (w *World) fire(slot int) {
	i := w.loadedShot(slot)
	if i == NoSlot {
		return
	}
	for _, weapon := range w.weapons {
		if weapon.fire(w, slot, i) {
			break
		}
	}
	state := &w.tanks[slot]
	state.firing, state.reload = FiringTicks, w.view.Tanks[slot].Kind.spec().Reload
	switch {
	case !w.isSeat(slot):
		state.reload = state.reload * difficulties[w.rules.Difficulty].reload / 100
	case w.mode.strafing:
		state.reload = strafeReload
	}
	if w.isSeat(slot) {
		w.seats[slot].shots++
	}
}
