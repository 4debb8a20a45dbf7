package relay

import (
	"context"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tankwar/net/internal/rendezvous"
	"tankwar/net/protocol"
)

const (
	// lateHostTime is how long a guest waits for an unknown host, who may be just about to
	// register: after the relay's restart, or as a match changes hands.
	lateHostTime = 1500 * time.Millisecond
	// answerTime is how long a guest waits for a known one.
	answerTime = 6 * time.Second
	// lingerTime is how long one direction of a stream may go on after the other has ended.
	lingerTime = 2 * time.Second
)

// One guest's share, for both directions of stream and datagrams together.
const (
	guestRate  = 256 << 10 // bytes a second: three times what the largest snapshots take
	guestBurst = 2 << 20   // bytes: many maps
	packetCost = 64        // bytes added for each datagram, so that empty ones count too
	pieceSize  = 4 << 10   // bytes of a stream that are carried at once
)

// allowance is what one guest may have carried.
type allowance struct{ own, shared *rate.Limiter }

func (a allowance) allows(size int) bool {
	now := time.Now()
	return a.own.AllowN(now, size) && a.shared.AllowN(now, size)
}

func (a allowance) await(ctx context.Context, size int) bool {
	return a.own.WaitN(ctx, size) == nil && a.shared.WaitN(ctx, size) == nil
}

// serveGuest joins a guest to its host, and returns when either has gone.
func (s *Server) serveGuest(guest net.Conn, request rendezvous.Request) *protocol.Error {
	c, refusal := s.registry.beginCall(originOf(guest))
	if refusal != nil {
		return refusal
	}
	defer s.registry.endCall(c)
	host, refusal := s.ring(c, guest, request)
	if host == nil {
		return refusal
	}
	share := allowance{own: rate.NewLimiter(guestRate, guestBurst), shared: s.budget}
	hostEnd, guestEnd := s.turn.admit(host, guest, share)
	defer s.turn.dismiss(hostEnd, guestEnd)
	if notify(host, rendezvous.Notice{Ticket: hostEnd.ticket, GuestTicket: guestEnd.ticket}) != nil {
		return rendezvous.ErrHostSilent
	}
	if notify(guest, rendezvous.Notice{Ticket: guestEnd.ticket}) == nil {
		s.counts.joins.Add(1)
		var up sync.WaitGroup
		up.Go(func() { s.carry(host, guest, share) })
		s.carry(guest, host, share)
		up.Wait()
	}
	return nil
}

// ring calls the guest's host, and any that takes its place meanwhile, and returns the answer.
func (s *Server) ring(c *call, guest net.Conn, request rendezvous.Request) (net.Conn, *protocol.Error) {
	began := time.Now()
	var rung *registration
	for {
		h, news := s.registry.find(request.Pin, request.Door)
		patience, refusal := lateHostTime, rendezvous.ErrNoHost
		var gone <-chan struct{}
		if h != nil {
			patience, refusal, gone = answerTime, rendezvous.ErrHostSilent, h.gone
			if h != rung {
				rung = h
				h.notify(rendezvous.Notice{Call: c.id, From: addrPort(guest.RemoteAddr())})
			}
		}
		select {
		case host := <-c.answer:
			return host, nil
		case <-news:
		case <-gone:
		case <-time.After(patience - time.Since(began)):
			if rung == nil {
				s.registry.countMiss(miss{originOf(guest), request.Pin})
			}
			return nil, refusal
		case <-s.ctx.Done():
			return nil, nil
		}
	}
}

// carry copies one direction of a stream, and passes its end on.
func (s *Server) carry(to, from net.Conn, share allowance) {
	buf := make([]byte, pieceSize)
	for {
		n, err := from.Read(buf)
		if n > 0 && share.await(s.ctx, n) {
			s.counts.streamBytes.Add(uint64(n))
			_, _ = to.Write(buf[:n]) // if that end has gone, the other direction finds out
		}
		if err != nil {
			break
		}
	}
	// Closing at once could reset the connection, and destroy the last words on their way.
	time.AfterFunc(lingerTime, func() {
		to.Close()
		from.Close()
	})
	if half, ok := to.(interface{ CloseWrite() error }); ok {
		_ = half.CloseWrite()
	} else {
		to.Close()
	}
}
