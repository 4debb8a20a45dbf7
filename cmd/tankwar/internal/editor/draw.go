package editor

import (
	"image"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

const (
	leastGridPx = 10   // the smallest cells that get a grid
	mostMarks   = 1000 // problems that are marked on the map
)

// Draw implements app.Painter.
func (s *screen) Draw(c *gfx.Canvas) {
	if s.tiles != s.TilesChanged { // They load in the background.
		s.tiles = s.TilesChanged
		s.picture.SetTiles(s.Tiles)
		s.preview.SetTiles(s.Tiles)
	}
	c.Fill(ui.Screen(), sprite.Ink)
	v := &s.view
	defer c.Unclip(c.Clip(v.Frame))
	c.Border(v.Bounds().Inset(-2), 2, sprite.Slate)
	s.picture.Draw(v.Frame, s.draft.Map(), v.Origin, v.CellPx, s.ticks)
	if !s.hideGrid && v.CellPx >= leastGridPx {
		s.drawGrid(c)
	}
	s.drawAxes(c)
	s.drawReview(c)
	s.drawCursor(c)
	s.drawScrollBars(c)
}

func (s *screen) drawGrid(c *gfx.Canvas) {
	v, color := &s.view, sprite.Ink.Alpha(0x28)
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
func (s *screen) drawAxes(c *gfx.Canvas) {
	b, color, symmetry := s.view.Bounds(), sprite.Cyan.Alpha(0xa0), s.brush.Symmetry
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

func (s *screen) drawReview(c *gfx.Canvas) {
	r := &s.review.result
	for _, m := range r.implied {
		if cell := s.view.Rect(m.at); cell.Dx() >= leastGridPx {
			color := sprite.Ink.Alpha(0x80)
			c.Border(cell.Inset(2), 1, color)
			c.Text(m.label, cell.Min.X+cell.Dx()/2+1, cell.Min.Y+(cell.Dy()-gfx.LineHeight)/2, gfx.Style{Color: color, Align: gfx.Centre})
		}
	}
	for _, p := range r.problems[:min(len(r.problems), mostMarks)] {
		ring, color := s.view.Rect(p.At).Inset(-4), severity(p.Fault)
		c.Fill(ring, color.Alpha(0x50))
		c.Border(ring.Inset(-2), 7, sprite.White)
		c.Border(ring, 3, color)
		// The badge is as large at any zoom, and stays in the frame beside a cell at its edge.
		badge := gfx.Rect(ring.Max.X-6, ring.Min.Y-16, 22, 22)
		if ring.Overlaps(s.view.Frame) {
			badge = badge.Add(image.Pt(min(0, s.view.Frame.Max.X-badge.Max.X), max(0, s.view.Frame.Min.Y-badge.Min.Y)))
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

func (s *screen) drawCursor(c *gfx.Canvas) {
	if !s.focus.onCanvas && s.byMouse {
		return
	}
	for i, p := range s.brush.Symmetry.Images(nil, s.draft.Map(), s.cursor) {
		color := sprite.Cyan
		if p == s.cursor {
			color = sprite.White
		}
		if i == 0 || p != s.cursor {
			r := s.view.Rect(p).Inset(-2)
			c.Border(r.Inset(-1), 4, sprite.Ink.Alpha(0xa0))
			c.Border(r, 2, color)
		}
	}
	// A shape is easier to get right with its size in sight.
	if from, ok := s.draft.Stroking(); ok && from != s.cursor && s.brush.Tool >= draft.Line && s.brush.Tool <= draft.Block {
		size := image.Rect(from.X, from.Y, s.cursor.X, s.cursor.Y).Size()
		at := s.view.Rect(s.cursor).Max
		c.Text(strconv.Itoa(size.X+1)+"×"+strconv.Itoa(size.Y+1),
			min(at.X+6, s.view.Frame.Max.X-56), min(at.Y, s.view.Frame.Max.Y-20), gfx.Style{Edge: gfx.Outline})
	}
}

// drawScrollBars shows which part of the map is in view, along each side that does not fit.
func (s *screen) drawScrollBars(c *gfx.Canvas) {
	const thickness = 6
	frame, all := s.view.Frame, s.view.Bounds()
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

// showPreview shows all of m in a well.
func (s *screen) showPreview(u *ui.UI, r image.Rectangle, m *maps.Map) {
	u.Well(r)
	if m == nil {
		return
	}
	px := max(1, min((r.Dx()-ui.Gap)/m.Width, (r.Dy()-ui.Gap)/m.Height))
	u.Paint(func(*gfx.Canvas) { s.preview.Draw(r, m, ui.Centred(r, px*m.Width, px*m.Height).Min, px, s.ticks) })
}
