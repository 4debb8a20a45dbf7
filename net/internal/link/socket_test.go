package link

import (
	"bytes"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// name is an address on a network that knows nothing of IP.
type name string

func (name) Network() string  { return "memory" }
func (n name) String() string { return string(n) }

// pipeListener accepts connections in memory.
type pipeListener struct {
	conns  chan net.Conn
	closed chan struct{}
	close  func()
}

func newPipeListener() *pipeListener {
	l := &pipeListener{conns: make(chan net.Conn), closed: make(chan struct{})}
	l.close = sync.OnceFunc(func() { close(l.closed) })
	return l
}

func (l *pipeListener) dial() net.Conn {
	near, far := net.Pipe()
	l.conns <- far
	return near
}

func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipeListener) Close() error { l.close(); return nil }
func (*pipeListener) Addr() net.Addr { return name("host") }

// packetPipe is one end of a datagram path in memory. A write blocks until it is read.
type packetPipe struct {
	net.Conn
	peer name
}

func (p packetPipe) ReadFrom(buf []byte) (int, net.Addr, error) {
	n, err := p.Read(buf)
	return n, p.peer, err
}

func (p packetPipe) WriteTo(datagram []byte, to net.Addr) (int, error) {
	if to != p.peer {
		return 0, net.UnknownNetworkError(to.String())
	}
	return p.Write(datagram)
}

func serveOn(t *testing.T, streams net.Listener, datagrams ...net.PacketConn) *Listener {
	l := must(Serve(streams, datagrams, Config{}))
	t.Cleanup(l.Close)
	return l
}

// inMemory makes a link with both paths and no socket.
func inMemory(t *testing.T) (host, client *end) {
	streams := newPipeListener()
	a, b := net.Pipe()
	l := serveOn(t, streams, packetPipe{a, "client"})
	return connect(t, l, Path{Stream: streams.dial(), Datagrams: packetPipe{b, "host"}, Host: name("host")})
}

// masked is a UDP socket that inverts every byte, as a relay would add its framing.
// Whatever went round it would be unreadable at the other end.
type masked struct {
	*net.UDPConn
	written *atomic.Int64
}

func invert(data []byte) []byte {
	for i := range data {
		data[i] ^= 0xff
	}
	return data
}

func (m masked) ReadFrom(buf []byte) (int, net.Addr, error) {
	n, from, err := m.UDPConn.ReadFrom(buf)
	return len(invert(buf[:n])), from, err
}

func (m masked) WriteTo(datagram []byte, to net.Addr) (int, error) {
	m.written.Add(1)
	return m.UDPConn.WriteTo(invert(bytes.Clone(datagram)), to)
}

func loopbackUDP() *net.UDPConn {
	return must(net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)}))
}

func TestAWrapperRoundAUDPSocketSeesEveryDatagram(t *testing.T) {
	t.Parallel()
	near, far := masked{loopbackUDP(), new(atomic.Int64)}, masked{loopbackUDP(), new(atomic.Int64)}
	l := serveOn(t, must(net.Listen("tcp", "127.0.0.1:0")), far)
	host, client := connect(t, l, Path{Stream: must(net.Dial("tcp", l.Addr().String())), Datagrams: near, Host: far.LocalAddr()})
	awaitBoth(t, host, client, KCP)
	if near.written.Load() == 0 || far.written.Load() == 0 || l.Rejections().Datagrams > 0 {
		t.Errorf("the wrappers wrote %d and %d, and %+v", near.written.Load(), far.written.Load(), l.Rejections())
	}
}

func TestAPathThatBlocksHoldsUpNoSend(t *testing.T) {
	synctest.Test(t, func(*testing.T) {
		unread, _ := net.Pipe()
		s := newSocket(packetPipe{unread, "peer"}, func(arrival) {})
		defer s.close()
		for range 2 * maxDepartures { // synctest fails the test if this blocks
			s.send([]byte("x"), endpoint{addr: name("peer")}, nil)
		}
	})
}

func TestAClientClosesADatagramSocketThatItNeverUsed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		streams := newPipeListener()
		near, far := net.Pipe()
		host, client := connect(t, serveOn(t, streams), Path{Stream: streams.dial(), Datagrams: packetPipe{near, "host"}, Host: name("host")})
		awaitBoth(t, host, client, TCP)
		client.Close()
		if n, err := far.Read(make([]byte, 1)); err == nil {
			t.Errorf("it sent %d bytes to a host that offers no datagrams", n)
		}
	})
}

func TestAListenerGivesUpOnAHandshakeThatNeverComes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		streams := newPipeListener()
		l, began := serveOn(t, streams), time.Now()
		_, err := streams.dial().Read(make([]byte, 1))
		if synctest.Wait(); err == nil || time.Since(began) != HandshakeTime || l.Rejections().Connections != 1 {
			t.Errorf("after %v: %v, %+v", time.Since(began), err, l.Rejections())
		}
	})
}
