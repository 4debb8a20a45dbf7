package editor

import (
	"image"
	"slices"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
)

const (
	leastGridPx = 10   // the smallest cells that get a grid
	mostMarks   = 1000 // problems that are marked on the map
)

// painter draws the canvas: the map, and the marks that lie over it.
type painter struct {
	*gfx.Canvas

	of    *canvas
	scale int // of text
}

func (c painter) paint(pictures *pictures, found *review) {
	v := &c.of.view
	defer c.Unclip(c.Clip(v.Frame))
	c.Border(v.Bounds().Inset(-2), 2, sprite.Slate)
	pictures.main.Draw(v.Frame, c.of.doc.draft.Map(), v.Origin, v.CellPx, pictures.ticks)
	if !c.of.hideGrid && v.CellPx >= leastGridPx {
		c.drawGrid()
	}
	c.drawAxes()
	c.drawPartners(found.partners)
	c.drawReview(found)
	c.drawGoal()
	c.drawSelection(pictures)
	c.drawCursor()
	c.drawScrollBars()
}

func (c painter) drawGrid() {
	v, color := &c.of.view, sprite.Ink.Alpha(0x28)
	seen := v.Bounds().Intersect(v.Frame)
	first := v.Rect(v.Cell(seen.Min))
	for x := first.Max.X; x < seen.Max.X; x += v.CellPx {
		c.Fill(gfx.Rect(x, seen.Min.Y, 1, seen.Dy()), color)
	}
	for y := first.Max.Y; y < seen.Max.Y; y += v.CellPx {
		c.Fill(gfx.Rect(seen.Min.X, y, seen.Dx(), 1), color)
	}
}

// drawAxes shows what strokes are reflected in, or turned about.
func (c painter) drawAxes() {
	b, color, symmetry := c.of.view.Bounds(), sprite.Cyan.Alpha(0xa0), c.of.tools.brush.Symmetry
	if symmetry == draft.HalfTurn {
		b = ui.Centred(b, 16, 16)
	}
	if symmetry != draft.None && symmetry != draft.Flip {
		c.Fill(ui.Centred(b, 2, b.Dy()), color)
	}
	if symmetry != draft.None && symmetry != draft.Mirror {
		c.Fill(ui.Centred(b, b.Dx(), 2), color)
	}
}

// drawPartners joins each pair of teleporters by dots, and rings the two in the same colour.
func (c painter) drawPartners(pairs [][2]maps.Point) {
	const mostPairs, pitch = 32, 12 // px between dots
	for i, pair := range pairs {
		pointed := slices.Contains(pair[:], c.of.cursor)
		if i >= mostPairs && !pointed {
			continue
		}
		color, from, to := sprite.PlayerColor(i%game.MaxPlayers), c.of.view.Rect(pair[0]), c.of.view.Rect(pair[1])
		way, size := to.Min.Sub(from.Min), 3
		if pointed {
			size = 5
		}
		for n, dots := 1, max(way.X, -way.X, way.Y, -way.Y)/pitch; n < dots; n++ {
			if dot := ui.Centred(from.Add(way.Mul(n).Div(dots)), size, size); dot.In(c.of.view.Frame) && !dot.Overlaps(from) && !dot.Overlaps(to) {
				c.Fill(dot.Inset(-1), sprite.Ink)
				c.Fill(dot, color)
			}
		}
		for _, end := range [...]image.Rectangle{from, to} {
			c.Border(end.Inset(-2), 4, sprite.Ink)
			c.Border(end.Inset(-1), 2, color)
		}
	}
}

func (c painter) drawReview(r *review) {
	for _, m := range r.implied {
		if cell := c.of.view.Rect(m.at); cell.Dx() >= leastGridPx*c.scale {
			color := sprite.Ink.Alpha(0x80)
			c.Border(cell.Inset(2), 1, color)
			c.Text(m.label, cell.Min.X+cell.Dx()/2+1, cell.Min.Y+(cell.Dy()-gfx.LineHeight*c.scale)/2, gfx.Style{Color: color, Scale: c.scale, Align: gfx.Centre})
		}
	}
	for _, p := range r.problems[:min(len(r.problems), mostMarks)] {
		if p.Fault == maps.NoBase { // It is about no one cell.
			continue
		}
		ring, color := c.of.view.Rect(p.At).Inset(-4), severity(p.Fault)
		c.Fill(ring, color.Alpha(0x50))
		c.Border(ring.Inset(-2), 7, sprite.White)
		c.Border(ring, 3, color)
		// The badge is as large at any zoom, and stays in the frame beside a cell at its edge.
		badge := gfx.Rect(ring.Max.X-6, ring.Min.Y-16, 22, 22)
		if ring.Overlaps(c.of.view.Frame) {
			badge = badge.Add(image.Pt(min(0, c.of.view.Frame.Max.X-badge.Max.X), max(0, c.of.view.Frame.Min.Y-badge.Min.Y)))
		}
		c.Plate(badge, sprite.White)
		c.Frame(c.Sheet().Frame("ui.warn", 0), badge.Min.X+2, badge.Min.Y+2, 2, color)
	}
}

func severity(f maps.Fault) sprite.Color {
	if f.Fatal() {
		return sprite.Red
	}
	return sprite.Orange
}

// drawGoal marks the places in the list of waves, and the cursor while one is being chosen.
func (c painter) drawGoal() {
	mark := func(p maps.Point, color sprite.Color) image.Rectangle {
		r := c.of.view.Rect(p)
		c.Fill(r, sprite.Ink.Alpha(0xb0))
		c.Border(r.Inset(-2), 2, color)
		return r
	}
	star := func(p maps.Point) {
		icon := c.Sheet().Frame("ui.star", 0)
		c.Stretch(icon, ui.Centred(mark(p, sprite.Yellow), 2*icon.Dx(), 2*icon.Dy()), sprite.Yellow)
	}
	list := c.of.doc.draft.Waves()
	for _, group := range list.Placed() {
		drawEnemy(c.Canvas, group.Sort(), mark(group.Place, sprite.Red), 0)
	}
	if list.HasPlace() {
		star(list.Place)
	}
	if c.of.asking != nil {
		star(c.of.cursor)
	}
}

// drawSelection outlines the area that is selected, or is being, or shows the piece that the cursor holds.
func (c painter) drawSelection(pictures *pictures) {
	s, v := c.of.selection, &c.of.view
	area := s.area
	from, stroking := c.of.doc.draft.Stroking()
	if stroking && c.of.spanning {
		area = draft.Area(from, c.of.cursor)
	} else if s.pasting {
		area = s.piece.At(c.of.cursor)
	}
	if area.Empty() {
		return
	}
	r := image.Rectangle{Min: v.Rect(maps.Point(area.Min)).Min, Max: v.Rect(maps.Point(area.Max)).Min}
	if s.pasting && !stroking { // A stroke lays it on the map itself.
		s.piece.Grid.Biome = c.of.doc.draft.Map().Biome
		pictures.piece.Draw(v.Frame.Intersect(v.Bounds()), s.piece.Grid, r.Min, v.CellPx, pictures.ticks)
	}
	c.Fill(r, sprite.Cyan.Alpha(0x30))
	c.Border(r.Inset(-3), 4, sprite.Ink)
	c.Border(r.Inset(-2), 2, sprite.Cyan)
}

func (c painter) drawCursor() {
	if !c.of.focused && c.of.byMouse {
		return
	}
	for i, p := range c.of.tools.brush.Symmetry.Images(nil, c.of.doc.draft.Map(), c.of.cursor) {
		color := sprite.Cyan
		if p == c.of.cursor {
			color = sprite.White
		}
		if i == 0 || p != c.of.cursor {
			r := c.of.view.Rect(p).Inset(-2)
			c.Border(r.Inset(-1), 4, sprite.Ink.Alpha(0xa0))
			c.Border(r, 2, color)
		}
	}
	// A shape is easier to get right with its size in sight.
	tool := c.of.tools.brush.Tool
	if from, ok := c.of.doc.draft.Stroking(); ok && from != c.of.cursor && (tool >= draft.Line && tool <= draft.Block || c.of.spanning) {
		size := image.Rect(from.X, from.Y, c.of.cursor.X, c.of.cursor.Y).Size()
		at := c.of.view.Rect(c.of.cursor).Max
		c.Text(strconv.Itoa(size.X+1)+"×"+strconv.Itoa(size.Y+1),
			min(at.X+6, c.of.view.Frame.Max.X-56*c.scale), min(at.Y, c.of.view.Frame.Max.Y-20*c.scale), gfx.Style{Scale: c.scale, Edge: gfx.Outline})
	}
}

// drawScrollBars shows which part of the map is in view, along each side that does not fit.
func (c painter) drawScrollBars() {
	const thickness = 6
	frame, all := c.of.view.Frame, c.of.view.Bounds()
	seen := all.Intersect(frame).Sub(all.Min)
	bar := func(track, thumb image.Rectangle) {
		c.Fill(track, sprite.Ink.Alpha(0xc0))
		c.Fill(thumb.Add(track.Min).Inset(1), sprite.Silver)
	}
	if all.Dx() > frame.Dx() {
		bar(gfx.Rect(frame.Min.X, frame.Max.Y-thickness, frame.Dx(), thickness),
			image.Rect(seen.Min.X*frame.Dx()/all.Dx(), 0, seen.Max.X*frame.Dx()/all.Dx(), thickness))
	}
	if all.Dy() > frame.Dy() {
		bar(gfx.Rect(frame.Max.X-thickness, frame.Min.Y, thickness, frame.Dy()),
			image.Rect(0, seen.Min.Y*frame.Dy()/all.Dy(), thickness, seen.Max.Y*frame.Dy()/all.Dy()))
	}
}
