package link

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"
)

// maxRefusals bounds the refused connections that wait for their notice to be read.
const maxRefusals = 64

// Config describes a listener.
type Config struct {
	// Key is the host's identity. The zero value stands for a new one.
	Key Key
	// MaxPerAddress is how many connections one [Origin] may hold; 0 is no limit.
	MaxPerAddress int
	// Answer, unless nil, gives a [Channel] to each client that asks for one.
	Answer OpenChannel
}

// Rejections counts what a listener has turned away.
type Rejections struct {
	Connections uint64 // over the limit, or without a valid TLS handshake in time
	Datagrams   uint64 // from strangers, forged, replayed or duplicated
}

// Listener is the host's end of many links.
type Listener struct {
	streams  net.Listener
	udp      *hub
	hasUDP   bool
	answer   OpenChannel
	tls      *tls.Config
	gate     Gate
	accepted chan *Conn
	refusals chan struct{}
	rejected atomic.Uint64

	ctx     context.Context
	cancel  context.CancelFunc
	mu      sync.Mutex // orders workers.Add against Close
	workers sync.WaitGroup
}

// Serve accepts links from streams, and offers each the datagram sockets, if there
// are any. A client's datagrams count only if they come from the [Origin] of its
// stream. The listener owns all the sockets from then on, even if it fails.
func Serve(streams net.Listener, datagrams []net.PacketConn, config Config) (*Listener, error) {
	l := &Listener{
		streams: streams, udp: newHub(datagrams), hasUDP: len(datagrams) > 0, answer: config.Answer,
		gate:     Gate{PerOrigin: config.MaxPerAddress},
		accepted: make(chan *Conn),
		refusals: make(chan struct{}, maxRefusals),
	}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	var err error
	if l.tls, err = hostTLS(config.Key); err != nil {
		l.Close()
		return nil, err
	}
	l.workers.Go(l.acceptStreams)
	return l, nil
}

// Addr returns the IP address and port of the streams, or the zero value if they have none.
func (l *Listener) Addr() netip.AddrPort { return addrPort(l.streams.Addr()) }

// Rejections returns the counts so far.
func (l *Listener) Rejections() Rejections {
	return Rejections{Connections: l.rejected.Load(), Datagrams: l.udp.rejected.Load()}
}

// Poll delivers, on the caller's goroutine, the datagrams that have arrived. It is an
// optimisation for real UDP sockets on Linux: while it is called at least ten times a
// second, as before each tick, the listener does not wake for every datagram, which
// would be most of a host's cost. Otherwise datagrams are delivered as they come.
func (l *Listener) Poll() { l.udp.poll() }

// Accept returns the next client that has finished its TLS handshake. Its only
// error is [ErrClosed]. The caller must Admit the link in time, and Close it.
func (l *Listener) Accept() (*Conn, error) {
	select {
	case c := <-l.accepted:
		return c, nil
	case <-l.ctx.Done():
		return nil, ErrClosed
	}
}

// Adopt serves a connection that came another way, such as a WebSocket, under the
// same limits, by its RemoteAddr. The link comes out of Accept and never uses UDP.
// Adopt returns when the link has ended and raw is closed.
func (l *Listener) Adopt(raw net.Conn) { l.adopt(raw, l.tls, func(*Conn) {}) }

// AdoptRelayed is Adopt for a connection through a relay, on which a client may roam.
// The link is given to prepare before anything is read from it.
func (l *Listener) AdoptRelayed(raw net.Conn, prepare func(*Conn)) {
	config := l.tls.Clone()
	config.NextProtos = []string{roamProtocol}
	l.adopt(raw, config, prepare)
}

func (l *Listener) adopt(raw net.Conn, config *tls.Config, prepare func(*Conn)) {
	l.mu.Lock()
	if l.ctx.Err() != nil {
		l.mu.Unlock()
		raw.Close()
		return
	}
	l.workers.Add(1)
	l.mu.Unlock()
	defer l.workers.Done()
	l.serve(raw, config, prepare)
}

// Close stops listening, closes every link, and waits until their last lines
// have left: two seconds at most.
func (l *Listener) Close() {
	l.mu.Lock()
	l.cancel()
	l.mu.Unlock()
	l.streams.Close()
	l.workers.Wait()
	l.udp.close()
}

func (l *Listener) acceptStreams() {
	for l.ctx.Err() == nil {
		if raw, err := l.streams.Accept(); err == nil {
			l.workers.Go(func() { l.serve(raw, l.tls, l.offerUDP) })
			continue
		}
		select { // out of descriptors, most likely: some will come free
		case <-time.After(retryPause):
		case <-l.ctx.Done():
		}
	}
}

func (l *Listener) offerUDP(c *Conn) {
	if l.hasUDP {
		c.openUDP = l.udp.open
	}
}

// serve sees one connection through from its first byte to its end.
func (l *Listener) serve(raw net.Conn, config *tls.Config, prepare func(*Conn)) {
	raw = withDeadlines(raw)
	defer raw.Close()
	origin := Origin(addrPort(raw.RemoteAddr()).Addr())
	if !l.gate.Enter(origin) {
		l.rejected.Add(1)
		l.refuse(raw)
		return
	}
	defer l.gate.Leave(origin)
	joined := l.gate.BeginJoining(raw)
	defer joined()
	c, err := l.handshake(raw, config)
	if err != nil {
		l.rejected.Add(1)
		return
	}
	c.joined, c.channel.open = joined, l.answer
	prepare(c)
	c.start()
	select {
	case l.accepted <- c:
	case <-l.ctx.Done():
	}
	select {
	case <-c.done:
	case <-l.ctx.Done():
		c.Close()
		<-c.done
	}
}

func (l *Listener) handshake(raw net.Conn, config *tls.Config) (*Conn, error) {
	ctx, cancel := context.WithTimeout(l.ctx, HandshakeTime)
	defer cancel()
	return secure(ctx, raw, config, true)
}

// refuse says why, at no cost in cryptography. It waits a moment for the client
// to hang up, because closing on its unread greeting would reset the connection.
func (l *Listener) refuse(raw net.Conn) {
	defer time.AfterFunc(lingerTime, func() { raw.Close() }).Stop()
	_, _ = io.WriteString(raw, busyNotice)
	select {
	case l.refusals <- struct{}{}:
		_, _ = io.Copy(io.Discard, io.LimitReader(raw, MaxHello))
		<-l.refusals
	default:
	}
}
