package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

// observeGear starts the effects of what a living tank does with its weapon.
func (e *effects) observeGear(s *Scene, slot int) {
	was, now := &e.last.Tanks[slot], &s.View.Tanks[slot]
	if was.Charge > game.BeamTicks && now.Charge <= game.BeamTicks {
		e.discharge(s, now)
	}
	if now.Dash == 0 || s.Terrain.Hides(now) {
		return
	}
	if was.Dash == 0 {
		for range 4 {
			e.puff(now.Pos.Sub(now.Facing.Step(now.Radius)), e.anywhere(20).Sub(now.Facing.Step(12)), 0, gfx.Plain)
		}
	}
	if e.every(2, 0) { // a row of fading copies
		ghost := e.art.body(now, s.Paint(slot))[:1]
		e.tracks.add(particle{frames: ghost, from: was.Pos, scale: zoom, tint: 0xa0ffff90, fades: true, born: e.tick, life: 12})
	}
}

// teleport marks both ends of a jump in the colour of their pair.
func (e *effects) teleport(s *Scene, from game.Point, paint int) {
	shades := sprite.PlayerRamp(paint)
	for _, at := range [...]game.Point{from, game.Centre(s.Terrain.Exit(from.Cell()))} {
		e.ripple(at, 2*zoom, shades[sprite.Base])
		e.ripple(at, zoom+1, sprite.White)
		e.scatter(e.art.twinkle, at, 8, 48, shades)
	}
}

// gear draws on a tank's body the weapon that it carries and its upgrades.
func (p *paneDrawing) gear(t *game.Tank, body image.Rectangle, tint sprite.Color) {
	wear := func(item game.Item, worn bool) {
		if frames := p.art.items[item].gear; worn && frames != nil {
			src := frames.Facing(int(t.Facing))[0]
			p.canvas.Stretch(src, around(src, body.Min.Add(body.Max).Div(2), zoom), tint)
		}
	}
	wear(game.ArmourItem, t.Armour > 0)
	wear(game.EngineItem, t.Engine > 0)
	wear(t.Weapon, true)
}

// rounds draws a pip for each use left of a tank's weapon, in a row with its top middle at (x, y).
func (p *paneDrawing) rounds(t *game.Tank, x, y int) {
	const side, step = 4, 6
	for i := range t.Ammo {
		pip := gfx.Rect(x-t.Ammo*step/2+i*step+1, y, side, side)
		p.canvas.Fill(pip.Inset(-1), sprite.Ink)
		p.canvas.Fill(pip, sprite.White)
	}
}
