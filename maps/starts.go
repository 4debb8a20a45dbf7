package maps

import (
	"slices"

	"tankwar/maps/cause"
)

// MaxStarts is how many numbers a map has for its starts.
const MaxStarts = int(LastStart-FirstStart) + 1

// Starts returns where n players who fight together begin: n different cells
// that a tank can stand on. Those that the map does not mark lie on connected
// ground near the first marked start, the base or the middle of the bottom row.
func (m *Map) Starts(n int) ([]Point, error) { return m.survey().coopStarts(n) }

func (s *survey) coopStarts(n int) ([]Point, error) {
	home := s.home()
	entries, _ := s.entries() // Without room for them, there are none to keep away from.
	return s.starts(n, func(_ int, taken []Point) func(Point) int {
		return func(p Point) int { return p.steps(home) + crowding(p, taken) + crowding(p, entries) }
	})
}

// SpreadStarts is Starts for players who fight one another: unmarked starts lie
// as far from the others as they can. On a map with two bases they lie in turn
// near the base of the first player and near the other, with no clear shot at
// the other team's. Starts after the eighth take the second mark of each number,
// or else lie on the side of their team, odd or even.
func (m *Map) SpreadStarts(n int) ([]Point, error) { return m.survey().versusStarts(n) }

func (s *survey) versusStarts(n int) ([]Point, error) {
	if n > MaxStarts {
		return s.extendStarts(n)
	}
	m := s.m
	if len(s.bases) >= 2 {
		camps := s.camps()
		exposure := [2][]int{m.exposure(camps[1]), m.exposure(camps[0])} // of the other team's base
		return s.starts(n, func(seat int, taken []Point) func(Point) int {
			return func(p Point) int { return p.steps(camps[seat%2]) + crowding(p, taken) + exposure[seat%2][m.index(p)] }
		})
	}
	return s.starts(n, func(_ int, taken []Point) func(Point) int {
		if len(taken) == 0 {
			return Point{0, m.Height - 1}.steps
		}
		distance := m.distances(Cell.isPassable, taken...)
		return func(p Point) int { return -distance[m.index(p)] }
	})
}

func crowding(p Point, others []Point) int {
	drawback := 0
	for _, q := range others {
		drawback += drawbackCrowded * max(0, elbowRoom-p.steps(q))
	}
	return drawback
}

// home returns the place that players who fight together gather round.
func (s *survey) home() Point {
	if known := append(slices.Concat(s.marked[:]...), s.bases...); len(known) > 0 {
		return known[0]
	}
	return Point{s.m.Width / 2, s.m.Height - 1}
}

// camps returns the base of the odd starts and that of the even ones.
func (s *survey) camps() [2]Point {
	camps := [2]Point{s.bases[len(s.bases)-1], s.bases[0]}
	for seat, marks := range s.marked {
		if len(marks) > 0 {
			if marks[0].steps(camps[seat%2]) > marks[0].steps(camps[1-seat%2]) {
				slices.Reverse(camps[:])
			}
			break
		}
	}
	return camps
}

// starts gives each seat its mark, or a mark that no seat uses, or the spot
// that is cheapest by the costs for that seat.
func (s *survey) starts(n int, costs func(seat int, taken []Point) func(Point) int) ([]Point, error) {
	starts := make([]Point, max(n, 0))
	var taken, spare []Point
	for seat, marks := range s.marked {
		if len(marks) > 0 && seat < n {
			starts[seat], marks = marks[0], marks[1:]
			taken = append(taken, starts[seat])
		}
		spare = append(spare, marks...)
	}
	for seat := range starts {
		if seat < MaxStarts && len(s.marked[seat]) > 0 {
			continue
		}
		ok := len(spare) > 0
		if ok {
			starts[seat], spare = spare[0], spare[1:]
		} else if starts[seat], ok = s.cheapest(taken, costs(seat, taken)); !ok {
			return nil, tooFewStarts(len(taken), n)
		}
		taken = append(taken, starts[seat])
	}
	return starts, nil
}

// cheapest returns the spot, of those not taken, with the least cost and drawback.
func (s *survey) cheapest(taken []Point, cost func(Point) int) (best Point, ok bool) {
	least := 0
	for _, spot := range s.spots {
		if c := cost(spot.Point) + spot.drawback; (!ok || c < least) && !slices.Contains(taken, spot.Point) {
			best, least, ok = spot.Point, c, true
		}
	}
	return best, ok
}

func tooFewStarts(found, wanted int) error {
	return cause.Errorf("play_few_starts", "the map has connected ground for %d of %d players; clear more cells", found, wanted)
}
