package game

import (
	"math"
	"strings"
	"testing"
)

func TestPlayersCannotFireWhileABannerShows(t *testing.T) {
	a := coop(t, "print, Stage 1, 200, 0, 0\nprint, , 0, 0, 0\n"+quiet, openGrid)
	a.hold(0, KeyFire, 200)
	expect(t, "banner", a.rules.Banners[a.view.Banner-1], "Stage 1")
	expect(t, "shots", a.Stats().Shots, 0)
	a.hold(0, KeyFire, 1)
	expect(t, "shots", a.Stats().Shots, 1)
}

func TestABannerNeverLocksTheGunsForGood(t *testing.T) {
	for _, stage := range []string{
		"add, scout\nprint, Hello",
		"print, Hello\nadd, boss\nwait, boss\nprint",
		"print, Hello\n" + strings.Repeat("add, scout\n", 5) + "print",
	} {
		a := coop(t, stage, openGrid)
		a.hold(0, KeyFire, 2)
		expect(t, "shots in "+stage, a.Stats().Shots, 1)
	}
}

func TestWaitingForAUnitIgnoresOthers(t *testing.T) {
	a := coop(t, "add, scout\nadd, boss\nwait, boss\nadd, racer", openGrid)
	a.run(500)
	expect(t, "enemies to come", a.view.EnemiesLeft, 1)
	a.hurt(2, MaxHP, 0, NoItem)
	a.run(1)
	expect(t, "the next to come", a.tank(3).Kind, Racer)
}

func TestTheEnemiesOfALaterGoalAreNotCountedYet(t *testing.T) {
	for _, between := range []string{"", "until, done\n"} {
		a := coop(t, "goal, hold, 3\nwait, , 60\nadd, scout\n"+between+"goal, defend\nwait, , 600\nadd, scout\nadd, scout", openGrid)
		expect(t, "for the first goal", a.view.EnemiesLeft, 1)
		a.run(120)
		expect(t, "once that has come", a.view.EnemiesLeft, 0)
		a.run(240)
		expect(t, "for the second", a.view.EnemiesLeft, 2)
	}
}

func TestAGroundTankIsPutBesideAWallAndNotInIt(t *testing.T) {
	for _, at := range []string{"100, 100", "-500, 9000"} {
		a := coop(t, "add, scout, 0, "+at, `X.... ..... ..@.. ..... ...1.`)
		a.run(AppearTicks + 1)
		expect(t, "life", a.tank(1).Life, Alive)
	}
}

func TestAnAircraftFliesOverWallsByFractionsAndVanishesOutside(t *testing.T) {
	a := coop(t, "unit, u, dart, 10, 1\nmove, 10, 0.25, 1.5\nend\nadd, u, 0, 20, 20", `X.... @@@@. ..... ..... ....1`)
	a.run(40)
	expect(t, "position", a.aircraft().Pos, Point{30, 80})
	a.until("the end", func() bool { return a.view.Result != Running })
	expect(t, "result", a.view.Result, Won)
	expect(t, "kills", a.Stats().Kills, 0)
}

func TestVolleysHaveTheirAnglesAndSpeed(t *testing.T) {
	ring := func(step int) (angles []int) {
		for a := 0; a < 360; a += step {
			angles = append(angles, a)
		}
		return angles
	}
	for action, angles := range map[string][]int{
		"shot1": {90}, "shot3": {60, 90, 120}, "shot5": {60, 75, 90, 105, 120},
		"shot12": ring(30), "shot24": ring(15), "shot12c": ring(30), "shotaim": {45},
	} {
		a := begin(t, Setup{Mode: Raid, Teams: []Team{0}, Script: scripted(t,
			"unit, u, flyer, 10, 1\n"+action+", 999\nend\nadd, u, 0, 160, 320")})
		a.run(25)
		orbs := a.flying()
		if len(orbs) != len(angles) {
			t.Fatalf("%s fired %d orbs, want %d", action, len(orbs), len(angles))
		}
		for i, degrees := range angles {
			sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
			if want := (Point{160 + int(100*cos), 320 + int(100*sin)}); !orbs[i].Pos.Within(want, 3) {
				t.Errorf("%s: the orb at %d degrees is at %v, want %v", action, degrees, orbs[i].Pos, want)
			}
			expect(t, "large", orbs[i].Kind == LargeOrb, action == "shot12c")
		}
	}
}

func TestBothLoseTheSmallerTotal(t *testing.T) {
	for unit, want := range map[string][2]int{
		"unit, u, flyer, 16, 3\nmove, 9, 0, 4\nend":  {7, 0},
		"unit, u, flyer, 16, 25\nmove, 9, 0, 4\nend": {0, 15},
		"unit, u, flyer, 16, 1\nshot12c, 999\nend":   {8, 1},
	} {
		a := begin(t, Setup{Mode: Raid, Teams: []Team{0}, Script: scripted(t, unit+"\nadd, u, 0, 380, 440")}).unshielded()
		a.run(25)
		expect(t, unit, [2]int{a.tank(0).HP, a.aircraft().HP}, want)
	}
}

func TestAScriptThatAsksForTooMuchWaitsAndPlayersCanStillFire(t *testing.T) {
	a := begin(t, Setup{Mode: Raid, Teams: []Team{0}, Script: scripted(t,
		"unit, u, flyer, 10, 5\nshot24, 1\nend\nadd, u, 1, 100, 100\ngoto, , 0, 0")})
	a.hold(0, KeyFire, 40)
	expect(t, "aircraft", a.enemies(), MaxEnemies-a.rules.GroundSlots())
	expect(t, "orbs fill their slots", len(a.flying()) > MaxEnemyShots*3/4, true)
	expect(t, "the player's shots", a.Outcome().Seats[0].Shots, 5)
}

func TestAnAircraftMayLookLikeAnyKind(t *testing.T) {
	for _, kind := range Kinds()[1:] {
		a := coop(t, "unit, u, "+kind.String()+", 10, 1\nwait, 9\nend\nadd, u", openGrid)
		a.run(1)
		look := a.aircraft().Kind.String()
		if unit := a.rules.UnitOf(a.aircraft()); unit != nil {
			look = unit.Look
		}
		expect(t, "look", look, kind.String())
	}
}

func TestNoEnemyIsPutWherePlayersCannotReachIt(t *testing.T) {
	for _, add := range []string{"add, scout", "add, scout, 0, 20, 20", "add, scout, 0, -90, -90"} {
		a := coop(t, "wait, , 30\n"+add, `.@X@... @@.@... @@1@... ....... .......`)
		a.hold(0, KeyUp, 30) // across the entry and the cell below it
		a.until("the scout is alive", func() bool { return a.tank(1).Life == Alive })
		expect(t, add+" is walled in", a.tank(1).Pos == middle(0, 0), false)
	}
}
