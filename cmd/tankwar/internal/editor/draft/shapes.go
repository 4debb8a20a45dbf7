package draft

import (
	"math"

	"tankwar/maps"
)

// Symmetry says where else a stroke is drawn.
type Symmetry uint8

// The symmetries.
const (
	None     Symmetry = iota
	Mirror            // left and right
	Flip              // top and bottom
	HalfTurn          // about the middle, which is fair to two teams
	FourWay           // left and right, top and bottom

	NumSymmetries = iota
)

// String returns the symmetry's name in lower case.
func (s Symmetry) String() string { return [...]string{"none", "mirror", "flip", "turn", "four"}[s] }

// Images appends to dst the place p and those that correspond to it on m.
// On an axis, some are the same.
func (s Symmetry) Images(dst []maps.Point, m *maps.Map, p maps.Point) []maps.Point {
	turned := maps.Point{X: m.Width - 1 - p.X, Y: m.Height - 1 - p.Y}
	mirrored, flipped := maps.Point{X: turned.X, Y: p.Y}, maps.Point{X: p.X, Y: turned.Y}
	switch s {
	case Mirror:
		return append(dst, p, mirrored)
	case Flip:
		return append(dst, p, flipped)
	case HalfTurn:
		return append(dst, p, turned)
	case FourWay:
		return append(dst, p, turned, mirrored, flipped)
	}
	return append(dst, p)
}

func line(a, b maps.Point) []maps.Point {
	dx, dy := b.X-a.X, b.Y-a.Y
	steps := max(dx, -dx, dy, -dy)
	points := []maps.Point{a}
	for i := 1; i <= steps; i++ {
		along := func(d int) int { return int(math.Round(float64(d*i) / float64(steps))) }
		points = append(points, maps.Point{X: a.X + along(dx), Y: a.Y + along(dy)})
	}
	return points
}

func rectangle(a, b maps.Point, filled bool) []maps.Point {
	var points []maps.Point
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			if filled || x == a.X || x == b.X || y == a.Y || y == b.Y {
				points = append(points, maps.Point{X: x, Y: y})
			}
		}
	}
	return points
}

// area returns the cells like the one at p that join it by their sides.
func area(m *maps.Map, p maps.Point) []maps.Point {
	seen := make([]bool, len(m.Cells))
	seen[p.Y*m.Width+p.X] = true
	points := []maps.Point{p}
	for i := 0; i < len(points); i++ {
		x, y := points[i].X, points[i].Y
		for _, q := range [...]maps.Point{{X: x - 1, Y: y}, {X: x + 1, Y: y}, {X: x, Y: y - 1}, {X: x, Y: y + 1}} {
			if m.Contains(q) && m.At(q) == m.At(p) && !seen[q.Y*m.Width+q.X] {
				seen[q.Y*m.Width+q.X] = true
				points = append(points, q)
			}
		}
	}
	return points
}
