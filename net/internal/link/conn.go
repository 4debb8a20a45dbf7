package link

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"io"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Conn is one end of a link. One goroutine calls [Conn.ReadLine] until it fails
// and then calls [Conn.Close]; every other method is safe from any goroutine.
type Conn struct {
	wire    *countingConn // the connection beneath TLS
	stream  net.Conn      // TLS over wire, or wire itself in a Pipe
	out     *outbox
	keys    keys
	remote  netip.AddrPort
	isHost  bool
	born    time.Time
	limiter rate.Limiter
	done    chan struct{}
	joined  func() // tells the listener, if there is one, of the admission
	// openUDP starts the datagram path. It, or its result, is nil where there can be none.
	openUDP func(c *Conn, peer uint32) datagramPath
	// ownSocket is a client's datagram socket, which must be closed even if unused.
	ownSocket io.Closer
	channel   channelSetup
	roam      *roaming  // nil unless the link came through a relay
	scouting  *scouting // nil unless it also has a Scout

	reading sync.Mutex // held while the stream is read
	in      *bufio.Reader

	delivering sync.Mutex // held while a Handler function runs; taken before mu
	handler    Handler
	announced  bool // Switched has been called
	lastSwitch Transport

	mu        sync.Mutex
	err       error // why the link ended
	closed    bool
	admitted  bool
	stats     Stats // where Stats gathers them, since a variable would be allocated
	transport Transport
	udp       datagramPath
	health    health
	events    eventLog
	timer     *time.Timer
	scratch   []byte
}

// datagramPath is the UDP half of a link. Its methods never block.
type datagramPath interface {
	kind() Transport
	peerID() uint32
	sendState(message []byte)
	// sendEvent queues a frame on the reliable stream, or reports that it is full.
	sendEvent(frame []byte) bool
	// resendNow retransmits without waiting out the back-off of an outage.
	resendNow()
	addStats(*Stats)
	close()
}

func newConn(wire *countingConn, stream net.Conn, k keys, isHost bool) *Conn {
	c := &Conn{
		wire: wire, stream: stream, keys: k, isHost: isHost,
		remote:  addrPort(wire.RemoteAddr()),
		out:     newOutbox(stream),
		born:    time.Now(),
		limiter: *rate.NewLimiter(rate.Inf, 0),
		done:    make(chan struct{}),
		in:      bufio.NewReaderSize(stream, 1024),
	}
	if isHost {
		c.limiter = *rate.NewLimiter(messageRate, messageBurst)
	}
	return c
}

// Pipe returns the two ends of a link in memory. It opens no socket, and neither
// end limits the other's time or rate.
func Pipe() (host, client *Conn) {
	var k keys
	rand.Read(k.binding[:])
	a, b := net.Pipe()
	end := func(pipe net.Conn, isHost bool) *Conn {
		wire := &countingConn{Conn: pipe}
		c := newConn(wire, wire, k, isHost)
		c.transport = Memory
		c.limiter.SetLimit(rate.Inf)
		c.start()
		return c
	}
	return end(a, true), end(b, false)
}

// Handle sets who receives state and events from now on. Set it before the peer
// has reason to send any: what arrives earlier is discarded.
func (c *Conn) Handle(h Handler) {
	c.delivering.Lock()
	defer c.delivering.Unlock()
	c.handler = h
}

// Binding returns a secret that both ends of this one connection share and that
// differs on the two sides of anyone in the middle. Prove a password against it.
func (c *Conn) Binding() [32]byte { return c.keys.binding }

// Remote returns the peer's IP address and TCP port, or the zero value if the
// link has none.
func (c *Conn) Remote() netip.AddrPort { return c.remote }

// Local returns this end's IP address, or the zero value if the link has none.
func (c *Conn) Local() netip.Addr { return addrPort(c.wire.LocalAddr()).Addr() }

// SendLine queues a control line, which must not contain a line feed; a final
// one is allowed. A peer with 1 MiB waiting fails with [ErrSlow].
func (c *Conn) SendLine(line []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sendLine(bytes.TrimSuffix(line, []byte("\n")))
}

func (c *Conn) sendLine(line []byte) {
	if c.roam != nil {
		c.sendRoamingLine(line)
	} else if !c.out.put(maxBacklog, line, []byte("\n")) {
		c.failLocked(ErrSlow)
	}
}

// Stats returns the link's figures as they are now.
func (c *Conn) Stats() Stats {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stats = Stats{
		Transport: c.transport, Relayed: c.relayed(),
		BytesIn: c.wire.in.Load(), BytesOut: c.wire.out.Load(),
		RTT: c.health.rtt, Jitter: c.health.jitter,
		Silence: c.clock() - c.health.heardAt,
	}
	if c.udp != nil {
		c.udp.addStats(&c.stats)
	}
	return c.stats
}

// Close ends the link without blocking. Lines already queued still leave, for up
// to two seconds, also after ReadLine has failed: a refusal can say why.
func (c *Conn) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return
	}
	if c.closed = true; c.roam != nil {
		c.sendEnd()
	}
	c.failLocked(ErrClosed)
	go c.linger(c.udp)
}

// Done is closed when, after Close, the link has let go of everything.
func (c *Conn) Done() <-chan struct{} { return c.done }

func (c *Conn) linger(udp datagramPath) {
	defer close(c.done)
	if c.roam != nil {
		c.awaitFarewell()
	}
	if udp != nil {
		udp.close()
	} else if c.ownSocket != nil {
		c.ownSocket.Close()
	}
	giveUp := time.AfterFunc(lingerTime, func() { c.wire.Close() })
	defer giveUp.Stop()
	defer c.wire.Close()

	// Closing a socket with unread input resets it, which can destroy our last
	// lines on their way. So read on until the peer has closed too.
	var draining sync.WaitGroup
	draining.Go(func() {
		c.reading.Lock()
		defer c.reading.Unlock()
		_ = c.wire.SetReadDeadline(time.Time{})
		_, _ = io.Copy(io.Discard, io.LimitReader(c.wire, maxBacklog))
	})
	c.out.close()
	if secure, ok := c.stream.(closeWriter); ok {
		_ = secure.CloseWrite()
	}
	if tcp, ok := c.wire.Conn.(closeWriter); ok {
		_ = tcp.CloseWrite()
	} else {
		c.wire.Close()
	}
	draining.Wait()
}

type closeWriter interface{ CloseWrite() error }

// fail records the first reason for the link's end and wakes ReadLine.
func (c *Conn) fail(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.failLocked(err)
}

func (c *Conn) failLocked(err error) {
	if c.err != nil {
		return
	}
	c.err = err
	if c.roam != nil {
		c.roam.changed.Broadcast()
	}
	if c.timer != nil {
		c.timer.Stop()
	}
	_ = c.wire.SetReadDeadline(time.Unix(1, 0))
}

func (c *Conn) failure() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

// clock returns the link's age.
func (c *Conn) clock() time.Duration { return time.Since(c.born) }
