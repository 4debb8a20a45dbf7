package maps

import (
	"iter"
	"math/rand/v2"
	"strings"
)

// canvas is a map that is being generated. A style paints all of it, and applySymmetry
// then makes it symmetric. Whatever falls off the edge is dropped, so that a
// style need not mind small maps. There is no floating point here, which would
// round differently on some processors.
type canvas struct {
	*Map
	rng    *rand.Rand
	versus bool // the bottom mirrors the top, as well as the right the left
}

// box is a rectangle of cells that includes all four of its edges.
type box struct{ left, top, right, bottom int }

func around(p Point, reach int) box { return box{p.X, p.Y, p.X, p.Y}.inset(-reach) }

func (b box) inset(n int) box { return box{b.left + n, b.top + n, b.right - n, b.bottom - n} }
func (b box) width() int      { return b.right - b.left + 1 }
func (b box) height() int     { return b.bottom - b.top + 1 }
func (b box) side() int       { return min(b.width(), b.height()) }

// core returns the one, two or four cells in the middle.
func (b box) core() box {
	x, y := (b.width()-1)/2, (b.height()-1)/2
	return box{b.left + x, b.top + y, b.right - x, b.bottom - y}
}

func (b box) corners() [4]Point {
	return [4]Point{{b.left, b.top}, {b.right, b.top}, {b.right, b.bottom}, {b.left, b.bottom}}
}

func (b box) points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for i := range max(b.width(), 0) * max(b.height(), 0) {
			if !yield(Point{b.left + i%b.width(), b.top + i/b.width()}) {
				return
			}
		}
	}
}

// plots divides b into boxes of about that size, symmetrically.
func (b box) plots(width, height int) []box {
	var plots []box
	xs, ys := cutPoints(b.width(), width), cutPoints(b.height(), height)
	for j := range len(ys) - 1 {
		for i := range len(xs) - 1 {
			plots = append(plots, box{b.left + xs[i], b.top + ys[j], b.left + xs[i+1] - 1, b.top + ys[j+1] - 1})
		}
	}
	return plots
}

// cutPoints returns where to cut length into an odd number of parts of about size,
// so that one of them lies across the mirror line.
func cutPoints(length, size int) []int {
	parts := length/size/2*2 + 1
	at := make([]int, parts+1)
	for i := range parts/2 + 1 {
		at[i] = (i*length + parts/2) / parts
		at[parts-i] = length - at[i]
	}
	return at
}

func (c *canvas) bounds() box { return box{0, 0, c.Width - 1, c.Height - 1} }

// between returns a number from low to high, both included.
func (c *canvas) between(low, high int) int { return low + c.rng.IntN(max(high-low, 0)+1) }

func (c *canvas) oneIn(n int) bool { return c.rng.IntN(n) == 0 }

func pick[T any](c *canvas, from ...T) T { return from[c.rng.IntN(len(from))] }

func (c *canvas) holds(p Point, cell Cell) bool { return c.Contains(p) && c.At(p) == cell }

func (c *canvas) put(cell Cell, places ...Point) {
	for _, p := range places {
		if c.Contains(p) {
			c.Set(p, cell)
		}
	}
}

func (c *canvas) fill(b box, cell Cell) {
	for p := range b.points() {
		c.put(cell, p)
	}
}

// swap changes one kind of cell to another inside b.
func (c *canvas) swap(b box, from, to Cell) {
	for p := range b.points() {
		if c.holds(p, from) {
			c.Set(p, to)
		}
	}
}

// ring paints the edge of b and clears its inside.
func (c *canvas) ring(b box, cell Cell) {
	c.fill(b, cell)
	c.fill(b.inset(1), Ground)
}

func (c *canvas) putCorners(b box, cell Cell) {
	corners := b.corners()
	c.put(cell, corners[:]...)
}

// stamp draws a pattern, turned and flipped at random, in the middle of b if
// all the cells there are plain ground. The pattern is rows of a text map with
// spaces between them.
func (c *canvas) stamp(b box, pattern string) {
	rows := strings.Fields(pattern)
	size := Point{len(rows[0]), len(rows)}
	flipX, flipY, turn := c.oneIn(2), c.oneIn(2), c.oneIn(2)
	if turn {
		size.X, size.Y = size.Y, size.X
	}
	left, top := b.left+(b.width()-size.X)/2, b.top+(b.height()-size.Y)/2
	area := box{left, top, left + size.X - 1, top + size.Y - 1}
	for p := range area.points() {
		if !c.holds(p, Ground) {
			return
		}
	}
	for p := range area.points() {
		x, y := p.X-area.left, p.Y-area.top
		if flipX {
			x = area.right - p.X
		}
		if flipY {
			y = area.bottom - p.Y
		}
		if turn {
			x, y = y, x
		}
		cell, _ := cellFor(rune(rows[y][x]))
		c.Set(p, cell)
	}
}

// reflections returns p and the places that mirror it.
func (c *canvas) reflections(p Point) []Point {
	x, y := c.Width-1-p.X, c.Height-1-p.Y
	if c.versus {
		return []Point{p, {x, p.Y}, {p.X, y}, {x, y}}
	}
	return []Point{p, {x, p.Y}}
}

// applySymmetry copies the left half, or in versus the top left quarter, over its reflections.
func (c *canvas) applySymmetry() {
	for p := range c.bounds().points() {
		c.put(c.At(p), c.reflections(p)...)
	}
}
