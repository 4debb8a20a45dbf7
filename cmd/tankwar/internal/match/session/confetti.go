package session

import (
	"math"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/ui"
)

// ShowConfetti lets one shower of paper fall through the screen, so many ticks after it was thrown.
func ShowConfetti(u *ui.UI, ticks int) {
	const pieces, spread = 160, 500 // px, from the first piece to the last
	screen := u.Screen
	u.Paint(func(c *gfx.Canvas) {
		for i := range pieces {
			// Multiples of an irrational number scatter the pieces evenly, with no dice.
			_, across := math.Modf(float64(i) * math.Phi)
			_, pace := math.Modf(float64(i) * math.Sqrt2)
			sway := math.Sin(float64(ticks)/12 + float64(i))
			x, y := int(across*float64(screen.Dx())+10*sway), int(float64(ticks)*(2+2*pace))-i*spread/pieces
			c.Fill(gfx.Rect(x, y, 2+int(6*math.Abs(sway)), 6), sprite.PlayerColor(i%sprite.PlayerColors))
		}
	})
}
