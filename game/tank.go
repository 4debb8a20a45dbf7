package game

const (
	spawnShieldTicks = 3 * TicksPerSecond
	respawnTicks     = TicksPerSecond / 2
	flashTicks       = 12
	immuneTicks      = 2 * TicksPerSecond // after a stun, so that nobody can be pinned by one shot after another
	stunTicks        = TicksPerSecond

	// crowdedTicks is how long a tank waits for its spot before it tries another.
	crowdedTicks = AppearTicks + 2*TicksPerSecond
)

// tankState is the part of a tank that no view shows. Its timers count down in ticks.
type tankState struct {
	age                                 int // ticks in the present stage of life
	reload, firing, flash, stun, shield int
	cooldown                            int   // of its weapon
	keys                                Input // held since it last steered; any other counts as newly pressed
	arrived                             bool  // by the teleporter that it is on
	stalled                             int

	bruise int // after it has been run over

	unit     int // an enemy's index in the script's units
	points   int
	scripted bool // its lines move it, and no driver
	guarded  bool // by plating, parts or a mender, as by a shield
	shown    int  // until it cloaks again
	roused   int  // for which it fires orbs however far off the players are
	routine  routine
	kinship
}

// ageTanks runs every tank's timers and its life cycle.
func (w *World) ageTanks() {
	playing := w.view.InPlay()
	for slot := range w.tanks {
		tank, state := &w.view.Tanks[slot], &w.tanks[slot]
		if tank.Life == Gone {
			continue
		}
		state.age++
		countDown(&state.reload, &state.firing, &state.flash, &state.stun, &state.cooldown, &state.bruise, &state.roused)
		if playing {
			countDown(&state.shield)
		}
		switch {
		case tank.Life == Queued && playing && state.age >= respawnTicks+w.mode.respawnDelay:
			w.spawnPlayer(slot, w.referee.spawn(w, slot))
		case tank.Life == Appearing && state.age >= AppearTicks:
			w.appear(slot)
		case tank.Life == Exploding && state.age >= ExplodeTicks:
			w.remove(slot)
		}
	}
}

func countDown(timers ...*int) {
	for _, t := range timers {
		*t = max(*t-1, 0)
	}
}

// appear brings a sparkling tank to life once its spot is free.
func (w *World) appear(slot int) {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	switch {
	case state.scripted:
		tank.Life, state.age = Alive, 0
		w.trample(slot, false)
	case w.view.fits(w.terrain, slot, tank.Pos):
		tank.Life, state.age = Alive, 0
		if w.isSeat(slot) {
			state.shield = spawnShieldTicks
		}
	case state.age >= crowdedTicks:
		tank.Pos, state.age = w.freeSpotNear(slot, tank.Pos), 0
	}
}

// remove empties a slot. A player who has a life left joins the queue.
func (w *World) remove(slot int) {
	if !w.isSeat(slot) {
		w.disband(slot, false)
	}
	w.view.Tanks[slot], w.tanks[slot] = Tank{}, tankState{}
	if w.isSeat(slot) && (w.mode.lives == 0 || w.view.Seats[slot].Lives > 0) {
		w.view.Tanks[slot].Life = Queued
	}
	if !w.isSeat(slot) {
		w.orphanShots(slot)
	}
}

func (w *World) isSeat(slot int) bool { return slot != NoSlot && slot < len(w.seats) }

// hurt takes up to power hit points from a tank, and returns how many it took.
// The attacker may be NoSlot, and the item that it used NoItem.
func (w *World) hurt(slot, power, attacker int, with Item) int {
	w.creditDamage(attacker)
	w.countHit(attacker, slot)
	ride := w.tanks[slot].kinship
	lost := w.wound(slot, power, attacker, with)
	if ride.rides {
		w.wound(ride.parent, lost, attacker, with)
	}
	return lost
}

// wound is hurt without the attacker's credit, and without passing a part's loss on to its unit.
func (w *World) wound(slot, power, attacker int, with Item) int {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	lost := min(power, tank.HP)
	if tank.HP -= lost; tank.HP > 0 {
		state.flash, state.shown, state.roused = flashTicks, max(state.shown, lingerTicks), rousedTicks
		return lost
	}
	tank.Life, tank.Slide, tank.Cloaked, tank.Ramming = Exploding, 0, false, false
	if !w.isSeat(slot) {
		w.disband(slot, true)
	}
	tank.Gear = Gear{Armour: tank.Armour, Engine: tank.Engine}
	*state = tankState{unit: state.unit, points: state.points, reload: state.reload}
	w.recordKill(attacker, slot, with)
	if tank.Carrier {
		w.drop(tank.Pos.Cell())
	}
	return lost
}

// showTimers writes into the view what the timers mean to a player.
func (w *World) showTimers() {
	for slot := range w.tanks {
		tank, state := &w.view.Tanks[slot], &w.tanks[slot]
		if tank.Life == Gone {
			continue
		}
		if tank.Shield = effectOf(state.shield); state.guarded {
			tank.Shield = On
		}
		tank.Flash, tank.Stunned, tank.Firing = state.flash > 0, state.stun > immuneTicks, state.firing > 0
		tank.Loaded = tank.Life == Alive && w.loadedShot(slot) != NoSlot
	}
}
