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
	barrelCost = 16 // it must be shot from a distance
	crowdCost  = 8  // another tank is in it, close by
	unitCost   = 40 // a turret or a boss stands on it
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
	heavy         []obstacle
	mines         func(to []maps.Point) []maps.Point // if set, appends the cells to keep out of
}

// progress is what a navigator has to say about the way from the tank's cell.
type progress uint8

const (
	driving progress = iota
	arrived
	lost // there is no route, or none is known yet
)

func newNavigator(s *scene, budget, slack int) *navigator {
	n := &navigator{scene: s, budget: budget, slack: slack, crowd: make([]maps.Point, 0, 3*game.MaxTanks), heavy: make([]obstacle, 0, game.MaxEnemies)}
	n.current = path.NewField(s.rules.Width, s.rules.Height, n.cost)
	n.next = path.NewField(s.rules.Width, s.rules.Height, n.cost)
	if s.rules.LastCell != 0 {
		n.current.SetWays(n)
		n.next.SetWays(n)
	}
	return n
}

// Exit implements path.Ways.
func (n *navigator) Exit(cell maps.Point) maps.Point { return n.terrain.Exit(cell) }

// Toll implements path.Ways: a belt is slow against its run, and awkward across it.
func (n *navigator) Toll(cell maps.Point, d game.Direction) int {
	carries := game.Point(n.terrain.At(cell).Cell.Object().Carries)
	if carries == (game.Point{}) {
		return 0
	}
	return 1 - carries.Dot(d.Step(1))
}

func (n *navigator) cost(cell maps.Point) int {
	cost := groundCost
	if c := n.terrain.At(cell).Cell; c.StopsTanks() {
		if !n.canBreak(c) {
			return path.Blocked
		}
		if cost = wallCost; c.Object().Explodes {
			cost = barrelCost
		}
		for _, b := range n.rules.Bases {
			if b.Team == n.team() && abs(b.X-cell.X) <= 2 && abs(b.Y-cell.Y) <= 2 {
				cost = ownWall
			}
		}
	}
	if !n.staysSafe(cell) {
		cost += unsafeCost
	}
	cost += n.exposure(cell)
	if n.underUnit(cell) {
		cost += unitCost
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
	n.findHeavy()
	n.crowd = n.crowd[:0]
	for slot := range n.view.Tanks {
		other := &n.view.Tanks[slot]
		friend := n.rules.TeamOf(slot) == n.team()
		// A friend on the ground is in the way, and so is a foe in the air; a foe on the ground can be shot.
		if other.Life == game.Alive && slot != n.slot && friend != other.Flying && other.Pos.Within(n.me.Pos, crowdReach) {
			n.crowd = append(n.crowd, other.Cell())
		}
	}
	if n.mines != nil {
		n.crowd = n.mines(n.crowd)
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
	slack := n.slack
	if n.terrain.At(cell).Cell.Object().Carries != (maps.Point{}) {
		slack = quarter // a belt would undo the lining up
	}
	if max(abs(toCentre.X), abs(toCentre.Y)) > slack {
		d, next = toCentre.Heading(), cell
	} else if !onward {
		return n.me.Facing, false, arrived
	}
	wall := n.wallInLine(d, digReach)
	if wall.cell.Object().Explodes && wall.at.Cell() == path.Neighbour(next, d) {
		onward, _ := n.current.Next(next, d)
		return d, onward == d, driving // while it is still out of the blast
	}
	return d, n.canBreak(wall.cell) && n.terrain.Contains(wall.at.Cell()) && (wall.at.Cell() == cell || wall.at.Cell() == next), driving
}
