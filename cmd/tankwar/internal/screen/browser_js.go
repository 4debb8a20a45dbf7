package screen

import (
	"net/netip"

	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/client"
)

// A page cannot close itself, listen, search the LAN or send ICMP. See desktop.go.

const canQuit = false

func (*Menus) lanEntries(*ui.UI) []entry { return nil }

var startPing func(netip.Addr) match.Meter

// steward has nothing to do in a page, which cannot host. See steward.go.
type steward struct{ menus *Menus }

func (*steward) offer(*client.Config) {}
func (*steward) serve(*match.Options) {}
