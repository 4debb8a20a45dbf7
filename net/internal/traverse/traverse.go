// Package traverse finds ways for the datagrams of a link that came through a relay: by TURN
// through that relay, which works wherever UDP does, and by ICE past it, where the routers
// allow. It looks for both at once and sends by the better that it has. Both ends listen on
// both, so a change loses nothing. The link seals the datagrams, and carries the signals.
package traverse

import (
	"net"
	"net/netip"

	"tankwar/net/internal/link"
	"tankwar/net/internal/rendezvous"
)

// Config describes one end.
type Config struct {
	// Server is the STUN and TURN server, and Ticket our account there.
	Server netip.AddrPort
	Ticket rendezvous.Ticket
	// Guest is, for a host, the address from which the guest reached the relay.
	Guest netip.Addr
}

// At returns the Config for a stream to a relay, whose port serves UDP too.
func At(relay net.Addr, ticket rendezvous.Ticket) Config {
	server, _ := netip.ParseAddrPort(relay.String()) // a relay is always dialled by TCP
	return Config{Server: server, Ticket: ticket}
}

// Servers returns the same server as WebRTC names it.
func (c Config) Servers() []link.ICEServer {
	return []link.ICEServer{{URL: "turn:" + c.Server.String() + "?transport=udp", Username: c.Ticket.User, Credential: c.Ticket.Password}}
}
