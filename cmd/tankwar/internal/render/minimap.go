package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/game"
	"tankwar/maps"
)

// The limits on a minimap's cells, in px. A map that would need smaller ones scrolls.
const (
	minimapFinest   = 2
	minimapCoarsest = 16
)

// DrawMinimap shows the scene of the last Update in the middle of area, with a
// frame round what the last Draw showed.
func (r *Renderer) DrawMinimap(area image.Rectangle) {
	c, s := r.canvas, &r.scene
	if s.View == nil {
		return
	}
	cell := min(max(min(area.Dx()/s.Rules.Width, area.Dy()/s.Rules.Height), minimapFinest), minimapCoarsest)
	size := image.Pt(s.Rules.Width, s.Rules.Height).Mul(cell)
	shrink := func(p image.Point) image.Point { return p.Mul(cell).Div(game.CellSize) }
	focus := shrink(image.Point(r.Centre()))
	along := func(room, size, focus int) int {
		if size <= room {
			return (room - size) / 2
		}
		return min(max(room/2-focus, room-size), 0)
	}
	origin := area.Min.Add(image.Pt(along(area.Dx(), size.X, focus.X), along(area.Dy(), size.Y, focus.Y)))
	whole := image.Rectangle{Max: size}.Add(origin)
	shown := whole.Intersect(area)

	defer c.Unclip(c.Clip(shown))
	const dimmed = 0xb8b8ccff // so that the dots stand out
	c.PicturePart(r.minimap.of(r.land.painter, r.ground, cell), image.Rectangle{Max: size}, whole, dimmed)
	r.minimapZones(whole, cell)
	r.minimapSites(whole, cell)
	r.minimapGoal(whole, cell)
	for pad, paint := range r.ground.Teleporters { // hollow, unlike a tank
		c.Border(image.Rect(pad.X*cell, pad.Y*cell, (pad.X+1)*cell, (pad.Y+1)*cell).Add(origin), max(cell/3, 1), sprite.PlayerColor(paint))
	}
	for _, pane := range r.panes {
		if pane.Seat != game.NoSlot {
			c.Border(image.Rectangle{Min: shrink(pane.World.Min), Max: shrink(pane.World.Max)}.Add(origin), 1, sprite.White.Alpha(0xa0))
		}
	}
	side := min(max(cell-2, 3), 8)
	dot := func(at game.Point, side int, fill, edge sprite.Color) {
		box := square(nearest(shrink(image.Point(at)).Add(origin), shown.Inset(side/2)), side)
		c.Fill(box.Inset(-1), edge)
		c.Fill(box, fill)
	}
	r.minimapDots(side, dot)
	for _, flag := range s.View.Objective.Flags {
		r.minimapFlag(flag, shrink(image.Point(flag.Pos)).Add(origin), shown)
	}
}

// minimapDots calls dot for each base, power-up and tank that the players may know of.
func (r *Renderer) minimapDots(side int, dot func(at game.Point, side int, fill, edge sprite.Color)) {
	s := &r.scene
	for _, site := range s.Rules.Bases {
		cell := maps.Point{X: site.X, Y: site.Y}
		if s.Rules.Mode.HasTeams() && s.Terrain.At(cell).Broken == 0 {
			dot(game.Centre(cell), side, sprite.White, sprite.TeamColor(int(site.Team)))
		}
	}
	for _, pickup := range s.View.Pickups {
		if pickup.Item != game.NoItem {
			dot(pickup.Pos, side, sprite.White, sprite.Cyan)
		}
	}
	for slot := len(s.View.Tanks) - 1; slot >= 0; slot-- { // players on top
		t := &s.View.Tanks[slot]
		switch color, marked := s.markColor(slot); {
		case marked && t.Life == game.Alive:
			dot(t.Pos, side+2, color, sprite.Ink)
		case !s.visible(s.eyes(), slot) || s.Rules.IsPart(t):
		case s.IsLocal(slot):
			dot(t.Pos, side, sprite.PlayerColor(s.Paint(slot)), sprite.White)
		case s.IsSeat(slot):
			dot(t.Pos, side, sprite.PlayerColor(s.Paint(slot)), sprite.Ink)
		case s.Rules.IsBoss(t):
			dot(t.Pos, side+2, sprite.Ink, sprite.White)
		default: // hollow, and in no player's colour
			dot(t.Pos, side-1, sprite.Ink, sprite.White)
		}
	}
}
