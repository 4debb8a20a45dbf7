package game

import (
	"iter"

	"tankwar/maps"
)

// box is a rectangle that includes its edges. It may be as thin as a line or a
// point, so one distance test serves a circle at rest and a circle swept along an axis.
type box struct{ min, max Point }

func boxAt(p Point) box { return box{p, p} }

func boxBetween(p, q Point) box {
	return box{Point{min(p.X, q.X), min(p.Y, q.Y)}, Point{max(p.X, q.X), max(p.Y, q.Y)}}
}

func square(corner Point, side int) box { return box{corner, corner.Add(Point{side, side})} }

// within reports whether b and c are less than distance px apart.
func (b box) within(c box, distance int) bool {
	dx := max(b.min.X-c.max.X, c.min.X-b.max.X, 0)
	dy := max(b.min.Y-c.max.Y, c.min.Y-b.max.Y, 0)
	return dx*dx+dy*dy < distance*distance
}

// stopper chooses the cells that stop tanks, or those that stop shots.
type stopper bool

const (
	tankStoppers stopper = false
	shotStoppers stopper = true
)

func (s stopper) has(c maps.Cell) bool {
	if s == shotStoppers {
		return c.StopsShots()
	}
	return c.StopsTanks()
}

// encloses reports whether a circle stays on the map wherever in path its centre is.
func (t *Terrain) encloses(path box, radius int) bool {
	return path.min.X >= radius && path.min.Y >= radius &&
		path.max.X+radius <= t.width*CellSize && path.max.Y+radius <= t.height*CellSize
}

// clear reports whether a circle, wherever in path its centre is, stays on the
// map and touches none of the given kinds of cell.
func (t *Terrain) clear(path box, radius int, stoppers stopper) bool {
	if !t.encloses(path, radius) {
		return false
	}
	first := Point{path.min.X - radius, path.min.Y - radius}.Cell()
	last := Point{path.max.X + radius - 1, path.max.Y + radius - 1}.Cell()
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			tile := t.tiles[y*t.width+x]
			if stoppers.has(tile.Cell) && tile.touches(Point{x * CellSize, y * CellSize}, path, radius) {
				return false
			}
		}
	}
	return true
}

// cellsNear yields the cells of the map that lie within a square of so many px round p.
func (t *Terrain) cellsNear(p Point, reach int) iter.Seq[maps.Point] {
	return func(yield func(maps.Point) bool) {
		for y := max(p.Y-reach, 0) / CellSize; y <= min((p.Y+reach)/CellSize, t.height-1); y++ {
			for x := max(p.X-reach, 0) / CellSize; x <= min((p.X+reach)/CellSize, t.width-1); x++ {
				if !yield(maps.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// touches reports whether the circle meets what is left of the tile at corner.
func (tile Tile) touches(corner Point, path box, radius int) bool {
	if tile.Broken == 0 || tile.Cell == maps.Base {
		return path.within(square(corner, CellSize), radius)
	}
	for i := range 4 {
		quarter := square(corner.Add(Point{i & 1 * halfCell, i >> 1 * halfCell}), halfCell)
		if tile.Broken>>i&1 == 0 && path.within(quarter, radius) {
			return true
		}
	}
	return false
}

// Cell returns the cell under the tank's centre. On a border, that is the cell ahead or to its right.
func (tank *Tank) Cell() maps.Point { return tank.Pos.Add(leans[tank.Facing&3]).Cell() }

// leans moves a point on a border into the cell ahead or to the right, for each way of facing.
var leans = [4]Point{North: {0, -1}, East: {0, 0}, South: {-1, 0}, West: {-1, -1}}

// Solid reports whether the tank takes up room on the ground.
func (tank *Tank) Solid() bool { return tank.Life == Alive && !tank.Flying }

// bulk returns the px between centres at which the tank stops a driven one.
func (tank *Tank) bulk() int { return max(tank.Radius, TankRadius) + TankRadius }

// fits reports whether the tank in a slot could stand at p. One that a unit has run over may drive out from under it any way, so that it is never pinned.
func (v *View) fits(t *Terrain, slot int, p Point) bool {
	if !t.clear(boxAt(p), TankRadius, tankStoppers) {
		return false
	}
	for i := range v.Tanks {
		if other := &v.Tanks[i]; other.Pos.Within(p, other.bulk()) && other.Solid() && i != slot {
			if me := &v.Tanks[slot]; me.Life != Alive || !other.Pos.Within(me.Pos, other.bulk()) {
				return false
			}
		}
	}
	return true
}
