package game

import (
	"strings"
	"testing"
)

func TestNothingMovesDuringTheCountdown(t *testing.T) {
	w, err := NewWorld(Setup{Map: drawn(t, openGrid), Teams: []Team{0}})
	if err != nil {
		t.Fatal(err)
	}
	for range CountdownTicks {
		w.Step(&Inputs{KeyLeft | KeyFire})
	}
	expect(t, "position", w.view.Tanks[0].Pos, middle(3, 3))
	expect(t, "shots", w.Stats().Shots, 0)
}

func TestWhatStopsTanks(t *testing.T) {
	for cell, passes := range map[string]bool{".": true, "%": true, "-": true, "#": false, "@": false, "~": false, "*": false, "E": false} {
		a := coop(t, quiet, strings.ReplaceAll(`X.?.. ..?.. 1.?.. ..?.. ..?..`, "?", cell))
		a.hold(0, KeyRight, 100)
		want := Point{2*CellSize - TankRadius, 100}
		if passes {
			want.X = 5*CellSize - TankRadius
		}
		expect(t, "after driving at "+cell, a.tank(0).Pos, want)
	}
}

func TestTheKeyPressedLastWins(t *testing.T) {
	for first := range Direction(4) {
		for turn := 1; turn < 4; turn++ {
			a, second := coop(t, quiet, openGrid), first.Turn(turn)
			a.hold(0, first.Key(), 3)
			a.hold(0, first.Key()|second.Key(), 3)
			expect(t, "with both held", a.tank(0).Facing, second)
			a.hold(0, first.Key(), 1)
			expect(t, "after letting the second go", a.tank(0).Facing, first)
		}
	}
}

func TestAQuarterTurnEasesOntoALane(t *testing.T) {
	a := coop(t, quiet, openGrid)
	a.hold(0, KeyRight, 4)
	for range 10 {
		before := a.tank(0).Pos
		a.hold(0, KeyUp, 1)
		if step := a.tank(0).Pos.Sub(before); abs(step.X) > 2 || step.Y != -2 {
			t.Fatalf("the tank jumped by %v", step)
		}
	}
	expect(t, "x", a.tank(0).Pos.X, middle(3, 3).X)
}

func TestATankThatClipsACornerIsNudgedRoundIt(t *testing.T) {
	for offset := -nudgeReach; offset <= nudgeReach; offset++ {
		a := coop(t, quiet, `X.... ..... @@.@@ ..1.. .....`)
		a.tank(0).Pos.X += offset
		a.hold(0, KeyUp, 70)
		if pos := a.tank(0).Pos; pos.X != middle(2, 0).X || pos.Y > middle(2, 1).Y {
			t.Errorf("from %d px aside, the tank ended at %v and not through the gap", offset, pos)
		}
	}
}

func TestTanksBlockOneAnother(t *testing.T) {
	a := coop(t, quiet, `X.... @@@@# 1...2 @@@@@ .....`)
	a.hold(0, KeyRight, 100)
	expect(t, "gap", a.tank(1).Pos.X-a.tank(0).Pos.X, 2*TankRadius)
	expect(t, "the other tank", a.tank(1).Pos, middle(4, 2))
}

func TestATankSlidesOnIceOnly(t *testing.T) {
	for cell, slide := range map[string]int{"-": 2 * MaxSlide, ".": 0} {
		a := coop(t, quiet, strings.ReplaceAll(`X.... ..... 1???? ..... .....`, "?", cell))
		a.hold(0, KeyRight, 20)
		released := a.tank(0).Pos.X
		a.run(60)
		expect(t, "slide on "+cell, a.tank(0).Pos.X-released, slide)
	}
}

func TestKindsKeepTheirSpeeds(t *testing.T) {
	for _, kind := range []Kind{Scout, Racer, Hunter, Boss} {
		a := coop(t, "add, "+kind.String(), openGrid)
		a.run(AppearTicks + 1)
		a.hold(1, KeyDown, TicksPerSecond)
		expect(t, kind.String(), a.tank(1).Pos.Y-halfCell, kind.Speed())
	}
	expect(t, "a racer's speed", Racer.Speed(), 2*Scout.Speed())
}

func TestGrassHidesATankUntilItFires(t *testing.T) {
	a := coop(t, quiet, `X.... ..%.. ..1.. ..... .....`)
	expect(t, "in the open", a.terrain.Hides(a.tank(0)), false)
	a.hold(0, KeyUp, 20)
	expect(t, "under grass", a.terrain.Hides(a.tank(0)), true)
	a.hold(0, KeyFire, 1)
	expect(t, "firing", a.terrain.Hides(a.tank(0)), false)
}

func TestAKeyPressedWhileATankIsHeldWinsAfterwards(t *testing.T) {
	for name, hold := range map[string]func(*arena){
		"stun":   func(a *arena) { a.tanks[0].stun = immuneTicks + 10 },
		"freeze": func(a *arena) { a.powers[FreezeItem-1].(*freezePower).left, a.view.FreezeTeam = 10, EnemyTeam },
	} {
		a := coop(t, quiet, openGrid)
		hold(a)
		a.hold(0, KeyUp, 3)
		a.hold(0, KeyUp|KeyRight, 20)
		expect(t, "facing after a "+name, a.tank(0).Facing, East)
	}
}
