package ai

import (
	"math"

	"tankwar/ai/path"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

const (
	watchedCost = 10                 // of a cell in a guard's sight
	convoyAlarm = 6 * game.CellSize  // px from a vehicle within which a foe is worth going for
	markLoyalty = 8 * game.CellSize  // px by which another mark must be nearer, since the way to one may begin toward another
	boltingLead = 30 * game.CellSize // px by which a quarry that is getting away comes before others
	escortRange = 2                  // cells from a vehicle within which its escort keeps
)

// playGoal sets an errand for the stage's goal, and reports false if that is only to fight.
func (b *Bot) playGoal() bool {
	g := &b.view.Objective.Goal
	placed := g.Place != script.Place{}
	switch {
	case !b.rules.Goals || b.neededAtHome():
		return false
	case g.Open() && g.Kind == script.Escort:
		return b.escort()
	case g.Open() && g.Kind.Cast() != script.Plain:
		return b.attackMarked(g.Kind.Cast())
	case g.Open() && g.Kind == script.Hold && placed:
		b.holdOut(game.Zone{Min: g.Place.Min, Max: g.Place.Max})
	case placed:
		b.head(game.Zone{Min: g.Place.Min, Max: g.Place.Max})
	}
	return placed
}

// neededAtHome reports whether a foe is close to a base, and no teammate is nearer to it than the bot.
func (b *Bot) neededAtHome() bool {
	home, hasHome := b.nearestBase(true)
	if !hasHome || b.nearestMate(home) != b.slot {
		return false
	}
	for slot := range b.memory.tanks {
		if t := &b.memory.tanks[slot]; t.seen && b.view.Objective.Role(slot) == script.Plain && span(t.pos, home) < alarmRange {
			return true
		}
	}
	return false
}

// nearestMate returns the seat whose living tank is nearest to a point.
func (b *Bot) nearestMate(p game.Point) int {
	nearest := b.slot
	for seat := range b.rules.Seats() {
		if mate := &b.view.Tanks[seat]; mate.Life == game.Alive && span(mate.Pos, p) < span(b.view.Tanks[nearest].Pos, p) {
			nearest = seat
		}
	}
	return nearest
}

// nearestMarked returns the slot of the nearest living tank in a role, or NoSlot. A mark shows through grass.
func (b *Bot) nearestMarked(role script.Role) int {
	best, least := game.NoSlot, math.MaxInt32
	for slot, mark := range b.view.Objective.Marks {
		tank := &b.view.Tanks[slot]
		if mark.Role != role || tank.Life != game.Alive || slot == b.errand.shunned || !b.onMap(tank.Pos) {
			continue
		}
		cost := span(tank.Pos, b.me.Pos)
		if slot == b.errand.foe {
			cost -= markLoyalty
		}
		if mark.State == game.Bolting {
			cost -= boltingLead
		}
		if cost < least {
			best, least = slot, cost
		}
	}
	return best
}

func (b *Bot) attackMarked(role script.Role) bool {
	foe := b.nearestMarked(role)
	if b.chance(10) {
		b.errand.shunned = game.NoSlot // a way may have opened
	}
	if foe != game.NoSlot && b.view.Tanks[foe].Shield == game.On {
		foe = b.chooseFoe(b.view.Tanks[foe].Pos, true) // its parts or its mender, which are near it
	}
	if foe != game.NoSlot {
		b.errand.at, b.errand.shoot, b.errand.foe = b.view.Tanks[foe].Pos, true, foe
	}
	return foe != game.NoSlot
}

// head makes for the nearest cell of a zone that a tank can get into.
func (b *Bot) head(zone game.Zone) {
	corner := clampInto(zone, b.me.Cell())
	best, least := corner, math.MaxInt32
	for dy := -refugeReach; dy <= refugeReach; dy++ {
		for dx := -refugeReach; dx <= refugeReach; dx++ {
			cell := clampInto(zone, maps.Point{X: corner.X + dx, Y: corner.Y + dy})
			c := b.terrain.At(cell).Cell
			if distance := path.Distance(cell, b.me.Cell()); distance < least && distance > 0 && (!c.StopsTanks() || b.canBreak(c)) {
				best, least = cell, distance
			}
		}
	}
	b.goTo(game.Centre(best))
}

// holdOut keeps the bot nearest to a zone inside it, and has the others fight off those who come.
func (b *Bot) holdOut(zone game.Zone) {
	middle := game.Centre(script.Place{Min: zone.Min, Max: zone.Max}.Middle())
	switch {
	case b.nearestMate(middle) != b.slot:
		b.defend(middle, zone)
	case zone.Contains(b.me.Cell()):
		b.lingerIn(zone, 0)
	default:
		b.head(zone)
	}
}

// escort keeps the convoy moving: it clears its way, fights off what comes near, and keeps beside it.
func (b *Bot) escort() bool {
	slot := b.chooseVehicle()
	if slot == game.NoSlot {
		return false
	}
	vehicle := &b.view.Tanks[slot]
	if wall := b.scan(vehicle.Pos, vehicle.Facing, quarter/2, 2*game.CellSize, maps.Cell.StopsTanks); b.canBreak(wall.cell) &&
		b.view.Objective.Marks[slot].State == game.Obstructed && b.onMap(wall.at) {
		b.goTo(game.Centre(wall.at.Cell())) // driving through it clears a whole lane
		return true
	}
	reach := convoyAlarm
	if b.nearestMate(vehicle.Pos) == b.slot {
		reach = game.EscortReach
	}
	if foe := b.chooseFoe(vehicle.Pos, true); foe != game.NoSlot && span(b.memory.tanks[foe].pos, vehicle.Pos) < reach {
		b.errand.at, b.errand.shoot, b.errand.foe = b.memory.tanks[foe].pos, true, foe
	} else {
		b.keepBeside(vehicle)
	}
	return true
}

// chooseVehicle shares the convoy's vehicles out among the bots. The first takes the one that waits, if any does.
func (b *Bot) chooseVehicle() int {
	chosen, turn := game.NoSlot, b.rank()
	for slot, mark := range b.view.Objective.Marks {
		if mark.Role != script.Convoy || !b.view.Tanks[slot].Solid() {
			continue
		}
		if mark.State == game.Unescorted && b.nearestMate(b.view.Tanks[slot].Pos) == b.slot {
			return slot
		}
		if turn >= 0 {
			chosen = slot
		}
		turn--
	}
	return chosen
}

// keepBeside keeps the bot moving near a vehicle, and out of the way of all of them.
func (b *Bot) keepBeside(vehicle *game.Tank) {
	suits := func(cell maps.Point) bool {
		return cell != b.me.Cell() && !b.terrain.At(cell).Cell.StopsTanks() && !b.inConvoysWay(cell) &&
			path.Distance(cell, vehicle.Cell()) <= escortRange+1
	}
	if !b.errand.shoot && suits(b.errand.at.Cell()) && b.tick < b.errand.patrolUntil {
		return
	}
	const tries = 12
	for range tries {
		cell := vehicle.Cell()
		cell.X += b.dice.IntN(2*escortRange+1) - escortRange
		cell.Y += b.dice.IntN(2*escortRange+1) - escortRange
		if suits(cell) {
			b.goTo(game.Centre(cell))
			b.errand.patrolUntil = b.tick + patrolTicks
			return
		}
	}
	b.goTo(vehicle.Pos.Add(vehicle.Facing.Step(-game.CellSize)))
}

// inConvoysWay reports whether a vehicle is in a cell, or is about to drive into it.
func (s *scene) inConvoysWay(cell maps.Point) bool {
	for slot := s.rules.Seats(); slot < s.rules.Seats()+s.rules.Allies; slot++ {
		vehicle := &s.view.Tanks[slot]
		to := game.Centre(cell).Sub(vehicle.Pos)
		ahead, aside := to.Dot(vehicle.Facing.Step(1)), abs(to.Dot(vehicle.Facing.Turn(1).Step(1)))
		if vehicle.Solid() && ahead > -quarter && ahead < (escortRange+1)*game.CellSize && aside < 2*game.TankRadius {
			return true
		}
	}
	return false
}

// slipsPast reports whether a slot holds a guard that a bot which is sneaking leaves
// alone: one that a shell would only rouse, and that is not in its way.
func (b *Bot) slipsPast(slot int) bool {
	o, guard := &b.view.Objective, &b.view.Tanks[slot]
	if o.Goal.Kind != script.Sneak || o.Goal.Done || o.Goal.Alarm > 0 || !o.Role(slot).Guards() || guard.HP == 1 {
		return false
	}
	ahead, aside := b.bearing(guard.Pos, b.me.Facing)
	return ahead <= 0 || ahead > game.CellSize || aside >= 2*game.TankRadius
}

// exposure returns the extra cost to a player of a cell that a guard is in or has in sight, while no alarm sounds.
func (s *scene) exposure(cell maps.Point) int {
	o := &s.view.Objective
	if s.rules.Posts == 0 || s.team() == game.EnemyTeam || o.Goal.Alarm > 0 || s.terrain.At(cell).Cell.Object().Hides {
		return 0
	}
	for slot, mark := range o.Marks {
		if guard := &s.view.Tanks[slot]; mark.Role.Guards() && (guard.Cell() == cell || s.terrain.Watches(guard, game.Centre(cell))) {
			return watchedCost
		}
	}
	return 0
}
