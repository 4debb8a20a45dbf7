package game

import (
	"slices"
	"testing"

	"tankwar/maps"
)

func TestTheLastTankTakesTheRoundAndTheFirstToFiveTheMatch(t *testing.T) {
	a := begin(t, Setup{Mode: Survivor, Teams: make([]Team, MaxPlayers)})
	const winner = MaxPlayers - 1
	for round := 1; round <= 5; round++ {
		a.until("the round is on", func() bool { return a.view.Objective.Round == round && a.view.InPlay() })
		for seat := range winner {
			expect(t, "phase with two or more left", a.view.Objective.Phase, RoundOn)
			a.hurt(seat, MaxHP, 0, NoItem)
			a.run(ExplodeTicks + 1)
			expect(t, "a fallen tank", a.tank(seat).Life, Gone)
		}
		expect(t, "the round's winner", a.view.Objective.Winner, a.rules.Teams[winner])
		expect(t, "scores", [2]int{a.view.Seats[0].Score, a.view.Seats[winner].Score}, [2]int{0, round})
	}
	expect(t, "result", a.view.Result, Finished)
	expect(t, "winner", a.Outcome().Winner, a.rules.Teams[winner])
	expect(t, "events", a.count(RoundEnded), 5)
}

func TestEachRoundBeginsAfresh(t *testing.T) {
	a := duel(t, Survivor, `3.5.7 ..... 1.#.2 ..... 8.6.4`)
	a.shoot(East)
	a.give(0, GunItem)
	a.give(0, FreezeItem)
	a.give(1, LifeItem)
	a.hurt(1, MaxHP, 0, NoItem)
	a.until("the next round", func() bool { return a.view.Objective.Phase == RoundReady })
	from := a.tank(0).Pos
	a.keys[0] = KeyUp | KeyRight | KeyFire
	a.until("its fight", a.view.InPlay)
	expect(t, "place", a.tank(0).Pos, from)
	expect(t, "gun", a.tank(0).Gun, 0)
	expect(t, "freeze", a.view.Freeze, Off)
	expect(t, "the loser", a.tank(1).Life, Alive)
	expect(t, "the wall", a.tile(2, 2), Tile{Cell: maps.Brick})
}

func TestTheArenaClosesInWithWarningUntilNobodyIsLeft(t *testing.T) {
	for seed := range uint64(8) {
		a := begin(t, Setup{Mode: Survivor, Map: maps.New(9+int(seed)*5, 21), Teams: make([]Team, 3), Seed: seed})
		a.run(1)
		before, shownFor := slices.Clone(a.view.Objective.Zones), 0
		a.until("the round ends by itself", func() bool {
			zones := a.view.Objective.Zones
			if now, was, next := zones[arenaZone], before[arenaZone], before[nextZone]; now != was {
				expect(t, "the step that was shown", Zone{Kind: NextZone, Min: now.Min, Max: now.Max}, next)
				expect(t, "ticks of warning", shownFor, closingTicks)
				expect(t, "a step that a tank can outrun", max(now.Min.X-was.Min.X, was.Max.X-now.Max.X) <= closingCells, true)
				shownFor = 0
			}
			if copy(before, zones); zones[nextZone].Kind != NoZone {
				shownFor++
			}
			return a.view.Objective.Phase == RoundOver
		})
	}
}

func TestTanksThatFallTogetherDrawTheRound(t *testing.T) {
	a := duel(t, Survivor, duelGrid)
	a.run(1)
	a.hurt(0, MaxHP, NoSlot, NoItem)
	a.hurt(1, MaxHP, NoSlot, NoItem)
	a.run(1)
	expect(t, "winner", a.view.Objective.Winner, NoTeam)
	expect(t, "scores", a.view.Seats[0].Score+a.view.Seats[1].Score, 0)
}
