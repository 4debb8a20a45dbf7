package maps

import "slices"

// What counts for and against a place for a start after the eighth, in steps.
const (
	ampleRoom        = 8         // from any other start; more is no better
	drawbackInSight  = 3         // another start has a clear shot at it
	drawbackFoesSide = ampleRoom // it is nearer the other team than its own
)

// extendStarts adds starts to the first eight, which stay where they are.
func (s *survey) extendStarts(n int) ([]Point, error) {
	starts, err := s.versusStarts(MaxStarts)
	if err != nil {
		return nil, err
	}
	first, taken := slices.Clone(starts), slices.Clone(starts)
	starts = append(starts, make([]Point, n-MaxStarts)...)
	var unmarked []int
	for seat := MaxStarts; seat < n; seat++ {
		marks := s.marked[seat%MaxStarts]
		if i := seat / MaxStarts; i < len(marks) && !slices.Contains(taken, marks[i]) {
			starts[seat], taken = marks[i], append(taken, marks[i])
		} else {
			unmarked = append(unmarked, seat)
		}
	}
	opposite := s.symmetry(first[:1], first[1:2])
	for _, seat := range unmarked {
		p, ok := opposite(starts[seat-1])
		if !ok || seat%2 == 0 || slices.Contains(taken, p) || !s.onField(p) {
			if p, ok = s.cheapest(taken, s.extraCost(seat%2, first, taken, opposite)); !ok {
				return nil, tooFewStarts(len(taken), n)
			}
		}
		starts[seat], taken = p, append(taken, p)
	}
	return starts, nil
}

// extraCost returns the cost of each place as another start for a team.
func (s *survey) extraCost(team int, first, taken []Point, opposite func(Point) (Point, bool)) func(Point) int {
	m := s.m
	drawback, sides := make([]int, len(m.Cells)), [2][]Point{}
	for seat, p := range first {
		sides[seat%2] = append(sides[seat%2], p)
	}
	if len(s.bases) >= 2 {
		foes := slices.DeleteFunc(slices.Clone(s.bases), func(base Point) bool { return owner(base, first) == team })
		drawback = m.exposure(foes...)
	}
	for _, start := range taken {
		for p := range m.lines(start, Cell.StopsShots) {
			drawback[m.index(p)] += drawbackInSight
		}
	}
	return func(p Point) int {
		room := ampleRoom
		for _, q := range taken {
			room = min(room, p.steps(q))
		}
		if image, ok := opposite(p); ok { // The other team's next start will be there.
			room = min(room, p.steps(image))
		}
		own, foe := p.squaredDistance(p.nearest(sides[team])), p.squaredDistance(p.nearest(sides[1-team]))
		cost := drawback[m.index(p)] - room
		if 2*own > foe { // The middle ground is nobody's.
			cost += drawbackFoesSide
		}
		return cost
	}
}
