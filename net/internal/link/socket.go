//go:build !js

package link

import (
	"bytes"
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
	// send never waits for the peer. Source is nil, or comes from SourceControl.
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
		s.reader.Go(func() { s.read(receive) })
		return s
	}
	s := &packetSocket{conn: conn, queue: make(chan departure, maxDepartures), closed: make(chan struct{})}
	s.workers.Go(func() { s.read(receive) })
	s.workers.Go(s.write)
	return s
}

// udpSocket is a real UDP socket. It allocates nothing for a datagram.
type udpSocket struct {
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

// send lets the system choose the source address if it refuses ours.
func (s *udpSocket) send(datagram []byte, to endpoint, source []byte) {
	if s.connected {
		_, _ = s.conn.Write(datagram)
		return
	}
	if source != nil {
		if _, _, err := s.conn.WriteMsgUDPAddrPort(datagram, source, to.ip); err == nil {
			return
		}
	}
	_, _ = s.conn.WriteToUDPAddrPort(datagram, to.ip)
}

func (*udpSocket) poll() {}

func (s *udpSocket) close() {
	s.conn.Close()
	s.reader.Wait()
}

// maxDepartures is how many datagrams may wait for a packetSocket. More are lost.
const maxDepartures = 1024

// packetSocket is any other net.PacketConn. Its writes may block, as a relay's do,
// so they have a goroutine of their own: KCP's are shared by the whole process.
type packetSocket struct {
	conn    net.PacketConn
	queue   chan departure
	closed  chan struct{}
	closing sync.Once
	workers sync.WaitGroup
}

type departure struct {
	datagram []byte
	to       net.Addr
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

func (s *packetSocket) write() {
	for {
		select {
		case d := <-s.queue:
			_, _ = s.conn.WriteTo(d.datagram, d.to)
		case <-s.closed:
			return
		}
	}
}

func (s *packetSocket) send(datagram []byte, to endpoint, _ []byte) {
	select {
	case s.queue <- departure{bytes.Clone(datagram), to.addr}:
	default:
	}
}

func (*packetSocket) poll() {}

func (s *packetSocket) close() {
	s.closing.Do(func() { close(s.closed) })
	s.conn.Close()
	s.workers.Wait()
}
