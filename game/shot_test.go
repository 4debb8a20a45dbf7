package game

import (
	"strings"
	"testing"

	"tankwar/maps"
)

func TestBrickBreaksHalfACellAHitFromTheSideThatIsHit(t *testing.T) {
	for d, near := range map[Direction]Quarters{
		North: SouthWest | SouthEast, East: NorthWest | SouthWest, South: NorthWest | NorthEast, West: NorthEast | SouthEast,
	} {
		a := coop(t, quiet, `X.... ..#.. .#1#. ..#.. .....`)
		wall := d.Step(1).Add(Point{2, 2})
		a.shoot(d)
		expect(t, "after one shot", a.tile(wall.X, wall.Y), Tile{maps.Brick, near})
		a.shoot(d)
		expect(t, "after two", a.tile(wall.X, wall.Y), Tile{Cell: maps.Ground})
	}
}

func TestATankCanFollowItsShotsThroughBrick(t *testing.T) {
	for offset := range CellSize {
		a := coop(t, quiet, `X.... ##### ##### ..... .1...`)
		a.tank(0).Pos.X += offset
		a.hold(0, KeyUp|KeyFire, 200)
		if y := a.tank(0).Pos.Y; y != TankRadius {
			t.Errorf("from %d px aside, the tank stuck at y %d", offset, y)
		}
	}
}

func TestWhatStopsShots(t *testing.T) {
	for cell, passes := range map[string]bool{".": true, "%": true, "-": true, "~": true, "*": true, "#": false, "@": false, "E": false} {
		a := coop(t, quiet, strings.ReplaceAll(`X.... ..... 1.?.# ..... .....`, "?", cell))
		a.shoot(East)
		expect(t, "the brick behind "+cell+" is hit", a.tile(4, 2).Broken != 0, passes)
	}
}

func TestOnlyTheBestGunBreaksSteel(t *testing.T) {
	a := coop(t, quiet, `X.... ..... 1.@.. ..... .....`)
	for range MaxGun {
		a.shoot(East)
		expect(t, "steel", a.tile(2, 2), Tile{Cell: maps.Steel})
		a.give(0, GunItem)
	}
	a.shoot(East)
	expect(t, "steel", a.tile(2, 2), Tile{maps.Steel, NorthWest | SouthWest})
	revision := a.terrain.Revision()
	a.shoot(West)
	expect(t, "revision after shooting the map's edge", a.terrain.Revision(), revision)
}

const duelGrid = `3.4.5 ..... 1...2 ..... 6.7.8`

func TestAPointBlankShotHitsAndTheSurvivorFlashes(t *testing.T) {
	a := duel(t, Deathmatch, duelGrid)
	a.hold(0, KeyRight, 80)
	a.hold(0, KeyFire, 1)
	expect(t, "hit points", a.tank(1).HP, a.rules.PlayerHP-1)
	flashed := 0
	for ; a.tank(1).Flash; flashed++ {
		a.run(1)
	}
	expect(t, "ticks of flash", flashed, 12)
}

func TestOpposingShotsCancelAtAnyDistance(t *testing.T) {
	for gap := range 24 {
		a := duel(t, Deathmatch, duelGrid)
		a.give(0, GunItem)
		a.tank(1).Pos.X -= gap
		a.keys[1] = KeyFire
		a.hold(0, KeyFire, 1)
		a.hold(1, 0, 60)
		expect(t, "hit points left", a.tank(0).HP+a.tank(1).HP, 2*a.rules.PlayerHP)
		expect(t, "shots", a.Stats().Shots, 2)
	}
}

func TestAShotStunsATeammateAndDoesNoDamage(t *testing.T) {
	a := coop(t, quiet, `X.... ..... 1.2.. ..... .....`)
	a.tank(0).Facing = East
	a.hold(0, KeyFire, 10)
	a.hold(1, KeyDown, stunTicks/2)
	expect(t, "position while stunned", a.tank(1).Pos, middle(2, 2))
	expect(t, "hit points", a.tank(1).HP, a.rules.PlayerHP)
	a.hold(1, KeyDown, stunTicks)
	expect(t, "moved afterwards", a.tank(1).Pos.Y > middle(2, 2).Y, true)
}

func TestShellsInFlightFollowTheGunsLevel(t *testing.T) {
	a := coop(t, quiet, "X"+strings.Repeat(".", 29)+" 1"+strings.Repeat(".", 29)+strings.Repeat(" "+strings.Repeat(".", 30), 3))
	a.tank(0).Facing = East
	for level, want := range []int{1, 1, 2, 2} {
		a.hold(0, KeyFire, 60)
		expect(t, "shells in flight", len(a.flying()), want)
		from := a.flying()[0].Pos
		a.run(1)
		expect(t, "faster than the first gun's", a.flying()[0].Pos.X-from.X > playerShellSpeed, level > 0)
		a.run(300)
		a.give(0, GunItem)
	}
}

func TestATeammateCannotBePinned(t *testing.T) {
	a := coop(t, quiet, `X.... ..... 1.2.. ..... .....`)
	a.tank(0).Facing, a.keys[0] = East, KeyFire
	stunned := 0
	for range 600 {
		if a.run(1); a.tank(1).Stunned {
			stunned++
		}
	}
	if stunned < 2*stunTicks || stunned > 4*stunTicks {
		t.Errorf("stunned for %d of 600 ticks", stunned)
	}
}
