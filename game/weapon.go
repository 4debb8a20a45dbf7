package game

// UseTicks is the time between two uses of a weapon: longer than a tap of its key.
const UseTicks = 30

// A weapon is a power that a tank carries, and uses up with KeyUse.
type weapon interface {
	power
	use(w *World, seat int)
}

// A launcher is a weapon whose shots do more than a shell. Embed plainShots for
// the methods that it has no use for.
type launcher interface {
	// fly runs before shot i moves, in each tick.
	fly(w *World, i int)
	// meetWall settles shot i against the terrain. It was last clear of it at from.
	meetWall(w *World, i int, from Point)
	// spent runs when shot i has ended during play, for whatever reason.
	spent(w *World, i int)
}

type plainShots struct{ passive }

func (plainShots) fly(*World, int)                   {}
func (plainShots) meetWall(w *World, i int, _ Point) { w.strikeWall(i) }
func (plainShots) spent(*World, int)                 {}

// launcherOf returns what decides the ways of shot i.
func (w *World) launcherOf(i int) launcher {
	if w.view.Shots[i].Kind == Lob {
		return lobs{}
	}
	return w.launchers[w.shots[i].item]
}

// use spends one round of the weapon that a tank carries, if it is ready.
func (w *World) use(slot int) {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	if tank.Weapon == NoItem || state.cooldown > 0 || tank.Charge > 0 || w.view.Banner != 0 {
		return
	}
	w.weapons[tank.Weapon].use(w, slot)
	state.cooldown = UseTicks
	if tank.Ammo--; tank.Ammo == 0 {
		tank.Weapon = NoItem
	}
}

// weaponShot returns one of the shot slots that a seat has for its weapon, and counts
// the shot. If none is free, the oldest thing that the seat has out makes way.
func (w *World) weaponShot(seat int) int {
	w.countShot(seat)
	w.tanks[seat].firing = FiringTicks
	_, from := w.shotRange(seat)
	oldest := from
	for i := from; i < from+weaponSlots; i++ {
		if w.view.Shots[i].State == NoShot {
			return i
		}
		if w.shots[i].firedAt < w.shots[oldest].firedAt {
			oldest = i
		}
	}
	return oldest
}
