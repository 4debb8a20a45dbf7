package maps

import "slices"

// What counts against a place for a flag or a hill, in steps.
const (
	drawbackHemmedIn = 2 // for each cell round it that a tank cannot stay on
	drawbackUneven   = 2 // for each step that one team is nearer a hill than the other
)

// FlagStands returns where the flags of the odd and the even starts stand. A
// marked stand belongs to the team that starts nearest. Unless each team has one
// within reach, both are chosen: deep in each team's ground, and on a symmetric
// map opposite each other.
func (m *Map) FlagStands() ([2]Point, error) {
	t, err := m.survey().teamGround()
	if err != nil {
		return [2]Point{}, err
	}
	if marks := t.markedStands(); len(marks[0]) > 0 && len(marks[1]) > 0 {
		return [2]Point{marks[0][0], marks[1][0]}, nil
	}
	depth := func(team int) func(Point) int {
		return func(p Point) int {
			return 2*t.steps(team, p) - t.steps(1-team, p) + 2*crowding(p, t.starts) + t.hemmedIn(p)/2
		}
	}
	first, found := t.cheapest(nil, depth(0))
	second, ok := t.opposite(first)
	if !ok || second == first {
		second, ok = t.cheapest([]Point{first}, depth(1))
	}
	if !found || !ok { // All the ground is starts.
		return [2]Point(t.starts), nil
	}
	return [2]Point{first, second}, nil
}

// HillSites returns the middles of the places that a hill moves between: one on
// its own if their number is odd, then pairs that balance each other. Marks pair
// up as teleporters do. Where fewer than two are within reach, more sites are
// chosen, about as far from one team as from the other.
func (m *Map) HillSites() ([]Point, error) {
	t, err := m.survey().teamGround()
	if err != nil {
		return nil, err
	}
	marks := t.withinReach(HillSite)
	if len(marks) < 2 {
		return t.chooseHills(marks), nil
	}
	var sites []Point
	half := len(marks) / 2
	if len(marks)%2 == 1 {
		sites = append(sites, marks[half])
	}
	for i := range half {
		sites = append(sites, marks[half-1-i], marks[len(marks)-half+i])
	}
	return sites, nil
}

// teamGround is a survey of how a map lies between two teams.
type teamGround struct {
	*survey
	starts   []Point
	walks    [][]int // by start: the steps to each cell
	opposite func(Point) (Point, bool)
}

func (s *survey) teamGround() (*teamGround, error) {
	starts, err := s.versusStarts(MaxStarts)
	if err != nil {
		return nil, err
	}
	var odd, even []Point
	for seat := 0; seat < MaxStarts; seat += 2 {
		odd, even = append(odd, starts[seat]), append(even, starts[seat+1])
	}
	t := &teamGround{survey: s, starts: starts, opposite: s.symmetry(odd, even)}
	for _, start := range starts {
		t.walks = append(t.walks, s.m.distances(Cell.isPassable, start))
	}
	return t, nil
}

// steps returns the mean number of steps from a team's starts to p.
func (t *teamGround) steps(team int, p Point) int {
	sum := 0
	for seat := team; seat < MaxStarts; seat += 2 {
		sum += t.walks[seat][t.m.index(p)]
	}
	return sum / (MaxStarts / 2)
}

func (s *survey) withinReach(mark Cell) []Point {
	return slices.DeleteFunc(s.m.find(mark), func(p Point) bool { return !s.onField(p) })
}

// markedStands returns each team's stands. The odd team's are counted from the
// other end, so that the first of each lie opposite on a symmetric map.
func (t *teamGround) markedStands() (byTeam [2][]Point) {
	for _, p := range t.withinReach(FlagStand) {
		team := owner(p, t.starts)
		byTeam[team] = append(byTeam[team], p)
	}
	slices.Reverse(byTeam[0])
	return byTeam
}

func (s *survey) hemmedIn(p Point) (drawback int) {
	for q := range around(p, 1).points() {
		if !s.m.Contains(q) || !s.m.At(q).isFirm() {
			drawback += drawbackHemmedIn
		}
	}
	return drawback
}

// chooseHills puts a site in the middle, unless one is marked, and one on each flank.
// On a symmetric map, a site that is not its own image brings that with it.
func (t *teamGround) chooseHills(marked []Point) []Point {
	m, centre := t.m, t.m.centre()
	flank := Point{m.Width / 4, 0}
	var apart Point // from the even starts to the odd ones
	for seat := 0; seat < MaxStarts; seat += 2 {
		apart = apart.plus(t.starts[seat].minus(t.starts[seat+1]))
	}
	if abs(apart.X) > abs(apart.Y) {
		flank = Point{0, m.Height / 4}
	}
	single, pairs := marked, []Point{}
	for _, goal := range []Point{centre, centre.minus(flank), centre.plus(flank)}[len(marked):] {
		taken := slices.Concat(single, pairs)
		if len(taken) >= 3 {
			break
		}
		site, ok := t.cheapest(taken, func(p Point) int {
			return p.steps(goal) + drawbackUneven*abs(t.steps(0, p)-t.steps(1, p)) + t.hemmedIn(p) + crowding(p, t.starts) + 2*crowding(p, taken)
		})
		if !ok {
			break
		}
		if image, ok := t.opposite(site); ok && image != site {
			pairs = append(pairs, site, image)
		} else {
			single = append(single, site)
		}
	}
	if sites := slices.Concat(single, pairs); len(sites) > 0 {
		return sites
	}
	return t.starts[:2] // All the ground is starts.
}
