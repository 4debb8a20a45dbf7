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

// drawPath ends the panel's line of latency with what measured it, if the line has room for
// both, and the path. That gives way for a moment to whatever is drawn from end on.
func (h *HUD) drawPath(path Path, source string, x, y, end int) {
	name, color := path.Name(h.texts), sprite.Steel
	if path.Transport == "tcp" { // where a lost packet holds up the rest
		color = sprite.Orange
	}
	if x+gfx.Width(source+" "+name, 1) <= h.Layout.Latency.Max.X {
		x += h.canvas.Text(source+" ", x, y, small(sprite.Steel, gfx.Left))
	}
	if x+gfx.Width(name, 1) <= end {
		h.canvas.Text(name, x, y, small(color, gfx.Left))
	}
}
