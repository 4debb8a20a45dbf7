package ai

import (
	"tankwar/game"
	"tankwar/maps"
)

// This file is how a bot meets the enemies that are more than a gun on tracks. It
// goes by what the screen shows: plates, tethers, tracks, lanes and rings.

const (
	hopeless       = 1 << 20           // px by which a target is worse if nothing can hurt it now
	menderFirst    = 6 * game.CellSize // px by which a mender is better
	interceptTicks = 45
	rushTicks      = 24 // ahead at which a bot wants to be out of a marked lane
	mineRoom       = 90 // px: a mine is shot from no nearer, out of its blast
)

// priority returns the px by which an enemy is a worse target than its distance says.
func (b *Bot) priority(slot int) int {
	switch foe := &b.view.Tanks[slot]; {
	case slot < b.rules.Seats():
	case foe.Shield == game.On:
		return hopeless
	case foe.Kind.Mends():
		return -menderFirst
	}
	return 0
}

// intercept returns where to go for an errand: ahead of a boss or its part, which is slow and keeps its course.
func (b *Bot) intercept(e errand) game.Point {
	if !e.shoot || e.foe == game.NoSlot || b.view.Tanks[e.foe].Unit == 0 || b.view.Tanks[e.foe].Radius == game.TankRadius {
		return e.at
	}
	if ahead := b.memory.tanks[e.foe].after(interceptTicks); b.onMap(ahead) && ahead.Within(e.at, 2*game.CellSize) {
		return ahead
	}
	return e.at
}

// screened reports whether an enemy that turns the shell stands or is moving in the way of one
// that flies from a point along d, toward a target so many px ahead.
func (b *Bot) screened(from game.Point, d game.Direction, target, ahead int) bool {
	for slot := b.rules.Seats(); slot < len(b.view.Tanks); slot++ {
		other := &b.view.Tanks[slot]
		if other.Life != game.Alive || other.Cloaked || slot == target || other.Shield != game.On && !other.Turns(d) {
			continue
		}
		along := min(max(other.Pos.Sub(from).Dot(d.Step(1)), 0), ahead)
		passing, reach := from.Add(d.Step(along)), other.Radius+game.Shell.Radius()
		track := &b.memory.tanks[slot]
		if passing.Within(other.Pos, reach) || track.seen && passing.Within(track.after(along/b.rules.ShellSpeed(b.slot, b.me)), reach) {
			return true
		}
	}
	return false
}

// canHit reports whether a shell from a point along d could hurt the foe in a slot, were it in line.
func (b *Bot) canHit(from game.Point, d game.Direction, slot int) bool {
	if !b.rules.EnemyGear && len(b.rules.Units) == 0 {
		return true
	}
	foe := &b.view.Tanks[slot]
	ahead := b.memory.tanks[slot].pos.Sub(from).Dot(d.Step(1))
	return !foe.Turns(d) && !b.screened(from, d, slot, max(ahead-foe.Radius, 0))
}

// mineAhead reports whether a shell fired straight ahead would set off an enemy's mine from a safe distance.
func (b *Bot) mineAhead() bool {
	for i := b.rules.Seats() * b.rules.SeatShots; b.rules.EnemyGear && i < len(b.view.Shots); i++ {
		if shot := &b.view.Shots[i]; shot.Kind == game.Mine && shot.State == game.InFlight {
			ahead, aside := b.bearing(shot.Pos, b.me.Facing)
			if ahead > mineRoom && ahead < b.skill.gunRange && aside <= parryReach && b.wallInLine(b.me.Facing, ahead).cell == 0 {
				return true
			}
		}
	}
	return false
}

// lane is ground that is marked for a laser, a rush or a lob: all within reach px
// of a line that runs length px from a point.
type lane struct {
	from          game.Point
	along         game.Direction
	length, reach int
}

// depth returns how many px p lies inside the lane, or 0.
func (l *lane) depth(p game.Point) int {
	to := p.Sub(l.from)
	ahead, aside := to.Dot(l.along.Step(1)), to.Dot(l.along.Turn(1).Step(1))
	if l.length == 0 {
		return max(l.reach*l.reach-to.Dot(to), 0) / l.reach
	}
	if ahead <= 0 || ahead >= l.length+l.reach {
		return 0
	}
	return max(l.reach-abs(aside), 0)
}

// findMarks adds the lanes that enemies have marked, and the heavy units that could run the bot over.
func (b *Bot) findMarks(hazards []hazard) []hazard {
	for slot := b.rules.Seats(); b.rules.EnemyGear && slot < len(b.view.Tanks); slot++ {
		foe, t := &b.view.Tanks[slot], &b.memory.tanks[slot]
		switch left := foe.Charge - game.BeamTicks; {
		case t.warned < b.skill.noticeTicks && (left > 0 || foe.Ramming):
		case left > 0:
			hazards = append(hazards, b.beamMark(foe))
		case foe.Ramming:
			path := lane{foe.Pos, foe.Facing, max(b.terrain.RushLength(foe), 1), game.TankRadius + foe.Radius + clearance}
			hazards = append(hazards, hazard{marked: path, ticks: rushTicks})
		case t.seen && foe.Solid() && foe.Radius > game.TankRadius && t.velocity != game.Point{}:
			if h := (hazard{track: t, radius: game.TankRadius + foe.Radius + 2*clearance, ticks: horizon}); b.inReach(h) {
				hazards = append(hazards, h)
			}
		}
	}
	return hazards
}

// lobMark returns the hazard of a lob that has been marked for so many ticks.
func lobMark(shot *game.Shot, age int) hazard {
	return hazard{marked: lane{from: shot.Pos, reach: game.LobBlast + clearance}, ticks: max(game.LobTicks-age, 1)}
}

// underUnit reports whether a tank in a cell would touch a unit that no tank can push past.
func (n *navigator) underUnit(cell maps.Point) bool {
	for _, unit := range n.heavy {
		if game.Centre(cell).Within(unit.at, max(unit.radius, game.TankRadius)+game.TankRadius) {
			return true
		}
	}
	return false
}

// findHeavy lists the units on the ground that follow their own lines.
func (n *navigator) findHeavy() {
	n.heavy = n.heavy[:0]
	for slot := n.rules.Seats() + n.rules.GroundSlots(); n.rules.EnemyGear && slot < len(n.view.Tanks); slot++ {
		if unit := &n.view.Tanks[slot]; unit.Solid() && slot != n.slot && (!unit.Cloaked || n.team() == game.EnemyTeam) {
			n.heavy = append(n.heavy, obstacle{unit.Pos, unit.Radius})
		}
	}
}

// obstacle is where such a unit stood when a route was planned.
type obstacle struct {
	at     game.Point
	radius int
}
