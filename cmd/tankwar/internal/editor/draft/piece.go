package draft

import (
	"image"
	"slices"

	"tankwar/maps"
)

// Area returns the cells of the rectangle with those two corners.
func Area(a, b maps.Point) image.Rectangle {
	r := image.Rect(a.X, a.Y, b.X, b.Y)
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

// Whole returns the area of all of m.
func Whole(m *maps.Map) image.Rectangle { return image.Rect(0, 0, m.Width, m.Height) }

// Piece is a copy of a part of a map.
type Piece struct {
	Grid *maps.Map // which may be smaller than any map that can be played

	starts map[maps.Cell]int // how often the map that it came from marked each
}

func countStarts(m *maps.Map) map[maps.Cell]int {
	counts := map[maps.Cell]int{}
	for _, c := range m.Cells {
		if c.IsStart() {
			counts[c]++
		}
	}
	return counts
}

// Copy returns the cells of an area, which must lie on the map and not be empty.
func (d *Draft) Copy(area image.Rectangle) *Piece {
	grid := &maps.Map{Width: area.Dx(), Height: area.Dy()}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		grid.Cells = append(grid.Cells, d.m.Cells[y*d.m.Width:][area.Min.X:area.Max.X]...)
	}
	return &Piece{grid, countStarts(d.m)}
}

// Clear makes a step of turning an area to ground.
func (d *Draft) Clear(area image.Rectangle) {
	d.Begin(Brush{Tool: Block, Cell: maps.Ground}, maps.Point(area.Min))
	d.Drag(maps.Point(area.Max.Sub(image.Pt(1, 1))))
	d.End()
}

// At returns the area that the piece covers when it is held by its middle at p.
func (piece *Piece) At(p maps.Point) image.Rectangle {
	return Whole(piece.Grid).Add(image.Point(p)).Sub(image.Pt(piece.Grid.Width/2, piece.Grid.Height/2))
}

// BeginPaste starts a stroke that holds a piece at p, and lays it wherever it ends.
func (d *Draft) BeginPaste(piece *Piece, symmetry Symmetry, p maps.Point) {
	d.End()
	d.stroke = &stroke{Brush: Brush{Symmetry: symmetry}, piece: piece, first: p, before: slices.Clone(d.m.Cells)}
	d.draw(p)
}

// paste lays the stroke's piece and its images, but for what is off the map. A start is
// laid only while the map has fewer of it than the piece's had: so a cut moves it, and a copy does not double it.
func (d *Draft) paste(at maps.Point) {
	s := d.stroke
	corner := s.piece.At(at).Min
	var images []maps.Point
	eachCell := func(do func(p maps.Point, c maps.Cell)) {
		for p, c := range s.piece.Grid.All() {
			if p = maps.Point(image.Point(p).Add(corner)); d.m.Contains(p) {
				do(p, c)
			}
		}
	}
	lay := func(p maps.Point, c maps.Cell) {
		if c.IsStart() {
			c = maps.Ground
		}
		d.m.Set(p, c)
	}
	eachCell(func(p maps.Point, c maps.Cell) {
		images = s.Symmetry.Images(images[:0], d.m, p)
		for _, q := range images[1:] {
			lay(q, c.Mirrored(q.X != p.X, q.Y != p.Y))
		}
	})
	eachCell(lay) // over its images, where they meet
	marked := countStarts(d.m)
	eachCell(func(p maps.Point, c maps.Cell) {
		if marked[c] < s.piece.starts[c] {
			marked[c]++
			d.m.Set(p, c)
		}
	})
}
