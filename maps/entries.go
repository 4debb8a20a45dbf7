package maps

import (
	"slices"

	"tankwar/maps/cause"
)

// Entries returns where enemies come in: the marked cells, row by row, or else
// up to three on connected ground along the edge farthest from the players. As
// far as the ground allows, those keep away from a base and have no clear shot at it.
func (m *Map) Entries() ([]Point, error) { return m.survey().entries() }

func (s *survey) entries() ([]Point, error) {
	entries := s.m.find(Entry)
	if len(entries) > 0 {
		return entries, nil
	}
	bases := s.basesAtRisk()
	row, threat := s.entryRow(bases), s.threats(bases)
	// On a cramped map, most of the ground is left to the players.
	columns := []int{0, s.m.Width / 2, s.m.Width - 1}
	for _, column := range columns[:min(len(columns), 1+len(s.spots)/pocketSize)] {
		goal := Point{column, row}
		if p, ok := s.cheapest(entries, func(p Point) int { return p.steps(goal) + crowding(p, entries) + threat[s.m.index(p)] }); ok {
			entries = append(entries, p)
		}
	}
	if len(entries) == 0 {
		return nil, cause.Errorf("play_no_entry", "the map has no connected ground for enemies to come in on; clear more cells")
	}
	return entries, nil
}

// basesAtRisk returns those that chosen entries keep away from. A map for two
// teams has a base at either end, so there only the ones that lack a wall count.
func (s *survey) basesAtRisk() []Point {
	return slices.DeleteFunc(slices.Clone(s.bases), func(base Point) bool {
		return len(s.bases) > 1 && !s.m.inLine(base, Cell.StopsShots, s.m.Contains)
	})
}

// clearance returns the steps that a chosen entry keeps from a base.
func (m *Map) clearance() int { return min(baseClearance, (m.Width+m.Height)/4) }

// entryRow returns the top or the bottom row: the one farther from the players,
// unless that is close to a base and the other is less so.
func (s *survey) entryRow(bases []Point) int {
	far, near := 0, s.m.Height-1
	if s.home().Y < s.m.Height/2 {
		far, near = near, far
	}
	room := func(row int) int {
		least := s.m.clearance()
		for _, base := range bases {
			least = min(least, abs(base.Y-row))
		}
		return least
	}
	if room(near) > room(far) {
		return near
	}
	return far
}

// threats returns each cell's drawback as an entry, for what an enemy that appears there could do at once.
func (s *survey) threats(bases []Point) []int {
	threat := s.m.exposure(bases...)
	if len(bases) == 0 {
		return threat
	}
	keepAway := func(from []Point, clearance, drawback int) {
		for i, steps := range s.m.distances(func(Cell) bool { return true }, from...) {
			if steps != unreached {
				threat[i] += drawback * max(0, clearance-steps)
			}
		}
	}
	keepAway(bases, s.m.clearance(), drawbackNearBase)
	keepAway(slices.Concat(s.marked[:]...), s.m.clearance()/2, drawbackCrowded) // The edge away from the base may be the players' own.
	return threat
}

// exposure returns each cell's drawback for having a clear shot at one of the bases.
func (m *Map) exposure(bases ...Point) []int {
	drawback := make([]int, len(m.Cells))
	for _, base := range bases {
		for p := range m.lines(base, Cell.StopsShots) {
			drawback[m.index(p)] = drawbackClearShot
		}
	}
	return drawback
}
