package game

import "tankwar/game/script"

// This file moves the units that follow their own lines. On the ground they crush
// brick and shove tanks aside. Other walls and water stop only a chase and a rush.

// rushSpeed is the px a tick at which a unit rams.
const rushSpeed = 7

const (
	rushWindup = 55 // ticks for which the lane shows first
	rushReach  = 14 * CellSize

	topUnitSpeed = 16 * script.Subpixels
	straightRun  = 24 // beats for which a chase keeps its way
	roundTheBend = 70 // beats for which it does after a wall has turned it

	bruiseTicks = 90 // after being run over, in which a player cannot be again
)

// shift moves a unit by so many subpixels.
func (w *World) shift(slot int, by Point) {
	tank, r := &w.view.Tanks[slot], &w.tanks[slot].routine
	r.exact = r.exact.Add(by)
	if tank.Pos = toPixels(r.exact); tank.Flying {
		return
	}
	if inside := w.onMap(tank.Pos, tank.Radius); inside != tank.Pos {
		tank.Pos, r.exact = inside, toSubpixels(inside)
	}
	w.trample(slot, tank.Ramming || r.doing == script.Chase)
}

// onMap returns the point nearest to p that is inset px within the map.
func (w *World) onMap(p Point, inset int) Point {
	corner := Point{w.rules.Width*CellSize - 1, w.rules.Height*CellSize - 1}
	inset = min(inset, corner.X/2, corner.Y/2)
	return Point{min(max(p.X, inset), corner.X-inset), min(max(p.Y, inset), corner.Y-inset)}
}

// trample clears the ground that a unit has come onto. If it means harm, the players that it touches are hurt.
func (w *World) trample(slot int, harm bool) {
	unit := &w.view.Tanks[slot]
	w.shatter(blast{at: unit.Pos, reach: unit.Radius + halfCell})
	w.jolt(unit.Pos, unit.Radius, NoSlot, 1)
	for other := range w.tanks {
		tank, state := &w.view.Tanks[other], &w.tanks[other]
		if !tank.Solid() || state.scripted || !tank.Pos.Within(unit.Pos, unit.bulk()) {
			continue
		}
		w.shove(other, unit)
		if harm && state.bruise == 0 && w.exposedTo(other, slot) {
			state.bruise = bruiseTicks
			w.hurt(other, 1, slot, NoItem)
		}
	}
}

// shove pushes a tank out of a unit's way, as far as there is room: to the side of a rush, and otherwise straight off.
func (w *World) shove(slot int, unit *Tank) {
	tank := &w.view.Tanks[slot]
	off := tank.Pos.Sub(unit.Pos)
	away := off.Heading()
	aside := away.Turn(1)
	if off.Dot(aside.Step(1)) < 0 {
		aside = away.Turn(-1)
	}
	if unit.Ramming && away == unit.Facing {
		away, aside = aside, away
	}
	for n := 0; n < rushSpeed && tank.Pos.Within(unit.Pos, unit.bulk()); n++ {
		for _, way := range [...]Direction{away, aside} {
			if next := tank.Pos.Add(way.Step(1)); w.view.fits(w.terrain, slot, next) {
				tank.Pos = next
				break
			}
		}
	}
}

// bars reports whether the map's edge, or anything that a heavy unit cannot crush, touches a circle.
func (t *Terrain) bars(p Point, radius int) bool {
	if !t.encloses(boxAt(p), radius) {
		return true
	}
	for cell := range t.cellsNear(p, radius) {
		if tile := t.At(cell); tile.Cell.StopsTanks() && !tile.Cell.Object().Gives() && tile.touches(cornerOf(cell), boxAt(p), radius) {
			return true
		}
	}
	return false
}

// runway returns how far, up to most px, a heavy unit can go along d. One that
// was put down on a wall is not held by it.
func (t *Terrain) runway(tank *Tank, d Direction, most int) (length int) {
	const stride = 4 // px
	for free := !t.bars(tank.Pos, tank.Radius); length < most; length += stride {
		next := tank.Pos.Add(d.Step(length + stride))
		barred := t.bars(next, tank.Radius)
		if barred && free || !t.encloses(boxAt(next), tank.Radius) {
			break
		}
		free = !barred
	}
	return length
}

// RushLength returns how far, in px, a Ramming tank's centre may yet go.
func (t *Terrain) RushLength(tank *Tank) int { return t.runway(tank, tank.Facing, rushReach) }

// chase sets a unit's velocity toward the nearest player, whom grass does not hide from it.
func (w *World) chase(slot int) {
	tank, r := &w.view.Tanks[slot], &w.tanks[slot].routine
	player, found := w.nearestPlayer(tank.Pos, true)
	switch r.velocity = (Point{}); {
	case !found:
	case tank.Flying:
		way := unitVector(player.Sub(tank.Pos))
		r.velocity = Point{way.X * r.speed / script.Subpixels, way.Y * r.speed / script.Subpixels}
	case w.steerToward(slot, player.Sub(tank.Pos)):
		r.velocity = tank.Facing.Step(r.speed)
	}
}

// steerToward turns a chasing unit as a tank turns, and reports whether it can go on.
func (w *World) steerToward(slot int, to Point) bool {
	tank, r := &w.view.Tanks[slot], &w.tanks[slot].routine
	step := r.speed/script.Subpixels + 1
	countDown(&r.keepOn)
	if r.keepOn > 0 && w.terrain.runway(tank, tank.Facing, step) >= step {
		return true
	}
	best := to.Heading()
	second := best.Turn(1)
	if to.Dot(second.Step(1)) < 0 {
		second = best.Turn(-1)
	}
	r.keepOn = straightRun
	for _, way := range [...]Direction{best, second, second.Turn(2), best.Turn(2)} {
		if w.terrain.runway(tank, way, step) >= step {
			tank.Facing = way
			return true
		}
		r.keepOn = roundTheBend
	}
	return false
}

// startRush turns a unit toward the nearest player, and shows its lane.
func (w *World) startRush(slot int) {
	tank, r := &w.view.Tanks[slot], &w.tanks[slot].routine
	if player, found := w.nearestPlayer(tank.Pos, true); found {
		tank.Facing = player.Sub(tank.Pos).Heading()
	}
	tank.Ramming, tank.Cloaked = true, false
	r.windup, r.run = rushWindup*difficulties[w.rules.Difficulty].warning/100, w.terrain.RushLength(tank)
}

// rush runs one tick of a rush, which ends in a crash that dazes the unit.
func (w *World) rush(slot int) {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	r := &state.routine
	if countDown(&r.windup); r.windup > 0 {
		return
	}
	step := min(r.run, rushSpeed)
	w.shift(slot, toSubpixels(tank.Facing.Step(step)))
	if r.run -= step; r.run == 0 {
		tank.Ramming, state.stun = false, immuneTicks+r.wait*100/r.tempo
	}
}

// ram makes an aircraft and each unshielded player that it touches lose the smaller of their hit points.
func (w *World) ram(slot int) {
	craft := &w.view.Tanks[slot]
	for seat := range w.seats {
		player := &w.view.Tanks[seat]
		if craft.Life == Alive && player.Life == Alive && w.tanks[seat].shield == 0 &&
			craft.Pos.Within(player.Pos, craft.Radius+player.Radius) {
			if lost := w.hurt(seat, craft.HP, slot, NoItem); !w.shielded(slot) {
				w.hurt(slot, lost, seat, NoItem)
			}
		}
	}
}
