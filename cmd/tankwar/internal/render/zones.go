package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

// zoneRect returns where a zone lies on a picture of the whole map.
func zoneRect(z game.Zone, whole image.Rectangle, cell int) image.Rectangle {
	return image.Rectangle{Min: image.Point(z.Min).Mul(cell), Max: image.Point(z.Max).Mul(cell)}.Add(whole.Min).Intersect(whole)
}

// frame returns the four parts of outer that lie round inner, which is inside it or empty.
func frame(outer, inner image.Rectangle) [4]image.Rectangle {
	if inner.Empty() {
		return [4]image.Rectangle{outer}
	}
	return [...]image.Rectangle{
		image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y),
		image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y),
		image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
		image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y),
	}
}

// arena returns the part of a picture of the whole map that is safe now, and the part that will stay so.
func (s *Scene) arena(whole image.Rectangle, cell int) (safe, next image.Rectangle) {
	safe = whole
	if z, ok := s.View.Objective.Zone(game.SafeZone); ok {
		safe = zoneRect(z, whole, cell)
	}
	next = safe
	if z, ok := s.View.Objective.Zone(game.NextZone); ok {
		next = zoneRect(z, whole, cell).Intersect(safe)
	}
	return safe, next
}

// zones darkens and stripes the ground that hurts, and tints the ground that soon will.
func (p *paneDrawing) zones(whole image.Rectangle) {
	c := p.canvas
	safe, next := p.arena(whole, game.CellSize)
	if next == whole {
		return
	}
	pulse := 0x48
	if !p.Options.Calm {
		pulse += 2 * max(p.tick%32-16, 16-p.tick%32)
	}
	for _, part := range frame(safe, next) {
		c.Fill(part, sprite.Orange.Alpha(uint8(pulse)))
	}
	for _, part := range frame(whole, safe) {
		c.Fill(part, sprite.Hue("red")[sprite.Dark].Alpha(0x78))
		p.stripe(part.Intersect(p.area))
	}
	if next != safe && !next.Empty() {
		c.Border(next.Inset(-2*zoom), 2*zoom, sprite.Ink)
		c.Border(next.Inset(-zoom), zoom, sprite.Yellow)
	}
	if safe != whole && !safe.Empty() {
		c.Border(safe.Inset(-2*zoom), 2*zoom, sprite.Red)
	}
}

// stripe lays warning stripes over an area, in step with the map's cells.
func (p *paneDrawing) stripe(area image.Rectangle) {
	defer p.canvas.Unclip(p.canvas.Clip(area))
	src := p.art.stripes[0]
	side := src.Dx() * zoom
	first := area.Min.Sub(area.Min.Sub(p.origin).Mod(image.Rect(0, 0, side, side)))
	for y := first.Y; y < area.Max.Y; y += side {
		for x := first.X; x < area.Max.X; x += side {
			p.canvas.Frame(src, x, y, zoom, gfx.Plain.Alpha(0x50))
		}
	}
}

// InDanger reports whether a seat's tank stands where the arena has closed, or is about to.
func (s *Scene) InDanger(seat int) bool {
	t := &s.View.Tanks[seat]
	_, next := s.arena(s.world(), game.CellSize)
	return t.Life == game.Alive && s.View.InPlay() && !next.Empty() && !image.Point(t.Pos).In(next)
}

// pointToSafety marks the way to the arena, when none of it is in the pane.
func (p *paneDrawing) pointToSafety() {
	if _, next := p.arena(p.world(), game.CellSize); !next.Empty() && !next.Overlaps(p.pane.World) {
		p.marker(game.Point(next.Min.Add(next.Max).Div(2)), p.art.flag[0], sprite.Yellow)
	}
}

// minimapZones shows the arena on a picture of the whole map.
func (r *Renderer) minimapZones(whole image.Rectangle, cell int) {
	safe, next := r.scene.arena(whole, cell)
	for _, part := range frame(whole, safe) {
		r.canvas.Fill(part, sprite.Hue("red")[sprite.Dark].Alpha(0xc0))
	}
	if next != safe && !next.Empty() {
		r.canvas.Border(next, 1, sprite.Yellow)
	}
}
