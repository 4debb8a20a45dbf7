package render

import (
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
	"tankwar/maps"
)

// wake is where a shot has been in its latest ticks, the newest first.
type wake struct {
	points [12]game.Point
	length int

	born       int // the tick at which a lob was marked
	thrownFrom game.Point
}

func (w *wake) add(at game.Point) {
	copy(w.points[1:], w.points[:])
	w.points[0], w.length = at, min(w.length+1, len(w.points))
}

// observeShot starts the effects of a shot's flight and of its end.
func (e *effects) observeShot(s *Scene, slot int, now game.Shot) {
	was := e.last.Shots[slot]
	if now.State == game.InFlight && now.Kind == game.Lob && was != now {
		e.wakes[slot] = wake{born: e.tick, thrownFrom: e.thrower(s, now.Pos)}
		return
	}
	if now.State == game.InFlight {
		e.observeFlight(&e.wakes[slot], was, now)
		return
	}
	if now.State == was.State && now.Pos.Within(was.Pos, game.CellSize/4) {
		return
	}
	switch now.State {
	case game.Burst:
		e.play(e.art.burst, now.Pos, 0, 15)
	case game.Ricochet:
		e.glance(now.Pos, "yellow")
	}
}

func (e *effects) observeFlight(trail *wake, was, now game.Shot) {
	fresh := was.State != game.InFlight || was.Kind != now.Kind || !now.Pos.Within(was.Pos, 2*game.CellSize)
	if fresh {
		*trail = wake{}
	} else if now.Pos == was.Pos {
		return
	}
	if fresh || e.elapsed() > 0 {
		trail.add(now.Pos)
	}
	switch {
	case now.Kind == game.Bouncer && !fresh && now.Facing != was.Facing:
		e.glance(now.Pos, "lime")
		e.ripple(now.Pos, 1, sprite.Hue("lime")[sprite.Light])
	case now.Kind == game.Rocket && e.elapsed() > 0:
		e.fumes.add(particle{
			frames: e.art.smoke, from: now.Pos.Sub(now.Facing.Step(18)), travel: e.anywhere(8),
			scale: zoom, tint: gfx.Plain, born: e.tick, life: 22 + e.roll(10),
		})
	}
}

// glance strikes sparks in a hue.
func (e *effects) glance(at game.Point, hue string) {
	e.play(e.art.ricochet, at, 0, 9)
	e.scatter(e.art.debris[3:], at, 3, 18, sprite.Hue(hue))
}

// wakes draws the shadow and the trail of each shot that flies near the ground.
func (p *paneDrawing) wakes() {
	for slot, shot := range p.View.Shots {
		if look := p.shellArt(slot); look != nil {
			p.put(look[0], shot.Pos.Add(game.Point{X: 3, Y: 5}), sprite.Shadow)
			p.trail(slot)
		}
	}
}

// shells draws those shots themselves. They show through the plants that they pass under.
func (p *paneDrawing) shells() {
	for slot, shot := range p.View.Shots {
		if look := p.shellArt(slot); look != nil {
			tint := gfx.Plain
			if c := p.Terrain.At(shot.Pos.Cell()).Cell; c == maps.Grass || c == maps.Thicket {
				tint = tint.Alpha(0xb0)
			}
			p.put(look.At(p.flicker(3)), shot.Pos, tint)
		}
	}
}

// flicker returns a frame number that moves on every so many ticks, unless the picture is calm.
func (p *paneDrawing) flicker(ticks int) int {
	if p.Options.Calm {
		return 0
	}
	return p.tick / ticks
}

// shellArt returns the frames of a shot that flies near the ground, and nil for any other.
func (p *paneDrawing) shellArt(slot int) sprite.Frames {
	shot := &p.View.Shots[slot]
	if shot.State != game.InFlight {
		return nil
	}
	switch facing := int(shot.Facing); shot.Kind {
	case game.Shell:
		if p.Rules.ShotSeat(slot) == game.NoSlot {
			return p.art.enemyShell.Facing(facing)
		}
		return p.art.shell.Facing(facing)
	case game.HeavyShell:
		return p.art.heavyShell.Facing(facing)
	case game.Rocket:
		return p.art.rocket.Facing(facing)
	case game.Bouncer:
		return p.art.bouncer
	case game.Pellet:
		return p.art.pellet
	}
	return nil
}

// trail draws the streak behind a shot, in its owner's colour.
func (p *paneDrawing) trail(slot int) {
	shot, shades := &p.View.Shots[slot], sprite.Hue("white")
	if seat := p.Rules.ShotSeat(slot); seat != game.NoSlot {
		shades = sprite.PlayerRamp(p.Paint(seat))
	}
	switch trail := &p.effects.wakes[slot]; shot.Kind {
	case game.Shell, game.HeavyShell:
		p.put(p.art.trail.At(int(shot.Facing)), shot.Pos.Sub(shot.Facing.Step(12)), shades[sprite.Light])
	case game.Bouncer:
		p.ribbon(trail.points[:trail.length], 10, shades)
	case game.Pellet:
		p.ribbon(trail.points[:min(trail.length, 5)], 6, shades)
	}
}

// ribbon joins points with dots that shrink from that width, and fade, toward the last.
func (p *paneDrawing) ribbon(points []game.Point, width int, shades sprite.Ramp) {
	const dots = 3 // from one point to the next
	total := (len(points) - 1) * dots
	for n := total - 1; n >= 0; n-- {
		from, to := p.place(points[n/dots]), p.place(points[n/dots+1])
		at, left := from.Add(to.Sub(from).Mul(n%dots).Div(dots)), total-n
		color := shades[sprite.Base]
		if n < total/4 {
			color = shades[sprite.Light]
		}
		p.canvas.Stretch(p.art.dot[0], square(at, 3+(width-3)*left/total), color.Alpha(uint8(0x50+0xa0*left/total)))
	}
}

func (p *paneDrawing) orbs() {
	for slot, shot := range p.View.Shots {
		switch {
		case shot.State != game.InFlight:
		case shot.Kind == game.Lob:
			p.lob(slot)
		case shot.Kind == game.Orb:
			p.put(p.art.orb.At(p.flicker(6)+slot), shot.Pos, gfx.Plain)
		case shot.Kind == game.LargeOrb:
			p.put(p.art.largeOrb.At(p.flicker(6)+slot), shot.Pos, gfx.Plain)
		}
	}
}
