package game

// This file is how enemies keep from harm: plates, parts, cloaks and menders.

// Plating says on which sides an enemy turns shots. Beams and blasts pass all but the last.
type Plating uint8

// The platings.
const (
	Unplated Plating = iota
	PlatedFront
	PlatedSides // and the front
	PlatedAll   // nothing hurts it, or its parts; its Shield is on too
)

// Turns reports whether the tank's plating turns a shot that flies along d.
func (tank *Tank) Turns(d Direction) bool {
	return tank.Plating == PlatedAll || tank.Plating == PlatedSides && d != tank.Facing || tank.Plating == PlatedFront && d == tank.Facing.Turn(2)
}

// submerged reports whether shots pass over the tank.
func (tank *Tank) submerged() bool { return tank.Cloaked && tank.Shield == On }

// mendReach is how far, in px, a mender reaches from its centre to a tank's edge.
const mendReach = 3 * CellSize

const (
	mendTicks = 90 // for each hit point

	uncloakTicks = 42 // from when a cloaking tank shows itself until it can fire
	lingerTicks  = 75 // for which it stays in sight after that, after a shot, and after a hit
)

// Patient returns the slot of the tank that the one in a slot is mending, or NoSlot.
// That is the nearest on its side that is in sight, and is no mender and no part.
func (v *View) Patient(r *Rules, slot int) int {
	mender := &v.Tanks[slot]
	if !mender.Kind.Mends() || !v.CanAct(r, slot) {
		return NoSlot
	}
	patient := NoSlot
	for i := r.Seats(); i < len(v.Tanks); i++ {
		tank := &v.Tanks[i]
		if tank.Solid() && r.TeamOf(i) == r.TeamOf(slot) && !tank.Kind.Mends() && !tank.Cloaked && !r.IsPart(tank) && tank.Pos.Within(mender.Pos, mendReach+tank.Radius) &&
			(patient == NoSlot || distanceSquared(tank.Pos, mender.Pos) < distanceSquared(v.Tanks[patient].Pos, mender.Pos)) {
			patient = i
		}
	}
	return patient
}

// defendEnemies works out which enemies nothing can hurt in this tick, and runs cloaks and menders.
func (w *World) defendEnemies() {
	for slot := len(w.seats); slot < len(w.tanks); slot++ {
		tank, state := &w.view.Tanks[slot], &w.tanks[slot]
		if tank.Life != Alive {
			continue
		}
		state.guarded = state.parts > 0 || tank.Plating == PlatedAll || state.rides && w.view.Tanks[state.parent].Plating == PlatedAll
		if tank.Kind.spec().Cloaks && !state.scripted {
			countDown(&state.shown)
			tank.Cloaked = state.shown == 0 && !w.view.frozen(&w.rules, slot)
		}
	}
	for slot := len(w.seats); w.rules.EnemyGear && slot < len(w.tanks); slot++ {
		if patient := w.view.Patient(&w.rules, slot); patient != NoSlot {
			w.mend(patient, w.tanks[slot].age%mendTicks == 0)
		}
	}
}

// mend shields a tank, unless it is a boss or a heavy tank, and on the beat gives it back a hit point.
func (w *World) mend(slot int, beat bool) {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	state.guarded = state.guarded || !w.rules.ranksAsBoss(tank)
	if beat {
		tank.HP = min(tank.HP+1, tank.MaxHP)
	}
}

// shielded reports whether nothing can hurt the tank in a slot.
func (w *World) shielded(slot int) bool { return w.tanks[slot].shield > 0 || w.tanks[slot].guarded }

// fireEnemy fires the weapon of a driven enemy, with the free shot slot i. One that is cloaked shows itself instead.
func (w *World) fireEnemy(i, slot int) {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	switch spec := tank.Kind.spec(); {
	case spec.Cloaks && tank.Cloaked:
		state.reload = uncloakTicks * difficulties[w.rules.Difficulty].warning / 100
		state.shown = state.reload + lingerTicks
	case tank.Kind.HasGun() || w.provoked(slot, spec.Weapon):
		w.attack(i, slot, spec.Weapon, Point{})
		state.reload, state.shown = w.rules.Reload(slot, tank), lingerTicks
	}
}
