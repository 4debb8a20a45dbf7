package maps

import "slices"

// unreached is the distance to a cell that no route leads to.
const unreached = -1

// distances returns, for each cell, the number of steps to it from the nearest
// of the sources, over cells that can be crossed.
func (m *Map) distances(crosses func(Cell) bool, sources ...Point) []int {
	distance := slices.Repeat([]int{unreached}, len(m.Cells))
	for _, p := range sources {
		distance[m.index(p)] = 0
	}
	exits := m.exits()
	for queue := append(make([]Point, 0, len(m.Cells)), sources...); len(queue) > 0; queue = queue[1:] {
		for _, step := range directions() {
			if p := exits.of(queue[0].plus(step)); m.Contains(p) && distance[m.index(p)] == unreached && crosses(m.At(p)) {
				distance[m.index(p)] = distance[m.index(queue[0])] + 1
				queue = append(queue, p)
			}
		}
	}
	return distance
}

// regions divides the cells that can be crossed into connected parts.
type regions struct {
	of   []int // each cell's region; 0 for a cell that cannot be crossed
	room []int // how many cells of each region a tank can stand on
}

func (m *Map) regions(crosses func(Cell) bool) regions {
	r := regions{of: make([]int, len(m.Cells)), room: []int{0}}
	stack, exits := make([]Point, 0, len(m.Cells)), m.exits()
	for seed, c := range m.All() {
		if r.of[m.index(seed)] != 0 || !crosses(c) {
			continue
		}
		id, room := len(r.room), 0
		r.of[m.index(seed)] = id
		for stack = append(stack, seed); len(stack) > 0; {
			at := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if m.At(at).isOpen() {
				room++
			}
			for _, p := range [...]Point{{at.X, at.Y - 1}, {at.X + 1, at.Y}, {at.X, at.Y + 1}, {at.X - 1, at.Y}, exits.of(at)} {
				if m.Contains(p) && r.of[m.index(p)] == 0 && crosses(m.At(p)) {
					r.of[m.index(p)] = id
					stack = append(stack, p)
				}
			}
		}
		r.room = append(r.room, room)
	}
	return r
}

// battlefield returns the region where play happens: the one with the most
// starts and entries, pockets aside, and among equals the roomiest. It is 0 if
// there is none.
func (m *Map) battlefield(r regions) int {
	weight := slices.Clone(r.room)
	for i, c := range m.Cells {
		if (c.IsStart() || c == Entry) && r.room[r.of[i]] > pocketSize {
			weight[r.of[i]] += len(m.Cells)
		}
	}
	return slices.Index(weight, slices.Max(weight))
}
