package game

import (
	"sort"

	"tankwar/maps"
)

// The scale of the world.
const (
	TicksPerSecond = 60
	CellSize       = 40 // px
	TankRadius     = 19 // px, so that a tank fits a lane one cell wide

	// Margin is how far outside the map, in px, a flyer or its shot may be.
	// Every position in a View lies within the map grown by Margin on each side.
	Margin = 88

	halfCell = CellSize / 2
)

// Point is a position or an offset in pixels. X grows east and Y south.
type Point struct{ X, Y int }

// Centre returns the middle of a cell.
func Centre(cell maps.Point) Point {
	return Point{cell.X*CellSize + halfCell, cell.Y*CellSize + halfCell}
}

// Cell returns the cell that holds p, which must lie on the map.
func (p Point) Cell() maps.Point { return maps.Point{X: p.X / CellSize, Y: p.Y / CellSize} }

// CellToward is Cell, except that a point on a border belongs to the cell that
// lies along way. Cell always takes the one to the south and east, which would
// favour one side of a symmetric map.
func (p Point) CellToward(way Point) maps.Point {
	return p.Add(Point{min(sign(way.X), 0), min(sign(way.Y), 0)}).Cell()
}

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Dot returns the dot product of p and q.
func (p Point) Dot(q Point) int { return p.X*q.X + p.Y*q.Y }

// Within reports whether p and q are less than distance px apart.
func (p Point) Within(q Point, distance int) bool {
	d := p.Sub(q)
	return d.Dot(d) < distance*distance
}

// length returns the length of p, rounded up.
func (p Point) length() int {
	return sort.Search(abs(p.X)+abs(p.Y), func(n int) bool { return n*n >= p.Dot(p) })
}

// Direction is one of the four ways that a tank can face, in clockwise order.
type Direction uint8

// The directions.
const (
	North Direction = iota
	East
	South
	West
)

var steps = [4]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// Step returns the offset of distance px along d.
func (d Direction) Step(distance int) Point {
	s := steps[d&3]
	return Point{s.X * distance, s.Y * distance}
}

// Turn returns d after so many quarter turns clockwise; negative ones go the other way.
func (d Direction) Turn(quarters int) Direction { return Direction((int(d) + quarters) & 3) }

// Key returns the key that drives a tank along d.
func (d Direction) Key() Input { return [4]Input{KeyUp, KeyRight, KeyDown, KeyLeft}[d&3] }

func abs(n int) int { return max(n, -n) }

// Heading returns the direction that the offset p mostly points in.
func (p Point) Heading() Direction {
	switch {
	case abs(p.X) > abs(p.Y) && p.X > 0:
		return East
	case abs(p.X) > abs(p.Y):
		return West
	case p.Y > 0:
		return South
	}
	return North
}

func cornerOf(cell maps.Point) Point { return Point{cell.X * CellSize, cell.Y * CellSize} }
