package render

import (
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

// faintMine is the tint of a foe's mine.
const faintMine = 0xffffff58

// mines draws the mines on open ground: a foe's faintly, with a glint now and then.
// With underGrass set it draws the others, of which a foe's stay hidden.
func (p *paneDrawing) mines(underGrass bool) {
	for slot, shot := range p.View.Shots {
		seat := p.Rules.ShotSeat(slot)
		if shot.State != game.InFlight || shot.Kind != game.Mine || seat == game.NoSlot ||
			p.Terrain.At(shot.Pos.Cell()).Cell.Object().Hides != underGrass {
			continue
		}
		look, beat := p.art.mines[p.Paint(seat)], (p.tick+slot*17)%90
		switch known := len(p.viewers) == 0 || p.friendly(p.viewers, seat); {
		case known && underGrass:
			p.put(look[1], shot.Pos, gfx.Plain.Alpha(0xb0))
		case known:
			p.put(look.At(1+p.flicker(20)), shot.Pos, gfx.Plain)
		case !underGrass:
			if p.put(look[0], shot.Pos, faintMine); beat < 8 && !p.Options.Calm {
				p.canvas.Fill(square(p.place(shot.Pos), 2*zoom), sprite.Red)
			}
		}
	}
}
