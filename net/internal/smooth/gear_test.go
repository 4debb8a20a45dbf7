package smooth

import (
	"testing"

	"tankwar/game"
	"tankwar/maps"
)

// armed returns a rig on a slow, steady link whose player has a weapon.
func armed(t *testing.T, weapon game.Item, edit ...func(*maps.Map)) *rig {
	t.Helper()
	for seed := range uint64(100) {
		if r := newRig(t, conditions{delay: 60 * ms, every: 2, mutator: game.Loaded, seed: seed}, edit...); r.world.View().Tanks[me].Weapon == weapon {
			return r
		}
	}
	t.Fatalf("no tank starts with %v", weapon)
	return nil
}

func TestOwnTankIsShownOnlyWhereTheHostWillHaveIt(t *testing.T) {
	lay := func(c maps.Cell, xs ...int) func(*maps.Map) {
		return func(m *maps.Map) {
			for _, x := range xs {
				m.Set(maps.Point{X: x, Y: 1}, c)
			}
		}
	}
	for name, c := range map[string]struct {
		r    *rig
		keys game.Input
	}{
		"dash":       {armed(t, game.DashItem), game.KeyRight | game.KeyUse},
		"laser":      {armed(t, game.LaserItem), game.KeyRight | game.KeyUse},
		"teleporter": {armed(t, game.MineItem, lay(maps.Teleporter, 3, 30)), game.KeyRight},
		"belt":       {armed(t, game.MineItem, lay(maps.BeltEast, 3, 4, 5)), game.KeyRight},
	} {
		c.r.held = game.KeyRight
		c.r.run(5, nil)
		c.r.held = c.keys
		var shown []int
		truth := map[int]bool{}
		c.r.run(220, func(f Frame) {
			shown = append(shown, f.View.Tanks[me].Pos.X)
			truth[c.r.world.View().Tanks[me].Pos.X] = true
		})
		for i, x := range shown[:180] {
			if !truth[x] || shown[i+1] < x {
				t.Errorf("%s: frame %d shows the tank at %d, and the next at %d", name, i, x, shown[i+1])
				break
			}
		}
	}
}

func TestADashAndALasersLineAnswerOnTheNextFrame(t *testing.T) {
	for _, weapon := range []game.Item{game.DashItem, game.LaserItem} {
		r := armed(t, weapon)
		r.held = game.KeyUse
		if tank := r.frame().View.Tanks[me]; tank.Dash+tank.Charge == 0 {
			t.Errorf("%v: the tank shows %+v", weapon, tank.Gear)
		}
	}
}

func TestBlendFollowsABounceAndAFlagButNotATeleportOrAMine(t *testing.T) {
	rules := &game.Rules{Teams: make([]game.Team, 2), SeatShots: 1, FlagSlots: 1}
	a, b, got := game.NewView(rules), game.NewView(rules), game.NewView(rules)
	a.Tick, b.Tick = 10, 18
	for v, x := range map[*game.View]int{a: 0, b: 16} {
		v.Tanks[0] = game.Tank{Life: game.Alive, Pos: game.Point{X: x}}
		v.Tanks[1] = game.Tank{Life: game.Alive, Pos: game.Point{X: x / 16 * 3 * game.CellSize}}
		v.Objective.Flags[0] = game.Flag{State: game.FlagCarried, Pos: v.Tanks[0].Pos}
		v.Shots[0] = game.Shot{State: game.InFlight, Kind: game.Bouncer, Pos: game.Point{X: x}, Facing: game.Direction(x / 8)}
		v.Shots[1] = game.Shot{State: game.InFlight, Kind: game.Mine, Pos: game.Point{X: x}}
	}
	Blend(got, a, b, 14)
	if xs := [...]int{got.Objective.Flags[0].Pos.X, got.Shots[0].Pos.X, got.Tanks[1].Pos.X, got.Shots[1].Pos.X}; xs != [...]int{8, 8, 0, 0} {
		t.Errorf("the flag, the bouncer, the teleporting tank and the mine are at %v", xs)
	}
}
