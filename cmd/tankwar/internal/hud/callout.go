package hud

import (
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

const calloutTicks = 100

// callout is a word or two across the field, for a moment that calls for a cheer.
type callout struct {
	text  string
	color sprite.Color
	tick  int
}

func (h *HUD) callOut(text string, color sprite.Color) {
	if c := h.match.callout; c.text != "" && c.tick == h.match.tick { // one kill can be revenge and a streak
		text = c.text + " " + text
	}
	h.match.callout = callout{text, color, h.match.tick}
}

// cheer calls out what a player here has earned, and a capture by anyone. A projector tells the room of everyone's streaks.
func (h *HUD) cheer(e game.Event) {
	switch {
	case e.Kind == game.FlagCaptured && h.scene.IsSeat(e.Actor):
		h.callOut(h.texts.T("callout.scores", "Name", h.name(e.Actor)), h.ink(e.Actor))
	case e.Kind == game.Streak && h.Layout.Projected && h.scene.IsSeat(e.Actor):
		h.callOut(h.texts.T("party_gain.streak", "Name", h.name(e.Actor), "Count", e.Points), h.ink(e.Actor))
	case !h.scene.IsLocal(e.Actor):
	case e.Kind == game.Streak:
		h.callOut(h.texts.T("callout.streak", "Count", e.Points), h.ink(e.Actor))
	case e.Kind == game.Avenged:
		h.callOut(h.texts.T("callout.revenge"), h.ink(e.Actor))
	}
}

// noteWave calls out each wave as it begins, but for the first, which has the countdown.
func (h *HUD) noteWave() {
	if wave := h.scene.View.Objective.Round; h.hasWaves() && wave != h.match.wave {
		if h.match.wave = wave; wave > 1 {
			h.callOut(h.round(), sprite.Yellow)
		}
	}
}

// drawCallout draws the callout no higher than top. It lands with a bump, and fades.
func (h *HUD) drawCallout(top int) {
	out, room := h.match.callout, h.Layout.Over
	age := h.match.tick - out.tick
	if out.text == "" || age < 0 || age >= calloutTicks {
		return
	}
	style := outlined(large(out.color.Alpha(uint8(min(255, 16*(calloutTicks-age)))), gfx.Centre))
	style.Scale = 3 + max(2-age/3, 0)
	if h.Layout.Projected {
		style.Scale *= h.Layout.scale
	}
	for style.Scale > h.Layout.scale && gfx.Width(out.text, style.Scale) > room.Dx() {
		style.Scale--
	}
	h.canvas.Text(out.text, middle(room).X, max(room.Min.Y+room.Dy()/4, top+24)-gfx.LineHeight*style.Scale/2, style)
}
