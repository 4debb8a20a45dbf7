package sound

import "tankwar/game"

// weapon plays what a living tank does with the weapon that it carries, and reports
// whether that, and not its gun, is why the tank is Firing.
func (d *Director) weapon(was, is *game.Tank) (used bool) {
	if was.Life != game.Alive || is.Life != game.Alive {
		return false
	}
	// A client foresees a dash and a laser, and may correct itself: once is enough.
	switch {
	case is.Dash > 0 && was.Dash == 0 && d.due("dash", game.MaxDash):
		d.place("dash", is.Pos)
	case is.Charge > 0 && was.Charge == 0:
		d.place("charge", d.nearestInLine(is))
	case was.Charge > game.BeamTicks && is.Charge <= game.BeamTicks:
		d.place("beam", d.nearestInLine(is))
		return true
	}
	if is.Ammo >= was.Ammo || is.Weapon != was.Weapon && is.Weapon != game.NoItem { // or it has taken another
		return false
	}
	effect := named(was.Weapon.String()+"_use", "")
	if effect != "" {
		d.place(effect, is.Pos)
	}
	return effect != ""
}

// nearestInLine returns the point ahead of a tank that is nearest to the listener,
// so that a laser is loud for whoever it threatens.
func (d *Director) nearestInLine(t *game.Tank) game.Point {
	const farthest = 12 * game.CellSize
	return t.Pos.Add(t.Facing.Step(min(max(d.centre.Sub(t.Pos).Dot(t.Facing.Step(1)), 0), farthest)))
}

// bounced reports whether a shot has glanced off a wall and flies on.
func bounced(was, is game.Shot) bool {
	return was.State == game.InFlight && is.State == game.InFlight && was.Kind == game.Bouncer && is.Kind == game.Bouncer &&
		was.Facing != is.Facing && is.Pos.Within(was.Pos, 2*game.CellSize)
}
