package ai

import (
	"tankwar/game"
	"tankwar/maps"
)

const (
	closeRange = 2 * game.CellSize // px: a bot closes in on a foe until it is this near
	safeCover  = 3                 // half cells of wall between a shot and the bot's own base
	sway       = 4                 // px that a tank may shift sideways in the tick that it fires
)

// linedUp returns the way and the distance to the nearest foe that a shell fired now would hit.
func (b *Bot) linedUp() (way game.Direction, distance int, found bool) {
	distance = b.skill.gunRange
	speed := b.rules.ShellSpeed(b.slot, b.me)
	for slot := range b.memory.tanks {
		t, foe := &b.memory.tanks[slot], &b.view.Tanks[slot]
		if !t.seen || t.age > 0 || foe.Shield == game.On || !t.pos.Within(b.me.Pos, distance+foe.Radius) || b.slipsPast(slot) {
			continue
		}
		at := t.pos
		if b.skill.leads || foe.Unit != 0 && foe.Radius != game.TankRadius { // anyone can see where a boss is going
			at = t.after(max(span(at, b.me.Pos)-game.TankRadius-foe.Radius, 0) / speed)
		}
		d := at.Sub(b.me.Pos).Heading()
		ahead, aside := b.bearing(at, d)
		if ahead -= foe.Radius - game.TankRadius; ahead < distance && aside < foe.Radius+shellReach &&
			b.wallInLine(d, ahead-game.TankRadius).cell == 0 && b.canHit(b.me.Pos, d, slot) && b.safeToFire(d) {
			way, distance, found = d, ahead, true
		}
	}
	if !found && b.rules.LastCell != 0 {
		return b.barrelLinedUp()
	}
	return way, distance, found
}

// barrelLinedUp returns the way and the distance to a barrel whose blast would catch a foe.
func (b *Bot) barrelLinedUp() (way game.Direction, distance int, found bool) {
	for d := range game.Direction(4) {
		wall := b.wallInLine(d, b.skill.gunRange)
		if !wall.cell.Object().Explodes {
			continue
		}
		for slot := range b.memory.tanks {
			if t := &b.memory.tanks[slot]; t.seen && t.age == 0 && t.pos.Within(game.Centre(wall.at.Cell()), game.BarrelBlast) && b.safeToFire(d) {
				return d, 0, true // there is no closing in on it
			}
		}
	}
	return 0, 0, false
}

// safeToFire reports whether a shell along d can reach neither a teammate nor the
// bot's own base, nor a barrel too near. A bot that is shut in shoots that all the same.
func (b *Bot) safeToFire(d game.Direction) bool {
	if b.rules.LastCell != 0 && !b.detour.urgent && b.wallInLine(d, game.BarrelBlast-quarter).cell.Object().Explodes {
		return false
	}
	nearestFoe := b.rules.Width*game.CellSize + b.rules.Height*game.CellSize
	for slot := range b.memory.tanks {
		if t := &b.memory.tanks[slot]; t.seen && t.age == 0 {
			if ahead, aside := b.bearing(t.pos, d); ahead > 0 && aside < game.TankRadius {
				nearestFoe = min(nearestFoe, ahead)
			}
		}
	}
	for slot := range b.rules.Seats() + b.rules.Allies {
		if mate := &b.view.Tanks[slot]; b.rules.TeamOf(slot) == b.team() && slot != b.slot && mate.Life == game.Alive {
			ahead, aside := b.bearing(mate.Pos, d)
			if ahead > 0 && ahead < nearestFoe && aside < game.TankRadius+shellReach+sway && b.wallInLine(d, ahead).cell == 0 {
				return false
			}
		}
	}
	for _, base := range b.rules.Bases {
		ahead, aside := b.bearing(game.Centre(base.Cell()), d)
		if base.Team == b.team() && ahead > 0 && aside <= quarter+shellReach+sway && !b.covered(d, ahead) {
			return false
		}
	}
	return true
}

// covered reports whether so much wall lies within limit px along d that a shell
// cannot get through, even if others break some of it first.
func (b *Bot) covered(d game.Direction, limit int) bool {
	for _, shift := range [...]int{-sway, sway} {
		from := b.me.Pos.Add(d.Turn(1).Step(shift))
		for cover, left := 0, limit; cover < safeCover; cover++ {
			wall := b.scan(from, d, 0, left, maps.Cell.StopsShots)
			if wall.cell == 0 || wall.cell == maps.Base {
				return false
			}
			if !b.canBreak(wall.cell) {
				break
			}
			from, left = from.Add(d.Step(wall.distance+quarter)), left-wall.distance-quarter
		}
	}
	return true
}
