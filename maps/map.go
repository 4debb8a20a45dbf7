// Package maps holds the grid that a match is played on: its cells, its file
// formats, the checks that say whether it is playable, the generator and the
// built-in maps.
package maps

import (
	"iter"
	"slices"

	"tankwar/maps/cause"
)

// The limits on a map's sides, and the side of the standard map, in cells.
const (
	MinSide      = 5
	MaxSide      = 255
	StandardSide = 21
)

// Point is a cell's column and row, counted from 0 at the top left.
type Point struct{ X, Y int }

func (p Point) plus(q Point) Point  { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// steps returns the number of moves from p to q on open ground.
func (p Point) steps(q Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

func (p Point) squaredDistance(q Point) int { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }

// nearest returns the first of the places that lies nearest p, as the crow flies.
func (p Point) nearest(places []Point) Point {
	return slices.MinFunc(places, func(a, b Point) int { return p.squaredDistance(a) - p.squaredDistance(b) })
}

func abs(n int) int { return max(n, -n) }

// directions returns the steps to a cell's four neighbours, clockwise from north.
func directions() [4]Point { return [4]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} }

// Map is a named grid of cells.
type Map struct {
	Name          string
	Width, Height int
	Cells         []Cell // Height rows of Width cells, from the top left

	// Notes are a text file's comments and its "key: value" lines other than
	// the name and the biome, a line each, kept so that saving the map again loses none.
	Notes []string

	Biome Biome

	// Random says that the map was chosen as "any random map", so that a rematch
	// takes a new one: see Reroll. Generate does not set it, and no file keeps it.
	Random bool
}

// New returns a map of open ground.
func New(width, height int) *Map {
	return &Map{Width: width, Height: height, Cells: slices.Repeat([]Cell{Ground}, width*height)}
}

// Contains reports whether p lies on the map.
func (m *Map) Contains(p Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < m.Width && p.Y < m.Height
}

// At returns the cell at p, which must lie on the map.
func (m *Map) At(p Point) Cell { return m.Cells[p.Y*m.Width+p.X] }

// Set replaces the cell at p, which must lie on the map.
func (m *Map) Set(p Point, c Cell) { m.Cells[p.Y*m.Width+p.X] = c }

// Clone returns a copy that shares nothing with m.
func (m *Map) Clone() *Map {
	c := *m
	c.Cells = slices.Clone(m.Cells)
	c.Notes = slices.Clone(m.Notes)
	return &c
}

// All yields every cell with its place, row by row.
func (m *Map) All() iter.Seq2[Point, Cell] {
	return func(yield func(Point, Cell) bool) {
		for y := range m.Height {
			for x, c := range m.Cells[y*m.Width : (y+1)*m.Width] {
				if !yield(Point{x, y}, c) {
					return
				}
			}
		}
	}
}

// Bases returns the places of the map's bases, row by row.
func (m *Map) Bases() []Point { return m.find(Base) }

func (m *Map) find(want Cell) []Point {
	var found []Point
	for i, c := range m.Cells {
		if c == want {
			found = append(found, m.point(i))
		}
	}
	return found
}

func (m *Map) centre() Point     { return Point{m.Width / 2, m.Height / 2} }
func (m *Map) index(p Point) int { return p.Y*m.Width + p.X }
func (m *Map) point(i int) Point { return Point{i % m.Width, i / m.Width} }

func checkSize(width, height int) error {
	if min(width, height) < MinSide || max(width, height) > MaxSide {
		return cause.Errorf("map_size", "the map is %d×%d, but each side must be %d to %d cells", width, height, MinSide, MaxSide)
	}
	return nil
}

// validate refuses a Map whose fields, which anyone can set, do not agree.
func (m *Map) validate() error {
	if err := checkSize(m.Width, m.Height); err != nil {
		return err
	}
	if len(m.Cells) != m.Width*m.Height {
		return cause.Errorf("map_count", "the map is %d×%d but holds %d cells", m.Width, m.Height, len(m.Cells))
	}
	return nil
}
