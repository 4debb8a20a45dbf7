package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

// This file draws what sets the later enemies and the bosses apart: their
// warnings, their defences and their weak points.

// observeEnemy marks a cloak that rises or falls, the crash that ends a rush, and a boss's hatch.
func (e *effects) observeEnemy(s *Scene, was, now *game.Tank) {
	switch {
	case now.Cloaked != was.Cloaked && !s.Rules.IsPart(now):
		e.ripple(now.Pos, zoom*max(now.Radius/game.TankRadius, 1), sprite.Purple)
	case was.Ramming && !now.Ramming:
		e.scatter(e.art.debris, now.Pos.Add(now.Facing.Step(now.Radius)), 12, 56, sprite.Hue("steel"))
		e.knock(now.Pos, 6)
	case now.Shield == game.Off && was.Shield != game.Off && s.Rules.IsBoss(now):
		e.ripple(now.Pos, 2*zoom, sprite.Yellow)
	case now.HP > was.HP:
		e.scatter(e.art.twinkle, now.Pos, 4, 24, sprite.Hue("green"))
	}
}

// burnOut leaves a boss's blackened hull to fade under one fireball after another.
func (e *effects) burnOut(t *game.Tank, look kindArt) {
	const (
		ticks, fireballs = 100, 14
		charred          = 0x605060ff
	)
	if look.body != nil && t.Radius > game.CellSize/2 {
		hull := look.facing(t.Facing)[:1]
		scale := max(fitted(hull[0], image.Point{}, t.Radius).Dx()/hull[0].Dx(), 1)
		e.fumes.add(particle{frames: hull, from: t.Pos, scale: scale, tint: charred, fades: true, born: e.tick, life: ticks})
	}
	for i := range fireballs {
		e.play(e.art.explosion, t.Pos.Add(e.anywhere(t.Radius)), i*(ticks-game.ExplodeTicks)/fireballs, game.ExplodeTicks)
	}
	e.glare = glare{sprite.White.Alpha(0x70), e.tick}
}

// thrower returns where a lob that has just been marked came from: an enemy that has
// just fired something other than a shell, or else the sky above its mark.
func (e *effects) thrower(s *Scene, mark game.Point) game.Point {
	for slot := s.Rules.Seats(); slot < len(s.View.Tanks); slot++ {
		if t := &s.View.Tanks[slot]; t.Firing && !e.last.Tanks[slot].Firing && (!t.Kind.HasGun() || t.Unit != 0) && t.Charge == 0 {
			return t.Pos
		}
	}
	return mark
}

// warnings marks the ground that is about to be rammed or shelled, and the enemies' mines, above walls and grass.
func (p *paneDrawing) warnings() {
	for slot := range p.View.Tanks {
		if t := &p.View.Tanks[slot]; t.Life == game.Alive && t.Ramming {
			p.rushLane(t)
		}
	}
	for slot := p.Rules.Seats() * p.Rules.SeatShots; slot < len(p.View.Shots); slot++ {
		switch shot := &p.View.Shots[slot]; {
		case shot.State != game.InFlight:
		case shot.Kind == game.Mine:
			p.ring(shot.Pos, game.MineSense-game.TankRadius, zoom, sprite.Red.Alpha(0x70))
			p.put(p.art.enemyMine.At(1+p.flicker(15)), shot.Pos, gfx.Plain)
		case shot.Kind == game.Lob:
			p.disc(shot.Pos, game.LobBlast, sprite.Red.Alpha(0x30))
			p.disc(shot.Pos, game.LobBlast*p.lobAge(slot)/game.LobTicks, sprite.Red.Alpha(0x60))
			p.ring(shot.Pos, game.LobBlast, 2*zoom, sprite.Ink)
			p.ring(shot.Pos, game.LobBlast-1, zoom, sprite.Red)
			for d := range game.Direction(4) {
				p.canvas.Fill(square(p.place(shot.Pos.Add(d.Step(game.LobBlast-2))), 3*zoom), sprite.White)
			}
		}
	}
}

// rushLane marks all that a rush will run over, with arrows that move its way.
func (p *paneDrawing) rushLane(t *game.Tank) {
	const period = 48 // px between arrows
	length := p.Terrain.RushLength(t) + t.Radius
	lane := p.stretchOf(t, 0, length, t.Radius)
	p.canvas.Fill(lane, sprite.Red.Alpha(0x40))
	p.canvas.Border(lane, zoom, sprite.Red)
	arrow := p.art.pointer.At(int(t.Facing))
	for at := t.Radius + 2*p.flicker(1)%period; at < length-period/4; at += period {
		p.canvas.Stretch(arrow, around(arrow, p.place(t.Pos.Add(t.Facing.Step(at))), 2*zoom), sprite.Yellow.Alpha(0xc0))
	}
}

func (p *paneDrawing) lobAge(slot int) int {
	return min(max(p.tick-p.effects.wakes[slot].born, 0), game.LobTicks)
}

// lob draws a lobbed shell on its arc, over its shadow.
func (p *paneDrawing) lob(slot int) {
	const apex = 130 // px
	from, age := p.effects.wakes[slot].thrownFrom, p.lobAge(slot)
	way := p.View.Shots[slot].Pos.Sub(from)
	below := from.Add(game.Point{X: way.X * age / game.LobTicks, Y: way.Y * age / game.LobTicks})
	p.disc(below, 6, sprite.Shadow)
	p.put(p.art.lob[0], below.Sub(game.Point{Y: 4 * apex * age * (game.LobTicks - age) / (game.LobTicks * game.LobTicks)}), gfx.Plain)
}

// tethers joins each mender to the tank that it tends.
func (p *paneDrawing) tethers() {
	const gap = 12 // px between dots
	for slot := p.Rules.Seats(); slot < len(p.View.Tanks); slot++ {
		patient := p.View.Patient(p.Rules, slot)
		if patient == game.NoSlot {
			continue
		}
		from := p.place(p.View.Tanks[slot].Pos)
		way := p.place(p.View.Tanks[patient].Pos).Sub(from)
		length := max(way.X, -way.X, way.Y, -way.Y, 1)
		for at := p.flicker(2) % gap; at < length; at += gap {
			dot := from.Add(way.Mul(at).Div(length))
			p.canvas.Fill(square(dot, 4*zoom), sprite.Ink)
			p.canvas.Fill(square(dot, 2*zoom), sprite.Hue("green")[sprite.Light])
		}
	}
}

// shimmers draws what shows of cloaked tanks: barely anything of a small one, and the dark shape of a boss.
func (p *paneDrawing) shimmers() {
	for slot := p.Rules.Seats(); slot < len(p.View.Tanks); slot++ {
		t := &p.View.Tanks[slot]
		if t.Life != game.Alive || !t.Cloaked {
			continue
		}
		src, dst := p.body(slot)
		if t.Radius != game.TankRadius {
			p.canvas.Stretch(src, dst, sprite.Ink.Alpha(0x58))
			continue
		}
		waver := [4]int{-1, 0, 1, 0}[p.flicker(5)%4] * zoom
		p.canvas.Stretch(src, dst.Add(image.Pt(waver, 0)), gfx.Plain.Alpha(0x20))
	}
}

// defences shows what keeps a tank from harm. A boss with a core shows that instead, while it is bare.
func (p *paneDrawing) defences(t *game.Tank) {
	switch unit := p.Rules.UnitOf(t); {
	case t.Shield == game.Off && unit != nil:
		for d := range game.Direction(4) {
			if plate := *t; t.Turns(d.Turn(2)) {
				plate.Facing = d
				p.canvas.Fill(p.stretchOf(&plate, t.Radius-zoom, t.Radius+3*zoom, t.Radius), sprite.Ink)
				p.canvas.Fill(p.stretchOf(&plate, t.Radius, t.Radius+2*zoom, t.Radius-zoom), sprite.Hue("blue")[sprite.Light])
			}
		}
	case t.Shield == game.Off || p.look(t).core != nil:
	case t.Radius <= game.CellSize/2:
		p.put(p.art.shield.At(p.tick/4), t.Pos, p.waning(t.Shield == game.Ending))
	default:
		p.ring(t.Pos, t.Radius+3*zoom, zoom, sprite.Cyan.Alpha(0xb0))
	}
}

// core makes the weak point of a boss glow.
func (p *paneDrawing) core(t *game.Tank, body, drawn image.Rectangle) {
	if core := p.look(t).core; core != nil && t.Shield == game.Off {
		side := core[0].Dx() * drawn.Dx() / body.Dx()
		at := square(drawn.Min.Add(drawn.Max).Div(2), side)
		p.canvas.Stretch(p.art.dot[0], at.Inset(-3*zoom-p.flicker(8)%2*zoom), sprite.Orange.Alpha(0x50))
		p.canvas.Stretch(core[0], at, gfx.Plain)
	}
}

// look returns the sprites of an enemy: its unit's if the art has those, or else its kind's.
func (p *paneDrawing) look(t *game.Tank) kindArt {
	if unit := p.Rules.UnitOf(t); unit != nil {
		if look, found := p.art.looks[unit.Look]; found {
			return look
		}
	}
	return p.art.kinds[t.Kind]
}
