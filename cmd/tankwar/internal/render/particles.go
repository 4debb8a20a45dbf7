package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/game"
)

// particle is a short animation. Where it is and how it looks follow from its
// age alone, so it needs no update, and a skipped tick changes nothing.
type particle struct {
	frames     sprite.Frames // played once over its life
	from       game.Point
	travel     game.Point // covered quickly at first, then slowly
	hop        int        // px that it rises in mid-flight
	scale      int
	tint       sprite.Color
	fades      bool // over the second half of its life
	born, life int  // ticks
}

// particlePool holds the latest particles. When it is full, the oldest makes room.
type particlePool struct {
	all      [384]particle
	next     int
	grounded bool // they lie on the ground, and move when it scrolls
}

func (s *particlePool) add(p particle) {
	s.all[s.next] = p
	s.next = (s.next + 1) % len(s.all)
}

func (p *paneDrawing) particles(s *particlePool) {
	for i := range s.all {
		dot := &s.all[(s.next+i)%len(s.all)]
		age, life := p.tick-dot.born, dot.life
		if age < 0 || age >= life {
			continue
		}
		left := life - age
		at := p.place(dot.from).Add(image.Point(dot.travel).Mul(life*life - left*left).Div(life * life))
		at.Y -= 4 * dot.hop * age * left / (life * life)
		if s.grounded && p.effects.scrolling {
			at.Y += age * scrollSpeed
		}
		tint := dot.tint
		if dot.fades && 2*left < life {
			tint = tint.Alpha(uint8(int(tint.NRGBA().A) * 2 * left / life))
		}
		src := dot.frames[age*len(dot.frames)/life]
		p.canvas.Stretch(src, around(src, at, dot.scale), tint)
	}
}
