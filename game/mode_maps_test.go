package game

import (
	"testing"

	"tankwar/maps"
)

func TestTheFirstModesDefaultMapsNeedNothingNew(t *testing.T) {
	for mode := range Mode(firstModes) {
		m, _ := maps.Builtin(mode.DefaultMap())
		if needs := mapNeeds(m); needs != "" {
			t.Errorf("%v needs %s", mode, needs)
		}
	}
}

func TestTheChecksKnowHowFarABarrelReaches(t *testing.T) {
	barrel := maps.Point{X: 4, Y: 4}
	for _, start := range []maps.Point{{X: 5, Y: 4}, {X: 5, Y: 5}, {X: 6, Y: 4}, {X: 6, Y: 5}} {
		m := maps.New(9, 9)
		m.Set(barrel, maps.Barrel)
		m.Set(start, maps.FirstStart)
		expect(t, "a warning", len(m.Check()) > 0, Centre(start).Within(Centre(barrel), BarrelBlast))
	}
}

func TestFlagsAndTheHillKeepToTheMapsMarks(t *testing.T) {
	const marked = `3...H...4 5F......6 1.......2 7......F8 ....H....`
	expect(t, "the odd team's flag", duel(t, Flags, marked).view.Objective.Flags[0].Pos, middle(1, 1))
	hill := duel(t, Hill, marked).view.Objective.Zones[hillZone]
	expect(t, "on a mark", hill.Contains(maps.Point{X: 4}) || hill.Contains(maps.Point{X: 4, Y: 4}), true)
}
