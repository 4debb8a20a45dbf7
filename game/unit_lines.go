package game

import "tankwar/game/script"

// routine is the place that a unit has reached in its lines. They run in beats,
// of which there is one in a tick at normal tempo.
type routine struct {
	phase int
	line  int           // the next to run
	wait  int           // beats before it does
	doing script.Action // of the line that it is on
	tempo int           // beats in 100 ticks; 0 for a tank that has no lines to follow
	clock int
	haste int // percent of orbSpeed
	twist int // of its spiral, in steps of 15 degrees

	home     Point // where it came in
	exact    Point // position in subpixels
	velocity Point // subpixels a beat
	speed    int   // of a chase, in subpixels a beat
	keepOn   int   // beats before a chase on the ground may turn
	windup   int   // ticks before a rush sets off
	run      int   // px that a rush has left to go
}

// runUnits runs the lines of every unit that has some.
func (w *World) runUnits() {
	w.nextOrb = len(w.seats) * w.rules.SeatShots
	for slot := len(w.seats); slot < len(w.tanks); slot++ {
		tank, r := &w.view.Tanks[slot], &w.tanks[slot].routine
		if tank.Life != Alive || r.tempo == 0 || w.view.frozen(&w.rules, slot) {
			continue
		}
		w.nextPhase(slot)
		if tank.Ramming {
			w.rush(slot)
		}
		for r.clock += r.tempo; r.clock >= 100; r.clock -= 100 {
			if !w.busy(slot) {
				w.beat(slot)
			}
		}
		switch {
		case !tank.Flying || w.tanks[slot].rides:
		case w.terrain.encloses(boxAt(tank.Pos), -Margin):
			w.ram(slot)
		default:
			w.remove(slot)
		}
	}
	w.carryParts()
}

// busy reports whether a unit's lines must wait. They do while it rams, and while it or
// a part of it shows a laser's line, which must stay where it is. A cloaked part rests.
func (w *World) busy(slot int) bool {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	return tank.Charge > 0 || tank.Ramming || state.steadied || state.rides && tank.Cloaked
}

// nextPhase moves a unit on to its next loop of lines, if that is due.
func (w *World) nextPhase(slot int) {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	r, phases := &state.routine, w.setup.Script.Units()[state.unit].Phases
	if r.phase == len(phases) {
		return
	}
	if percent := phases[r.phase].Percent; percent > 0 && tank.HP*100 <= tank.MaxHP*percent || percent == 0 && state.stripped {
		r.phase, r.line, r.wait, r.doing, r.velocity = r.phase+1, 0, 0, script.Wait, Point{}
		state.stripped = false
	}
}

// beat runs a unit's lines until one takes time, and then does one beat of that.
func (w *World) beat(slot int) {
	state := &w.tanks[slot]
	r := &state.routine
	lines := w.setup.Script.Units()[state.unit].PhaseLines(r.phase)
	for n := 0; r.wait == 0 && n < linesAtOnce && len(lines) > 0 && !w.busy(slot); n++ {
		l := &lines[r.line]
		r.line, r.wait, r.doing, r.velocity = (r.line+1)%len(lines), l.Ticks, l.Action, Point{}
		w.doLine(slot, l)
	}
	switch r.doing {
	case script.Chase:
		w.chase(slot)
	case script.Spiral:
		w.spiral(slot)
	}
	countDown(&r.wait)
	if r.velocity != (Point{}) {
		w.shift(slot, r.velocity)
	}
}

// doLine begins one of a unit's lines.
func (w *World) doLine(slot int, l *script.Line) {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	r, offset := &state.routine, Point{l.X, l.Y}
	switch l.Action {
	case script.Wait, script.Spiral:
	case script.Goto:
		r.line = l.X
	case script.Move:
		if l.Ticks > 0 {
			r.velocity = offset
		}
	case script.MoveTo:
		way := toSubpixels(r.home.Add(offset)).Sub(r.exact)
		r.velocity = Point{limit(way.X/l.Ticks, topUnitSpeed), limit(way.Y/l.Ticks, topUnitSpeed)}
	case script.Chase:
		r.speed = l.X
	case script.Rush:
		w.startRush(slot)
	case script.Face:
		w.face(slot, l.X)
	case script.Armour:
		tank.Plating = Plating(l.X)
	case script.Cloak, script.Show:
		tank.Cloaked = l.Action == script.Cloak
	case script.Attach, script.Trail:
		w.attach(slot, l)
	case script.Spawn:
		w.spawn(slot, l)
	default:
		if weapon, ok := weaponOf(l.Action); !ok {
			w.fireVolley(slot, l.Action)
		} else if w.canFireOrb(slot) && w.provoked(slot, weapon) {
			w.attack(w.nextOrb, slot, weapon, offset)
		}
	}
}

// limit keeps n between -most and most.
func limit(n, most int) int { return min(max(n, -most), most) }

// face turns a unit to a direction, or toward the nearest player in sight.
func (w *World) face(slot, way int) {
	tank := &w.view.Tanks[slot]
	if way != script.FacePlayer {
		tank.Facing = Direction(way)
	} else if at, found := w.nearestPlayer(tank.Pos, false); found {
		tank.Facing = at.Sub(tank.Pos).Heading()
	}
}

// nearestPlayer returns where the living player, or vehicle of theirs, nearest to p is, among those in sight unless hidden ones count too.
func (w *World) nearestPlayer(p Point, hiddenToo bool) (at Point, found bool) {
	for slot := range len(w.seats) + w.rules.Allies {
		tank := &w.view.Tanks[slot]
		if tank.Life == Alive && (hiddenToo || !w.terrain.Hides(tank)) && (!found || distanceSquared(tank.Pos, p) < distanceSquared(at, p)) {
			at, found = tank.Pos, true
		}
	}
	return at, found
}
