//go:build !js

package link

import (
	"errors"
	"net"
	"net/netip"
	"sync"
	"time"
)

// readSize is more than a link's datagram, so that a longer one shows as too long, and enough
// for one that a relay gets in TURN's wrapping.
const readSize = 1500

// socket sends datagrams, and hands those that arrive to the function that it was made with.
type socket interface {
	// send never blocks. Source is nil, or comes from SourceControl.
	send(datagram []byte, to endpoint, source []byte)
	// poll delivers what is waiting, if this kind of socket lets anything wait.
	poll()
	close()
}

// endpoint is where a datagram came from, and so where to send the answer.
type endpoint struct {
	via  socket
	ip   netip.AddrPort // zero on a network that has no IP addresses
	addr net.Addr       // as a packetSocket's connection gave it
}

// arrival is a datagram as it comes off a socket.
type arrival struct {
	datagram []byte
	from     endpoint
	waited   time.Duration // in the socket, where that is known
}

// newSocket takes over conn. Only a bare *net.UDPConn is taken for what it is: a
// type that embeds one must see every datagram.
func newSocket(conn net.PacketConn, receive func(arrival)) socket {
	if udp, ok := conn.(*net.UDPConn); ok {
		s := &udpSocket{conn: udp, connected: udp.RemoteAddr() != nil}
		s.start(s.write)
		s.reader.Go(func() { s.read(receive) })
		return s
	}
	s := &packetSocket{conn: conn, closed: make(chan struct{})}
	s.start(func(d departure) { _, _ = conn.WriteTo(d.datagram, d.to.addr) })
	s.reader.Go(func() { s.read(receive) })
	return s
}

// udpSocket is a real UDP socket. It allocates nothing for a datagram.
type udpSocket struct {
	departures
	conn      *net.UDPConn
	connected bool
	reader    sync.WaitGroup
}

// read returns when the socket is closed. Any other error, such as the report of a
// closed port, is about one datagram and passes.
func (s *udpSocket) read(receive func(arrival)) {
	buf := make([]byte, readSize)
	for {
		n, from, err := s.conn.ReadFromUDPAddrPort(buf)
		if err == nil || n == len(buf) { // Windows fails a read that it cuts short, and that datagram counts too
			receive(arrival{datagram: buf[:n], from: endpoint{via: s, ip: from}})
		} else if errors.Is(err, net.ErrClosed) {
			return
		}
	}
}

// write lets the system choose the source address if it refuses ours.
func (s *udpSocket) write(d departure) {
	if s.connected {
		_, _ = s.conn.Write(d.datagram)
		return
	}
	if d.source != nil {
		if _, _, err := s.conn.WriteMsgUDPAddrPort(d.datagram, d.source, d.to.ip); err == nil {
			return
		}
	}
	_, _ = s.conn.WriteToUDPAddrPort(d.datagram, d.to.ip)
}

func (*udpSocket) poll() {}

func (s *udpSocket) close() {
	s.conn.Close()
	s.reader.Wait()
	s.stop()
}

// packetSocket is any other net.PacketConn.
type packetSocket struct {
	departures
	conn    net.PacketConn
	closed  chan struct{}
	closing sync.Once
	reader  sync.WaitGroup
}

func (s *packetSocket) read(receive func(arrival)) {
	buf := make([]byte, readSize)
	for {
		n, from, err := s.conn.ReadFrom(buf)
		if err == nil {
			receive(arrival{datagram: buf[:n], from: endpoint{via: s, ip: addrPort(from), addr: from}})
			continue
		}
		select {
		case <-time.After(retryPause):
		case <-s.closed:
			return
		}
	}
}

func (*packetSocket) poll() {}

func (s *packetSocket) close() {
	s.closing.Do(func() { close(s.closed) })
	s.conn.Close()
	s.reader.Wait()
	s.stop()
}
