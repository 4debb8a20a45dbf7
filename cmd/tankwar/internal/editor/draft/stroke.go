package draft

import (
	"slices"

	"tankwar/maps"
)

// Tool is a way to draw.
type Tool uint8

// The tools.
const (
	Pencil Tool = iota
	Line
	Rectangle // its outline
	Block     // a filled rectangle
	Fill
	Picker // draws nothing: it chooses the cell that the others draw
	Eraser
	Select // draws nothing: its stroke spans an area to copy or cut

	NumTools = iota
)

// String returns the tool's name in lower case.
func (t Tool) String() string {
	return [...]string{"pencil", "line", "rectangle", "block", "fill", "picker", "eraser", "select"}[t]
}

// Brush is what a stroke draws, and how.
type Brush struct {
	Tool     Tool
	Cell     maps.Cell
	Symmetry Symmetry
}

// stroke is a press that has not yet been let go. It draws on the map itself,
// so that what the player sees meanwhile is what they will get.
type stroke struct {
	Brush
	first, last maps.Point
	before      []maps.Cell
	second      bool   // it moves a start's second mark
	piece       *Piece // that it pastes, if any
}

// Begin starts a stroke at p. All of it, up to End, is one step.
func (d *Draft) Begin(b Brush, p maps.Point) { d.begin(b, p, false) }

// BeginSecond is Begin, but a start is drawn as its second mark, which is for the player eight seats on.
func (d *Draft) BeginSecond(b Brush, p maps.Point) { d.begin(b, p, true) }

func (d *Draft) begin(b Brush, p maps.Point, second bool) {
	d.End()
	if b.Tool == Picker || !d.m.Contains(p) {
		return
	}
	if b.Tool == Eraser {
		b.Tool, b.Cell = Pencil, maps.Ground
	}
	d.stroke = &stroke{Brush: b, first: p, last: p, before: slices.Clone(d.m.Cells), second: second}
	d.draw(p)
}

// Stroking reports whether a stroke has begun and not ended, and where it began.
func (d *Draft) Stroking() (from maps.Point, ok bool) {
	if d.stroke == nil {
		return maps.Point{}, false
	}
	return d.stroke.first, true
}

// Drag takes the stroke on to p, or to the nearest cell of the map.
func (d *Draft) Drag(p maps.Point) {
	if p = Clamp(d.m, p); d.stroke != nil && p != d.stroke.last {
		d.draw(p)
	}
}

// Clamp returns the cell of m that is nearest to p.
func Clamp(m *maps.Map, p maps.Point) maps.Point {
	return maps.Point{X: min(max(p.X, 0), m.Width-1), Y: min(max(p.Y, 0), m.Height-1)}
}

// End finishes the stroke, if there is one. One that changed nothing is no step.
func (d *Draft) End() {
	if d.stroke == nil {
		return
	}
	var s step
	for i, c := range d.stroke.before {
		if d.m.Cells[i] != c {
			s.places, s.cells = append(s.places, int32(i)), append(s.cells, c)
		}
	}
	if d.stroke = nil; len(s.places) > 0 {
		d.record(s)
	}
}

// Cancel drops the stroke, if there is one, and all that it drew.
func (d *Draft) Cancel() {
	if d.stroke != nil {
		copy(d.m.Cells, d.stroke.before)
		d.stroke = nil
		d.revision++
	}
}

func (d *Draft) draw(p maps.Point) {
	s := d.stroke
	if s.Tool != Pencil || s.Cell.IsStart() || s.piece != nil {
		copy(d.m.Cells, s.before)
	}
	switch {
	case s.Tool == Select:
	case s.piece != nil:
		d.paste(p)
	case s.Cell.IsStart():
		d.moveStart(p)
	default:
		var images []maps.Point
		for _, q := range s.shape(d.m, p) {
			images = s.Symmetry.Images(images[:0], d.m, q)
			for _, image := range images {
				d.m.Set(image, s.Cell.Mirrored(image.X != q.X, image.Y != q.Y))
			}
		}
	}
	s.last = p
	d.revision++
}

func (s *stroke) shape(m *maps.Map, to maps.Point) []maps.Point {
	switch s.Tool {
	case Line:
		return line(s.first, to)
	case Rectangle, Block:
		return rectangle(s.first, to, s.Tool == Block)
	case Fill:
		return area(m, to)
	}
	return line(s.last, to) // A quick hand skips cells between two ticks.
}

// moveStart puts the stroke's start at p, whatever the tool, and takes it from
// where it was: a map has two of each at most. Its images get other players' numbers,
// the first of them that of the opposite player.
func (d *Draft) moveStart(p maps.Point) {
	images := d.stroke.Symmetry.Images(nil, d.m, p)
	for i, image := range images {
		if slices.Index(images, image) < i {
			continue
		}
		start := maps.FirstStart + ((d.stroke.Cell - maps.FirstStart) ^ maps.Cell(i))
		var marks []int
		for place, c := range d.m.Cells {
			if c == start {
				marks = append(marks, place)
			}
		}
		stays := 1 // the mark that is not being moved
		if d.stroke.second {
			stays = 0
		}
		for n, place := range marks {
			if n != stays {
				d.m.Cells[place] = maps.Ground
			}
		}
		d.m.Set(image, start)
	}
}
