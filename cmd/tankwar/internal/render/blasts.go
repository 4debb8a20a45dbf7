package render

import (
	"image"
	"math"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
	"tankwar/maps"
)

const (
	blastTicks   = 22                // for which a blast's reach stays marked
	longestReach = 8 * game.CellSize // px that are drawn, whatever an event says
)

// blast is an explosion that hurts all within its reach.
type blast struct {
	at          game.Point
	reach, born int // px, tick
}

// detonate fills a blast's reach with fire, but for where steel shelters.
func (e *effects) detonate(s *Scene, at game.Point, reach int) {
	const fireballs, fireball = 9, 26 // the latter is one's radius in px
	copy(e.blasts[1:], e.blasts[:])
	e.blasts[0] = blast{at, reach, e.tick}
	turned := float64(e.roll(360))
	for i := range fireballs {
		sin, cos := math.Sincos(turned + 2*math.Pi*float64(i)/fireballs)
		var way game.Point
		for length := 0.0; length <= float64(reach-fireball); length += 4 {
			next := game.Point{X: int(cos * length), Y: int(sin * length)}
			if s.Terrain.Standing(at.Add(next)).Object().Hard {
				break
			}
			way = next
		}
		e.fumes.add(particle{frames: e.art.explosion, from: at.Add(way), scale: zoom, tint: gfx.Plain, born: e.tick + 1 + e.roll(5), life: 24 + e.roll(8)})
	}
	e.fumes.add(particle{frames: e.art.explosion, from: at, scale: zoom + 1, tint: gfx.Plain, born: e.tick, life: game.ExplodeTicks})
	e.scatter(e.art.debris, at, 8, reach, sprite.Hue("orange"))
	e.scorch(s, at)
	e.knock(at, 5)
}

// scorch leaves a burn on the ground, but not on water.
func (e *effects) scorch(s *Scene, at game.Point) {
	if s.Terrain.Standing(at) != maps.Water {
		e.scar(e.art.scorch, at)
	}
}

// blasts marks the ground that each recent blast reached.
func (p *paneDrawing) blasts() {
	for _, b := range &p.effects.blasts {
		age := p.tick - b.born
		if b.reach == 0 || age >= blastTicks || !square(image.Point(b.at), 2*b.reach).Overlaps(p.pane.World) {
			continue
		}
		color, left := sprite.Orange, blastTicks-age
		if age < 3 && !p.Options.Calm {
			color = sprite.Hue("yellow")[sprite.Light]
		}
		p.disc(b.at, b.reach, color.Alpha(uint8(0xa0*left/blastTicks)))
		p.ring(b.at, b.reach, 2*zoom, sprite.Red.Alpha(uint8(min(0x200*left/blastTicks, 0xff))))
	}
}

func (p *paneDrawing) disc(middle game.Point, radius int, color sprite.Color) {
	p.ring(middle, radius, radius, color)
}

// ring draws a circle of art pixels, with its thickness inside the radius.
func (p *paneDrawing) ring(middle game.Point, radius, thickness int, color sprite.Color) {
	at := p.place(middle)
	across := func(radius, y int) int { // half of the row's width
		return int(math.Sqrt(float64(max(radius*radius-y*y, 0)))/zoom+0.5) * zoom
	}
	for y := -radius / zoom * zoom; y < radius; y += zoom {
		outer, inner := across(radius, y+zoom/2), across(radius-thickness, y+zoom/2)
		p.canvas.Fill(gfx.Rect(at.X-outer, at.Y+y, outer-inner, zoom), color)
		p.canvas.Fill(gfx.Rect(at.X+inner, at.Y+y, outer-inner, zoom), color)
	}
}
