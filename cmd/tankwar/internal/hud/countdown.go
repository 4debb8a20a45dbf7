package hud

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

// countdown counts the seconds to the start of a match or a round.
type countdown struct {
	seconds int         // 0 once it is over
	changed int         // the tick at which seconds did
	middle  image.Point // where it was last drawn; zero if there is no word to go
}

func (h *HUD) noteCountdown() {
	v, seconds := h.scene.View, 0
	switch {
	case v.Tick < game.CountdownTicks:
		seconds = wholeSeconds(game.CountdownTicks - int(v.Tick))
	case v.Objective.Phase == game.RoundReady:
		seconds = max(v.Objective.Clock, 1)
	}
	if c := &h.match.countdown; seconds != c.seconds {
		if seconds == 0 && c.seconds > 1 { // a replay has skipped the start
			c.middle = image.Point{}
		}
		c.seconds, c.changed = seconds, h.match.tick
	}
}

// wholeSeconds returns ticks in seconds, rounded up.
func wholeSeconds(ticks int) int { return (ticks + game.TicksPerSecond - 1) / game.TicksPerSecond }

// drawCountdown draws each number landing with a bump, and then the word to go.
func (h *HUD) drawCountdown() {
	const goTicks = 36
	c, count, v := h.canvas, &h.match.countdown, h.scene.View
	age := max(h.match.tick-count.changed, 0)
	style := gfx.Style{Color: sprite.Yellow, Scale: 7 + max(3-age/2, 0), Align: gfx.Centre, Edge: gfx.Outline, Bold: true}
	switch {
	case v.Banner != 0:
	case count.seconds > 0:
		count.middle = h.clearSpot()
		badge := image.Rectangle{Min: count.middle, Max: count.middle}.Inset(-8 * style.Scale)
		c.Plate(badge.Add(image.Pt(6, 6)), sprite.Shadow)
		c.Panel(badge, sprite.Night)
		c.Score(count.seconds, count.middle.X, count.middle.Y-gfx.FigureHeight*style.Scale/2, style)
		if v.Objective.Round > 0 {
			c.Text(h.round(), count.middle.X, badge.Min.Y-36, outlined(large(sprite.White, gfx.Centre)))
		}
	case count.middle != image.Point{} && age < goTicks:
		c.Text(h.texts.T("hud.go"), count.middle.X, count.middle.Y-gfx.LineHeight*style.Scale/2, style)
	}
}

// clearSpot returns a place near the middle of the field where no tank would stand on the countdown.
func (h *HUD) clearSpot() image.Point {
	const reach = 64
	room := h.Layout.Over
	centre := middle(room).Sub(image.Pt(0, 20))
	for _, by := range [...]image.Point{{}, {Y: room.Dy() * 7 / 30}, {X: -room.Dx() * 4 / 19}, {X: room.Dx() * 4 / 19}} {
		if at := centre.Add(by); !h.renderer.ShowsTank(image.Rectangle{Min: at, Max: at}.Inset(-reach)) {
			return at
		}
	}
	return centre
}
