package game

import (
	"sort"

	"tankwar/game/script"
)

const (
	orbSpeed = 4   // px a tick
	maxHaste = 450 // percent of that

	// After a minute, an aircraft's orbs gain a percent every so many ticks, so
	// that no duel with one lasts for ever.
	calmTicks  = 60 * TicksPerSecond
	angerTicks = 30
)

// flight is the place that an aircraft has reached in its unit's lines.
type flight struct {
	exact    Point // position in subpixels
	velocity Point // subpixels a beat
	line     int   // the next to run
	wait     int   // beats before it does
	tempo    int   // beats in 100 ticks
	clock    int
	haste    int // percent of orbSpeed
}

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

// flyUnits moves every aircraft and fires its orbs.
func (w *World) flyUnits() {
	w.nextOrb = len(w.seats) * w.rules.SeatShots
	for slot := len(w.seats); slot < len(w.tanks); slot++ {
		tank, f := &w.view.Tanks[slot], &w.tanks[slot].flight
		if tank.Life != Alive || !tank.Flying || w.view.frozen(&w.rules, slot) {
			continue
		}
		for f.clock += f.tempo; f.clock >= 100; f.clock -= 100 {
			w.beat(slot)
		}
		if w.terrain.encloses(boxAt(tank.Pos), -Margin) {
			w.ram(slot)
		} else {
			w.remove(slot)
		}
	}
}

// beat runs an aircraft's lines for what is one tick at normal tempo.
func (w *World) beat(slot int) {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	f, lines := &state.flight, w.setup.Script.Units()[state.unit].Lines
	for n := 0; f.wait == 0 && n < linesAtOnce; n++ {
		l := lines[f.line]
		f.line, f.wait, f.velocity = (f.line+1)%len(lines), l.Ticks, Point{}
		switch l.Action {
		case script.Wait:
		case script.Goto:
			f.line = l.X
		case script.Move:
			if l.Ticks > 0 {
				f.velocity = Point{l.X, l.Y}
			}
		case script.ShotAim:
			if w.canFireOrb(slot) {
				w.fireOrb(slot, Orb, w.aim(tank.Pos))
			}
		default:
			v := volleys[l.Action]
			for n := 0; n < v.count && w.canFireOrb(slot); n++ {
				i := (v.angle + n*v.spread) / 15
				w.fireOrb(slot, v.kind, Point{cosines[i%24], cosines[(i+18)%24]})
			}
		}
	}
	countDown(&f.wait)
	f.exact = f.exact.Add(f.velocity)
	tank.Pos = toPixels(f.exact)
}

// aim returns the way from p to the nearest player in sight, one pixel long in subpixels.
func (w *World) aim(p Point) Point {
	way := Point{}
	for seat := range w.seats {
		tank := &w.view.Tanks[seat]
		to := tank.Pos.Sub(p)
		if tank.Life == Alive && !w.terrain.Hides(tank) && (way == Point{} || to.Dot(to) < way.Dot(way)) {
			way = to
		}
	}
	if way == (Point{}) {
		way = South.Step(1)
	}
	length := sort.Search(abs(way.X)+abs(way.Y), func(n int) bool { return n*n >= way.Dot(way) })
	return Point{way.X * script.Subpixels / length, way.Y * script.Subpixels / length}
}

// canFireOrb reports whether an aircraft is within the margin and a shot slot is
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
	speed := orbSpeed * min(state.flight.haste+max(state.age-calmTicks, 0)/angerTicks, maxHaste)
	w.launch(w.nextOrb, slot, Shot{Kind: kind, Pos: w.view.Tanks[slot].Pos}, Point{way.X * speed / 100, way.Y * speed / 100})
	state.firing = FiringTicks
}

// ram makes an aircraft and each unshielded player that it touches lose the smaller of their hit points.
func (w *World) ram(slot int) {
	craft := &w.view.Tanks[slot]
	for seat := range w.seats {
		player := &w.view.Tanks[seat]
		if craft.Life == Alive && player.Life == Alive && w.tanks[seat].shield == 0 &&
			craft.Pos.Within(player.Pos, craft.Radius+player.Radius) {
			w.hurt(slot, w.hurt(seat, craft.HP, slot, NoItem), seat, NoItem)
		}
	}
}
