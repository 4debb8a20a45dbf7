package game

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tankwar/maps"
)

// chaos is a match on a map of random cells, in which every tank presses random keys.
type chaos struct {
	*World
	dice *rand.Rand
	keys Inputs
}

func newChaos(t *testing.T, seed uint64) *chaos {
	t.Helper()
	dice := rand.New(rand.NewPCG(seed, 1))
	kinds := []maps.Cell{maps.Brick, maps.Brick, maps.Brick, maps.Steel, maps.Grass, maps.Water, maps.Thicket, maps.Ice, maps.Barrel, maps.BeltEast, maps.BeltNorth}
	for {
		m := maps.New(maps.MinSide+dice.IntN(12), maps.MinSide+dice.IntN(12))
		for i := range m.Cells {
			if dice.IntN(100) < 35 {
				m.Cells[i] = kinds[dice.IntN(len(kinds))]
			}
		}
		mode := []Mode{Classic, Deathmatch, Teams, Raid, Survivor}[seed%5]
		_, _, most := mode.Seats()
		s := Setup{Mode: mode, Map: m, Seed: seed, Teams: slices.Repeat([]Team{0, 1}, most/2>>(seed%2)), ScoreLimit: MaxScoreLimit}
		if w, err := NewWorld(s); err == nil {
			for seat := range w.seats {
				w.seats[seat].gun = dice.IntN(MaxGun + 1)
			}
			return &chaos{World: w, dice: dice}
		}
	}
}

func (c *chaos) step() {
	for slot := range c.keys {
		if c.dice.IntN(12) == 0 {
			c.keys[slot] = Input(c.dice.IntN(256))
		}
	}
	c.Step(&c.keys)
}

// eachChaos runs a check after every tick of many matches. before is the view of the tick before.
func eachChaos(t *testing.T, check func(c *chaos, before *View) error) {
	t.Helper()
	for seed := range uint64(48) {
		c := newChaos(t, seed)
		before := NewView(c.Rules())
		for range 1500 {
			before.CopyFrom(c.view)
			c.step()
			if err := check(c, before); err != nil {
				t.Fatalf("seed %d, tick %d: %v", seed, c.view.Tick, err)
			}
		}
	}
}

// touchesWall is an independent statement of the geometry: it measures, in floating
// point, from a centre to each 20 px square that holds something.
func touchesWall(t *Terrain, p Point, radius int, stops func(maps.Cell) bool) bool {
	for y := (p.Y/halfCell - 2) * halfCell; y < p.Y+CellSize; y += halfCell {
		for x := (p.X/halfCell - 2) * halfCell; x < p.X+CellSize; x += halfCell {
			dx, dy := min(max(p.X, x), x+halfCell)-p.X, min(max(p.Y, y), y+halfCell)-p.Y
			if math.Hypot(float64(dx), float64(dy)) < float64(radius) && stops(t.Standing(Point{x + 1, y + 1})) {
				return true
			}
		}
	}
	return false
}

func TestNoTankOverlapsAWallOrATankOrJumps(t *testing.T) {
	eachChaos(t, func(c *chaos, before *View) error {
		for slot, tank := range c.view.Tanks {
			if !tank.Solid() {
				continue
			}
			if touchesWall(c.terrain, tank.Pos, TankRadius, maps.Cell.StopsTanks) {
				return fmt.Errorf("tank %d at %v is in a wall", slot, tank.Pos)
			}
			if was := before.Tanks[slot]; was.Solid() && !was.Pos.Within(tank.Pos, 6) {
				return fmt.Errorf("tank %d jumped from %v to %v", slot, was.Pos, tank.Pos)
			}
			for _, other := range c.view.Tanks[:slot] {
				if other.Solid() && other.Pos.Within(tank.Pos, 2*TankRadius) {
					return fmt.Errorf("tanks overlap at %v and %v", tank.Pos, other.Pos)
				}
			}
		}
		return nil
	})
}

func TestNoShellPassesThroughAnything(t *testing.T) {
	checked := 0
	eachChaos(t, func(c *chaos, before *View) error {
		for i, shot := range c.view.Shots {
			if shot.State != InFlight || shot.Kind.airborne() {
				continue
			}
			from := before.Shots[i].Pos
			if before.Shots[i].State != InFlight {
				from = c.view.Tanks[c.shots[i].owner].Pos.Add(shot.Facing.Step(TankRadius - shot.Kind.Radius())) // the muzzle
			}
			for p := from; p != shot.Pos.Add(shot.Facing.Step(1)); p = p.Add(shot.Facing.Step(1)) {
				checked++
				if touchesWall(c.terrain, p, shot.Kind.Radius(), maps.Cell.StopsShots) {
					return fmt.Errorf("shot %d passed a wall at %v", i, p)
				}
				for slot, tank := range c.view.Tanks {
					friendly := c.rules.TeamOf(slot) == c.shots[i].team && (c.mode.strafing || tank.Flying)
					if tank.Life == Alive && slot != c.shots[i].owner && !friendly && p.Within(tank.Pos, tank.Radius+shot.Kind.Radius()) {
						return fmt.Errorf("shot %d passed tank %d at %v", i, slot, p)
					}
				}
			}
		}
		return nil
	})
	if checked < 100_000 {
		t.Errorf("only %d px of flight were checked", checked)
	}
}

func TestTheChangesRebuildTheTerrain(t *testing.T) {
	var mirror *Terrain
	eachChaos(t, func(c *chaos, before *View) error {
		if before.Tick == 0 {
			mirror = NewTerrain(c.Map())
		}
		for _, change := range c.Changes() {
			mirror.Apply(change)
		}
		width, height := mirror.Size()
		fresh := RestoreTerrain(width, height, mirror.Tiles(), mirror.Revision())
		if !slices.Equal(mirror.Tiles(), c.terrain.Tiles()) || fresh.Checksum() != c.view.Checksum || fresh.Revision() != c.view.Revision {
			return fmt.Errorf("the copy differs at revision %d", c.view.Revision)
		}
		if n := len(c.Changes()); n > 0 && c.view.Recent[0] != c.Changes()[n-1] {
			return fmt.Errorf("the view repeats %v and not the last change", c.view.Recent[0])
		}
		return nil
	})
}

func TestTheSameSeedGivesTheSameHashAndAnotherDoesNot(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range uint64(16) {
		a, b := newChaos(t, seed), newChaos(t, seed)
		for range 1000 {
			a.step()
			b.step()
		}
		expect(t, "hash", a.Hash(), b.Hash())
		expect(t, "seen before", seen[a.Hash()], false)
		seen[a.Hash()] = true
	}
}
