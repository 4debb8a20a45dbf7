package game

import (
	"testing"

	"tankwar/maps"
)

// armed starts a duel with the arsenal's rules, in which seat 0 faces east with a weapon.
func armed(t *testing.T, weapon Item, grid string) *arena {
	t.Helper()
	a := begin(t, Setup{Mode: Deathmatch, Map: drawn(t, grid), Teams: []Team{0, 1}, Arsenal: true}).unshielded()
	a.deck = nil // nothing else drops
	a.World.give(0, weapon)
	a.tank(0).Facing = East
	return a
}

// useOnce taps the key and waits for what follows.
func (a *arena) useOnce(ticks int) {
	a.hold(0, KeyUse, 5)
	a.run(ticks)
}

func (a *arena) deaths() [2]int { return [2]int{a.seats[0].deaths, a.seats[1].deaths} }

func TestEachWeaponHasLimitedAmmunitionAndIsLostWithItsTank(t *testing.T) {
	for _, weapon := range arsenal {
		a := armed(t, weapon, `1........ ......... ......... ......... 2........`)
		a.tanks[0].shield = 100 * UseTicks
		a.useOnce(0)
		expect(t, weapon.String()+" after a tap", a.tank(0).Ammo, items[weapon].ammo-1)
		a.hold(0, KeyUse, 10*UseTicks)
		expect(t, weapon.String()+" when it is used up", a.tank(0).Weapon, NoItem)
		a.World.give(0, weapon)
		a.hurt(0, MaxHP, 1, NoItem)
		expect(t, weapon.String()+" after a death", a.tank(0).Gear, Gear{})
	}
}

func TestABouncerGlancesTowardRoomAndCanKillItsOwner(t *testing.T) {
	a := armed(t, RicochetItem, `@@@@@@@ 1.....@ @@@...@ @@@.2.@ @@@...@`)
	a.useOnce(60)
	expect(t, "deaths round a corner", a.deaths(), [2]int{0, 1})

	a = armed(t, RicochetItem, `@@@@@ 1..#. @@@#. 2.... .....`)
	a.useOnce(60)
	expect(t, "deaths in a dead end", a.deaths(), [2]int{1, 0})
	expect(t, "its owner's score", a.view.Seats[0].Score, 0)
	expect(t, "the brick", a.tile(3, 1), Tile{Cell: maps.Brick})
}

func TestAMineWaitsForAFoeAndAShellSetsItOff(t *testing.T) {
	const lane = `......... ......... ..1.....2 ......... .........`
	a := armed(t, MineItem, lane)
	a.useOnce(100)
	a.hold(0, KeyUp, 40)
	expect(t, "blasts under its owner", a.count(Exploded), 0)
	a.hold(1, KeyLeft, 120)
	expect(t, "deaths", a.deaths(), [2]int{0, 1})

	a = armed(t, MineItem, lane)
	a.useOnce(0)
	a.hold(0, KeyUp, 40)
	a.hold(1, KeyLeft|KeyFire, 1)
	a.run(60)
	expect(t, "blasts and deaths after a shot", [2]int{a.count(Exploded), a.deaths()[1]}, [2]int{1, 0})
}

func TestASpreadKillsCloseByAndFallsShortFarOff(t *testing.T) {
	for grid, hp := range map[string]int{`1.2.....`: 0, `1...2...`: 1, `1......2`: 2} {
		a := armed(t, SpreadItem, `........ ........ `+grid+` ........ ........`)
		a.useOnce(30)
		expect(t, grid, a.tank(1).HP, hp)
	}
}

func TestALaserWarnsThenPassesThroughBrickButNotSteel(t *testing.T) {
	for grid, deaths := range map[string]int{`1.##.2`: 1, `1.@..2`: 0} {
		a := armed(t, LaserItem, `...... ...... `+grid+` ...... ......`)
		a.hold(0, KeyUse, 1)
		a.hold(0, KeyUp|KeyFire, AimTicks-2)
		expect(t, "while it charges", [3]int{a.tank(0).Pos.Y, len(a.flying()), a.tank(1).HP}, [3]int{middle(0, 2).Y, 0, 2})
		a.run(1)
		expect(t, grid, a.deaths()[1], deaths)
	}
}

func TestARocketsBlastBreaksBrickAndHurtsWhoeverIsNear(t *testing.T) {
	for grid, deaths := range map[string][2]int{
		`...2#. 1...#. ....#.`: {0, 1},
		`.#...2 1#.... .#....`: {1, 0},
		`....@2 1...#@ ....#.`: {0, 0},
	} {
		a := armed(t, RocketItem, `...... `+grid+` ......`)
		a.useOnce(60)
		expect(t, grid, a.deaths(), deaths)
		expect(t, "brick broken", a.terrain.Revision() > 1, true)
	}
}

func TestADashRushesAheadAndStopsAtAWall(t *testing.T) {
	for grid, x := range map[string]int{`1......`: 20 + MaxDash*dashSpeed, `1.@....`: 80 - TankRadius} {
		a := armed(t, DashItem, `....... `+grid+` ....... ....... ......2`)
		a.useOnce(30)
		expect(t, grid, a.tank(0).Pos.X, x)
	}
}

func TestMutatorsChangeAMatch(t *testing.T) {
	with := func(m Mutator) *arena {
		return begin(t, Setup{Mode: Deathmatch, Map: drawn(t, duelGrid), Teams: []Team{0, 1}, Arsenal: true, Mutator: m}).unshielded()
	}
	a := with(OneHit)
	a.shoot(East)
	expect(t, "deaths after one hit", a.deaths()[1], 1)
	a = with(RicochetOnly)
	a.hold(0, KeyFire, 1)
	expect(t, "the gun's shot", a.flying()[0].Kind, Bouncer)
	expect(t, "other weapons", a.rules.Arsenal, false)
	a = with(Turbo)
	a.hold(0, KeyUp, 10)
	expect(t, "px in ten ticks", middle(0, 2).Y-a.tank(0).Pos.Y, 35)
	expect(t, "armed from the start", with(Loaded).tank(1).Weapon.IsWeapon(), true)
}

func TestStreaksAndRevengeAreCounted(t *testing.T) {
	a := duel(t, Deathmatch, duelGrid)
	for _, victim := range []int{1, 1, 1, 0} {
		a.until("both are alive", func() bool { return a.tank(0).Life == Alive && a.tank(1).Life == Alive })
		a.events = a.events[:0]
		a.hurt(victim, MaxHP, 1-victim, NoItem)
		a.seen = append(a.seen, a.events...)
	}
	seats := a.Outcome().Seats
	expect(t, "streaks", [3]int{seats[0].Streak, seats[1].Streak, a.count(Streak)}, [3]int{3, 1, 1})
	expect(t, "revenges", [3]int{seats[0].Revenges, seats[1].Revenges, a.count(Avenged)}, [3]int{0, 1, 1})
}
