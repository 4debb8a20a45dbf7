package relay

import (
	"context"
	"net"
	"time"
)

// Browsers returns the connections that asked for anything but the relay's own protocol, each a
// *tls.Conn with its handshake done, for a web server. They are no longer under the relay's
// limits. There are none without a Config.Certificate.
func (s *Server) Browsers() net.Listener { return s.browsers }

// browsers is a net.Listener that is fed by hand.
type browsers struct {
	conns   chan net.Conn
	address net.Addr
	open    context.Context
	close   context.CancelFunc
}

func newBrowsers(ctx context.Context, address net.Addr) browsers {
	b := browsers{conns: make(chan net.Conn), address: address}
	b.open, b.close = context.WithCancel(ctx)
	return b
}

// offer reports whether the web server has taken conn.
func (b browsers) offer(conn net.Conn) bool {
	select {
	case b.conns <- conn:
		return true
	case <-b.open.Done():
	case <-time.After(requestTime):
	}
	return false
}

func (b browsers) Accept() (net.Conn, error) {
	select {
	case conn := <-b.conns:
		return conn, nil
	case <-b.open.Done():
		return nil, net.ErrClosed
	}
}

func (b browsers) Addr() net.Addr { return b.address }

func (b browsers) Close() error {
	b.close()
	return nil
}
