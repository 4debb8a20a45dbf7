//go:build !js

package traverse

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"time"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"
)

const (
	// turnRetry is the pause after the relay has not answered, in case UDP gets through later.
	turnRetry = 3 * time.Second
	// turnKeepAlive keeps a router from forgetting the way to the relay while play goes past it.
	turnKeepAlive = 15 * time.Second
)

// useTURN opens the way through the relay, and keeps it until ctx ends. Both ends have an
// allocation and send to each other's, so neither needs anything of its router.
func (s *scout) useTURN(ctx context.Context, peer <-chan netip.AddrPort) {
	socket, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(s.Server))
	if err != nil {
		return
	}
	defer socket.Close()
	family := turn.RequestedAddressFamilyIPv4
	if s.Ticket.IPv6 {
		family = turn.RequestedAddressFamilyIPv6
	}
	client, err := turn.NewClient(&turn.ClientConfig{
		Conn: connected{socket}, TURNServerAddr: s.Server.String(), Username: s.Ticket.User, Password: s.Ticket.Password,
		RequestedAddressFamily: family, LoggerFactory: quiet,
	})
	if err != nil {
		return
	}
	defer client.Close()
	defer context.AfterFunc(ctx, client.Close)() // ends any request that waits
	s.workers.Go(func() {
		read(socket, func(datagram []byte) { _, _ = client.HandleInbound(datagram, socket.RemoteAddr()) })
	})

	var allocation net.PacketConn
	if !persist(ctx, func() (err error) { allocation, err = client.AllocateWithContext(ctx); return err }) {
		return
	}
	defer allocation.Close()
	s.signal(signal{Relayed: allocation.LocalAddr().(*net.UDPAddr).AddrPort()})
	select {
	case address := <-peer:
		s.relayTo(ctx, allocation, net.UDPAddrFromAddrPort(address), socket)
	case <-ctx.Done():
	}
}

// relayTo returns when ctx ends.
func (s *scout) relayTo(ctx context.Context, allocation net.PacketConn, peer net.Addr, server *net.UDPConn) {
	// The first write waits for the server's permission. No later one waits for anything.
	if !persist(ctx, func() error { _, err := allocation.WriteTo([]byte{0}, peer); return err }) {
		return
	}
	s.setWay(&s.relayed, func(datagram []byte) { _, _ = allocation.WriteTo(datagram, peer) })
	s.workers.Go(func() {
		buf := make([]byte, maxDatagram)
		for {
			n, _, err := allocation.ReadFrom(buf)
			if err != nil { // it is closed, since no datagram that read passes on is too long
				return
			}
			s.end.Receive(buf[:n])
		}
	})
	for sleep(ctx, turnKeepAlive) {
		_, _ = server.Write(stun.MustBuild(stun.TransactionID, stun.BindingRequest).Raw)
	}
}

// persist reports whether try succeeded before ctx ended.
func persist(ctx context.Context, try func() error) bool {
	for ctx.Err() == nil && try() != nil {
		sleep(ctx, turnRetry)
	}
	return ctx.Err() == nil
}

// sleep reports whether ctx has outlasted the time.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// read returns when the socket is closed. Any other error is about one datagram, and passes.
func read(socket *net.UDPConn, receive func([]byte)) {
	buf := make([]byte, maxDatagram)
	for {
		if n, err := socket.Read(buf); err == nil {
			receive(buf[:n])
		} else if errors.Is(err, net.ErrClosed) {
			return
		}
	}
}

// connected lets pion use a socket that talks to the server alone.
type connected struct{ *net.UDPConn }

func (c connected) WriteTo(datagram []byte, _ net.Addr) (int, error) { return c.Write(datagram) }
