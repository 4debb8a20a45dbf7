package game

import (
	"slices"
	"testing"

	"tankwar/maps"
)

// hall has the player at 180, 260, in open ground.
const hall = `
	X........
	.........
	.........
	.........
	.........
	.........
	....1....
	.........
	.........`

// facing brings a stage's units to life against one player, who has 2 hit points and no shield.
func facing(t *testing.T, stage string) *arena {
	t.Helper()
	a := begin(t, Setup{Mode: Campaign, Map: drawn(t, hall), Script: scripted(t, stage+"\n"+quiet), Teams: []Team{0}}).unshielded()
	a.run(AppearTicks + 2)
	return a
}

func (a *arena) shotsOf(kind ShotKind) []Shot {
	return slices.DeleteFunc(a.flying(), func(s Shot) bool { return s.Kind != kind })
}

func TestASniperShowsItsLineAndThenBurnsThroughBrickButNotSteel(t *testing.T) {
	for wall, lost := range map[maps.Cell]int{maps.Brick: 2, maps.Steel: 0} {
		a := facing(t, "add, sniper, 0, 180, 20")
		a.setTile(maps.Point{X: 4, Y: 4}, Tile{Cell: wall})
		a.hold(1, KeyFire, enemyAimTicks-1)
		expect(t, "while it aims", a.tank(0).HP, 2)
		a.run(2)
		expect(t, "lost behind "+wall.Name(), 2-a.tank(0).HP, lost)
	}
}

func TestAFreezePutsASnipersLaserOut(t *testing.T) {
	a := facing(t, "add, sniper, 0, 180, 20")
	a.hold(1, KeyFire, 10)
	a.give(0, FreezeItem)
	a.run(enemyAimTicks)
	expect(t, "hit points", a.tank(0).HP, 2)
}

func TestALobLandsOnItsMarkAndMissesWhoeverHasLeft(t *testing.T) {
	for keys, left := range map[Input]int{0: 1, KeyLeft: 2} {
		a := facing(t, "add, mortar, 0, 60, 20")
		a.hold(1, KeyFire, 1)
		expect(t, "the mark", a.shotsOf(Lob)[0].Pos, a.tank(0).Pos)
		a.run(LobTicks / 2) // time enough to notice
		a.hold(0, keys|KeyFire, LobTicks/2-2)
		expect(t, "before it lands", a.tank(0).HP, 2)
		a.run(2)
		expect(t, "after", a.tank(0).HP, left)
	}
}

func TestAMortarCannotHitWhatIsClose(t *testing.T) {
	a := facing(t, "add, mortar, 0, 180, 180")
	a.hold(1, KeyFire, 5)
	expect(t, "lobs", len(a.shotsOf(Lob)), 0)
}

func TestAnEnemysMineOutlastsItAndSparesItsSide(t *testing.T) {
	a := facing(t, "add, miner, 0, 180, 100\nadd, scout, 0, 140, 100")
	a.hold(1, KeyFire, 1)
	a.hurt(1, 2, NoSlot, NoItem)
	a.run(2 * ExplodeTicks)
	expect(t, "mines beside the scout", len(a.shotsOf(Mine)), 1)
	a.hold(0, KeyUp, 70)
	expect(t, "the player", a.tank(0).HP, 1)
	expect(t, "the scout", a.tank(2).Life, Alive)
}

func TestAShellClearsAnEnemysMine(t *testing.T) {
	a := facing(t, "add, miner, 0, 180, 100")
	a.hold(1, KeyFire, 1)
	a.hold(1, KeyLeft, 60)
	a.shoot(North)
	expect(t, "mines", len(a.shotsOf(Mine)), 0)
	expect(t, "the player", a.tank(0).HP, 2)
}

func TestPlatesTurnShellsFromTheirSidesOnly(t *testing.T) {
	for unit, bare := range map[string][]Direction{
		"add, bulwark, 0, 180, 100":                                         {North, East, West},
		"tank, u, scout, 19, 3\narmour, 9, sides\nend\nadd, u, 0, 180, 100": {North},
		"tank, u, scout, 19, 3\narmour, 9, all\nend\nadd, u, 0, 180, 100":   {},
	} {
		for d := range Direction(4) {
			a := facing(t, unit)
			foe := a.firstEnemy()
			foe.Facing = d
			if a.shoot(North); foe.HP < foe.MaxHP != slices.Contains(bare, d) {
				t.Errorf("%q facing %d has %d hit points", unit, d, foe.HP)
			}
		}
	}
}

func (a *arena) firstEnemy() *Tank {
	return a.tank(slices.IndexFunc(a.view.Tanks, func(t Tank) bool { return t.Life == Alive && t.Kind != Player }))
}

func TestAPhantomShowsItselfBeforeItFiresAndWhenHit(t *testing.T) {
	a := facing(t, "add, phantom, 0, 60, 100")
	expect(t, "hidden", a.terrain.Hides(a.tank(1)), true)
	a.hold(1, KeyFire, uncloakTicks)
	expect(t, "hidden as it warns", a.terrain.Hides(a.tank(1)), false)
	expect(t, "shells meanwhile", len(a.flying()), 0)
	a.hold(1, KeyFire, 1)
	expect(t, "shells after", len(a.flying()), 1)
	a.until("it cloaks again", func() bool { return a.tank(1).Cloaked })
	a.hurt(1, 1, 0, NoItem)
	a.run(1)
	expect(t, "hidden after a hit", a.tank(1).Cloaked, false)
}

func TestAMenderShieldsAndRepairsTheNearestTankUntilItFalls(t *testing.T) {
	a := facing(t, "add, hunter, 0, 180, 100\nadd, mender, 0, 100, 100\nadd, mender, 0, 20, 20")
	a.tank(1).HP = 1
	a.shoot(North)
	a.run(mendTicks)
	expect(t, "the hunter", a.tank(1).HP, 2)
	expect(t, "a mender's shield", a.tank(2).Shield, Off)
	a.hurt(2, 2, 0, NoItem)
	a.shoot(North)
	expect(t, "the hunter alone", a.tank(1).HP, 1)
}
