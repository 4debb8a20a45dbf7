// Package path finds cheapest routes on a grid, a little at a time.
//
// A [Field] grows outward from its goals and records, for every cell that it
// reaches, the cost of getting from there to a goal. A tank follows it by always
// taking the cheapest neighbour. Grown evenly, it is a flood fill; grown toward
// one cell, it is A*. Either way the caller sets how many cells it may visit in
// one call, so that no tick is long, and it reuses its memory.
package path

import (
	"tankwar/game"
	"tankwar/maps"
)

// Blocked is the cost of a cell that no route may cross.
const Blocked = 0

// Cost returns what it costs to cross a cell: 1 or more, or Blocked. A field asks
// once for each cell that it reaches, and only for cells on its grid.
type Cost func(cell maps.Point) int

// Ways describes a grid on which some steps are not like the others.
type Ways interface {
	// Exit returns where a step into a cell ends. If that is another cell, a step
	// into that one must end in the first.
	Exit(cell maps.Point) maps.Point
	// Toll returns the extra cost, 0 or more, of leaving a cell along d.
	Toll(cell maps.Point, d game.Direction) int
}

// Status is what a field knows of the way from one cell.
type Status uint8

// The states of a search.
const (
	Searching Status = iota // the budget ran out first
	Found
	NoRoute
)

type node struct {
	run     uint32 // the rest is valid only if this is the field's run
	total   int32  // of the cheapest way known, this cell included
	own     int16
	goal    bool // that way ends here
	settled bool // no cheaper way exists
}

// Field holds the costs from the cells of a grid to the nearest goal.
type Field struct {
	width, height int
	cost          Cost
	ways          Ways // nil on a plain grid
	nodes         []node
	run           uint32 // counts the restarts, so that none has to clear the nodes
	open          queue
	aimed         bool
	aim           maps.Point
	turned        bool // see rank
}

// NewField returns an empty field.
func NewField(width, height int, cost Cost) *Field {
	cells := width * height
	return &Field{width: width, height: height, cost: cost, run: 1, nodes: make([]node, cells), open: make(queue, 0, min(cells, 4096))}
}

// SetWays makes the searches from now on heed teleporters, belts and the like.
// A* may then miss a shortcut that begins by leading away from the goal.
func (f *Field) SetWays(w Ways) { f.ways = w }

func (f *Field) exit(cell maps.Point) maps.Point {
	if f.ways == nil {
		return cell
	}
	return f.ways.Exit(cell)
}

func (f *Field) toll(cell maps.Point, d game.Direction) int32 {
	if f.ways == nil {
		return 0
	}
	return int32(f.ways.Toll(cell, d))
}

// Flood empties the field and sets it to grow evenly from the goals added next.
func (f *Field) Flood() {
	f.run++
	f.open, f.aimed = f.open[:0], false
}

// Search empties the field and sets it to grow toward a cell, by A*. The costs
// that it settles are the cheapest for other cells too, so a tank may move on meanwhile.
func (f *Field) Search(toward maps.Point) {
	f.Flood()
	f.aimed, f.aim = true, toward
}

// AddGoal makes a cell a place where routes end, at an extra cost that lets the
// caller prefer some goals to others. It ignores a cell that is blocked or off the grid.
func (f *Field) AddGoal(cell maps.Point, extra int) {
	if len(f.open) == 0 {
		f.turned = f.aimed && (f.aim.Y > cell.Y || f.aim.Y == cell.Y && f.aim.X > cell.X)
	}
	f.reach(cell, int32(extra), true)
}

// rank numbers the cells for breaking ties, and is its own inverse. It runs
// backward when the search does, or tanks that drive north would take other
// routes than their mirror images, and one side of a symmetric map would win more.
func (f *Field) rank(index int) int {
	if f.turned {
		return len(f.nodes) - 1 - index
	}
	return index
}

// Grow visits up to budget cells, and stops early once the way from a cell is settled.
func (f *Field) Grow(until maps.Point, budget int) Status {
	for {
		switch n := f.at(until); {
		case n != nil && n.settled:
			return Found
		case len(f.open) == 0:
			return NoRoute
		case budget == 0:
			return Searching
		}
		budget--
		index := f.rank(f.open.pop())
		if n := &f.nodes[index]; !n.settled {
			n.settled = true
			entrance := f.exit(maps.Point{X: index % f.width, Y: index / f.width})
			for d := range game.Direction(4) {
				from := Neighbour(entrance, d)
				f.reach(from, n.total+f.toll(from, d.Turn(2)), false)
			}
		}
	}
}

// reach offers a cell a way on whose cost, after that cell, is onward.
func (f *Field) reach(cell maps.Point, onward int32, goal bool) {
	if !f.contains(cell) {
		return
	}
	index := cell.Y*f.width + cell.X
	n := &f.nodes[index]
	if n.run != f.run {
		*n = node{run: f.run, own: int16(f.cost(cell))}
	} else if n.total <= onward+int32(n.own) {
		return
	}
	if n.own == Blocked {
		return
	}
	n.total, n.goal = onward+int32(n.own), goal
	remaining := 0
	if f.aimed {
		remaining = Distance(cell, f.aim)
	}
	f.open.push(int(n.total)+remaining, remaining, f.rank(index))
}

func (f *Field) contains(cell maps.Point) bool {
	return uint(cell.X) < uint(f.width) && uint(cell.Y) < uint(f.height)
}

// at returns the node of a cell that the field has reached and that is not blocked.
func (f *Field) at(cell maps.Point) *node {
	if !f.contains(cell) {
		return nil
	}
	if n := &f.nodes[cell.Y*f.width+cell.X]; n.run == f.run && n.own != Blocked {
		return n
	}
	return nil
}

// CostFrom returns the cost of the cheapest route from a cell, both its ends
// included. It reports false if the field has not settled that cell.
func (f *Field) CostFrom(cell maps.Point) (int, bool) {
	if n := f.at(cell); n != nil && n.settled {
		return int(n.total), true
	}
	return 0, false
}

// Next returns the way from a cell to its cheapest neighbour, going straight
// ahead where that is as cheap. It reports false at a goal, and in a cell that the
// field has not reached.
func (f *Field) Next(cell maps.Point, ahead game.Direction) (game.Direction, bool) {
	here := f.at(cell)
	if here == nil || here.goal {
		return ahead, false
	}
	best, cheapest := ahead, here.total
	for turn := range 4 {
		d := ahead.Turn(turn)
		if n := f.at(f.exit(Neighbour(cell, d))); n != nil && n.total+f.toll(cell, d) < cheapest {
			best, cheapest = d, n.total+f.toll(cell, d)
		}
	}
	return best, true
}

// Neighbour returns the cell next to cell along d.
func Neighbour(cell maps.Point, d game.Direction) maps.Point {
	step := d.Step(1)
	return maps.Point{X: cell.X + step.X, Y: cell.Y + step.Y}
}

// Distance returns the number of steps between two cells on an empty grid.
func Distance(a, b maps.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
