package render

import (
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
	"tankwar/maps"
)

// shells draws the shells in flight. Called again with again set, after the upper
// terrain, it lets those under plants show through.
func (p *paneDrawing) shells(again bool) {
	for slot, shot := range p.View.Shots {
		if shot.State != game.InFlight || shot.Kind >= game.Orb {
			continue
		}
		look, trail := p.art.enemyShell, sprite.White
		if seat := p.Rules.ShotSeat(slot); seat != game.NoSlot {
			look, trail = p.art.shell, sprite.PlayerRamp(p.Paint(seat))[sprite.Light]
		}
		if shot.Kind == game.HeavyShell {
			look = p.art.heavyShell
		}
		src := look.At(int(shot.Facing))
		if again {
			if c := p.Terrain.At(shot.Pos.Cell()).Cell; c == maps.Grass || c == maps.Thicket {
				p.put(src, shot.Pos, gfx.Plain.Alpha(0xb0))
			}
			continue
		}
		p.put(src, shot.Pos.Add(game.Point{X: 3, Y: 5}), sprite.Shadow)
		p.put(p.art.trail.At(int(shot.Facing)), shot.Pos.Sub(shot.Facing.Step(12)), trail)
		p.put(src, shot.Pos, gfx.Plain)
	}
}

func (p *paneDrawing) orbs() {
	for slot, shot := range p.View.Shots {
		if shot.State != game.InFlight || shot.Kind < game.Orb {
			continue
		}
		look := p.art.orb
		if shot.Kind == game.LargeOrb {
			look = p.art.largeOrb
		}
		frame := p.tick/6 + slot
		if p.Options.Calm {
			frame = 0
		}
		p.put(look.At(frame), shot.Pos, gfx.Plain)
	}
}
