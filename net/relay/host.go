package relay

import (
	"crypto/hmac"
	"crypto/tls"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"tankwar/net/internal/link"
	"tankwar/net/internal/rendezvous"
	"tankwar/net/invite"
	"tankwar/net/protocol"
)

const (
	// hostSilence is how long an invite outlasts its host's heartbeats. Meanwhile guests are
	// told that the host is silent, and keep trying, as they would for its address.
	hostSilence = protocol.RejoinTime
	// maxNotices is how many calls may wait for a host to read them.
	maxNotices = 256
	// beatBurst allows for the heartbeats that pile up in an outage.
	beatBurst = 16
)

// registration is the connection on which a host waits for guests.
type registration struct {
	pin      invite.Pin
	door     uint16
	term     int
	origin   netip.Prefix
	notices  chan *rendezvous.Notice
	replaced chan struct{}
	gone     chan struct{}
}

// notify never waits. A guest whose call is dropped is told that the host is silent.
func (h *registration) notify(notice rendezvous.Notice) {
	select {
	case h.notices <- &notice:
	default:
	}
}

// serveHost registers the key that the host has proved in its handshake. So nobody can take an
// invite by knowing its code, not even from a relay that has just started and remembers nothing.
func (s *Server) serveHost(conn *tls.Conn, request rendezvous.Request) *protocol.Error {
	h := &registration{
		pin: link.PeerPin(conn.ConnectionState()), door: request.Door, term: request.Term, origin: originOf(conn),
		notices: make(chan *rendezvous.Notice, maxNotices), replaced: make(chan struct{}), gone: make(chan struct{}),
	}
	if h.pin == (invite.Pin{}) {
		return rendezvous.ErrVersion
	}
	proof := protocol.Prove(rendezvous.Pass(s.config.HostKey, h.pin), rendezvous.Binding(conn))
	h.notify(rendezvous.Notice{}) // the reply, ahead of any call
	if refusal := s.registry.add(h, s.config.HostKey == "" || hmac.Equal(request.Proof, proof)); refusal != nil {
		s.config.Log.Info("host refused", "address", conn.RemoteAddr().String(), "code", refusal.Code)
		return refusal
	}
	defer close(h.gone)
	defer s.registry.remove(h)
	s.config.Log.Info("host registered", "address", conn.RemoteAddr().String(), "door", h.door)
	defer s.config.Log.Info("host left", "address", conn.RemoteAddr().String(), "door", h.door)

	silent := make(chan struct{})
	s.workers.Go(func() {
		defer close(silent)
		s.echoHeartbeats(h, conn)
	})
	for {
		select {
		case notice := <-h.notices:
			if notify(conn, *notice) != nil {
				return nil
			}
		case <-h.replaced:
			return rendezvous.ErrReplaced
		case <-silent:
			return nil
		}
	}
}

// echoHeartbeats returns when the connection ends. It reads no faster than an honest host writes.
func (s *Server) echoHeartbeats(h *registration, conn *tls.Conn) {
	pace := rate.NewLimiter(rate.Every(rendezvous.Heartbeat/4), beatBurst)
	for pace.Wait(s.ctx) == nil {
		_ = conn.SetReadDeadline(time.Now().Add(hostSilence))
		if _, err := rendezvous.Read[rendezvous.Notice](conn); err != nil {
			return
		}
		h.notify(rendezvous.Notice{})
	}
}
