package game

import "tankwar/game/script"

// burstTicks is how long a spent shot keeps its slot, so that a client sees where
// it ended even at a low snapshot rate.
const burstTicks = 6

// shotState is the part of a shot that no view shows.
type shotState struct {
	owner    int // a tank's slot; NoSlot once that enemy is gone
	team     Team
	hp       int
	exact    Point // position in subpixels
	velocity Point // subpixels a tick
	firedAt  uint32
	gained   int // ticks that it flew at once, to make up for lag
	fading   int // ticks until a spent shot leaves its slot

	item  Item // the weapon that fired it, if not the gun
	life  int  // ticks until it ends by itself, or 0 for never
	loose bool // it can hit its owner
}

func toSubpixels(p Point) Point { return Point{p.X * script.Subpixels, p.Y * script.Subpixels} }

func toPixels(p Point) Point { return Point{p.X / script.Subpixels, p.Y / script.Subpixels} }

// airborne reports whether shots of kind k fly above the terrain.
func (k ShotKind) airborne() bool { return k == Orb || k == LargeOrb || k == Lob }

func (w *World) launch(i, owner int, shot Shot, velocity Point) {
	shot.State = InFlight
	hp := 1
	if shot.Kind == LargeOrb {
		hp = 2
	}
	w.view.Shots[i] = shot
	w.shots[i] = shotState{owner: owner, team: w.rules.TeamOf(owner), hp: hp, exact: toSubpixels(shot.Pos), velocity: velocity, firedAt: w.view.Tick}
	w.stats.Shots++
}

// orphanShots keeps the next tank in a slot from being taken for the owner of the last one's shots.
func (w *World) orphanShots(slot int) {
	from, to := w.shotRange(slot)
	for i := from; i < to; i++ {
		if w.view.Shots[i].State == InFlight && w.shots[i].owner == slot {
			w.shots[i].owner = NoSlot
		}
	}
}

func (w *World) moveShots() {
	for i := range w.shots {
		switch w.view.Shots[i].State {
		case NoShot:
		case InFlight:
			if w.view.InPlay() {
				w.fly(i)
			} else {
				w.spend(i, Burst)
			}
		case Burst, Ricochet:
			if w.shots[i].fading--; w.shots[i].fading == 0 {
				w.vanish(i)
			}
		}
	}
}

// spend ends a shot. It keeps its slot for the ticks that it gained too, so that lag loads no gun sooner.
func (w *World) spend(i int, how ShotState) {
	w.view.Shots[i].State, w.shots[i].fading = how, burstTicks+w.shots[i].gained
	if w.view.InPlay() && !w.harmless {
		w.launcherOf(i).spent(w, i)
	}
}

// fly runs one tick of a shot's flight.
func (w *World) fly(i int) {
	s := &w.shots[i]
	if s.life == 1 {
		w.spend(i, Burst)
		return
	}
	countDown(&s.life)
	if w.launcherOf(i).fly(w, i); w.view.Shots[i].Kind != Lob {
		w.sweep(i)
	}
}

func (w *World) vanish(i int) { w.view.Shots[i], w.shots[i] = Shot{}, shotState{} }

// sweep moves a shot through one tick. One test of its whole path shows that most
// shots meet nothing; the rest go a pixel at a time, to meet things in order.
func (w *World) sweep(i int) {
	shot, state := &w.view.Shots[i], &w.shots[i]
	from := shot.Pos
	state.exact = state.exact.Add(state.velocity)
	to := toPixels(state.exact)
	if path := boxBetween(from, to); w.meetsWall(i, path) || w.tankMet(i, path) != NoSlot || w.shotMet(i, path) != NoSlot {
		way := to.Sub(from)
		steps := max(abs(way.X), abs(way.Y), 1)
		for n, velocity := 0, state.velocity; n <= steps; n++ {
			last := shot.Pos
			shot.Pos = from.Add(Point{way.X * n / steps, way.Y * n / steps})
			if w.strike(i, last); shot.State != InFlight || state.velocity != velocity {
				return
			}
		}
	}
	shot.Pos = to
	if shot.Kind.airborne() && !w.terrain.encloses(boxAt(to), -shot.Kind.Radius()) && w.leaving(to, state.velocity) {
		w.vanish(i)
	}
}

// leaving reports whether something off the map at p is past the margin, or will never come back.
func (w *World) leaving(p, velocity Point) bool {
	width, height := w.rules.Width*CellSize, w.rules.Height*CellSize
	return !w.terrain.encloses(boxAt(p), -Margin) ||
		p.X < 0 && velocity.X <= 0 || p.X > width && velocity.X >= 0 ||
		p.Y < 0 && velocity.Y <= 0 || p.Y > height && velocity.Y >= 0
}

func (w *World) meetsWall(i int, path box) bool {
	kind := w.view.Shots[i].Kind
	return !kind.airborne() && !w.terrain.clear(path, kind.Radius(), shotStoppers)
}

// tankMet returns a tank that shot i meets on path, or NoSlot. A shot stops at a
// friend too, unless one of the two is in the air, the friend follows its own lines, or the players are strafing side by side.
func (w *World) tankMet(i int, path box) int {
	kind, state := w.view.Shots[i].Kind, &w.shots[i]
	if kind == Mine {
		return NoSlot // tanks drive over it
	}
	for slot := range w.view.Tanks {
		tank := &w.view.Tanks[slot]
		if tank.Life != Alive || slot == state.owner && !state.loose || !path.within(boxAt(tank.Pos), tank.Radius+kind.Radius()) {
			continue
		}
		if w.rules.TeamOf(slot) != state.team && !tank.submerged() ||
			w.rules.TeamOf(slot) == state.team && !tank.Flying && !kind.airborne() && !w.mode.strafing && !w.tanks[slot].scripted {
			return slot
		}
	}
	return NoSlot
}

// shotMet returns an opposing shot that shot i meets on path, or NoSlot.
func (w *World) shotMet(i int, path box) int {
	radius, team := w.view.Shots[i].Kind.Radius(), w.shots[i].team
	others := w.view.Shots
	if team == EnemyTeam {
		others = others[:len(w.seats)*w.rules.SeatShots]
	}
	for j := range others {
		other := &others[j]
		if other.State != InFlight || w.shots[j].team == team || other.Kind == Lob {
			continue
		}
		if at, fired := w.placeOf(j); fired && path.within(boxAt(at), radius+other.Kind.Radius()) {
			return j
		}
	}
	return NoSlot
}

// strike settles whatever shot i touches where it is now. A pixel ago it was at last.
func (w *World) strike(i int, last Point) {
	here := boxAt(w.view.Shots[i].Pos)
	if w.harmless {
		w.graze(i, last)
	} else if j := w.shotMet(i, here); j != NoSlot {
		lost := min(w.shots[i].hp, w.shots[j].hp)
		w.weaken(i, lost)
		w.weaken(j, lost)
	} else if slot := w.tankMet(i, here); slot != NoSlot {
		w.strikeTank(i, slot)
	} else if w.meetsWall(i, here) {
		w.jolt(w.view.Shots[i].Pos, w.view.Shots[i].Kind.Radius(), w.shots[i].owner, 1)
		w.launcherOf(i).meetWall(w, i, last)
	}
}

func (w *World) weaken(i, hp int) {
	if w.shots[i].hp -= hp; w.shots[i].hp == 0 {
		w.spend(i, Burst)
	}
}

func (w *World) strikeTank(i, slot int) {
	shot, target := &w.shots[i], &w.tanks[slot]
	switch {
	case w.shielded(slot) || w.view.Tanks[slot].Turns(shot.velocity.Heading()):
		w.spend(i, Ricochet)
	case w.rules.TeamOf(slot) == shot.team && slot != shot.owner:
		if w.isSeat(slot) && target.stun == 0 {
			target.stun = stunTicks + immuneTicks
		}
		w.spend(i, Ricochet)
	case shot.item == RocketItem && shot.team == EnemyTeam:
		w.spend(i, Burst) // only its blast hurts
	default:
		w.weaken(i, w.hurt(slot, shot.hp, shot.owner, shot.item))
	}
}
