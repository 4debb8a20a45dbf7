package game

import "testing"

const pitch = `3.......4 5.......6 1.......2 7.......8 .........`

// visit puts a seat's tank somewhere for a tick.
func (a *arena) visit(seat int, at Point) {
	a.tank(seat).Pos = at
	a.run(1)
}

func TestAFlagScoresOnlyWhileTheCarriersOwnIsAtHome(t *testing.T) {
	a := duel(t, Flags, pitch)
	flags := a.view.Objective.Flags
	home, theirs := flags[0].Pos, flags[1].Pos
	a.visit(1, home.Add(Point{0, 30}))
	a.visit(1, middle(4, 4))
	a.visit(0, theirs)
	a.visit(0, home)
	expect(t, "score with both flags away", a.view.Seats[0].Score, 0)
	a.hurt(1, MaxHP, 0, NoItem)
	expect(t, "the fallen carrier's flag", flags[0], Flag{State: FlagLying, Pos: middle(4, 4)})
	a.visit(0, middle(4, 4))
	a.visit(0, home)
	expect(t, "score", a.view.Seats[0].Score, 1)
	expect(t, "the captured flag", flags[1], Flag{Team: 1, Pos: theirs})
}

func TestAFlagThatLiesLongEnoughGoesHome(t *testing.T) {
	a := duel(t, Flags, pitch)
	a.visit(0, a.view.Objective.Flags[1].Pos.Add(Point{0, 30}))
	a.visit(0, middle(4, 4))
	a.hurt(0, MaxHP, 1, NoItem)
	a.run(flagLyingTicks)
	expect(t, "state", a.view.Objective.Flags[1].State, FlagAtHome)
}

func TestTheHillScoresForATeamThatIsAloneOnItAndMovesWhereItSaid(t *testing.T) {
	a := duel(t, Hill, pitch)
	zones := a.view.Objective.Zones
	a.tank(0).Pos = Centre(zones[hillZone].Min)
	a.run(3 * TicksPerSecond)
	a.tank(1).Pos = a.tank(0).Pos.Add(Point{CellSize, 0})
	a.run(3 * TicksPerSecond)
	expect(t, "scores", [2]int{a.view.Seats[0].Score, a.view.Seats[1].Score}, [2]int{3, 0})
	a.until("the next hill is shown", func() bool { return zones[nextHillZone].Kind != NoZone })
	was, next := zones[hillZone].Min, zones[nextHillZone].Min
	a.run(hillWarningTicks)
	expect(t, "the hill", zones[hillZone].Min, next)
	expect(t, "it has moved", was != next, true)
}

func TestBetweenWavesEachPlayerChoosesAnUpgradeAndTheFallenReturn(t *testing.T) {
	a := begin(t, Setup{Mode: Horde, Teams: []Team{0, 0}})
	o := &a.view.Objective
	a.view.Seats[1].Lives = 1
	a.hurt(1, MaxHP, NoSlot, NoItem)
	clearWave := func() (kills int) {
		a.until("a wave", func() bool { return o.Round > 0 && o.Phase == RoundOn })
		a.until("the choice", func() bool {
			for slot := len(a.seats); slot < len(a.tanks); slot++ {
				if a.tank(slot).Life == Alive {
					a.hurt(slot, MaxHP, 0, NoItem)
					kills++
				}
			}
			return o.Phase == RoundChoosing
		})
		return kills
	}
	first := clearWave()
	expect(t, "the fallen player's lives", a.view.Seats[1].Lives, 1)
	copy(o.Offers, []Item{ArmourItem, GunItem, EngineItem})
	a.hold(0, KeyLeft, 3)
	a.hold(1, KeyRight, 3)
	expect(t, "the second wave is larger", clearWave() > first, true)
	expect(t, "armour", [2]int{a.tank(0).MaxHP, a.tank(1).MaxHP}, [2]int{3, 2})
	expect(t, "engines", [2]int{a.tank(0).Engine, a.tank(1).Engine}, [2]int{0, 1})
}
