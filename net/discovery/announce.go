package discovery

import (
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tankwar/net/protocol"
)

const (
	// answerRate, a second, serves a hall of some hundreds with the join screen open.
	answerRate = 2000
	// However many ask, the host's rooms and the machine's subnets are looked up
	// no more often than this.
	summaryAge = 200 * time.Millisecond
	subnetsAge = time.Second
)

// Announcer answers finders for one host.
type Announcer struct {
	network Network
	game    netip.AddrPort
	rooms   func() *protocol.Rooms
	id      uint32
	limiter *rate.Limiter
	sockets sockets

	mu                     sync.Mutex
	summary                Summary
	subnets                []subnet
	newSummary, newSubnets rate.Sometimes
}

// Announce makes the game that listens at an address known, until Close. It calls
// rooms, from other goroutines, when it is asked. A game that listens on one
// address is announced only to that address's subnet.
func (n Network) Announce(game netip.AddrPort, rooms func() *protocol.Rooms) (*Announcer, error) {
	a := &Announcer{
		network:    n,
		game:       netip.AddrPortFrom(game.Addr().Unmap().WithZone(""), game.Port()),
		rooms:      rooms,
		id:         rand.Uint32(),
		limiter:    rate.NewLimiter(answerRate, answerRate),
		newSummary: rate.Sometimes{Interval: summaryAge},
		newSubnets: rate.Sometimes{Interval: subnetsAge},
		subnets:    n.subnets(),
	}
	if err := a.sockets.open(n.port(), net.ListenConfig{Control: sharePort}); err != nil {
		return nil, err
	}
	a.sockets.read(a.answer)
	return a, nil
}

// Close stops answering.
func (a *Announcer) Close() { a.sockets.close() }

func (a *Announcer) answer(conn *net.UDPConn, packet []byte, from netip.AddrPort) {
	q, ok := decodeQuestion(packet)
	if !ok {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.isNeighbour(from.Addr()) { // perhaps a cable has just been plugged in
		a.newSubnets.Do(func() { a.subnets = a.network.subnets() })
	}
	if !a.isNeighbour(from.Addr()) || !a.limiter.Allow() {
		return
	}
	a.newSummary.Do(func() { a.summary = summarize(a.rooms()) })
	reply := answer{Nonce: q.Nonce, ID: a.id, Port: a.game.Port(), Summary: a.summary}
	if !a.game.Addr().IsUnspecified() {
		reply.Host = a.game.Addr().String()
	}
	if encoded := reply.encode(); len(encoded) <= len(packet) {
		_, _ = conn.WriteToUDPAddrPort(encoded, from) // the finder asks again
	}
}

// isNeighbour reports whether an address is on a subnet where the game listens.
func (a *Announcer) isNeighbour(address netip.Addr) bool {
	listens := a.game.Addr()
	return slices.ContainsFunc(a.subnets, func(s subnet) bool {
		return s.prefix.Contains(address.WithZone("")) && (listens.IsUnspecified() || s.prefix.Contains(listens))
	})
}
