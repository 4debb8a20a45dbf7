package game

import (
	"slices"
	"strings"
	"testing"

	"tankwar/maps"
)

// crossing is a yard in which seat 1 can drive south across seat 0's line of fire.
const crossing = `
	.....2...
	.........
	.........
	.1.......
	.........
	.........
	.........
	.........
	.........`

// triggers is the gun and every weapon that can hit from afar.
var triggers = []Item{NoItem, RicochetItem, SpreadItem, LaserItem, RocketItem}

func armedDuel(t *testing.T, grid string, weapon Item) (*arena, Input) {
	t.Helper()
	a := begin(t, Setup{Mode: Deathmatch, Map: drawn(t, grid), Teams: []Team{0, 1}, Arsenal: true}).unshielded()
	a.tank(0).Facing = East
	if weapon == NoItem {
		return a, KeyFire
	}
	a.World.give(0, weapon)
	return a, KeyUse
}

// damageAcross is what a crossing tank loses to a shot aimed at one tick that arrives lag ticks later.
func damageAcross(t *testing.T, weapon Item, aimedAt, lag, madeUp int) int {
	t.Helper()
	a, key := armedDuel(t, crossing, weapon)
	a.keys[1] = KeyDown
	a.run(aimedAt + lag)
	a.SetLag(0, madeUp)
	a.hold(0, key, 1)
	a.run(45 - lag)
	return a.rules.PlayerHP - a.tank(1).HP
}

func TestALateShotDoesWhatItWouldHaveDoneOnTime(t *testing.T) {
	for _, weapon := range triggers {
		hits, changed := 0, 0
		for aimedAt := 0; aimedAt < 70; aimedAt += 2 {
			want := damageAcross(t, weapon, aimedAt, 0, 0)
			for _, lag := range []int{1, 9, MaxLag} {
				if got := damageAcross(t, weapon, aimedAt, lag, lag); got != want {
					t.Errorf("%v aimed at tick %d with lag %d: %d damage, want %d", weapon, aimedAt, lag, got, want)
				}
			}
			hits += min(want, 1)
			if damageAcross(t, weapon, aimedAt, MaxLag, 0) != want {
				changed++
			}
		}
		if hits == 0 || changed == 0 {
			t.Errorf("%v: %d hits, and lag that was not made up for changed %d", weapon, hits, changed)
		}
	}
}

func TestLagHitsNobodyThroughAWall(t *testing.T) {
	for _, weapon := range triggers {
		for _, wall := range []maps.Cell{maps.Steel, maps.Brick} {
			if wall == maps.Brick && weapon != NoItem && weapon != RicochetItem {
				continue // the others get past brick with no lag too
			}
			for lag := range MaxLag + 1 {
				a, key := armedDuel(t, strings.Repeat("......... ", 3)+".1.2..... "+strings.Repeat("......... ", 5), weapon)
				for y := range 9 {
					a.setTile(maps.Point{X: 2, Y: y}, Tile{Cell: wall})
				}
				a.run(MaxLag)
				a.SetLag(0, lag)
				a.hold(0, key, 1)
				a.run(50)
				if a.tank(1).HP != a.rules.PlayerHP || a.seats[0].shots == 0 {
					t.Errorf("%v with lag %d: %d shots, and the tank behind %v has %d hit points", weapon, lag, a.seats[0].shots, wall, a.tank(1).HP)
				}
			}
		}
	}
}

func TestLagLoadsNoGunSooner(t *testing.T) {
	for wall := 2; wall < 9; wall++ {
		var shots []int
		for lag := range MaxLag + 1 {
			a, key := armedDuel(t, crossing, NoItem)
			a.setTile(maps.Point{X: wall, Y: 3}, Tile{Cell: maps.Steel})
			a.SetLag(0, lag)
			a.hold(0, key, 600)
			shots = append(shots, a.seats[0].shots)
		}
		if len(slices.Compact(slices.Clone(shots))) != 1 {
			t.Errorf("at a wall in column %d, the shots by lag are %v", wall, shots)
		}
	}
}

func TestShellsThatMeetHeadOnCancelWhateverTheLag(t *testing.T) {
	for lag := range MaxLag + 1 {
		for later := range 8 {
			a, key := armedDuel(t, strings.Repeat("......... ", 3)+".1...2... "+strings.Repeat("......... ", 5), NoItem)
			a.tank(1).Facing = West
			a.run(MaxLag)
			a.hold(1, key, 1)
			a.run(later)
			a.SetLag(0, lag)
			a.hold(0, key, 1)
			a.run(40)
			if a.tank(0).HP+a.tank(1).HP != 2*a.rules.PlayerHP {
				t.Errorf("lag %d, %d ticks later: hit points %d and %d", lag, later, a.tank(0).HP, a.tank(1).HP)
			}
		}
	}
}

func TestLagPastTheLimitCountsAsTheLimit(t *testing.T) {
	flown := func(lag int) Point {
		a, key := armedDuel(t, crossing, NoItem)
		a.SetLag(0, lag)
		a.hold(0, key, 1)
		return a.view.Shots[0].Pos
	}
	if flown(1000) != flown(MaxLag) || flown(-5) != flown(0) || flown(MaxLag).X-flown(0).X != MaxLag*playerShellSpeed {
		t.Errorf("shells at %v, %v, %v and %v", flown(-5), flown(0), flown(MaxLag), flown(1000))
	}
}

func TestATracerFliesAsTheWorldDoesAndHarmsNothing(t *testing.T) {
	for _, weapon := range []Item{NoItem, RicochetItem, SpreadItem, RocketItem, MineItem} {
		for _, wall := range []maps.Cell{maps.Ground, maps.Steel, maps.Brick} {
			a, key := armedDuel(t, crossing, weapon)
			a.setTile(maps.Point{X: 7, Y: 3}, Tile{Cell: wall})
			tracer, terrain := NewTracer(&a.rules, 0), a.terrain.Clone()
			tracer.Fire(a.view, key)
			before := terrain.Checksum()
			for tick := range 45 {
				tracer.Step(a.view, terrain)
				a.hold(0, key, 1)
				key = 0
				for i, shot := range tracer.Shots() {
					if want := a.view.Shots[i]; shot != want && (want.State != NoShot || shot.State == InFlight) {
						t.Fatalf("%v at %v, tick %d: traced %+v, want %+v", weapon, wall, tick, shot, want)
					}
				}
			}
			if terrain.Checksum() != before {
				t.Errorf("a traced %v broke %v", weapon, wall)
			}
		}
	}
}

func TestATankFiresUntilItsPlayerHasSeenItDestroyed(t *testing.T) {
	for _, c := range []struct{ lag, after, shots int }{{0, 1, 0}, {9, 1, 1}, {9, 9, 1}, {9, 10, 0}} {
		a, key := armedDuel(t, crossing, NoItem)
		a.SetLag(0, c.lag)
		a.hurt(0, a.rules.PlayerHP, 1, NoItem)
		a.run(c.after - 1)
		a.hold(0, key, ExplodeTicks)
		if a.seats[0].shots != c.shots {
			t.Errorf("with lag %d, a key %d ticks after the end fired %d shells", c.lag, c.after, a.seats[0].shots)
		}
	}
}
