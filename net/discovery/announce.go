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
	answerRate = 1000
	// subnetsAge is how long a list of the machine's subnets is trusted.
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

	mu      sync.Mutex
	refresh rate.Sometimes
	subnets []subnet
}

// Announce makes the game that listens at an address known, until Close. It calls
// rooms, from other goroutines, for each answer. A game that listens on one
// address is announced only to that address's subnet.
func (n Network) Announce(game netip.AddrPort, rooms func() *protocol.Rooms) (*Announcer, error) {
	a := &Announcer{
		network: n,
		game:    netip.AddrPortFrom(game.Addr().Unmap().WithZone(""), game.Port()),
		rooms:   rooms,
		id:      rand.Uint32(),
		limiter: rate.NewLimiter(answerRate, answerRate),
		refresh: rate.Sometimes{Interval: subnetsAge},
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
	if !a.isNeighbour(from.Addr()) {
		return
	}
	q, ok := decodeQuestion(packet)
	if !ok || !a.limiter.Allow() {
		return
	}
	reply := answer{Nonce: q.Nonce, ID: a.id, Port: a.game.Port(), Summary: summarize(a.rooms())}
	if !a.game.Addr().IsUnspecified() {
		reply.Host = a.game.Addr().String()
	}
	if encoded := reply.encode(); len(encoded) <= len(packet) {
		_, _ = conn.WriteToUDPAddrPort(encoded, from) // the finder asks again
	}
}

// isNeighbour reports whether an address is on a subnet where the game listens.
func (a *Announcer) isNeighbour(address netip.Addr) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.refresh.Do(func() { a.subnets = a.network.subnets() })
	listens := a.game.Addr()
	return slices.ContainsFunc(a.subnets, func(s subnet) bool {
		return s.prefix.Contains(address.WithZone("")) && (listens.IsUnspecified() || s.prefix.Contains(listens))
	})
}
