package render

import (
	"image"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

const (
	tagWidth     = 96  // px at scale 1, past which a name is cut short
	greetTicks   = 150 // for which an arrow points out one's own new tank
	markerMargin = 34  // px from the pane's edge
	barRoom      = 18  // px more at the top, where a boss's bar lies
	badgeSide    = 28  // px
	arrowReach   = 22  // px from a badge's middle to its arrow's
)

// labels draws what is written over the world, at the screen's own scale.
func (p *paneDrawing) labels() {
	defer p.canvas.Unclip(p.canvas.Clip(p.pane.Screen))
	for slot := range p.View.Tanks {
		t := &p.View.Tanks[slot]
		if !p.visible(p.viewers, slot) {
			continue
		}
		switch {
		case image.Point(t.Pos).In(p.pane.World):
			p.tag(slot)
		case p.Options.NoTags:
		case p.Rules.IsBoss(t):
			p.marker(t.Pos, p.art.skull[0], sprite.White)
		case p.IsSeat(slot) && p.teammate(slot):
			at := p.marker(t.Pos, p.art.body(t, p.Paint(slot))[0], sprite.PlayerColor(p.Paint(slot)))
			DrawMark(p.canvas, p.Paint(slot), at.Sub(image.Point(t.Facing.Step(turretOffset))), 1)
		}
	}
	p.pointToSafety()
	for _, f := range p.effects.points {
		if age := p.tick - f.born; f.points != 0 && age >= 0 && age < risingTicks && image.Point(f.at).In(p.pane.World) {
			left, inside := risingTicks-age, p.pane.Screen.Inset(30)
			at := p.pane.Project(image.Point(f.at))
			color := f.color.Alpha(uint8(min(255, left*24)))
			y := max(at.Y-64+36*left*left/(risingTicks*risingTicks), p.pane.Screen.Min.Y+2)
			p.canvas.Score(f.points, min(max(at.X, inside.Min.X), inside.Max.X), y, gfx.Style{Color: color, Scale: 2, Align: gfx.Centre})
		}
	}
}

// teammate reports whether a seat is on the side of whoever the pane follows.
func (p *paneDrawing) teammate(seat int) bool {
	return p.pane.Seat != game.NoSlot && p.Rules.TeamOf(seat) == p.Rules.TeamOf(p.pane.Seat)
}

// tag draws a tank's hit points once it has lost some, and a player's name.
func (p *paneDrawing) tag(slot int) {
	c, t := p.canvas, &p.View.Tanks[slot]
	top := p.pane.Project(image.Pt(t.Pos.X, t.Pos.Y-t.Radius))
	bottom := p.pane.Project(image.Pt(t.Pos.X, t.Pos.Y+t.Radius))
	if t.Life == game.Alive && t.HP < t.MaxHP && (!p.Rules.IsBoss(t) || !t.Flying && t.Radius == game.TankRadius) {
		const width = 28
		bar := gfx.Rect(bottom.X-width/2, min(bottom.Y+6, p.pane.Screen.Max.Y-5), width, 3)
		c.Fill(bar.Inset(-1), sprite.Ink)
		bar.Max.X = bar.Min.X + (width*t.HP+t.MaxHP-1)/t.MaxHP
		c.Fill(bar, HealthColor(t.HP, t.MaxHP))
	}
	if !p.IsSeat(slot) || p.Options.NoTags {
		return
	}
	if t.Life == game.Alive && p.IsLocal(slot) {
		p.rounds(t, bottom.X, min(bottom.Y+12, p.pane.Screen.Max.Y-11))
	}
	// A label that would leave the pane at the top goes under the tank.
	y, toward := top.Y-p.nameHeight()-4, game.South
	if y < p.pane.Screen.Min.Y {
		y, toward = bottom.Y+10, game.North
	}
	if p.IsLocal(slot) {
		// The arrow stays where teammates wear one colour, and for a lone player on a shrunken map.
		greeting := p.tick < game.CountdownTicks || p.tick-p.effects.tanks[slot].since < greetTicks
		if p.Rules.Mode.HasTeams() || greeting || len(p.Local) == 1 && p.pane.Screen.Size() != p.pane.World.Size() {
			away := 2 + [4]int{0, 2, 4, 2}[p.tick/6%4]
			if len(p.Local) > 1 {
				away += p.nameHeight()
			}
			arrow, at := p.art.pointer.At(int(toward)), image.Pt(top.X, y+6)
			if toward == game.South { // as near the tank whatever the size of names
				at.Y += p.nameHeight() - gfx.LineHeight
			}
			c.Stretch(arrow, around(arrow, at.Sub(image.Point(toward.Step(away))), zoom), gfx.Plain)
		}
		// A lone player needs no name, and it would hide the cell ahead.
		if len(p.Local) == 1 {
			return
		}
	}
	p.nameTag(slot, top.X, y)
}

// nameTag writes a player's name with its top middle at (x, y). The tags of this
// screen's players are filled with their colours, so that each finds their own.
func (p *paneDrawing) nameTag(seat, x, y int) {
	name := gfx.Fit(p.Player(seat).Name, tagWidth, 1)
	if name == "" {
		return
	}
	reach := gfx.Width(name, p.Options.TextScale)/2 + 3
	x = min(max(x, p.pane.Screen.Min.X+reach), p.pane.Screen.Max.X-reach)
	plate, color := gfx.Rect(x-reach, y, 2*reach, p.nameHeight()), sprite.PlayerRamp(p.Paint(seat))[sprite.Light]
	if p.IsLocal(seat) {
		p.canvas.Plate(plate.Inset(-1), sprite.Ink)
		p.canvas.Plate(plate, color)
		color = sprite.Ink
	} else {
		p.canvas.Plate(plate, sprite.Ink.Alpha(0xb8))
	}
	p.canvas.Text(name, x, y, gfx.Style{Color: color, Scale: p.Options.TextScale, Align: gfx.Centre})
}

func (p *paneDrawing) nameHeight() int { return gfx.LineHeight * max(p.Options.TextScale, 1) }

// marker puts an arrow and a badge at the pane's edge, toward something beyond it.
// It returns the middle of the badge.
func (p *paneDrawing) marker(target game.Point, badge image.Rectangle, color sprite.Color) image.Point {
	c, inside := p.canvas, p.pane.Screen.Inset(markerMargin)
	far := p.pane.Project(image.Point(target))
	inside.Min.Y += barRoom
	at := nearest(far, inside)
	beyond := far.Sub(at)
	toward := game.South
	switch across := max(beyond.X, -beyond.X) > max(beyond.Y, -beyond.Y); {
	case across && beyond.X > 0:
		toward = game.East
	case across:
		toward = game.West
	case beyond.Y < 0:
		toward = game.North
	}
	at = p.besideBases(at, toward, inside)
	arrow := p.art.pointer.At(int(toward))
	c.Stretch(arrow, around(arrow, at.Add(image.Point(toward.Step(arrowReach))), zoom), color)
	c.Plate(square(at, badgeSide), sprite.Ink.Alpha(0xa0))
	if badge.Dx() < game.CellSize/zoom {
		c.Stretch(badge, around(badge, at, zoom), color)
	} else {
		c.Stretch(badge, around(badge, at, 1), gfx.Plain)
	}
	return at
}

// besideBases slides a marker along its edge of inside until it hides no base.
func (p *paneDrawing) besideBases(at image.Point, toward game.Direction, inside image.Rectangle) image.Point {
	along := image.Pt(1, 0)
	if toward == game.East || toward == game.West {
		along = image.Pt(0, 1)
	}
	hides := func(at image.Point) bool {
		marker := square(at, badgeSide).Union(square(at.Add(image.Point(toward.Step(arrowReach))), badgeSide))
		return slices.ContainsFunc(p.Rules.Bases, func(site game.BaseSite) bool {
			return marker.Overlaps(p.pane.ProjectRect(square(image.Point(game.Centre(site.Cell())), game.CellSize)))
		})
	}
	for by := 0; by <= 2*game.CellSize; by += 2 {
		for _, moved := range [...]image.Point{at.Add(along.Mul(by)), at.Sub(along.Mul(by))} {
			if moved == nearest(moved, inside) && !hides(moved) {
				return moved
			}
		}
	}
	return at
}

// nearest returns the point of r that is nearest to p.
func nearest(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y))
}

// HealthColor returns green, yellow or red for so many hit points out of the most.
func HealthColor(hp, most int) sprite.Color {
	switch {
	case hp*3 <= most:
		return sprite.Red
	case hp*3 <= most*2:
		return sprite.Yellow
	}
	return sprite.Green
}
