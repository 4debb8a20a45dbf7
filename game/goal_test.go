package game

import (
	"strings"
	"testing"

	"tankwar/game/script"
)

// The player starts at 4:4 of this, as scripts count.
const yard = `
	X...........
	............
	............
	...1........
	............
	............
	............`

func (a *arena) goal() *GoalState { return &a.view.Objective.Goal }

// first returns the first slot that has a role, once its tank is alive.
func (a *arena) first(role script.Role) (slot int) {
	a.t.Helper()
	a.until("a unit in the role", func() bool {
		for slot = range a.view.Tanks {
			if a.view.Objective.Role(slot) == role && a.tank(slot).Life == Alive {
				return true
			}
		}
		return false
	})
	return slot
}

func (a *arena) destroy(slot int) {
	a.hurt(slot, MaxHP, 0, NoItem)
	a.run(2)
}

// moveTo puts the player in a cell, counted as scripts do.
func (a *arena) moveTo(column, row int) { a.tank(0).Pos = middle(column-1, row-1) }

func (a *arena) radio() string {
	if a.goal().Radio == 0 {
		return ""
	}
	return a.rules.Texts[a.goal().Radio-1].English
}

func TestGoalsFollowOneAnotherAndTheLastWinsWhateverIsLeft(t *testing.T) {
	a := coop(t, "goal, reach, 9:4\nadd, scout\ngoal, destroy\ntarget, depot, 0, 1:7\ntarget, depot, 0, 3:7", yard)
	a.run(300)
	expect(t, "the first goal", a.goal().Kind, script.Reach)
	a.hold(0, KeyRight, 100)
	expect(t, "the second", *a.goal(), GoalState{Kind: script.Destroy, Number: 2, Needed: 2})
	a.destroy(a.first(script.Target))
	expect(t, "progress", a.goal().Progress, 1)
	expect(t, "result", a.view.Result, Running)
	a.destroy(a.first(script.Target))
	expect(t, "result", a.view.Result, Won)
	expect(t, "enemies left", a.enemies(), 1)
}

func TestDefendingWaitsForTheLinesAfterIt(t *testing.T) {
	a := coop(t, "goal, defend\nwait, , 100\nadd, scout\ngoal, reach, 1:1", yard)
	a.run(300)
	expect(t, "goal", a.goal().Kind, script.Defend)
	a.destroy(1)
	expect(t, "goal", a.goal().Kind, script.Reach)
}

func TestAnEnemyAddedAfterTheLastGoalMustBeBeatenToo(t *testing.T) {
	a := coop(t, "goal, reach, 4:4\nuntil, done\nadd, boss", yard)
	a.run(100)
	expect(t, "result", a.view.Result, Running)
	a.destroy(1)
	expect(t, "result", a.view.Result, Won)
}

func TestAGoalWhoseUnitsAJumpSkipsDoesNotHangTheStage(t *testing.T) {
	for lines, want := range map[string]Result{
		"goal, destroy\ngoto, on\ntarget, depot, 0, 1:1\nlabel, on":                   Won,
		"route, r, 1:1, 5:1\ngoal, escort\ngoto, on\nconvoy, hauler, 0, r\nlabel, on": Lost,
	} {
		a := coop(t, lines, yard)
		a.run(5)
		expect(t, lines, a.view.Result, want)
	}
}

func TestTheClockOfAPlaceRunsOnlyWhileAPlayerIsInIt(t *testing.T) {
	a := coop(t, "goal, hold, 3, 9:4\nrepeat\nadd, scout, 50\nend\ngoal, hold, 2", yard)
	a.run(200)
	expect(t, "seconds from outside", a.goal().Progress, 0)
	a.moveTo(9, 4)
	a.run(179)
	expect(t, "seconds from inside", a.goal().Progress, 2)
	a.run(1)
	a.destroy(1)
	enemies := a.enemies()
	a.moveTo(4, 4)
	a.run(2 * TicksPerSecond)
	expect(t, "result", a.view.Result, Won)
	expect(t, "enemies once the repeat has stopped", a.enemies(), enemies)
}

const convoy = "route, road, 2:2, 11:2, 11:6\ngoal, escort\nconvoy, hauler, 0, road\n"

func TestAConvoyDrivesOnlyWithAnEscortAndAClearWay(t *testing.T) {
	a := coop(t, "set, 10:2, brick\n"+convoy, yard)
	slot := a.first(script.Convoy)
	mark := &a.view.Objective.Marks[slot]
	a.run(600)
	expect(t, "left behind", mark.State, Unescorted)
	a.moveTo(9, 4)
	a.run(600)
	expect(t, "at the wall", mark.State, Obstructed)
	expect(t, "where", a.tank(slot).Cell(), middle(8, 1).Cell())
	a.chip(middle(9, 1).Cell(), AllQuarters)
	a.until("the end", func() bool { return a.view.Result != Running })
	expect(t, "result", a.view.Result, Won)
	expect(t, "kills", a.Stats().Kills, 0)
}

func TestAPlayersShellDoesNotHurtTheConvoy(t *testing.T) {
	a := coop(t, "set, 5:2, steel\n"+convoy, yard)
	slot := a.first(script.Convoy)
	a.run(200)
	a.shoot(North)
	a.give(0, BombItem)
	expect(t, "shots", a.Stats().Shots, 1)
	expect(t, "hit points", a.tank(slot).HP, a.tank(slot).MaxHP)
}

func TestAnEscortIsLostOnceTooFewVehiclesAreLeft(t *testing.T) {
	a := coop(t, convoy+"convoy, hauler, 0, road", yard)
	a.destroy(a.first(script.Convoy))
	expect(t, "with one left", a.view.Result, Running)
	a.destroy(a.first(script.Convoy))
	expect(t, "with none", a.view.Result, Lost)
	expect(t, "why", a.goal().Failure, ConvoyLost)
}

func TestAQuarryThatRunsItsRouteLosesTheHunt(t *testing.T) {
	a := coop(t, "route, r, 1:1, 12:1, 12:7\ngoal, hunt\nquarry, racer, 0, r", yard)
	a.until("the end", func() bool { return a.view.Result != Running })
	expect(t, "result", a.view.Result, Lost)
	expect(t, "why", a.goal().Failure, GotAway)
}

func TestASentrySeesOnlyAheadAndPastNoWallOrGrass(t *testing.T) {
	for lines, seen := range map[string]bool{
		"sentry, scout, 0, 8:4, west":                  true,
		"sentry, scout, 0, 8:5, west":                  true,
		"sentry, scout, 0, 7:4, north, west":           true,
		"sentry, scout, 0, 8:4, east, north, south":    false,
		"sentry, scout, 0, 9:4, west":                  false,
		"sentry, scout, 0, 6:6, west":                  false,
		"sentry, scout, 0, 8:4, west\nset, 6:4, brick": false,
		"sentry, scout, 0, 8:4, west\nset, 6:4, water": true,
		"sentry, scout, 0, 8:4, west\nset, 4:4, grass": false,
		"route, r, 12:4, 7:4\npatrol, scout, 0, r":     true,
		"route, r, 12:1, 12:7\npatrol, scout, 0, r":    false,
	} {
		a := coop(t, lines+"\nwhen, alarm\nlose, Seen\nend\n"+quiet, yard)
		a.run(600)
		expect(t, lines, a.view.Result == Lost && a.radio() == "Seen", seen)
	}
}

func TestAGuardGivesAMomentsGraceAndFiresOnlyInAnAlarm(t *testing.T) {
	a := coop(t, "sentry, hunter, 0, 8:4, west\n"+quiet, yard)
	guard := a.first(script.Sentry)
	a.run(noticeTicks - 2)
	expect(t, "state", a.view.Objective.Marks[guard].State, Suspicious)
	a.moveTo(2, 4)
	a.run(200)
	expect(t, "alarm and shots after slipping away", [2]int{a.goal().Alarm, a.Stats().Shots}, [2]int{})
	a.moveTo(8, 7)
	a.keys[0] = KeyUp | KeyFire
	a.until("the guard is hit", func() bool { return a.tank(guard).HP == 1 })
	a.keys[0] = 0
	expect(t, "alarm", a.goal().Alarm, MaxAlarmSeconds)
	a.until("it fires back", func() bool { return a.tank(0).HP == 1 })
	a.moveTo(1, 1)
	a.run(alarmTicks)
	expect(t, "alarm", a.goal().Alarm, 0)
}

func TestPatrolsThatMeetTurnBack(t *testing.T) {
	a := coop(t, "route, a, 1:7, 12:7\nroute, b, 12:7, 1:7\npatrol, scout, 0, a\npatrol, scout, 0, b\n"+quiet, yard)
	guard := a.tank(a.first(script.Patrol))
	for range 2 {
		a.until("they meet", func() bool { return guard.Cell().X >= 5 })
		a.until("it is back at its start", func() bool { return guard.Cell().X == 0 })
	}
}

func TestATriggerRunsOnceItsConditionHolds(t *testing.T) {
	const boss = 1 // the first enemy's slot
	for condition, meet := range map[string]func(a *arena){
		"reach, 9:4":        func(a *arena) { a.hold(0, KeyRight, 100) },
		"hp, boss, 50":      func(a *arena) { a.hurt(boss, 4, 0, NoItem) },
		"hp, all, 10":       func(a *arena) { a.destroy(boss) },
		"destroyed, boss":   func(a *arena) { a.destroy(boss) },
		"destroyed, all, 2": func(a *arena) { a.destroy(boss); a.destroy(boss + 1) },
		"left, 1":           func(a *arena) { a.destroy(boss + 1) },
		"time, 3":           func(a *arena) { a.run(TicksPerSecond) },
		"broken, 4:2":       func(a *arena) { a.shoot(North) },
		"drove":             func(a *arena) { a.hold(0, KeyRight, droveTicks) },
		"fired":             func(a *arena) { a.hold(0, KeyFire, 1) },
		"took":              func(a *arena) { a.give(0, GunItem) },
		"hidden":            func(a *arena) { a.moveTo(1, 7) },
	} {
		a := coop(t, "add, boss\nadd, scout, 0, 12:7\nset, 4:2, brick\nset, 1:7, grass\nwhen, "+condition+"\nsay, Now\nend\n"+quiet, yard)
		a.run(2 * TicksPerSecond)
		expect(t, "before "+condition, a.radio(), "")
		meet(a)
		a.run(2)
		expect(t, "after "+condition, a.radio(), "Now")
		a.run(radioMostTicks)
		expect(t, "long after "+condition, a.radio(), "")
	}
}

func TestATriggerSeesAGoalDoneThoughTheNextBeginsAtOnce(t *testing.T) {
	a := coop(t, "goal, hold, 1\nwhen, done\nsay, Good\nend\ngoal, reach, 1:1", yard)
	a.run(2 * TicksPerSecond)
	expect(t, "radio", a.radio(), "Good")
}

func TestAWaitForWhatHasAlreadyHappenedEnds(t *testing.T) {
	a := coop(t, "drop, gun, 4:4\nadd, boss, 200\nuntil, took\nuntil, hp, boss, 50\nwin\n"+quiet, yard)
	a.run(100)
	a.destroy(1)
	a.run(110)
	expect(t, "result", a.view.Result, Won)
}

func TestIfJumpsOnlyWhenItsConditionHolds(t *testing.T) {
	a := coop(t, "label, again\nwait, , 10\nif, again, reach, 4:4\nwin", yard)
	a.run(100)
	expect(t, "result", a.view.Result, Running)
	a.hold(0, KeyRight, 30)
	expect(t, "result", a.view.Result, Won)
}

func TestTheRadioSaysEachLineInTurnAndLeavesTheGunsFree(t *testing.T) {
	a := coop(t, "say, One\nsay, Two\n"+quiet, yard)
	a.hold(0, KeyFire, radioTicks)
	expect(t, "first", a.radio(), "One")
	expect(t, "fired", a.Stats().Shots > 0, true)
	a.run(1)
	expect(t, "second", a.radio(), "Two")
}

func TestADropStaysAndAWeaponBringsGear(t *testing.T) {
	a := coop(t, "drop, rocket, 9:4\nuntil, took", yard)
	a.run(2 * pickupTicks)
	expect(t, "the place to go", a.goal().Place.Middle(), middle(8, 3).Cell())
	a.hold(0, KeyRight, 100)
	expect(t, "weapon", a.tank(0).Weapon, RocketItem)
	expect(t, "needs", a.rules.Needs, Arsenal.With(Goals))
}

func TestSetWaitsRatherThanWallATankIn(t *testing.T) {
	a := coop(t, "place, gate, 4, 3, 1, 3\nset, gate, steel\nwin", yard)
	a.run(50)
	expect(t, "above, under and below the tank", a.tile(3, 2).Cell.Name()+a.tile(3, 3).Cell.Name()+a.tile(3, 4).Cell.Name(), "groundgroundground")
	a.hold(0, KeyRight, 30)
	expect(t, "once it has left", a.tile(3, 3).Cell.Name(), "steel")
	expect(t, "result", a.view.Result, Won)
}

func TestEnemiesMayComeInBehindAGateThatTheStageOpens(t *testing.T) {
	a := coop(t, "add, scout, 100\nset, 6:3, ground", `.....@.X. .....@... ..1..@... .....@... .....@...`)
	a.run(1)
	expect(t, "where", a.tank(1).Pos, middle(7, 0))
}

func TestABarrelThatTheStageLaysExplodes(t *testing.T) {
	a := coop(t, "feat, kills, 1, barrel\nset, 9:4, barrel\nadd, scout, 0, 10:4", yard)
	a.run(AppearTicks + 1)
	a.shoot(East)
	expect(t, "medals", a.Outcome().Medals, ClearMedal|FeatMedal)
}

func TestPracticeCostsNeitherALifeNorTheBase(t *testing.T) {
	a := coop(t, "practice\n"+quiet, `X.... ..... ..1.. ..... ..E..`)
	for range 3 {
		a.shoot(South)
		a.run(30)
	}
	a.destroy(0)
	expect(t, "lives", a.view.Seats[0].Lives, Classic.Lives())
	expect(t, "result", a.view.Result, Running)
}

func TestMarkedUnitsHaveSlotsBesideTheCrowdsWhoeverPlays(t *testing.T) {
	text := "crowd, 12\nroute, r, 1:1, 9:1\ngoal, escort\n" + strings.Repeat("convoy, hauler, 0, r\n", 5) + strings.Repeat("patrol, scout, 0, r\n", 13)
	_, _, most := Campaign.Seats()
	for _, seats := range []int{1, 2, most} {
		for _, more := range []string{"", "add, gunship"} {
			r := begin(t, Setup{Mode: Campaign, Map: drawn(t, yard), Script: scripted(t, text+more), Teams: make([]Team, seats)}).rules
			if r.Allies != maxAllies || r.Crowd < groundEnemies || r.Posts < 6 || more != "" && r.EnemySlots-r.GroundSlots() < unitRoom {
				t.Errorf("%d seats, %q: %+v", seats, more, r)
			}
		}
	}
	a := coop(t, "crowd, 3\nsentry, scout, 0, 12:7\n"+strings.Repeat("add, scout\n", 9), yard)
	a.run(10)
	expect(t, "a sentry and a crowd of three, less one for a lone player", a.enemies(), 3)
}

func TestOnlyAScriptWithGoalsNeedsTheFeature(t *testing.T) {
	for text, want := range map[string]Features{
		"title, T\nbriefing, B\npar, 9\nfeat, survive\nlabel, a\nadd, scout, 9, 2:2\ngoto, a": "",
		"say, Hello":            Goals,
		"crowd, 9\nadd, scout":  Goals,
		"sentry, scout, 0, 1:1": Goals,
		"set, 1:1, barrel":      Goals.With("cell:barrel"),
	} {
		s := Setup{Script: scripted(t, text), Teams: []Team{0}}
		expect(t, text, s.Needs(), want)
	}
}

// FuzzStage plays whatever loads: no script may make the rules panic.
func FuzzStage(f *testing.F) {
	f.Add(convoy + "sentry, scout, 0, 8:4\nwhen, alarm\nset, 3:3, water\ndrop, mine, 4:4\nend\ncheckpoint, 5:5\ngoal, hunt\nquarry, flyer, 0, 2:2\nsay, Hi")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := script.Parse("f", strings.NewReader(text))
		if err != nil {
			return
		}
		w, err := NewWorld(Setup{Map: drawn(t, yard), Script: s, Teams: []Team{0}, Checkpoint: len(text)%2 == 0})
		if err != nil {
			return
		}
		for tick := range CountdownTicks + 400 {
			w.Step(&Inputs{Direction(tick/50%4).Key() | KeyFire})
		}
	})
}
