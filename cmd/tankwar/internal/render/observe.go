package render

import (
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/game"
	"tankwar/maps"
)

// history is what a single view does not tell about a tank.
type history struct {
	since, fired, hit int  // the ticks at which its Life, Firing and Flash began
	rolled            int  // px driven
	laid              bool // its Firing is the laying of a mine, which has no flash
}

const (
	trackSpacing = 6  // px between tread marks
	longestGap   = 90 // ticks between two views, past which they are no longer one scene
	longestSlip  = 6  // ticks that a client's clock may slip back
)

// jumped reports whether v does not follow on from the last view.
func (e *effects) jumped(v *game.View) bool {
	gap := int(v.Tick) - e.tick
	return gap < -longestSlip || gap > longestGap
}

// start forgets everything, and takes a scene as the first.
func (e *effects) start(s *Scene) {
	*e = effects{art: e.art, last: e.last, land: e.land, started: true, tanks: make([]history, len(s.View.Tanks))}
	e.wakes = make([]wake, len(s.View.Shots))
	e.tracks.grounded, e.scars.grounded = true, true
	e.last.CopyFrom(s.View)
	e.land.Start(s.Terrain)
	e.scrolling = s.Rules.Mode.Strafes() &&
		!slices.ContainsFunc(s.Terrain.Tiles(), func(t game.Tile) bool { return t.Cell != maps.Ground })
}

// observe compares a scene with the one before, and starts an effect for each difference.
func (e *effects) observe(s *Scene, ground terrain.Land, events []game.Event) {
	if !e.started {
		e.start(s)
	}
	e.tick = max(e.tick, int(s.View.Tick))
	for slot := range s.View.Tanks {
		e.observeTank(s, slot)
	}
	for slot, shot := range s.View.Shots {
		e.observeShot(s, slot, shot)
	}
	e.observeZones(s)
	for slot, pickup := range s.View.Pickups {
		if was := e.last.Pickups[slot]; pickup.Item != game.NoItem && (was.Item != pickup.Item || was.Pos != pickup.Pos) {
			e.ripple(pickup.Pos, 2*zoom, sprite.White)
		}
	}
	e.land.Look(s.Terrain, func(cell maps.Point, was game.Tile) { e.observeCell(s, cell, was) })
	for _, event := range events {
		e.observeEvent(s, ground, event)
	}
	e.last.CopyFrom(s.View)
}

func (e *effects) observeTank(s *Scene, slot int) {
	was, now, past := &e.last.Tanks[slot], &s.View.Tanks[slot], &e.tanks[slot]
	if now.Life != was.Life {
		*past = history{since: e.tick}
		switch {
		case now.Life == game.Exploding:
			e.wreck(s, slot)
		case now.Life == game.Alive && was.Life == game.Appearing:
			e.ripple(now.Pos, zoom, sprite.White)
		}
	}
	if now.Firing && !was.Firing {
		past.fired, past.laid = e.tick, was.Weapon == game.MineItem && now.Ammo < was.Ammo
	}
	if now.Life != game.Alive || was.Life != game.Alive {
		return
	}
	if now.HP < was.HP {
		past.hit = e.tick
		if s.IsLocal(slot) {
			e.knock(now.Pos, 3)
			e.glare = glare{sprite.Red.Alpha(0x38), e.tick}
		}
	}
	if !now.Flying {
		e.drive(s, slot)
	}
	if !s.IsSeat(slot) {
		e.observeEnemy(s, was, now)
	}
	e.observeGear(s, slot)
	if now.HP*3 <= now.MaxHP && e.every(14, slot*5) && !s.Terrain.Hides(now) {
		e.puff(now.Pos.Add(e.anywhere(now.Radius/2)), game.Point{X: 6, Y: -22}, 0, gfx.Plain.Alpha(0xc0))
	}
}

// elapsed returns the ticks between the last view and this one.
func (e *effects) elapsed() int { return max(e.tick-int(e.last.Tick), 0) }

// every reports whether a beat of so many ticks, shifted by some, has come since the last view.
func (e *effects) every(ticks, shift int) bool {
	return (e.tick+shift)/ticks != (e.tick+shift-e.elapsed())/ticks
}

// drive rolls a tank's treads, and prints them on the ground.
func (e *effects) drive(s *Scene, slot int) {
	t, past := &s.View.Tanks[slot], &e.tanks[slot]
	under := s.Terrain.At(t.Pos.Cell()).Cell.Object()
	moved := t.Pos.Sub(e.last.Tanks[slot].Pos)
	carried := under.Carries != maps.Point{}
	if carried && moved.Within(game.Point{}, e.elapsed()+1) { // no faster than the belt
		return
	}
	before := past.rolled
	past.rolled += max(moved.X, -moved.X, moved.Y, -moved.Y)
	if e.scrolling {
		past.rolled += e.elapsed() * scrollSpeed
	}
	if past.rolled/trackSpacing == before/trackSpacing || under.Hides || under.Teleports || carried || t.Radius != game.TankRadius {
		return
	}
	facing := int(t.Facing)
	behind := t.Facing.Step(past.rolled%trackSpacing + trackSpacing)
	mark := particle{
		frames: e.art.track[facing : facing+1], from: t.Pos.Sub(behind),
		scale: zoom, tint: gfx.Plain.Alpha(0x90), fades: true, born: e.tick, life: trackTicks,
	}
	if t.Cloaked { // they are all that gives it away, so they are printed twice, and dark
		mark.tint = gfx.Plain
		e.tracks.add(mark)
	}
	e.tracks.add(mark)
}

func (e *effects) wreck(s *Scene, slot int) {
	t := &s.View.Tanks[slot]
	shades, size, strength := sprite.Hue("white"), t.Radius, 2
	if s.IsSeat(slot) {
		shades = sprite.PlayerRamp(s.Paint(slot))
	}
	if s.Rules.IsBoss(t) || s.IsLocal(slot) {
		size, strength = max(size, 28), 6
	}
	if !t.Flying {
		e.scorch(s, t.Pos)
	}
	e.explode(t.Pos, size, shades)
	e.knock(t.Pos, strength)
	if unit := s.Rules.UnitOf(t); unit != nil && unit.Boss {
		e.burnOut(t, e.art.looks[unit.Look])
	}
}

func (e *effects) observeCell(s *Scene, cell maps.Point, was game.Tile) {
	at, now := game.Centre(cell), s.Terrain.At(cell)
	lost := now.Broken &^ was.Broken
	switch {
	case now.Cell == maps.Base && lost != 0:
		e.explode(at, game.CellSize, sprite.Hue("yellow"))
		e.knock(at, 8)
		e.glare = glare{sprite.White.Alpha(0x70), e.tick}
		return
	case now.Cell == maps.Ground:
		lost = game.AllQuarters &^ was.Broken
	case now.Cell != was.Cell:
		e.play(e.art.twinkle, at.Add(e.anywhere(14)), e.roll(8), 20)
	}
	shades := sprite.Hue("steel")
	if was.Cell == maps.Brick {
		shades = sprite.Hue("brick")
	} else if was.Cell.Object().Explodes {
		shades = sprite.Hue("red")
	}
	for q := range 4 {
		if lost>>q&1 == 0 {
			continue
		}
		middle := at.Add(game.Point{X: q%2*20 - 10, Y: q/2*20 - 10})
		e.scatter(e.art.debris, middle, 3, 28, shades)
		if now.Cell == maps.Ground && was.Cell == maps.Brick {
			e.scar(e.art.biomes[s.Biome].rubble[q%2:q%2+1], middle)
		}
	}
}

func (e *effects) observeEvent(s *Scene, ground terrain.Land, event game.Event) {
	color := sprite.White
	if s.IsSeat(event.Actor) {
		color = sprite.PlayerRamp(s.Paint(event.Actor))[sprite.Light]
	}
	switch event.Kind {
	case game.Killed:
		if event.Points != 0 && s.IsSeat(event.Actor) {
			e.raiseScore(event.Points, event.Pos, color)
		}
	case game.Exploded:
		e.detonate(s, event.Pos, min(max(event.Points, 0), longestReach))
	case game.Teleported:
		paint, _ := ground.PairPaint(event.Pos.Cell())
		e.teleport(s, event.Pos, paint)
	case game.FlagTaken, game.FlagDropped, game.FlagReturned, game.FlagCaptured:
		e.observeFlag(s, event)
	case game.BaseFell:
		e.fall = event
	case game.BossArrived:
		e.knock(event.Pos, 4)
	case game.PickedUp:
		e.ripple(event.Pos, 2*zoom, color)
		e.scatter(e.art.twinkle, event.Pos, 8, 44, sprite.Ramp{color, color, sprite.White, sprite.Yellow})
		if wash := e.art.items[event.Item].flash; wash != sprite.Clear {
			e.glare = glare{wash.Alpha(0x80), e.tick}
			e.knock(event.Pos, 6)
		}
	}
}
