package render

import (
	"image"
	"math"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/game"
)

// effects is all that the renderer remembers between frames. The methods in this
// file make the effects, and those in observe.go decide when.
type effects struct {
	art *art

	started   bool
	tick      int  // of the latest view; it never goes back
	scrolling bool // a raid on open ground
	last      game.View
	land      terrain.Watch
	tanks     []history // by slot
	wakes     []wake    // by shot slot

	tracks particlePool // tread marks, kept apart so that they do not push out the scars
	scars  particlePool // scorch marks and rubble
	fumes  particlePool // rings, and the weapons' fire and smoke: over walls, under tanks
	sparks particlePool // over everything
	points [16]risingScore
	blasts [24]blast
	tremor tremor
	glare  glare
	fall   game.Event // of the latest base
	rolls  int        // how often roll has been called
}

// risingScore is a score that rises from where it was earned.
type risingScore struct {
	points, born int
	at           game.Point
	color        sprite.Color
}

// tremor is the latest knock to the picture.
type tremor struct {
	at             game.Point
	strength, born int // px, tick
}

// glare is the latest wash of colour over the picture.
type glare struct {
	color sprite.Color
	born  int
}

// Lifetimes in ticks.
const (
	risingTicks = 60
	tremorTicks = 16
	glareTicks  = 18
	trackTicks  = 150
	scarTicks   = 900
)

// roll returns a number from 0 to n-1.
func (e *effects) roll(n int) int {
	e.rolls++
	return terrain.Scatter(e.rolls, e.tick) % n
}

// anywhere returns an offset in any direction, from half of reach to all of it long.
func (e *effects) anywhere(reach int) game.Point {
	sin, cos := math.Sincos(float64(e.roll(360)) * math.Pi / 180)
	length := float64(reach/2 + e.roll(reach/2+1))
	return game.Point{X: int(cos * length), Y: int(sin * length)}
}

// play shows an animation once, after a delay.
func (e *effects) play(frames sprite.Frames, at game.Point, delay, life int) {
	e.sparks.add(particle{frames: frames, from: at, scale: zoom, tint: gfx.Plain, born: e.tick + delay, life: life})
}

// scar leaves something on the ground that slowly fades.
func (e *effects) scar(frames sprite.Frames, at game.Point) {
	e.scars.add(particle{frames: frames, from: at, scale: zoom, tint: gfx.Plain, fades: true, born: e.tick, life: scarTicks})
}

// scatter throws bits in the shades of a ramp.
func (e *effects) scatter(frames sprite.Frames, at game.Point, count, reach int, shades sprite.Ramp) {
	for range count {
		e.sparks.add(particle{
			frames: frames, from: at, travel: e.anywhere(reach), hop: 6 + e.roll(reach/2+1),
			scale: zoom, tint: shades[sprite.Shade+e.roll(3)], born: e.tick, life: 20 + e.roll(16),
		})
	}
}

func (e *effects) puff(at, travel game.Point, delay int, tint sprite.Color) {
	e.sparks.add(particle{
		frames: e.art.smoke, from: at, travel: travel, scale: zoom, tint: tint, born: e.tick + delay, life: 28 + e.roll(14),
	})
}

// explode blows up something of that radius: the larger, the more fireballs.
func (e *effects) explode(at game.Point, radius int, shades sprite.Ramp) {
	for i := range (radius - game.TankRadius + 3) / 4 {
		e.play(e.art.explosion, at.Add(e.anywhere(radius)), 3+4*i, game.ExplodeTicks)
	}
	e.scatter(e.art.debris, at, 10, 3*radius, shades)
	for i := range 3 {
		e.puff(at.Add(e.anywhere(radius/2)), game.Point{X: 8, Y: -24 - e.roll(16)}, 20+6*i, gfx.Plain)
	}
	e.play(e.art.explosion, at, 0, game.ExplodeTicks)
}

// ripple sends out a ring.
func (e *effects) ripple(at game.Point, scale int, tint sprite.Color) {
	e.fumes.add(particle{frames: e.art.ring, from: at, scale: scale, tint: tint, fades: true, born: e.tick, life: 16})
}

func (e *effects) raiseScore(points int, at game.Point, color sprite.Color) {
	copy(e.points[1:], e.points[:])
	e.points[0] = risingScore{points, e.tick, at, color}
}

// knock shakes the picture, unless it is already shaking harder.
func (e *effects) knock(at game.Point, strength int) {
	if strength >= e.tremor.left(e.tick) {
		e.tremor = tremor{at, strength, e.tick}
	}
}

func (t tremor) left(tick int) int {
	return (t.strength*max(tremorTicks-(tick-t.born), 0) + tremorTicks - 1) / tremorTicks
}

// shake returns how far a view of that part of the world is knocked aside now.
func (e *effects) shake(shown image.Rectangle) image.Point {
	if !image.Point(e.tremor.at).In(shown.Inset(-2 * game.CellSize)) {
		return image.Point{}
	}
	return [...]image.Point{{1, -1}, {-1, 0}, {0, 1}, {1, 0}, {-1, 1}, {0, -1}}[e.tick/2%6].Mul(e.tremor.left(e.tick))
}

// at returns the colour that washes over the picture at a tick, or sprite.Clear.
func (g glare) at(tick int) sprite.Color {
	left := glareTicks - (tick - g.born)
	if left <= 0 || g.color == sprite.Clear {
		return sprite.Clear
	}
	return g.color.Alpha(uint8(int(g.color.NRGBA().A) * left / glareTicks))
}
