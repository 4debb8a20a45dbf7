package maps

import "slices"

// inBlast reports whether a barrel's blast reaches a tank at p, as it does the eight cells round it.
func (m *Map) inBlast(p Point) bool {
	for q := range around(p, 1).points() {
		if m.Contains(q) && m.At(q).Object().Explodes {
			return true
		}
	}
	return false
}

// fedByBelt reports whether a belt carries tanks onto p.
func (m *Map) fedByBelt(p Point) bool {
	return m.hasNeighbour(p, func(q Point) bool { return q.plus(m.At(q).Object().Carries) == p })
}

func (m *Map) hasNeighbour(p Point, wanted func(Point) bool) bool {
	for _, step := range directions() {
		if q := p.plus(step); m.Contains(q) && wanted(q) {
			return true
		}
	}
	return false
}

// checkHazards looks at the places where tanks appear in one kind of match.
func (s *survey) checkHazards(p Purpose) Problems {
	var places []Point // checkRoom reports a lack of room for those that are chosen.
	if p == Coop {
		starts, _ := s.coopStarts(2)
		entries, _ := s.entries()
		places = slices.Concat(starts, entries)
	} else {
		places, _ = s.versusStarts(MaxStarts)
	}
	for _, marks := range s.marked {
		places = append(places, slices.DeleteFunc(slices.Clone(marks), func(at Point) bool { return slices.Contains(places, at) })...)
	}
	var found Problems
	for _, at := range places {
		if s.m.inBlast(at) {
			found = append(found, Problem{InBlast, at})
		}
		if s.m.fedByBelt(at) {
			found = append(found, Problem{FedByBelt, at})
		}
	}
	return found
}

func (m *Map) checkTeleporters() Problems {
	var found Problems
	all := m.Teleporters()
	if len(all)%2 == 1 {
		found = append(found, Problem{OddTeleporter, all[len(all)/2]})
	}
	for _, p := range all {
		if !m.hasNeighbour(p, func(q Point) bool { return m.At(q).isPassable() }) {
			found = append(found, Problem{WalledInTeleporter, p})
		}
	}
	return found
}

// checkObjectives finds the marks for flags and hills that a match would pass over.
func (s *survey) checkObjectives() Problems {
	var found Problems
	for _, p := range append(s.m.find(FlagStand), s.m.find(HillSite)...) {
		if !s.onField(p) {
			found = append(found, Problem{CutOffObjective, p})
		}
	}
	stands := s.withinReach(FlagStand)
	if len(stands) == 0 {
		return found
	}
	if t, err := s.teamGround(); err == nil {
		if byTeam := t.markedStands(); len(byTeam[0]) != 1 || len(byTeam[1]) != 1 {
			found = append(found, Problem{UnevenFlags, stands[0]})
		}
	}
	return found
}
