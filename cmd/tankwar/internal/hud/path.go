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

// pathKeys gives the text of each path.
var pathKeys = map[Path]string{
	{"direct", "kcp"}: "path.direct_udp", {"direct", "tcp"}: "path.direct_tcp", {"direct", "webrtc"}: "path.direct_webrtc",
	{"relay", "kcp"}: "path.relayed_udp", {"relay", "tcp"}: "path.relayed_tcp", {"relay", "webrtc"}: "path.relayed_webrtc",
}

// Name returns what the player is told, such as "relayed UDP", or "" for no path.
func (p Path) Name(texts *lang.Catalog) string {
	if key, ok := pathKeys[p]; ok {
		return texts.T(key)
	}
	return ""
}

// drawPath ends the panel's line of latency with what measured it, if the line has room for
// both, and the path. That gives way for a moment to whatever is drawn from end on.
func (h *HUD) drawPath(path Path, source string, x, y, end int) {
	name, color := path.Name(h.texts), sprite.Steel
	if path.Transport == "tcp" { // where a lost packet holds up the rest
		color = sprite.Orange
	}
	const space = 6 // px
	if x+gfx.Width(source, 1)+space+gfx.Width(name, 1) <= h.Layout.Latency.Max.X {
		x += space + h.canvas.Text(source, x, y, small(sprite.Steel, gfx.Left))
	}
	if x+gfx.Width(name, 1) <= end {
		h.canvas.Text(name, x, y, small(color, gfx.Left))
	}
}
