package game

import (
	"cmp"

	"tankwar/game/script"
)

const (
	orbSpeed = 16  // quarter pixels a tick
	maxHaste = 450 // percent of that

	// After a minute, an aircraft's orbs gain a percent every so many ticks, so
	// that no duel with one lasts for ever.
	calmTicks  = 60 * TicksPerSecond
	angerTicks = 30

	spiralBeats = 9 // between the orbs of a spiral

	orbReach    = 7 * CellSize       // px from a ground unit's edge: about as far as a view shows
	rousedTicks = 5 * TicksPerSecond // for which a hit makes it fire farther
)

// volley is a fan of orbs: count of them, the first at an angle and each turned
// further by spread, in degrees clockwise from east.
type volley struct {
	count, angle, spread int
	kind                 ShotKind
}

var volleys = [...]volley{
	script.Shot1:   {1, 90, 0, Orb},
	script.Shot3:   {3, 60, 30, Orb},
	script.Shot5:   {5, 60, 15, Orb},
	script.Shot12:  {12, 0, 30, Orb},
	script.Shot24:  {24, 0, 15, Orb},
	script.Shot12c: {12, 0, 30, LargeOrb},
}

// cosines holds the cosine of each multiple of 15 degrees, in subpixels.
var cosines = [24]int{
	256, 247, 222, 181, 128, 66, 0, -66, -128, -181, -222, -247,
	-256, -247, -222, -181, -128, -66, 0, 66, 128, 181, 222, 247,
}

// holdsOrbs reports whether a unit on the ground is too far off for any player to see it fire.
// One that has just been hurt fires all the same, so that it cannot be picked off from there.
func (w *World) holdsOrbs(slot int) bool {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	if tank.Flying || state.roused > 0 || state.rides && w.tanks[state.parent].roused > 0 {
		return false
	}
	player, found := w.nearestPlayer(tank.Pos, true)
	return !found || !player.Within(tank.Pos, orbReach+tank.Radius)
}

// fireVolley fires the orbs of one line.
func (w *World) fireVolley(slot int, action script.Action) {
	if w.holdsOrbs(slot) {
		return
	}
	if action != script.ShotAim && action != script.ShotFan {
		w.fireFan(slot, volleys[action])
		return
	}
	for side := 0; side < 3 && w.canFireOrb(slot); side++ {
		w.fireOrb(slot, Orb, rotated(w.aim(w.view.Tanks[slot].Pos), [...]int{0, 1, 23}[side]))
		if action == script.ShotAim {
			return
		}
	}
}

func (w *World) fireFan(slot int, v volley) {
	for n := 0; n < v.count && w.canFireOrb(slot); n++ {
		w.fireOrb(slot, v.kind, rotated(East.Step(script.Subpixels), (v.angle+n*v.spread)/15))
	}
}

// spiral runs one beat of a spray that has two arms.
func (w *World) spiral(slot int) {
	if r := &w.tanks[slot].routine; r.wait%spiralBeats == 0 && !w.holdsOrbs(slot) {
		w.fireFan(slot, volley{2, r.twist * 15, 180, Orb})
		r.twist = (r.twist + 2) % len(cosines)
		if r.twist%12 < 2 {
			r.twist ^= 1 // so that the next turn covers the gaps of this one
		}
	}
}

// rotated returns a way turned clockwise by so many steps of 15 degrees.
func rotated(way Point, steps int) Point {
	cos, sin := cosines[steps%24], cosines[(steps+18)%24]
	return Point{(way.X*cos - way.Y*sin) / script.Subpixels, (way.X*sin + way.Y*cos) / script.Subpixels}
}

// aim returns the way from p to the nearest player in sight, one pixel long in subpixels.
func (w *World) aim(p Point) Point {
	player, found := w.nearestPlayer(p, false)
	if !found {
		player = p
	}
	return unitVector(player.Sub(p))
}

// unitVector returns a way one pixel long in subpixels. No way at all counts as south.
func unitVector(way Point) Point {
	if way == (Point{}) {
		way = South.Step(1)
	}
	length := way.length()
	return Point{way.X * script.Subpixels / length, way.Y * script.Subpixels / length}
}

// canFireOrb reports whether a unit is within the margin and a shot slot is
// free. If so, that slot is w.nextOrb.
func (w *World) canFireOrb(slot int) bool {
	for w.nextOrb < len(w.shots) && w.view.Shots[w.nextOrb].State != NoShot {
		w.nextOrb++
	}
	return w.nextOrb < len(w.shots) && w.terrain.encloses(boxAt(w.view.Tanks[slot].Pos), -Margin)
}

// fireOrb launches one orb along a unit vector, after canFireOrb has allowed it.
func (w *World) fireOrb(slot int, kind ShotKind, way Point) {
	state := &w.tanks[slot]
	haste := state.routine.haste
	if w.view.Tanks[slot].Flying {
		haste += max(state.age-calmTicks, 0) / angerTicks
	}
	speed := cmp.Or(w.setup.Script.Units()[state.unit].OrbSpeed, orbSpeed) * min(haste, maxHaste)
	w.launch(w.nextOrb, slot, Shot{Kind: kind, Pos: w.view.Tanks[slot].Pos}, Point{way.X * speed / 400, way.Y * speed / 400})
	state.firing = FiringTicks
}
