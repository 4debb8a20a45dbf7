package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/game"
)

// lasers draws each laser's line while it charges, and then its beam. Both show
// above the grass, whether or not the tank does: the line is everyone's warning.
func (p *paneDrawing) lasers() {
	for slot := range p.View.Tanks {
		t := &p.View.Tanks[slot]
		if t.Life != game.Alive || t.Charge == 0 {
			continue
		}
		length := max(p.Terrain.BeamLength(t.Pos, t.Facing), t.Radius)
		if t.Charge > game.BeamTicks {
			p.aim(t, length)
		} else {
			p.beam(t, length)
		}
	}
}

// stretchOf returns where a part of a tank's line of fire is drawn, from so many px ahead to so many.
func (p *paneDrawing) stretchOf(t *game.Tank, from, to, halfWidth int) image.Rectangle {
	aside := t.Facing.Turn(1).Step(halfWidth)
	return image.Rectangle{
		Min: p.place(t.Pos.Add(t.Facing.Step(from)).Sub(aside)),
		Max: p.place(t.Pos.Add(t.Facing.Step(to)).Add(aside)),
	}.Canon()
}

// aim marks all that the beam will cover. Its core widens, and a ring closes on the muzzle, as the moment nears.
func (p *paneDrawing) aim(t *game.Tank, length int) {
	const dash, period = 12, 20 // px
	c, aimed := p.canvas, max(game.AimTicks+game.BeamTicks-t.Charge, 0)
	band := p.stretchOf(t, t.Radius, length, game.BeamWidth)
	c.Fill(band, sprite.Red.Alpha(0x48))
	c.Border(band, 1, sprite.Red)
	c.Fill(p.stretchOf(t, t.Radius, length, 1+(game.BeamWidth-1)*aimed/game.AimTicks), sprite.Red.Alpha(0x90))
	for at := t.Radius + 3*p.flicker(1)%period; at < length; at += period {
		c.Fill(p.stretchOf(t, at, min(at+dash, length), 1), sprite.White)
	}
	muzzle := t.Pos.Add(t.Facing.Step(t.Radius + 6))
	p.ring(muzzle, 8+min(t.Charge-game.BeamTicks, game.AimTicks), zoom, sprite.Pink)
	p.disc(muzzle, 4+aimed/5, sprite.White)
}

func (p *paneDrawing) beam(t *game.Tank, length int) {
	pink := sprite.Hue("pink")
	half := min(2+t.Charge, game.BeamWidth)
	for _, layer := range [...]struct {
		half  int
		color sprite.Color
	}{{half + 6, pink[sprite.Base].Alpha(0x50)}, {half, pink[sprite.Shade]}, {half - 2, pink[sprite.Base]}, {max(half-4, 1), sprite.White}} {
		p.canvas.Fill(p.stretchOf(t, t.Radius, length, layer.half), layer.color)
	}
	for _, at := range [...]int{t.Radius + 6, length} {
		p.disc(t.Pos.Add(t.Facing.Step(at)), half+8, pink[sprite.Base])
		p.disc(t.Pos.Add(t.Facing.Step(at)), half+4, sprite.White)
	}
}

// discharge leaves sparks and smoke along a beam that has just been fired.
func (e *effects) discharge(s *Scene, t *game.Tank) {
	length := s.Terrain.BeamLength(t.Pos, t.Facing)
	for at := game.CellSize; at < length; at += game.CellSize * 2 / 3 {
		e.fumes.add(particle{
			frames: e.art.twinkle, from: t.Pos.Add(t.Facing.Step(at)), travel: e.anywhere(18),
			scale: zoom, tint: sprite.Pink, born: e.tick + 4 + e.roll(6), life: 20,
		})
	}
	e.scatter(e.art.debris[3:], t.Pos.Add(t.Facing.Step(length)), 8, 36, sprite.Hue("pink"))
	e.knock(t.Pos, 3)
}
