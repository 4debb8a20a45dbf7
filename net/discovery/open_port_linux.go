package discovery

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"syscall"

	"golang.org/x/sys/unix"
)

// bindOpenPort returns a socket on the discovery port for each subnet that allows one.
//
// An answer comes from another address than the question went to, so a stateful
// firewall does not know it for an answer. It gets in only at a port that the user
// has opened, and it goes to the port that asked. Hosts and other finders on this
// machine have that port too, and Linux gives a datagram to the socket with the most
// exact address, and among those to the newest. So these are bound to the subnets' own
// addresses, and the finder binds them anew for each question.
func (n Network) bindOpenPort(subnets []subnet) map[*net.UDPConn]subnet {
	config := net.ListenConfig{Control: reuseAddress}
	bound := map[*net.UDPConn]subnet{}
	for _, s := range subnets {
		own := s.prefix.Addr()
		if own.Is6() && !own.IsLinkLocalUnicast() {
			continue // one question is enough for an interface
		}
		address := netip.AddrPortFrom(own.WithZone(s.device.Name), n.port())
		if conn, err := config.ListenPacket(context.Background(), "udp", address.String()); err == nil {
			bound[conn.(*net.UDPConn)] = s
		}
	}
	return bound
}

// reuseAddress leaves out SO_REUSEPORT, with which a hash would choose among the finders.
func reuseAddress(_, _ string, conn syscall.RawConn) error {
	var failure error
	err := conn.Control(func(fd uintptr) { failure = unix.SetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_REUSEADDR, 1) })
	return errors.Join(err, failure)
}
