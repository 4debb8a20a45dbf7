package game

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tankwar/game/script"
	"tankwar/maps"
)

// keep stands at 180, 100, with a part on its south side and one on its east.
// Against one player they have 2 hit points each, of its 10.
const keep = `
	part, lump, cannon, 18, 3, 70
	end
	tank, keep, bastion, 40, 15, 900
	  title, The Keep, 要塞
	  boss
	  attach, 0, lump, 0, 50
	  attach, 0, lump, 50, 0
	  loop
	phase
	  spawn, 0, scout, -140, 0
	  loop
	phase, 30
	  shot12, 1000
	end
	add, keep, 0, 180, 100`

func TestABossIsHurtThroughItsPartsAndThenGoesThroughItsPhases(t *testing.T) {
	a := facing(t, keep)
	boss := a.firstEnemy()
	expect(t, "its name", a.rules.UnitOf(boss).Title, script.Text{English: "The Keep", Chinese: "要塞"})
	expect(t, "its part's", a.rules.Units[1].Title, a.rules.UnitOf(boss).Title)
	expect(t, "announced", a.count(BossArrived), 1)
	a.shoot(North)
	a.shoot(North)
	expect(t, "after its near part", boss.HP, 8)
	expect(t, "the part's points", a.view.Seats[0].Score, 70)
	a.shoot(North)
	expect(t, "its hull, while it has a part", boss.HP, 8)
	a.give(0, BombItem)
	a.run(2)
	expect(t, "after its other part", boss.HP, 6)
	expect(t, "itself and its brood", a.enemies(), 2)
	for range 2 {
		a.shoot(North)
	}
	expect(t, "orbs at 40%", a.stats.Shots, 5)
	a.tanks[0].shield = 1000
	a.shoot(North)
	expect(t, "orbs at 30%", a.stats.Shots, 6+12)
	a.hurt(a.rules.Seats()+a.rules.GroundSlots(), 3, 0, NoItem)
	expect(t, "enemies once it has fallen", a.enemies(), 0)
}

func TestAGroundUnitFiresOrbsOnlyAtPlayersWhoCanSeeItOrHaveHurtIt(t *testing.T) {
	for _, line := range []string{"shot1", "shot12", "shot12c", "shotaim", "shotfan", "spiral"} {
		m := maps.New(9, 30)
		m.Set(maps.Point{X: 4, Y: 29}, maps.FirstStart)
		a := begin(t, Setup{Mode: Campaign, Map: m, Teams: []Team{0},
			Script: scripted(t, "tank, u, bastion, 40, 9\n"+line+", 30\nend\nadd, u, 0, 180, 100")})
		fires := func() bool {
			before := a.stats.Shots
			a.run(60)
			return a.stats.Shots > before
		}
		a.run(AppearTicks)
		a.tanks[0].shield = 1000
		expect(t, line+" from afar", fires(), false)
		a.hurt(a.rules.Seats()+a.rules.GroundSlots(), 1, 0, NoItem)
		expect(t, line+" once hurt", fires(), true)
		a.run(rousedTicks)
		expect(t, line+" once calm", fires(), false)
		a.tank(0).Pos = Point{180, 400}
		expect(t, line+" from near", fires(), true)
	}
}

func TestAPartTurnsWithItsUnitAndLeavesWithIt(t *testing.T) {
	a := facing(t, "part, p, engine, 18, 2\nend\nunit, u, gunship, 30, 9\nattach, 60, p, 0, 50\nface, 20, east\nmove, 999, 0, -8\nend\nadd, u, 0, 100, 100")
	part := a.tank(a.rules.Seats() + a.rules.GroundSlots() + 1)
	expect(t, "facing south", part.Pos, Point{100, 150})
	a.run(20)
	expect(t, "facing east", part.Pos, Point{150, 100})
	a.run(60)
	expect(t, "enemies", a.enemies(), 0)
	expect(t, "kills", a.count(Killed), 0)
}

func TestARushWarnsThenCrushesBrickAndHurtsAndEndsAtSteel(t *testing.T) {
	a := facing(t, "tank, u, juggernaut, 38, 9\nwait, 10\nrush, 500\nend\nadd, u, 0, 180, 40")
	a.setTile(maps.Point{X: 4, Y: 3}, Tile{Cell: maps.Brick})
	a.setTile(maps.Point{X: 4, Y: 8}, Tile{Cell: maps.Steel})
	ram := a.firstEnemy()
	a.until("the lane shows", func() bool { return ram.Ramming })
	a.run(rushWindup - 1)
	expect(t, "as it warns", ram.Pos, Point{180, 40})
	end := ram.Pos.Add(South.Step(a.terrain.RushLength(ram)))
	a.until("it crashes", func() bool { return ram.Stunned })
	expect(t, "where", ram.Pos, end)
	expect(t, "against the steel", end.Y, 280)
	expect(t, "the brick", a.tile(4, 3).Cell, maps.Ground)
	expect(t, "the player", a.tank(0).HP, 1)
	expect(t, "shoved clear", a.tank(0).Pos.Within(ram.Pos, ram.bulk()), false)
}

func TestATankCannotDriveIntoALargeUnitButCanDriveOutFromUnderOne(t *testing.T) {
	a := facing(t, "tank, u, bastion, 60, 9\nend\nadd, u, 0, 180, 100")
	a.hold(0, KeyUp, 90)
	expect(t, "stopped at", a.tank(0).Pos, Point{180, 179})
	for d := range Direction(4) {
		a.tank(0).Pos = Point{200, 120}
		a.hold(0, d.Key(), 50)
		expect(t, "still under it", a.tank(0).Pos.Within(a.firstEnemy().Pos, 79), false)
	}
}

func TestADrivenUnitHasItsOwnSpeedAndWeapon(t *testing.T) {
	a := facing(t, "tank, Ogre, sapper, 19, 7, 1\ndrive, scout, 0.5\nwait, 30\nrocket, 999\nend\nadd, ogre, 0, 180, 100")
	expect(t, "what it is", *a.rules.UnitOf(a.tank(1)), Unit{Title: script.Text{English: "Ogre"}, Look: "sapper", Speed: 2})
	a.hold(1, KeyDown, 40)
	expect(t, "driven to", a.tank(1).Pos, Point{180, 120})
	expect(t, "rockets", len(a.shotsOf(Rocket)), 1)
}

func TestOnlyWhatTheFirstReleaseCannotShowNeedsAFeature(t *testing.T) {
	const craft = "unit, u, sniper, 20, 60\n%\nend\nadd, u"
	for text, needs := range map[string]bool{
		"add, boss\nadd, gunship": false, "add, warlord\nadd, zeppelin\nadd, wasp\nadd, bomber": false, "wait, sniper": false,
		"add, sniper": true, "add, turret": true, "add, warlord.engine": true, "tank, u, scout, 19, 1\ndrive, scout\nend\nadd, u": true,
		strings.Replace(craft, "%", "armour, 9, all", 1): false, strings.Replace(craft, "%", "armour, 9, front", 1): true,
		strings.Replace(craft, "%", "shell, 9", 1): false, strings.Replace(craft, "%", "lob, 9", 1): true,
		strings.Replace(craft, "%", "spawn, 9, scout", 1): false, strings.Replace(craft, "%", "spawn, 9, miner", 1): true,
	} {
		a := facing(t, text)
		if got := a.rules.Needs == Units; got != needs || a.rules.EnemyGear != needs {
			t.Errorf("%q needs %q", text, a.rules.Needs)
		}
		if !needs && slices.ContainsFunc(a.view.Tanks, func(t Tank) bool { return t.Kind > Gunship }) {
			t.Errorf("%q brings in a later kind", text)
		}
	}
}

// Units made of random lines, which bring one another in, keep every promise that a snapshot relies on.
func TestAnyUnitsKeepTheViewWithinItsLimits(t *testing.T) {
	anyLine := []string{
		"shell, 9", "rocket, 9", "laser, 3", "lob, 9, 900, -900", "mine, 20", "spiral, 20", "shotfan, 5", "cloak, 9", "show, 1", "face, 1, player",
		"armour, 9, all", "armour, 1, none", "spawn, 9, u, 300, 0", "spawn, 9, t, -900, 0", "spawn, 9, p", "spawn, 9, mender", "phase, 50\nwait, 1",
	}
	moving := append([]string{"move, 30, -9, 7", "moveto, 5, 2000, -2000", "chase, 30, 16", "attach, 1, p, -300, 300", "trail, 1, p"}, anyLine...)
	for seed := range uint64(30) {
		dice := rand.New(rand.NewPCG(seed, 1))
		some := func(lines ...string) (text string) {
			for range 6 {
				text += lines[dice.IntN(len(lines))] + "\n"
			}
			return "wait, 1\n" + text + "end\n"
		}
		a := facing(t, "part, p, lamp, 8, 2\n"+some(anyLine...)+"unit, u, wasp, 80, 6\n"+some(moving...)+
			"tank, t, spider, 80, 6\n"+some(append(moving, "rush, 5")...)+"add, t, 0, 20, 20\nadd, u, 0, 300, -20")
		for range 600 {
			a.view.Seats[0].Lives, a.keys[0] = MaxLives, Input(dice.IntN(32))
			if victim := 1 + dice.IntN(8*MaxEnemies); victim < len(a.tanks) && a.exposedTo(victim, 0) {
				a.hurt(victim, 3, 0, NoItem)
			}
			a.run(1)
			a.checkUnits(seed)
		}
	}
}

func (a *arena) checkUnits(seed uint64) {
	a.t.Helper()
	var parts [MaxTanks]int
	for slot, tank := range a.view.Tanks {
		if ride := a.tanks[slot].kinship; ride.rides {
			parts[ride.parent]++
		}
		if tank.Flying && a.withinMargin(tank.Pos) != tank.Pos || !tank.Flying && a.onMap(tank.Pos, 0) != tank.Pos || tank.Charge > MaxEnemyCharge {
			a.t.Fatalf("seed %d: %+v", seed, tank)
		}
	}
	for slot := range a.tanks {
		if parts[slot] != a.tanks[slot].parts {
			a.t.Fatalf("seed %d: slot %d has %d parts, and counts %d", seed, slot, parts[slot], a.tanks[slot].parts)
		}
	}
	for _, shot := range a.flying() {
		if a.withinMargin(shot.Pos) != shot.Pos {
			a.t.Fatalf("seed %d: %+v", seed, shot)
		}
	}
}

func TestAfterTheFirstWorldOnlyNamedBossesAreAnnounced(t *testing.T) {
	own := &Folder{Stages: slices.Repeat([]Stage{{}}, 13)}
	own.Stages[12], _ = (*Folder)(nil).Stage(13)
	for _, c := range []struct {
		setup     Setup
		announced bool
	}{
		{Setup{Mode: Classic}, true},
		{Setup{Mode: Campaign, Stage: 12}, true},
		{Setup{Mode: Campaign, Stage: 13, Folder: own}, true},
		{Setup{Mode: Campaign, Stage: 13}, false},
		{Setup{Mode: Campaign, Stage: 17}, false}, // whose commander drives a heavy tank
		{Setup{Mode: Campaign, Stage: 36}, false},
	} {
		c.setup.Teams = []Team{0}
		r, err := c.setup.complete()
		if err != nil {
			t.Fatal(err)
		}
		if heavy := (&Tank{Kind: Boss}); r.IsBoss(heavy) != c.announced || !r.ranksAsBoss(heavy) {
			t.Errorf("%v %d: a heavy tank is announced: %v; it plays as a boss: %v", r.Mode, r.Stage, r.IsBoss(heavy), r.ranksAsBoss(heavy))
		}
		for i, unit := range r.Units {
			if r.IsBoss(&Tank{Kind: Boss, Unit: i + 1}) != unit.Boss {
				t.Errorf("stage %d: %s is announced: %v", r.Stage, unit.Title.English, !unit.Boss)
			}
		}
	}
}
