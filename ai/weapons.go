package ai

import (
	"tankwar/game"
	"tankwar/maps"
)

// restTicks is the least time between two uses of a weapon, so that a bot sees what the first did.
const restTicks = 45

// A tactic returns the way to use a weapon now, if there is a good one. The bot
// would otherwise make the move that it is given.
type tactic func(b *Bot, want move) (game.Direction, bool)

// tactics has one for each weapon that is not simply fired at a foe in line.
var tactics = map[game.Item]tactic{
	game.MineItem:   (*Bot).layMine,
	game.SpreadItem: (*Bot).aimSpread,
	game.LaserItem:  (*Bot).aimLaser,
	game.RocketItem: (*Bot).aimRocket,
	game.DashItem:   (*Bot).dashOn,
}

// wield changes a move to use the bot's weapon, if this is the moment.
func (b *Bot) wield(want move) move {
	want.fire = want.fire || want.way == b.me.Facing && b.mineAhead()
	if b.me.Weapon == game.NoItem || b.tick-b.usedAt < restTicks || b.detour.urgent {
		return want
	}
	choose := tactics[b.me.Weapon]
	if choose == nil {
		choose = (*Bot).aimLikeGun
	}
	if way, good := choose(b, want); good {
		return move{way: way, drive: want.drive || way != b.me.Facing, use: true}
	}
	return want
}

func (b *Bot) aimLikeGun(want move) (game.Direction, bool) {
	return want.way, want.fire && b.aimed >= b.skill.aimTicks
}

// foeAlong returns the way to a foe in sight that lies from near to far px off
// and less than aside px beside the line, with nothing between that stops the weapon.
func (b *Bot) foeAlong(near, far, aside int, stops func(maps.Cell) bool) (game.Direction, bool) {
	for slot := range b.memory.tanks {
		t := &b.memory.tanks[slot]
		if !t.seen || t.age > 0 || b.view.Tanks[slot].Shield == game.On || !t.pos.Within(b.me.Pos, far) {
			continue
		}
		d := t.pos.Sub(b.me.Pos).Heading()
		if ahead, off := b.bearing(t.pos, d); ahead >= near && off < aside &&
			b.scan(b.me.Pos, d, shellReach, ahead-game.TankRadius, stops).cell == 0 && b.safeToFire(d) {
			return d, true
		}
	}
	return 0, false
}

// alert reports whether the bot takes a chance in this tick, as it does about once in its time to aim.
func (b *Bot) alert() bool { return (int(b.tick)+b.phase)%b.skill.aimTicks == 0 }

func (b *Bot) aimSpread(move) (game.Direction, bool) {
	way, found := b.foeAlong(0, game.SpreadReach*3/4, game.TankRadius+quarter/2, maps.Cell.StopsShots)
	return way, found && b.alert()
}

func (b *Bot) aimRocket(move) (game.Direction, bool) {
	way, found := b.foeAlong(game.RocketBlast+game.CellSize, b.skill.gunRange, game.TankRadius+quarter/2, maps.Cell.StopsShots)
	return way, found && b.alert()
}

// aimLaser wants a foe that is far off or behind a wall, since the tank must stand while it charges.
func (b *Bot) aimLaser(move) (game.Direction, bool) {
	stopsBeam := func(c maps.Cell) bool { return c.StopsShots() && !c.Object().Soft }
	way, found := b.foeAlong(2*game.CellSize, b.skill.gunRange+2*game.CellSize, game.TankRadius, stopsBeam)
	return way, found && b.alert()
}

// layMine leaves one where a foe is near enough to come by soon, or where foes must come.
func (b *Bot) layMine(want move) (game.Direction, bool) {
	const near = 3 * game.CellSize
	for _, zone := range b.view.Objective.Zones {
		if (zone.Kind == game.HoldZone || zone.Kind == game.NextHoldZone) && zone.Contains(b.me.Cell()) {
			return want.way, want.drive
		}
	}
	for slot := range b.memory.tanks {
		if t := &b.memory.tanks[slot]; t.seen && t.pos.Within(b.me.Pos, near) {
			return want.way, want.drive
		}
	}
	return 0, false
}

// dashOn rushes down a long straight, but keeps one dash for getting out of a shot's way.
func (b *Bot) dashOn(want move) (game.Direction, bool) {
	const straight = 3 * game.CellSize
	ahead, _ := b.bearing(b.errand.at, want.way)
	return want.way, want.drive && !want.fire && (b.me.Ammo > 1 || b.hurried()) && ahead > 2*straight && b.room(want.way, straight) == straight
}

// noticesMine reports whether the bot has seen the mine in a shot slot. A player's are
// faint, and a bot overlooks some as a player does: always the same ones.
func (b *Bot) noticesMine(i int) bool {
	at := b.view.Shots[i].Pos
	return b.rules.ShotSeat(i) == game.NoSlot || !b.terrain.At(at.Cell()).Cell.Object().Hides && (at.X*31+at.Y*17+b.phase)%100 >= b.skill.careless
}

// knownMines appends the cells of the foes' mines that the bot has noticed.
func (b *Bot) knownMines(cells []maps.Point) []maps.Point {
	for i := 0; (b.rules.Gear || b.rules.EnemyGear) && i < len(b.view.Shots); i++ {
		if shot := &b.view.Shots[i]; shot.Kind == game.Mine && shot.State == game.InFlight &&
			(b.rules.ShotSeat(i) == game.NoSlot || b.rules.Teams[b.rules.ShotSeat(i)] != b.team()) && b.noticesMine(i) && len(cells) < cap(cells) {
			cells = append(cells, shot.Pos.Cell())
		}
	}
	return cells
}

// findBeams adds the foes' lasers that the bot has had time to notice.
func (b *Bot) findBeams(hazards []hazard) []hazard {
	for seat := 0; b.rules.Gear && seat < b.rules.Seats(); seat++ {
		foe := &b.view.Tanks[seat]
		if left := foe.Charge - game.BeamTicks; left > 0 && game.AimTicks-left >= b.skill.noticeTicks && b.rules.Teams[seat] != b.team() {
			hazards = append(hazards, b.beamMark(foe))
		}
	}
	return hazards
}

// beamMark returns the hazard of a tank's laser while it charges.
func (b *Bot) beamMark(foe *game.Tank) hazard {
	line := lane{foe.Pos, foe.Facing, max(b.terrain.BeamLength(foe.Pos, foe.Facing), 1), game.TankRadius + game.BeamWidth + clearance}
	return hazard{marked: line, ticks: foe.Charge - game.BeamTicks}
}
