package maps

import "slices"

// Mirrored returns c as it looks when a map is flipped left to right, top to
// bottom, or both, which is a half turn. Only a belt changes.
func (c Cell) Mirrored(leftRight, topBottom bool) Cell {
	switch {
	case leftRight && c == BeltEast:
		return BeltWest
	case leftRight && c == BeltWest:
		return BeltEast
	case topBottom && c == BeltNorth:
		return BeltSouth
	case topBottom && c == BeltSouth:
		return BeltNorth
	}
	return c
}

// flip is a reflection of a map, or with both parts a half turn.
type flip struct{ leftRight, topBottom bool }

var halfTurn = flip{true, true}

func (f flip) point(m *Map, p Point) Point {
	if f.leftRight {
		p.X = m.Width - 1 - p.X
	}
	if f.topBottom {
		p.Y = m.Height - 1 - p.Y
	}
	return p
}

func (f flip) cell(c Cell) Cell { return c.Mirrored(f.leftRight, f.topBottom) }

// keeps reports whether the map plays the same after the flip, marks aside.
func (f flip) keeps(m *Map) bool {
	ground := func(p Point) Cell {
		if c := m.At(p); c.Name() != "" {
			return c
		}
		return Ground
	}
	exits := m.exits()
	for p := range m.All() {
		if image := f.point(m, p); f.cell(ground(p)) != ground(image) || f.point(m, exits.of(p)) != exits.of(image) {
			return false
		}
	}
	return true
}

// symmetry returns the half turn or reflection that takes some starts to the others
// and leaves the ground as it is. If there is none, the result always reports false.
func (s *survey) symmetry(from, to []Point) func(Point) (Point, bool) {
	for _, f := range []flip{halfTurn, {leftRight: true}, {topBottom: true}} {
		misses := func(p Point) bool { return !slices.Contains(to, f.point(s.m, p)) }
		if !slices.ContainsFunc(from, misses) && f.keeps(s.m) {
			return func(p Point) (Point, bool) { return f.point(s.m, p), true }
		}
	}
	return func(p Point) (Point, bool) { return p, false }
}
