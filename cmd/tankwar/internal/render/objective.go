package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/game"
)

// holderColor returns the colour of a team, or white for none.
func holderColor(team game.Team) sprite.Color {
	if team == game.NoTeam {
		return sprite.White
	}
	return sprite.TeamColor(int(team))
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// observeZones greets a zone to hold when it comes to a new place, or into new hands.
func (e *effects) observeZones(s *Scene) {
	was, _ := e.last.Objective.Zone(game.HoldZone)
	if now, ok := s.View.Objective.Zone(game.HoldZone); ok && (now.Min != was.Min || now.Team != was.Team && now.Team != game.NoTeam) {
		e.ripple(game.Point(middleOf(zoneRect(now, s.world(), game.CellSize))), 3*zoom, holderColor(now.Team))
	}
}

// observeFlag marks what has happened to a flag, and a capture with confetti.
func (e *effects) observeFlag(s *Scene, event game.Event) {
	flags := s.View.Objective.Flags
	if event.Points < 0 || event.Points >= len(flags) {
		return
	}
	flag := flags[event.Points]
	color := holderColor(flag.Team)
	e.ripple(event.Pos, 2*zoom, color)
	switch {
	case event.Kind == game.FlagReturned:
		e.ripple(flag.Pos, 2*zoom, color)
	case event.Kind == game.FlagCaptured && s.IsSeat(event.Actor):
		shades := sprite.PlayerRamp(s.Paint(event.Actor))
		e.ripple(event.Pos, 4*zoom, shades[sprite.Base])
		e.scatter(e.art.debris, event.Pos, 24, 110, shades)
		e.scatter(e.art.twinkle, event.Pos, 16, 90, sprite.Hue("yellow"))
		e.raiseScore(1, event.Pos, shades[sprite.Light])
		e.glare = glare{shades[sprite.Base].Alpha(0x48), e.tick}
	}
}

// sites draws on the ground the flags' homes, and tints the zone to hold. The mark in
// the middle of each tells its team without colour.
func (p *paneDrawing) sites(whole image.Rectangle) {
	for _, z := range p.View.Objective.Zones {
		area := zoneRect(z, whole, game.CellSize)
		switch z.Kind {
		case game.HomeZone:
			p.put(p.art.homes[sprite.TeamPaint(int(z.Team))][0], game.Point(middleOf(area).Sub(p.origin)), gfx.Plain)
			p.put(p.art.team.At(int(z.Team)), game.Point(middleOf(area).Sub(p.origin)), holderColor(z.Team))
		case game.HoldZone:
			p.canvas.Fill(area, holderColor(z.Team).Alpha(0x58))
			emblem, color := p.art.crown[0], gfx.Plain
			if z.Team != game.NoTeam {
				emblem, color = p.art.team.At(int(z.Team)), holderColor(z.Team)
			}
			p.canvas.Stretch(emblem, around(emblem, middleOf(area), 2*zoom), color)
		}
	}
}

// fences draws, above walls and grass, the edge of the zone to hold, and the place that it moves to with the seconds until then.
func (p *paneDrawing) fences(whole image.Rectangle) {
	c := p.canvas
	for _, z := range p.View.Objective.Zones {
		switch area := zoneRect(z, whole, game.CellSize); z.Kind {
		case game.HoldZone:
			c.Border(area.Inset(-zoom), 4*zoom, sprite.Ink)
			c.Border(area, 2*zoom, holderColor(z.Team))
			if z.Team != game.NoTeam { // it runs while it scores
				p.dashes(area, p.flicker(1), sprite.White)
			}
		case game.NextHoldZone:
			c.Fill(area, sprite.Yellow.Alpha(0x28))
			c.Border(area, 2*zoom, sprite.Ink.Alpha(0xc0))
			p.dashes(area, 0, sprite.Yellow)
			const scale = 3
			at := middleOf(area)
			c.Score(p.View.Objective.Clock, at.X, at.Y-scale*gfx.FigureHeight/2, gfx.Style{Color: sprite.Yellow, Scale: scale, Align: gfx.Centre})
		}
	}
}

// dashes draws a broken line just inside an area, moved on clockwise by so many px.
func (p *paneDrawing) dashes(area image.Rectangle, moved int, color sprite.Color) {
	const dash, period, thick = 10, 20, 2 * zoom
	c := p.canvas
	defer c.Unclip(c.Clip(area))
	for at := moved%period - period; at < max(area.Dx(), area.Dy()); at += period {
		c.Fill(gfx.Rect(area.Min.X+at, area.Min.Y, dash, thick), color)
		c.Fill(gfx.Rect(area.Max.X-thick, area.Min.Y+at, thick, dash), color)
		c.Fill(gfx.Rect(area.Max.X-at-dash, area.Max.Y-thick, dash, thick), color)
		c.Fill(gfx.Rect(area.Min.X, area.Max.Y-at-dash, thick, dash), color)
	}
}

// flags draws each flag, with a ring round one that is away from home. Grass hides none, so it gives its carrier away.
func (p *paneDrawing) flags() {
	for _, flag := range p.View.Objective.Flags {
		color, offset := holderColor(flag.Team), game.Point{X: 12, Y: -16} // from the foot of the pole
		if flag.State != game.FlagAtHome {
			radius := game.TankRadius + 10 + [4]int{0, 2, 4, 2}[p.flicker(6)%4]
			p.ring(flag.Pos, radius+zoom, 4*zoom, sprite.Ink.Alpha(0x90))
			p.ring(flag.Pos, radius, 2*zoom, color)
		}
		if p.tankNear(flag.Pos, 8, false) { // beside the tank, which would cover it
			offset.X += game.TankRadius + zoom
		}
		src, at := p.art.flags[sprite.TeamPaint(int(flag.Team))].At(p.tick/terrain.FlagTicks), flag.Pos.Add(offset)
		p.put(src, at.Add(game.Point{X: 3, Y: 4}), sprite.Shadow)
		p.put(src, at, gfx.Plain)
		mark := p.art.team.At(int(flag.Team))
		p.canvas.Stretch(mark, around(mark, p.place(at).Add(image.Pt(-2, -5)), 1), gfx.Plain)
	}
}

// minimapSites shows the homes and the zones to hold on a picture of the whole map.
func (r *Renderer) minimapSites(whole image.Rectangle, cell int) {
	for _, z := range r.scene.View.Objective.Zones {
		switch area := zoneRect(z, whole, cell); z.Kind {
		case game.HomeZone:
			r.canvas.Border(area.Inset(-3), 2, holderColor(z.Team))
		case game.HoldZone:
			r.canvas.Fill(area, holderColor(z.Team).Alpha(0x90))
			r.canvas.Border(area.Inset(-1), 1, sprite.Ink)
			r.canvas.Border(area, 1, sprite.White)
		case game.NextHoldZone:
			r.canvas.Border(area.Inset(-1), 2, sprite.Yellow)
		}
	}
}

// minimapFlag plants a flag at a point of the screen, or as near as it can be and still lie inside.
func (r *Renderer) minimapFlag(flag game.Flag, at image.Point, inside image.Rectangle) {
	src := r.art.flags[sprite.TeamPaint(int(flag.Team))][0]
	inside.Max = inside.Max.Sub(src.Size())
	corner := nearest(at.Add(image.Pt(-1, 4-src.Dy())), inside)
	r.canvas.Frame(src, corner.X, corner.Y, 1, gfx.Plain)
}
