package game

import (
	"testing"

	"tankwar/maps"
)

func TestACarrierDropsAPowerUpThatWarnsAndVanishes(t *testing.T) {
	a := coop(t, "add, scout\nadd, scout\nadd, scout\n"+quiet, openGrid)
	a.until("the carrier appears", func() bool { return a.tank(3).Life == Alive })
	expect(t, "carriers", [3]bool{a.tank(1).Carrier, a.tank(2).Carrier, a.tank(3).Carrier}, [3]bool{false, false, true})
	a.hurt(3, 1, 0, NoItem)
	expect(t, "place", a.view.Pickups[0].Pos, a.tank(3).Pos)
	a.run(pickupTicks - 1)
	expect(t, "warning", a.view.Pickups[0].Ending, true)
	a.run(1)
	expect(t, "slot", a.view.Pickups[0], Pickup{})
}

func TestAShieldTurnsShotsAway(t *testing.T) {
	a := duel(t, Deathmatch, duelGrid)
	a.give(1, ShieldItem)
	a.shoot(East)
	expect(t, "hit points", a.tank(1).HP, a.rules.PlayerHP)
	expect(t, "events", a.count(PickedUp), 1)
}

func TestFreezeHoldsOnlyFoes(t *testing.T) {
	a := duel(t, Deathmatch, duelGrid)
	a.give(1, FreezeItem)
	a.keys[0] = KeyUp | KeyFire
	a.hold(1, KeyUp, 10)
	expect(t, "the foe", a.tank(0).Pos, middle(0, 2))
	expect(t, "shots", a.Stats().Shots, 0)
	expect(t, "the taker", a.tank(1).Pos.Y, middle(4, 2).Y-20)
	a.run(versusFreezeTicks - 11)
	expect(t, "freeze", a.view.Freeze, Ending)
	a.run(2)
	expect(t, "the foe moves again", a.tank(0).Pos != middle(0, 2), true)
}

func TestABombDestroysSmallTanksAndHurtsABoss(t *testing.T) {
	a := coop(t, "add, hunter\nadd, boss, 0, 260, 20", openGrid)
	a.run(AppearTicks + 1)
	a.give(0, BombItem)
	expect(t, "hunter", a.tank(1).Life, Exploding)
	expect(t, "boss", a.tank(2).HP, a.tank(2).MaxHP-bombDamage)
	expect(t, "score", a.view.Seats[0].Score, pickupPoints+300)
}

func TestAnExtraLifeAlsoRepairs(t *testing.T) {
	a := coop(t, quiet, openGrid)
	a.hurt(0, 1, NoSlot, NoItem)
	a.give(0, LifeItem)
	expect(t, "lives", a.view.Seats[0].Lives, 4)
	expect(t, "hit points", a.tank(0).HP, a.rules.PlayerHP)
}

func TestFortifyingBuildsSteelThatTurnsToBrick(t *testing.T) {
	a := coop(t, quiet, `X.... ..... ..1.. .#.~. .@E#.`)
	a.hold(0, KeyDown, 10)
	a.give(0, FortifyItem)
	expect(t, "brick", a.tile(1, 3).Cell, maps.Steel)
	expect(t, "under the tank", a.tile(2, 3).Cell, maps.Ground)
	expect(t, "water", a.tile(3, 3).Cell, maps.Water)
	a.run(fortifyTicks - 1)
	expect(t, "warning", a.view.Fortified[0], Ending)
	a.run(1)
	expect(t, "afterwards", a.tile(3, 4), Tile{Cell: maps.Brick})
	expect(t, "the map's own steel", a.tile(1, 4).Cell, maps.Steel)
}

func TestPowerUpsNeverShareACellOrLieInSteel(t *testing.T) {
	a := coop(t, quiet, `X.... ..... .@... ..... ....1`)
	for range 2 * MaxPickups {
		a.drop(maps.Point{X: 1, Y: 2})
		taken := map[Point]bool{middle(1, 2): true}
		for _, p := range a.view.Pickups {
			if p.Item != NoItem && (taken[p.Pos] || !p.Pos.Within(middle(1, 2), 2*CellSize)) {
				t.Fatalf("the power-ups are %v", a.view.Pickups)
			}
			taken[p.Pos] = true
		}
	}
}
