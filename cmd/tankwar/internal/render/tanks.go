package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
	"tankwar/maps"
)

// Tints that multiply a tank's colours.
const (
	showThrough = 0xffffff88
	frostbitten = 0xa0d8ffff
)

const (
	altitude     = 18 // px from an aircraft to its shadow
	turretOffset = 2  // art pixels from the middle of a player's tank back to its turret
)

// shown reports whether the viewers see the body of the tank in a slot.
func (p *paneDrawing) shown(slot int) bool {
	return p.View.Tanks[slot].Life == game.Alive && !p.View.Tanks[slot].Cloaked && !p.conceals(p.viewers, slot)
}

// body returns the sprite of the tank in a slot, and where it goes.
func (p *paneDrawing) body(slot int) (src, dst image.Rectangle) {
	t, past := &p.View.Tanks[slot], &p.effects.tanks[slot]
	frames := p.look(t).facing(t.Facing)
	if p.IsSeat(slot) {
		frames = p.art.body(t, p.Paint(slot))
	}
	frame := past.rolled / zoom
	if t.Flying && !p.frozen(slot) {
		frame = p.tick / 3
	}
	src = frames.At(frame)
	at := t.Pos
	if t.Firing && !t.Flying && t.Radius <= game.TankRadius {
		at = at.Sub(t.Facing.Step(zoom)) // recoil
	}
	dst = around(src, p.place(at), zoom)
	if t.Flying || !p.IsSeat(slot) && t.Unit != 0 {
		dst = fitted(src, p.place(at), t.Radius)
	}
	return src, dst
}

// fitted returns where a sprite goes for a unit of any radius: at a whole
// scale, which is crisp, if one is near enough to show truly what can be hit.
func fitted(src image.Rectangle, middle image.Point, radius int) image.Rectangle {
	span := max(src.Dx(), src.Dy()) - 2 // without the outline
	scale := max((2*radius+span/2)/span, 1)
	if miss := scale*span - 2*radius; max(miss, -miss)*6 <= 2*radius {
		return around(src, middle, scale)
	}
	return around(image.Rectangle{Max: src.Size().Mul(2 * radius).Div(span)}, middle, 1)
}

// drawBody draws a tank in the colours of its state.
func (p *paneDrawing) drawBody(slot int) {
	t := &p.View.Tanks[slot]
	src, dst := p.body(slot)
	switch {
	case t.Flash && !p.Options.Calm && t.Radius <= game.CellSize/2 && (p.tick-p.effects.tanks[slot].hit)/4%2 == 0:
		p.canvas.Brighten(src, dst, 6)
	case t.Flash:
		p.canvas.Brighten(src, dst, 1.35) // a large boss is hit all the time, and must not strobe
	case p.frozen(slot):
		p.canvas.Stretch(src, dst, frostbitten)
	case t.Carrier && !p.Options.Calm && p.tick/16%2 == 0:
		p.canvas.Brighten(src, dst, 1.6) // a tint would make it look like a player
	default:
		p.canvas.Stretch(src, dst, gfx.Plain)
	}
	p.mark(slot, dst, gfx.Plain)
	p.core(t, src, dst)
	if rotor := p.look(t).rotor; rotor != nil {
		p.rotors(rotor, t, dst)
	}
}

// mark draws a player's mark on the turret of a body, and their gear in a tint.
func (p *paneDrawing) mark(slot int, body image.Rectangle, tint sprite.Color) {
	if p.IsSeat(slot) {
		p.gear(&p.View.Tanks[slot], body, tint)
		back := image.Point(p.View.Tanks[slot].Facing.Step(turretOffset * zoom))
		DrawMark(p.canvas, p.Paint(slot), body.Min.Add(body.Max).Div(2).Sub(back), zoom)
	}
}

// silhouettes covers each tank that the viewers see, and a thin rim round it, at the screen's scale.
func (p *paneDrawing) silhouettes() {
	c := p.canvas
	defer c.Unclip(c.Clip(p.pane.Screen))
	for slot := range p.View.Tanks {
		if !p.visible(p.viewers, slot) {
			continue
		}
		src, dst := p.body(slot)
		dst = p.pane.ProjectRect(dst.Add(p.pane.World.Min.Sub(p.area.Min)))
		for _, by := range [...]image.Point{{}, {X: -zoom}, {X: zoom}, {Y: -zoom}, {Y: zoom}} {
			c.Stretch(src, dst.Add(by), gfx.Plain)
		}
	}
}

// tankNear reports whether the viewers see a ground tank, or an aircraft, within reach px of a point.
func (p *paneDrawing) tankNear(at game.Point, reach int, flying bool) bool {
	for slot := range p.View.Tanks {
		if t := &p.View.Tanks[slot]; t.Flying == flying && t.Pos.Within(at, t.Radius+reach) && p.shown(slot) {
			return true
		}
	}
	return false
}

// rotors spins a fan on each side of an aircraft's body.
func (p *paneDrawing) rotors(frames sprite.Frames, t *game.Tank, body image.Rectangle) {
	const span, aside, ahead = 52, 15, 1 // art pixels: on a body of that span, a fan lies so far from the middle
	middle := body.Min.Add(body.Max).Div(2)
	for side := -1; side <= 1; side += 2 {
		rotor := frames.At(side * p.tick / 2 & 0xffff)
		offset := image.Point(t.Facing.Turn(side).Step(aside).Add(t.Facing.Step(ahead)))
		p.canvas.Stretch(rotor, square(middle.Add(offset.Mul(body.Dx()).Div(span)), rotor.Dx()*body.Dx()/span), gfx.Plain)
	}
}

// bodies draws the tanks on the ground or those in the air, all shadows first.
func (p *paneDrawing) bodies(flying bool, shadow int) {
	for slot := range p.View.Tanks {
		if p.View.Tanks[slot].Flying == flying && p.shown(slot) {
			src, dst := p.body(slot)
			p.canvas.Stretch(src, dst.Add(image.Pt(shadow, shadow)), sprite.Shadow)
		}
	}
	p.drawBodies(func(slot int) bool { return p.View.Tanks[slot].Flying == flying })
}

// drawBodies draws those of the tanks in sight that are chosen, and parts over what they ride on.
func (p *paneDrawing) drawBodies(chosen func(slot int) bool) {
	for _, parts := range [...]bool{false, true} {
		for slot := range p.View.Tanks {
			if p.shown(slot) && p.Rules.IsPart(&p.View.Tanks[slot]) == parts && chosen(slot) {
				p.drawBody(slot)
			}
		}
	}
}

// uncover draws the ground tanks again, above the marks, fire and weather that lie over walls and grass.
func (p *paneDrawing) uncover() {
	p.drawBodies(func(slot int) bool { return !p.View.Tanks[slot].Flying && !p.touchesGrass(slot) })
}

// tankOverlays lets ground tanks show through the grass and the aircraft above them, and adorns every tank.
func (p *paneDrawing) tankOverlays() {
	for slot := range p.View.Tanks {
		t := &p.View.Tanks[slot]
		if !t.Flying && p.shown(slot) && (p.touchesGrass(slot) || p.tankNear(t.Pos, t.Radius, true)) {
			src, dst := p.body(slot)
			p.canvas.Stretch(src, dst, showThrough)
			p.mark(slot, dst, showThrough)
		}
		p.adorn(slot)
	}
}

// touchesGrass reports whether grass lies over any of a tank. A unit of another size stands above it.
func (p *paneDrawing) touchesGrass(slot int) bool {
	t := &p.View.Tanks[slot]
	if t.Radius != game.TankRadius {
		return false
	}
	reach := t.Radius - 2
	for d := range game.Direction(4) {
		if p.Terrain.At(t.Pos.Add(d.Step(reach)).Cell()).Cell == maps.Grass {
			return true
		}
	}
	return false
}

// adorn draws what surrounds a tank: its sparkle, frost, shield, gift, stars and muzzle flash.
func (p *paneDrawing) adorn(slot int) {
	t, past := &p.View.Tanks[slot], &p.effects.tanks[slot]
	if t.Life == game.Appearing {
		p.appearing(slot, p.tick-past.since)
	}
	if !p.shown(slot) {
		return
	}
	if p.frozen(slot) && !t.Flying && t.Radius <= game.CellSize/2 {
		p.put(p.art.frozen[0], t.Pos, p.waning(p.View.Freeze == game.Ending))
	}
	p.defences(t)
	if t.Carrier {
		p.put(p.art.gift[0], t.Pos.Add(game.Point{X: 14, Y: -14 - p.tick/12%2*zoom}), gfx.Plain)
	}
	if t.Stunned {
		orbit := [12]game.Point{
			{X: 16}, {X: 14, Y: 3}, {X: 8, Y: 5}, {Y: 6}, {X: -8, Y: 5}, {X: -14, Y: 3},
			{X: -16}, {X: -14, Y: -3}, {X: -8, Y: -5}, {Y: -6}, {X: 8, Y: -5}, {X: 14, Y: -3},
		}
		for star := range 3 {
			at := t.Pos.Add(orbit[(p.tick/3+star*4)%len(orbit)]).Add(game.Point{Y: -16})
			p.put(p.art.twinkle[2], at.Add(game.Point{X: zoom, Y: zoom}), sprite.Ink)
			p.put(p.art.twinkle[2], at, sprite.Yellow)
		}
	}
	if t.Firing && !t.Flying && !past.laid && t.Kind.HasGun() && t.Radius == game.TankRadius {
		flash := p.art.muzzle.Facing(int(t.Facing))[min((p.tick-past.fired)/2, 1)]
		p.put(flash, t.Pos.Add(t.Facing.Step(t.Radius+6)), gfx.Plain)
	}
}

// appearing draws a sparkle, under which the tank fades in.
func (p *paneDrawing) appearing(slot, age int) {
	at := p.View.Tanks[slot].Pos
	src, dst := p.body(slot)
	p.canvas.Stretch(src, dst, gfx.Plain.Alpha(uint8(min(3*age, 0xa0))))
	pulse := [6]int{0, 1, 2, 3, 2, 1}[age/4%6]
	if p.Options.Calm {
		pulse = min(age/12, 2)
	}
	p.put(p.art.sparkle[pulse], at, gfx.Plain)
	closing := len(p.art.ring) - 1 - age/6%len(p.art.ring)
	p.put(p.art.ring[closing], at, sprite.White.Alpha(0x80))
}
