package hud

import (
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
)

// carriers names each Status.Transport for the player. TCP is a warning, since a lost packet holds up the rest.
var carriers = map[string]struct {
	name  string
	color sprite.Color
}{
	"kcp":    {"UDP", sprite.Steel},
	"webrtc": {"WebRTC", sprite.Steel},
	"tcp":    {"TCP", sprite.Orange},
}

// drawPath ends the panel's line of latency with what measured it, if there is room, and the way to the host.
func (h *HUD) drawPath(status Status, source string, x, y int) {
	carrier, right := carriers[status.Transport], h.Layout.Latency.Max.X
	if x+gfx.Width(source+" "+carrier.name, 1) <= right {
		h.canvas.Text(source, x, y, small(sprite.Steel, gfx.Left))
	}
	h.canvas.Text(carrier.name, right, y, small(carrier.color, gfx.Right))
}
