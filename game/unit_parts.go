package game

import "tankwar/game/script"

// A unit may bring in others: parts, which ride on it and are its weak points, and
// a brood, which goes its own way. Both end with it.

const (
	maxBrood  = 4 // of one unit at a time
	trailLap  = 6 // px by which a trailing part overlaps the one ahead
	trailPull = 8 // px a tick, at most, at which it closes a gap
)

// kinship ties a unit to the one that brought it in, and to its own parts.
type kinship struct {
	parent int   // a slot, or 0 for none: that one is always a seat's
	rides  bool  // it is its parent's part
	trails bool  // behind the parent, and not at offset
	offset Point // from a parent that faces south

	parts    int  // that are left
	stripped bool // it has lost its last part in this phase
	steadied bool // one of its parts is aiming a laser
}

// turned returns an offset for a unit that faces south, as it lies when the unit faces d.
func turned(offset Point, d Direction) Point {
	return d.Step(offset.Y).Add(d.Turn(-1).Step(offset.X))
}

// attach gives a unit a part. With no slot for it, the line is tried again.
func (w *World) attach(slot int, l *script.Line) {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	part := w.enemySlot(false)
	if part == NoSlot || w.setup.Script.Units()[l.Unit].Body != script.Riding {
		lines := w.setup.Script.Units()[state.unit].PhaseLines(state.routine.phase)
		state.routine.line, state.routine.wait = (state.routine.line+len(lines)-1)%len(lines), 1
		return
	}
	offset := Point{l.X, l.Y}
	w.enlist(part, l.Unit, tank.Flying)
	w.tanks[part].kinship = kinship{parent: slot, rides: true, trails: l.Action == script.Trail, offset: offset}
	w.view.Tanks[part].Life, w.view.Tanks[part].Pos, w.view.Tanks[part].Facing = Alive, tank.Pos, tank.Facing
	if offset != (Point{}) && !tank.Flying {
		w.view.Tanks[part].Facing = turned(offset, tank.Facing).Heading()
	}
	state.parts, state.stripped = state.parts+1, false
}

// spawn brings in one more of a unit's brood, if there is room.
func (w *World) spawn(slot int, l *script.Line) {
	brood := 0
	for i := len(w.seats); i < len(w.tanks); i++ {
		if w.tanks[i].parent == slot && !w.tanks[i].rides {
			brood++
		}
	}
	if child := w.slotFor(l.Unit); child != NoSlot && brood < maxBrood {
		tank := &w.view.Tanks[slot]
		w.bringInAt(child, l.Unit, tank.Pos.Add(turned(Point{l.X, l.Y}, tank.Facing)))
		w.tanks[child].parent = slot
	}
}

// carryParts takes every part along with its unit, whose cloak it shares.
func (w *World) carryParts() {
	for slot := len(w.seats); slot < len(w.tanks); slot++ {
		state := &w.tanks[slot]
		if state.steadied = false; state.parts == 0 {
			continue
		}
		unit := &w.view.Tanks[slot]
		ahead := unit
		for i := len(w.seats); i < len(w.tanks); i++ {
			part, ride := &w.view.Tanks[i], &w.tanks[i].kinship
			if ride.parent != slot || !ride.rides {
				continue
			}
			to := unit.Pos.Add(turned(ride.offset, unit.Facing))
			if ride.trails {
				to, ahead = trailed(part, ahead), part
			}
			part.Cloaked, state.steadied = unit.Cloaked, state.steadied || part.Charge > 0
			if part.Flying {
				part.Pos = w.withinMargin(to)
			} else if to = w.onMap(to, 0); to != part.Pos {
				part.Pos = to
				w.trample(i, false)
			}
		}
	}
}

// trailed returns where a part is pulled to by the one ahead of it.
func trailed(part, ahead *Tank) Point {
	way := ahead.Pos.Sub(part.Pos)
	length := way.length()
	pull := min(length-(part.Radius+ahead.Radius-trailLap), trailPull)
	if pull <= 0 {
		return part.Pos
	}
	return part.Pos.Add(Point{rounded(way.X*pull, length), rounded(way.Y*pull, length)})
}

// rounded divides n by a positive number, to the nearest whole one.
func rounded(n, by int) int { return sign(n) * ((abs(n) + by/2) / by) }

// disband settles a unit's ties as it ends. One that was destroyed takes its parts and
// its brood with it. One that has only left takes its parts.
func (w *World) disband(slot int, destroyed bool) {
	if state := &w.tanks[slot]; state.rides && state.parent != 0 {
		parent := &w.tanks[state.parent]
		parent.parts--
		parent.stripped = parent.parts == 0
	}
	w.tanks[slot].parent = 0
	for i := len(w.seats); i < len(w.tanks); i++ {
		if w.tanks[i].parent != slot {
			continue
		}
		switch w.tanks[i].parent = 0; {
		case destroyed && w.view.Tanks[i].Life == Alive:
			w.wound(i, w.view.Tanks[i].HP, NoSlot, NoItem)
		case destroyed || w.tanks[i].rides:
			w.remove(i)
		}
	}
}
