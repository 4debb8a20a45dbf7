package hud

import (
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/lang"
)

// Path is the way to a host, in the words of client.Network. The zero value is none.
type Path struct {
	Route     string // "direct" or "relay"
	Transport string
}

// carriers names each Transport for the player.
var carriers = map[string]string{"kcp": "UDP", "tcp": "TCP", "webrtc": "WebRTC"}

// Name returns what the player is told, such as "relayed UDP".
func (p Path) Name(texts *lang.Catalog) string {
	if p.Route == "" {
		return ""
	}
	return texts.T("path."+p.Route, "Carrier", carriers[p.Transport])
}

// drawPath ends the panel's line of latency with what measured it, if there is room, and the path.
func (h *HUD) drawPath(path Path, source string, x, y int) {
	right, color := h.Layout.Latency.Max.X, sprite.Steel
	if path.Transport == "tcp" { // where a lost packet holds up the rest
		color = sprite.Orange
	}
	right -= h.canvas.Text(path.Name(h.texts), right, y, small(color, gfx.Right))
	if x+gfx.Width(source+" ", 1) <= right {
		h.canvas.Text(source, x, y, small(sprite.Steel, gfx.Left))
	}
}
