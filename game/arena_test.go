package game

import (
	"strings"
	"testing"

	"tankwar/game/script"
	"tankwar/maps"
)

// arena is a match on a small map drawn in a test, with its countdown over.
type arena struct {
	*World
	t    *testing.T
	keys Inputs
	seen []Event
}

// quiet is a stage in which nothing comes and that does not end.
const quiet = "wait, , 100000"

func drawn(t *testing.T, grid string) *maps.Map {
	t.Helper()
	m, err := maps.Decode([]byte(strings.Join(strings.Fields(grid), "\n")), maps.Text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func scripted(t testing.TB, text string) *script.Script {
	t.Helper()
	s, err := script.Parse("test", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func begin(t *testing.T, s Setup) *arena {
	t.Helper()
	w, err := NewWorld(s)
	if err != nil {
		t.Fatal(err)
	}
	a := &arena{World: w, t: t}
	a.run(CountdownTicks)
	return a
}

// coop starts a classic match, with a seat for each start on the grid, and lowers the shields.
func coop(t *testing.T, stage, grid string) *arena {
	t.Helper()
	seats := strings.Count(grid, "1") + strings.Count(grid, "2")
	return begin(t, Setup{Map: drawn(t, grid), Script: scripted(t, stage), Teams: make([]Team, seats)}).unshielded()
}

// duel starts a versus match between seats 0 and 1, and lowers the shields.
func duel(t *testing.T, mode Mode, grid string) *arena {
	t.Helper()
	return begin(t, Setup{Mode: mode, Map: drawn(t, grid), Teams: []Team{0, 1}}).unshielded()
}

func (a *arena) unshielded() *arena {
	for seat := range a.seats {
		a.tanks[seat].shield = 0
	}
	return a
}

func (a *arena) run(ticks int) {
	for range ticks {
		a.Step(&a.keys)
		a.seen = append(a.seen, a.Events()...)
	}
}

// hold presses a tank's keys for so many ticks, then lets go.
func (a *arena) hold(slot int, keys Input, ticks int) {
	a.keys[slot] = keys
	a.run(ticks)
	a.keys[slot] = 0
}

// shoot turns seat 0's tank, fires once and waits for the shell to be gone and the gun to be ready.
func (a *arena) shoot(d Direction) {
	a.tank(0).Facing = d
	a.hold(0, KeyFire, 1)
	a.run(60)
}

func (a *arena) until(what string, done func() bool) {
	a.t.Helper()
	for range 10_000 {
		if done() {
			return
		}
		a.run(1)
	}
	a.t.Fatalf("never happened: %s", what)
}

// give lays a power-up under a seat's tank and lets it be taken.
func (a *arena) give(seat int, item Item) {
	a.view.Pickups[0], a.lying[0] = Pickup{Item: item, Pos: a.tank(seat).Pos}, pickupTicks
	a.run(1)
}

func (a *arena) tank(slot int) *Tank { return &a.view.Tanks[slot] }

func (a *arena) tile(x, y int) Tile { return a.terrain.At(maps.Point{X: x, Y: y}) }

func (a *arena) count(kind EventKind) (n int) {
	for _, e := range a.seen {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func (a *arena) enemies() (n int) {
	for _, tank := range a.view.Tanks[len(a.seats):] {
		if tank.Life == Alive || tank.Life == Appearing {
			n++
		}
	}
	return n
}

func (a *arena) flying() (shots []Shot) {
	for _, s := range a.view.Shots {
		if s.State == InFlight {
			shots = append(shots, s)
		}
	}
	return shots
}

func middle(x, y int) Point { return Centre(maps.Point{X: x, Y: y}) }

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

const openGrid = `
	X......
	.......
	.......
	...1...
	.......
	.......
	.......`

// aircraft returns the first slot that aircraft use.
func (a *arena) aircraft() *Tank { return a.tank(len(a.seats) + a.rules.GroundSlots()) }
