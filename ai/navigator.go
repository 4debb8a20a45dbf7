package ai

import (
	"tankwar/ai/path"
	"tankwar/game"
	"tankwar/maps"
)

// What it costs to cross a cell.
const (
	groundCost = 1
	wallCost   = 4  // it must be shot through
	crowdCost  = 8  // another tank is in it, close by
	ownWall    = 60 // it shelters the tank's own base
	unsafeCost = 12 // it lies outside the safe zone, or soon will
)

const (
	crowdReach = 3 * game.CellSize // px: a tank farther off will have moved by the time we get there
	digReach   = 2 * game.CellSize // px ahead at which a wall on the route is shot
)

// navigator steers a tank along a cost field. It builds each new field beside the
// one in use, within a budget of cells a tick, so the tank never waits for a search.
type navigator struct {
	*scene
	current, next *path.Field
	building      bool
	budget        int // cells a tick
	slack         int // px from a cell's centre line at which a turn may begin
	crowd         []maps.Point
}

// progress is what a navigator has to say about the way from the tank's cell.
type progress uint8

const (
	driving progress = iota
	arrived
	lost // there is no route, or none is known yet
)

func newNavigator(s *scene, budget, slack int) *navigator {
	n := &navigator{scene: s, budget: budget, slack: slack, crowd: make([]maps.Point, 0, game.MaxTanks)}
	n.current = path.NewField(s.rules.Width, s.rules.Height, n.cost)
	n.next = path.NewField(s.rules.Width, s.rules.Height, n.cost)
	return n
}

func (n *navigator) cost(cell maps.Point) int {
	cost := groundCost
	if c := n.terrain.At(cell).Cell; c.StopsTanks() {
		if !n.canBreak(c) {
			return path.Blocked
		}
		cost = wallCost
		for _, b := range n.rules.Bases {
			if b.Team == n.team() && abs(b.X-cell.X) <= 2 && abs(b.Y-cell.Y) <= 2 {
				cost = ownWall
			}
		}
	}
	if !n.staysSafe(cell) {
		cost += unsafeCost
	}
	for _, taken := range n.crowd {
		if taken == cell {
			cost += crowdCost
		}
	}
	return cost
}

// plan starts a new field, by flood fill or by A*, and returns it for the caller to add goals.
func (n *navigator) plan(flood bool) *path.Field {
	n.crowd = n.crowd[:0]
	for slot := range n.view.Tanks {
		other := &n.view.Tanks[slot]
		friend := n.rules.TeamOf(slot) == n.team()
		// A friend on the ground is in the way, and so is a foe in the air; a foe on the ground can be shot.
		if other.Life == game.Alive && slot != n.slot && friend != other.Flying && other.Pos.Within(n.me.Pos, crowdReach) {
			n.crowd = append(n.crowd, other.Cell())
		}
	}
	if n.building = true; flood {
		n.next.Flood()
	} else {
		n.next.Search(n.me.Cell())
	}
	return n.next
}

// forget drops both fields.
func (n *navigator) forget() {
	n.current.Flood()
	n.building = false
}

// steer spends this tick's budget, and returns the way to drive and whether a wall must be shot there.
func (n *navigator) steer() (d game.Direction, dig bool, p progress) {
	cell := n.me.Cell()
	if n.building && n.next.Grow(cell, n.budget) != path.Searching {
		n.current, n.next, n.building = n.next, n.current, false
	}
	if n.current.Grow(cell, n.budget) != path.Found {
		return n.me.Facing, false, lost
	}
	d, onward := n.current.Next(cell, n.me.Facing)
	next := path.Neighbour(cell, d)

	// Get onto the centre line before turning, so as not to cut the corner.
	toCentre := game.Centre(cell).Sub(n.me.Pos)
	if onward {
		toCentre = toCentre.Sub(d.Step(toCentre.Dot(d.Step(1))))
	}
	if max(abs(toCentre.X), abs(toCentre.Y)) > n.slack {
		d, next = toCentre.Heading(), cell
	} else if !onward {
		return n.me.Facing, false, arrived
	}
	wall := n.wallInLine(d, digReach)
	return d, n.canBreak(wall.cell) && n.terrain.Contains(wall.at.Cell()) && (wall.at.Cell() == cell || wall.at.Cell() == next), driving
}
