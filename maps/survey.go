package maps

import "slices"

// survey is what placing starts and entries, and checking them, needs to know of a map.
type survey struct {
	m      *Map
	marked [MaxStarts][]Point // the cells that bear each start's number
	bases  []Point
	spots  []spot

	regions regions // where tanks can go by driving and shooting
	field   int     // the region where play happens
}

// spot is an unmarked cell of the battlefield that a tank can stay on.
type spot struct {
	Point
	drawback int // how much worse than plain ground it is, in steps
}

// Drawbacks of a place to begin, as the steps one would go out of the way to avoid them.
const (
	drawbackTerrain   = 2                 // grass or ice
	drawbackCrowded   = 4                 // for each step too close to a tank or a base
	drawbackBoxedIn   = 2 * MaxSide       // a pocket that the tank must shoot its way out of
	drawbackNearBase  = 2 * baseClearance // for each step that an entry is too close to a base: more than the way round
	drawbackHazard    = 3 * MaxSide       // in a barrel's blast, or at the end of a belt
	drawbackClearShot = 4 * MaxSide       // a foe's base in the line of fire

	baseClearance = 10 // steps that an entry keeps from a base, on a map of the standard size or more
	elbowRoom     = 2  // steps to keep from a tank or a base
	pocketSize    = 8  // the most cells that count as a pocket
)

func (m *Map) survey() *survey {
	s := &survey{m: m, bases: m.Bases(), regions: m.regions(Cell.isPassable), spots: make([]spot, 0, len(m.Cells))}
	s.field = m.battlefield(s.regions)
	open := m.regions(Cell.isOpen)
	for p, c := range m.All() {
		switch {
		case c.IsStart():
			s.marked[c-FirstStart] = append(s.marked[c-FirstStart], p)
		case c != Entry && c.isFirm() && s.onField(p):
			s.spots = append(s.spots, spot{p, m.drawback(p, open.room[open.of[m.index(p)]])})
		}
	}
	return s
}

// marksPerStart returns how many marks of one number have a use. Once all the
// numbers are marked, second marks are for the players after the eighth.
func (s *survey) marksPerStart() int {
	if slices.ContainsFunc(s.marked[:], func(marks []Point) bool { return len(marks) == 0 }) {
		return 1
	}
	return 2
}

func (s *survey) onField(p Point) bool { return s.field != 0 && s.regions.of[s.m.index(p)] == s.field }

func (m *Map) drawback(p Point, room int) int {
	drawback := 0
	if c := m.At(p); c == Grass || c == Ice {
		drawback += drawbackTerrain
	}
	if c := m.At(p); c == FlagStand || c == HillSite {
		drawback += drawbackCrowded
	}
	if m.inBlast(p) || m.fedByBelt(p) {
		drawback += drawbackHazard
	}
	if room <= pocketSize {
		drawback += drawbackBoxedIn
	}
	for _, step := range directions() {
		if q := p.plus(step); m.Contains(q) && m.At(q) == Base {
			drawback += drawbackCrowded
		}
	}
	return drawback
}
