// Package maps holds the grid that a match is played on: its cells, its file
// formats, the checks that say whether it is playable, the generator and the
// built-in maps.
package maps

import "slices"

// The limits on a map's sides, and the side of the standard map, in cells.
const (
	MinSide      = 5
	MaxSide      = 255
	StandardSide = 21
)

// Point is a cell's column and row, counted from 0 at the top left.
type Point struct{ X, Y int }

// Map is a named grid of cells.
type Map struct {
	Name          string
	Width, Height int
	Cells         []Cell // Height rows of Width cells, from the top left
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
	return &c
}
