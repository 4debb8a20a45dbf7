package host

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/netip"
	"os"
	"sync"
	"time"

	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
)

// virtualNet joins machines in memory, for tests on virtual time. It has streams alone.
type virtualNet struct {
	mu        sync.Mutex
	dice      *rand.Rand
	listeners map[netip.AddrPort]*virtualListener
	ends      map[*virtualConn]bool
	lastPort  uint16
	mended    chan struct{} // closed, and replaced, when a path may have opened
}

// nic is one run of a program on a machine. The net's lock guards it.
type nic struct {
	net    *virtualNet
	ip     netip.Addr
	side   int           // of a split
	delay  time.Duration // to the middle of the net
	loss   float64       // the share of writes that must be sent again
	dead   bool
	walled bool // nobody can dial it
}

const retransmitTime = 200 * time.Millisecond

func newVirtualNet(seed uint64) *virtualNet {
	return &virtualNet{
		dice: rand.New(rand.NewPCG(seed, 1)), mended: make(chan struct{}), lastPort: 30000,
		listeners: map[netip.AddrPort]*virtualListener{}, ends: map[*virtualConn]bool{},
	}
}

// change alters the net's machines.
func (n *virtualNet) change(f func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	f()
	close(n.mended)
	n.mended = make(chan struct{})
}

// kill does what a kernel does for a process that has died.
func (m *nic) kill() {
	m.net.change(func() {
		m.dead = true
		for end := range m.net.ends {
			if end.from == m {
				end.closeWrite()
			}
		}
	})
}

func (m *nic) newAddr() *net.TCPAddr {
	m.net.lastPort++
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(m.ip, m.net.lastPort))
}

// transit returns how long something takes to reach another machine.
func (m *nic) transit(to *nic) time.Duration {
	took := m.delay + to.delay
	for wait := retransmitTime; m.net.dice.Float64() < max(m.loss, to.loss); wait *= 2 {
		took += wait
	}
	return took
}

type virtualListener struct {
	nic      *nic
	addr     *net.TCPAddr
	accepted chan net.Conn
	closed   context.Context
	close    context.CancelFunc
}

func (m *nic) Listen(string) (net.Listener, []net.PacketConn, error) {
	m.net.mu.Lock()
	defer m.net.mu.Unlock()
	l := &virtualListener{nic: m, addr: m.newAddr(), accepted: make(chan net.Conn)}
	l.closed, l.close = context.WithCancel(context.Background())
	m.net.listeners[l.addr.AddrPort()] = l
	return l, nil, nil
}

func (l *virtualListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.accepted:
		return conn, nil
	case <-l.closed.Done():
		return nil, net.ErrClosed
	}
}

func (l *virtualListener) Close() error   { l.close(); return nil }
func (l *virtualListener) Addr() net.Addr { return l.addr }

func (m *nic) Dial(ctx context.Context, address string) (*link.Conn, error) {
	stream, err := m.dialStream(ctx, address)
	if err != nil {
		return nil, err
	}
	return link.Connect(ctx, link.Path{Stream: stream})
}

// dialStream tries once a second, as TCP does at first.
func (m *nic) dialStream(ctx context.Context, address string) (net.Conn, error) {
	n := m.net
	for {
		n.mu.Lock()
		l, wait := n.listeners[netip.MustParseAddrPort(address)], time.Second
		through := !m.dead && l.nic.side == m.side && !l.nic.walled
		if through {
			wait = m.transit(l.nic) + l.nic.transit(m)
		}
		n.mu.Unlock()
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		if through {
			return m.connect(l)
		}
	}
}

func (m *nic) connect(l *virtualListener) (net.Conn, error) {
	m.net.mu.Lock()
	ours := &virtualConn{from: m, local: m.newAddr(), wake: make(chan struct{}, 1)}
	theirs := &virtualConn{from: l.nic, local: l.addr, wake: make(chan struct{}, 1), peer: ours}
	ours.peer = theirs
	refused := l.nic.dead || m.dead
	m.net.ends[ours], m.net.ends[theirs] = true, true
	m.net.mu.Unlock()
	if !refused {
		select {
		case l.accepted <- theirs:
			return ours, nil
		case <-l.closed.Done():
		}
	}
	return nil, fmt.Errorf("%v: %w", l.addr, direct.ErrRefused)
}

// virtualConn is one end of a stream. What is written during a split arrives after it.
type virtualConn struct {
	net.Conn // nil: only what a link uses is there

	from  *nic
	local *net.TCPAddr
	peer  *virtualConn
	wake  chan struct{}

	arriving           []segment
	ended, closed, due bool // it writes no more; nor reads; its read deadline has passed
}

// segment is one write, or with no data the end of the stream.
type segment struct {
	at   time.Time
	data []byte
}

func (c *virtualConn) send(data []byte) {
	if !c.ended {
		c.peer.arriving = append(c.peer.arriving, segment{time.Now().Add(c.from.transit(c.peer.from)), data})
		c.peer.rouse()
	}
}

func (c *virtualConn) rouse() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *virtualConn) closeWrite() {
	c.send(nil)
	c.ended = true
}

func (c *virtualConn) locked(f func()) error {
	c.from.net.mu.Lock()
	defer c.from.net.mu.Unlock()
	f()
	return nil
}

func (c *virtualConn) Write(p []byte) (int, error) {
	return len(p), c.locked(func() { c.send(append([]byte{}, p...)) })
}

func (c *virtualConn) Read(p []byte) (int, error) {
	n := c.from.net
	for {
		n.mu.Lock()
		var arrival <-chan time.Time
		switch {
		case c.closed, c.due:
			n.mu.Unlock()
			return 0, os.ErrDeadlineExceeded
		case len(c.arriving) == 0 || c.from.dead || c.from.side != c.peer.from.side:
		case time.Now().Before(c.arriving[0].at):
			arrival = time.After(time.Until(c.arriving[0].at))
		default:
			defer n.mu.Unlock()
			return c.take(p)
		}
		mended := n.mended
		n.mu.Unlock()
		select {
		case <-c.wake:
		case <-arrival:
		case <-mended:
		}
	}
}

func (c *virtualConn) take(p []byte) (int, error) {
	first := &c.arriving[0]
	if first.data == nil {
		return 0, io.EOF
	}
	n := copy(p, first.data)
	if first.data = first.data[n:]; len(first.data) == 0 {
		c.arriving = c.arriving[1:]
	}
	return n, nil
}

func (c *virtualConn) CloseWrite() error { return c.locked(c.closeWrite) }

func (c *virtualConn) Close() error {
	return c.locked(func() {
		c.closeWrite()
		c.closed = true
		c.rouse()
		delete(c.from.net.ends, c)
	})
}

// SetReadDeadline knows only the two that a link sets: none, and one that has passed.
func (c *virtualConn) SetReadDeadline(t time.Time) error {
	return c.locked(func() {
		c.due = !t.IsZero()
		c.rouse()
	})
}

func (c *virtualConn) SetDeadline(t time.Time) error  { return c.SetReadDeadline(t) }
func (*virtualConn) SetWriteDeadline(time.Time) error { return nil }
func (c *virtualConn) LocalAddr() net.Addr            { return c.local }
func (c *virtualConn) RemoteAddr() net.Addr           { return c.peer.local }
