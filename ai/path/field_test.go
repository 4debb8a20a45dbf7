package path

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"tankwar/game"
	"tankwar/maps"
)

type grid struct {
	width, height int
	costs         []int
}

func (g grid) cost(cell maps.Point) int { return g.costs[cell.Y*g.width+cell.X] }

func (g grid) field() *Field { return NewField(g.width, g.height, g.cost) }

func TestRoutesDrawnInText(t *testing.T) {
	// S is the start and G the goal; # costs 4 and @ is blocked.
	for drawing, want := range map[string]string{
		`S..G`:            "EEE",
		`S#G ...`:         "SEEN",
		`S#G .@. .@. ...`: "EE",
		`S@G .@. ...`:     "SSEENN",
		`S.. ... ..G`:     "EESS",
		`S@G .@.`:         "no route",
	} {
		rows := strings.Fields(drawing)
		g := grid{width: len(rows[0]), height: len(rows)}
		var at, goal maps.Point
		for i, c := range strings.Join(rows, "") {
			g.costs = append(g.costs, map[rune]int{'S': 1, 'G': 1, '.': 1, '#': 4}[c])
			switch c {
			case 'S':
				at = maps.Point{X: i % g.width, Y: i / g.width}
			case 'G':
				goal = maps.Point{X: i % g.width, Y: i / g.width}
			}
		}
		f := g.field()
		f.Flood()
		f.AddGoal(goal, 0)
		got := ""
		if f.Grow(at, math.MaxInt) == NoRoute {
			got = "no route"
		}
		for d, onward := f.Next(at, game.East); onward; d, onward = f.Next(at, d) {
			got, at = got+"NESW"[d:d+1], Neighbour(at, d)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", drawing, got, want)
		}
	}
}

// cheapest works out every cell's cost the slow and obvious way.
func cheapest(g grid, goal maps.Point) map[maps.Point]int {
	totals := map[maps.Point]int{}
	if g.cost(goal) != Blocked {
		totals[goal] = g.cost(goal)
	}
	for changed := true; changed; {
		changed = false
		for i, own := range g.costs {
			cell := maps.Point{X: i % g.width, Y: i / g.width}
			for d := range game.Direction(4) {
				onward, ok := totals[Neighbour(cell, d)]
				if known, has := totals[cell]; ok && own != Blocked && (!has || onward+own < known) {
					totals[cell], changed = onward+own, true
				}
			}
		}
	}
	return totals
}

func TestAStarAndTheFloodFillAgreeOnTheCheapestCost(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		g := grid{width: 2 + dice.IntN(16), height: 2 + dice.IntN(16)}
		for range g.width * g.height {
			g.costs = append(g.costs, []int{1, 1, 1, 1, 4, 9, Blocked, Blocked}[dice.IntN(8)])
		}
		anywhere := func() maps.Point { return maps.Point{X: dice.IntN(g.width), Y: dice.IntN(g.height)} }
		flood, search := g.field(), g.field()
		for range 3 { // the fields are reused
			goal := anywhere()
			totals := cheapest(g, goal)
			flood.Flood()
			search.Search(anywhere())
			for _, f := range []*Field{flood, search} {
				f.AddGoal(goal, 0)
				for range 3 { // and asked about cells that they were not aimed at
					from, budget := anywhere(), 1+dice.IntN(20)
					status := Searching
					for status == Searching {
						status = f.Grow(from, budget)
					}
					want, reachable := totals[from]
					if got, _ := f.CostFrom(from); got != want || (status == Found) != reachable {
						t.Fatalf("%+v from %v to %v: got cost %d and status %d, want %d", g, from, goal, got, status, want)
					}
					if walked := walk(f, g, from); reachable && walked != want {
						t.Fatalf("%+v from %v to %v: following the field cost %d, want %d", g, from, goal, walked, want)
					}
				}
			}
		}
	}
}

func walk(f *Field, g grid, at maps.Point) int {
	total := g.cost(at)
	for d, onward := f.Next(at, game.North); onward; d, onward = f.Next(at, d) {
		at = Neighbour(at, d)
		total += g.cost(at)
	}
	return total
}

func TestASearchKeepsToItsBudgetAndAStarVisitsLess(t *testing.T) {
	visits := 0
	f := NewField(255, 255, func(maps.Point) int { visits++; return 1 })
	from, goal := maps.Point{}, maps.Point{X: 254, Y: 254}
	f.Search(from)
	f.AddGoal(goal, 0)
	if status := f.Grow(from, 10); status != Searching || visits > 1+4*10 {
		t.Errorf("with a budget of 10: status %d after looking at %d cells", status, visits)
	}
	if status := f.Grow(from, 600); status != Found {
		t.Errorf("A* did not cross open ground in about as many cells as the route has: status %d", status)
	}
}
