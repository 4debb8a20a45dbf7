package game

import "tankwar/game/script"

// A player aims by a picture that is some ticks old by the time that the key reaches
// the host. So a new shot flies through those ticks at once, among the tanks as they
// stood then and the walls as they stand now, and goes on as if it had left on time.

// MaxLag is the most ticks that a match makes up for. It is what a target may lose
// of its time to dodge, and a tank drives less than its own width meanwhile.
const MaxLag = 15

// stance is as much of a tank as decides what hits it.
type stance struct {
	pos    Point
	facing Direction
}

// trail is where a tank has lately been.
type trail struct {
	stances [MaxLag + 1]stance // by tick, round and round
	length  int                // ticks for which the tank has been alive, up to MaxLag
	present stance             // while it is put back
}

// SetLag says by how many ticks a seat's picture is behind, up to MaxLag. Like its
// keys, this is an input: two worlds agree only if they are told the same.
func (w *World) SetLag(seat, ticks int) { w.seats[seat].lag = min(max(ticks, 0), MaxLag) }

// layTrails notes where the tanks stand, before a tick moves them.
func (w *World) layTrails() {
	now := w.view.Tick % (MaxLag + 1)
	for slot := range w.trails {
		if tank, t := &w.view.Tanks[slot], &w.trails[slot]; tank.Life == Alive {
			t.stances[now], t.length = stance{tank.Pos, tank.Facing}, min(t.length+1, MaxLag)
		} else {
			t.length = 0
		}
	}
}

// rewind puts every tank but a seat's own where it stood so many ticks ago, until
// unwind. Every rule of hitting then holds for the past with no code of its own.
func (w *World) rewind(seat, ticks int) {
	w.rewound = ticks
	for slot := range w.trails {
		tank, t := &w.view.Tanks[slot], &w.trails[slot]
		t.present = stance{tank.Pos, tank.Facing}
		if ago := uint32(min(ticks, t.length)); ago > 0 && slot != seat {
			then := t.stances[(w.view.Tick+1-ago)%(MaxLag+1)]
			tank.Pos, tank.Facing = then.pos, then.facing
		}
	}
}

func (w *World) unwind() {
	w.rewound = 0
	for slot := range w.trails {
		if tank, t := &w.view.Tanks[slot], &w.trails[slot]; tank.Life >= Alive {
			tank.Pos, tank.Facing = t.present.pos, t.present.facing
		}
	}
}

// diedUnseen reports whether a slot's tank has been destroyed, but not yet in the picture
// by which its player chose this tick's keys. It may then still fire its gun, or the
// faster link would win every exchange at close range.
func (w *World) diedUnseen(slot int) bool {
	return w.view.Tanks[slot].Life == Exploding && w.isSeat(slot) && w.tanks[slot].age <= w.seats[slot].lag &&
		w.view.InPlay() && !w.view.frozen(&w.rules, slot)
}

// makeUpForLag moves on the shots that were fired in this tick.
func (w *World) makeUpForLag() {
	for seat := range w.seats {
		if w.tanks[seat].firing != FiringTicks {
			continue
		}
		for ago := w.seats[seat].lag; ago > 0; ago-- {
			w.rewind(seat, ago)
			for i := seat * w.rules.SeatShots; i < (seat+1)*w.rules.SeatShots; i++ {
				if s := &w.shots[i]; w.view.Shots[i].State == InFlight && s.firedAt == w.view.Tick {
					s.gained++
					w.fly(i)
				}
			}
			w.unwind()
		}
	}
}

// placeOf returns where shot i, which is in flight, is at the time that the tanks
// have been put back to, and false if it had not been fired yet.
func (w *World) placeOf(i int) (Point, bool) {
	if w.rewound == 0 {
		return w.view.Shots[i].Pos, true
	}
	s, back := &w.shots[i], w.rewound-1 // it has yet to move in this tick
	way := Point{s.velocity.X * back / script.Subpixels, s.velocity.Y * back / script.Subpixels}
	return w.view.Shots[i].Pos.Sub(way), int(w.view.Tick-s.firedAt)+s.gained > back
}
