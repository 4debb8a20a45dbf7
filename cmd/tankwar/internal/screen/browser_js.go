package screen

import (
	"net/netip"

	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/ui"
)

// A page cannot close itself, listen, search the LAN or send ICMP. See desktop.go.

const canQuit = false

func (*Menus) lanEntries(*ui.UI) []entry { return nil }

var startPing func(netip.Addr) match.Meter
