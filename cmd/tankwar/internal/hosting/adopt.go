package hosting

import (
	"context"
	"net"
	"net/netip"

	"tankwar/net/discovery"
	"tankwar/net/host"
	"tankwar/net/web"
)

// Adopt returns the server of a standby that has taken a game over, with its password
// and its invite, and announces it on lan unless that is nil.
func Adopt(h *host.Host, addr net.Addr, lan *discovery.Network) *Server {
	s := &Server{Host: h, locked: h.Rooms().Password}
	s.bound, _ = netip.ParseAddrPort(addr.String()) // it listens on TCP
	s.webAt = netip.AddrPortFrom(s.bound.Addr(), web.DefaultPort).String()
	s.announce(lan)
	if code, _ := h.Invitation(); code.Address != "" {
		s.keepInvite(code.Address, func(context.Context) (func() Invitation, func(), error) {
			return s.relayStatus(code.Address), h.Uninvite, nil
		})
	}
	return s
}
