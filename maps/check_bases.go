package maps

import (
	"iter"
	"slices"
)

func (s *survey) checkBases(p Purpose) Problems {
	if len(s.bases) == 0 || p == Arena { // There a base means nothing.
		return nil
	}
	var found Problems
	foes, oneSided := s.foes(p)
	for i, base := range s.bases {
		if !s.m.inLine(base, func(c Cell) bool { return c == Steel || c == Base }, s.onField) {
			found = append(found, Problem{SealedBase, base})
		} else if s.m.inLine(base, Cell.StopsShots, func(at Point) bool { return foes[i][at] }) {
			found = append(found, Problem{ExposedBase, base})
		}
	}
	if oneSided {
		found = append(found, Problem{OneSidedBases, s.bases[0]})
	}
	return found
}

// foes returns, for each base, the places where its foes appear, and whether one team has every base.
func (s *survey) foes(p Purpose) (byBase []map[Point]bool, oneSided bool) {
	if p == Coop {
		entries, _ := s.entries() // checkRoom reports a lack of room.
		appear := map[Point]bool{}
		for _, at := range entries {
			appear[at] = true
		}
		return slices.Repeat([]map[Point]bool{appear}, len(s.bases)), false
	}
	starts, err := s.versusStarts(MaxStarts)
	if err != nil {
		return make([]map[Point]bool, len(s.bases)), false
	}
	appear := [2]map[Point]bool{{}, {}}
	var owned [2]int
	for _, base := range s.bases {
		team := owner(base, starts)
		owned[team]++
		byBase = append(byBase, appear[1-team])
	}
	oneSided = min(owned[0], owned[1]) == 0
	for seat, at := range starts {
		// A team without a base has no camp, so the starts chosen for it tell nothing.
		if !oneSided || s.m.At(at).IsStart() {
			appear[seat%2][at] = true
		}
	}
	return byBase, oneSided
}

// owner returns the team that starts nearest a base.
func owner(base Point, starts []Point) int {
	return slices.Index(starts, base.nearest(starts)) % 2
}

// inLine reports whether a wanted place lies in a straight line from p with nothing that blocks between.
func (m *Map) inLine(p Point, blocks func(Cell) bool, wanted func(Point) bool) bool {
	for q := range m.lines(p, blocks) {
		if wanted(q) {
			return true
		}
	}
	return false
}

// lines yields the places in the four straight lines from p, each up to the first cell that blocks.
func (m *Map) lines(p Point, blocks func(Cell) bool) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for _, step := range directions() {
			for q := p.plus(step); m.Contains(q) && !blocks(m.At(q)); q = q.plus(step) {
				if !yield(q) {
					return
				}
			}
		}
	}
}
