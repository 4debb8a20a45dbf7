package discovery

import (
	"maps"
	"net"
	"net/netip"
	"slices"

	"tankwar/net/internal/direct"
)

// ErrLANDenied is the error of a search whose broadcasts macOS refuses, because the
// program lacks the Local Network permission.
var ErrLANDenied = direct.ErrLANDenied

// asker is a finder's sockets.
type asker struct {
	network  Network
	receive  func(conn *net.UDPConn, packet []byte, from netip.AddrPort)
	anyPort  sockets // on a port that the system picks
	openPort sockets // on the discovery port, until the next question
}

func (a *asker) open() error {
	err := a.anyPort.open(0, net.ListenConfig{})
	a.anyPort.read(a.receive)
	return err
}

func (a *asker) close() {
	a.anyPort.close()
	a.openPort.close()
}

// attempt is the sending of a question to one subnet.
type attempt struct {
	subnet
	err error
}

// ask broadcasts a question to every subnet. Its error is nil or ErrLANDenied: a send
// that fails otherwise is on an interface that cannot broadcast, and changes nothing.
func (a *asker) ask(question []byte) error {
	send := func(conn *net.UDPConn, to subnet) error {
		_, err := conn.WriteToUDPAddrPort(question, netip.AddrPortFrom(to.broadcastAddress(), a.network.port()))
		return err
	}
	subnets := a.network.subnets()
	var attempts []attempt
	for _, s := range subnets {
		asked := slices.ContainsFunc(attempts, func(before attempt) bool { return before.broadcastAddress() == s.broadcastAddress() })
		if conn := a.anyPort.forFamily(s.prefix.Addr()); conn != nil && !asked {
			attempts = append(attempts, attempt{s, send(conn, s)})
		}
	}

	a.openPort.close()
	bound := a.network.bindOpenPort(subnets)
	a.openPort.all = slices.Collect(maps.Keys(bound))
	a.openPort.read(a.receive)
	for conn, s := range bound {
		_ = send(conn, s)
	}
	return refusal(attempts, direct.LANDenied)
}

// refusal returns ErrLANDenied if some IPv4 broadcast was denied and none went out.
// IPv6 says nothing, since a Mac has interfaces on which it always lacks a route.
func refusal(attempts []attempt, denied func(error) bool) (err error) {
	for _, a := range attempts {
		switch {
		case !a.prefix.Addr().Is4() || a.device.Flags&net.FlagBroadcast == 0:
		case a.err == nil:
			return nil
		case denied(a.err):
			err = ErrLANDenied
		}
	}
	return err
}
