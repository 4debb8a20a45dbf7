package game

import (
	"testing"

	"tankwar/game/script"
)

func TestEachFeatIsJudgedByWhatThePlayersDid(t *testing.T) {
	const grid = `X........... ............ ............ ...1........ ............ ..###....... ..#E#.......`
	const scout = 3 // its slot, after those of a vehicle and a sentry
	miss := func(a *arena) { a.shoot(West) }
	for feat, c := range map[string]struct{ earn, spoil func(a *arena) }{
		"survive":          {earn: func(a *arena) { a.hurt(0, 1, NoSlot, NoItem) }, spoil: func(a *arena) { a.destroy(0) }},
		"unhurt":           {spoil: func(a *arena) { a.hurt(0, 1, NoSlot, NoItem) }},
		"walls":            {spoil: func(a *arena) { a.shoot(South) }},
		"unseen":           {spoil: func(a *arena) { a.moveTo(10, 7); a.run(noticeTicks) }},
		"convoy":           {spoil: func(a *arena) { a.destroy(a.first(script.Convoy)) }},
		"accuracy, 50":     {earn: func(a *arena) { a.shoot(East); miss(a) }, spoil: func(a *arena) { a.shoot(East); miss(a); miss(a) }},
		"shots, 1":         {earn: miss, spoil: func(a *arena) { miss(a); miss(a) }},
		"pickups, 1":       {earn: func(a *arena) { a.give(0, GunItem) }},
		"kills, 1, rocket": {earn: func(a *arena) { a.hurt(scout+1, 1, 0, RocketItem) }, spoil: func(a *arena) { a.destroy(scout + 1) }},
	} {
		for want, play := range map[Medals]func(a *arena){ClearMedal | FeatMedal: c.earn, ClearMedal: c.spoil} {
			a := coop(t, "feat, "+feat+"\nroute, r, 11:1, 1:1\ngoal, escort\nconvoy, hauler, 0, r\nconvoy, hauler, 0, r\n"+
				"sentry, scout, 0, 12:7, west\nadd, scout, 600, 8:4\nwin", grid)
			a.run(AppearTicks + 1)
			if play != nil {
				play(a)
			}
			a.until("the end", func() bool { return a.view.Result != Running })
			expect(t, feat, a.Outcome().Medals, want)
		}
	}
}

func TestBeingSeenAfterTheStagesOwnAlarmSpoilsNoFeat(t *testing.T) {
	a := coop(t, "feat, unseen\nalarm\nsentry, depot, 200, 8:4, west\nwin", yard)
	a.run(210)
	expect(t, "alarm, kept up by the sentry", a.goal().Alarm, MaxAlarmSeconds)
	expect(t, "medals", a.Outcome().Medals, ClearMedal|FeatMedal)
}

func TestParCountsTheSecondsOfPlayAndALossEarnsNothing(t *testing.T) {
	for text, want := range map[string]Medals{
		"wait, , 119\nwin": ClearMedal | ParMedal, "wait, , 120\nwin": ClearMedal, "feat, survive\nlose": 0,
	} {
		a := coop(t, "par, 2\n"+text, yard)
		a.run(200)
		expect(t, text, a.Outcome().Medals, want)
	}
}

func TestAMatchMayStartAtTheCheckpoint(t *testing.T) {
	s := Setup{Mode: Campaign, Map: drawn(t, yard), Teams: []Team{0, 0}, Script: scripted(t, `par, 99
		feat, survive
		goal, hold, 1
		set, 2:2, water
		when, alarm
		  set, 3:2, water
		end
		checkpoint, 10:5
		goal, hold, 2`)}
	a := begin(t, s)
	expect(t, "passed at the start", a.Outcome().Checkpoint, false)
	a.run(4 * TicksPerSecond)
	expect(t, "passed at the end", a.Outcome().Checkpoint, true)
	expect(t, "medals", a.Outcome().Medals.Count(), 3)

	s.Checkpoint = true
	a = begin(t, s)
	expect(t, "the first player", a.tank(0).Pos, middle(9, 4))
	expect(t, "the second is beside them", a.tank(1).Life == Alive && a.tank(1).Pos.Within(a.tank(0).Pos, CellSize+1), true)
	expect(t, "the terrain", a.tile(1, 1).Cell.Name()+a.tile(2, 1).Cell.Name(), "waterground")
	a.run(2 * TicksPerSecond)
	expect(t, "medals", a.Outcome().Medals, ClearMedal)
}

func TestUpgradesComeBackWithEachNewTank(t *testing.T) {
	a := begin(t, Setup{
		Mode: Campaign, Map: drawn(t, yard), Script: scripted(t, quiet), Teams: []Team{0},
		Upgrades: []Item{GunItem, MineItem, ArmourItem, GunItem, LifeItem, EngineItem, LaserItem},
	})
	expect(t, "lives", a.view.Seats[0].Lives, Campaign.Lives()+1)
	expect(t, "needs", a.rules.Needs, Arsenal)
	for range 2 {
		a.until("the tank is in", func() bool { return a.tank(0).Life == Alive })
		expect(t, "gun", a.tank(0).Gun, 2)
		expect(t, "gear", a.tank(0).Gear, Gear{Weapon: LaserItem, Ammo: items[LaserItem].ammo, Armour: 1, Engine: 1})
		a.destroy(0)
	}
	plain := Setup{Mode: Campaign, Teams: []Team{0}, Upgrades: []Item{GunItem, LifeItem}}
	expect(t, "needs with no gear", plain.Needs(), "")
}
