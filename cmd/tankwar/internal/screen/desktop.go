//go:build !js

package screen

import (
	"net/netip"

	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/ping"
)

// This file has what a window can do and a page cannot. See browser_js.go.

const canQuit = true

// lanEntries returns the title's ways to play that need sockets.
func (m *Menus) lanEntries(u *ui.UI) []entry {
	return []entry{
		{u.T("title.host"), u.T("title.host_tip"), func() { m.App.Push(newHostForm(m)) }},
		{u.T("title.join"), u.T("title.join_tip"), func() { m.App.Push(newJoin(m)) }},
	}
}

// startPing is for match.Options.Ping.
var startPing = func(addr netip.Addr) match.Meter { return ping.Start(addr) }
