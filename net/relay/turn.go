package relay

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"

	"github.com/pion/logging"
	"github.com/pion/turn/v5"

	"tankwar/net/internal/link"
	"tankwar/net/internal/rendezvous"
)

const (
	realm = "tankwar"
	// maxAllocations is how many one end may hold. A browser makes one for each of its networks.
	maxAllocations = 4
)

// turnServer is pion's TURN server, confined. An allocation is no socket but a queue in memory,
// and leads only to the other end of the same guest's stream. So there is no way to have the
// relay send to a stranger, and it needs no port but its own.
type turnServer struct {
	sockets []*socket
	counts  *counters

	mu       sync.RWMutex
	ends     map[string]*end // by user
	visitors map[netip.Prefix]*visitor
	channels map[netip.AddrPort]*allocation // by their client
}

// end is the host's or the guest's side of one guest's connection.
type end struct {
	ticket  rendezvous.Ticket
	origin  netip.Prefix // of its stream, which cannot be forged
	relayed netip.Addr   // of its allocations, and its peer's
	share   allowance
	peer    *end

	allocations []*allocation // guarded by turnServer.mu
}

// newTURNServer takes over the sockets, even if it fails.
func newTURNServer(datagrams []net.PacketConn, counts *counters) (*turnServer, error) {
	t := &turnServer{counts: counts, ends: map[string]*end{}, visitors: map[netip.Prefix]*visitor{}, channels: map[netip.AddrPort]*allocation{}}
	config := turn.ServerConfig{
		Realm: realm, AuthHandler: t.authenticate, LoggerFactory: &logging.DefaultLoggerFactory{DefaultLogLevel: logging.LogLevelDisabled},
		EventHandler: turn.EventHandler{OnChannelCreated: t.channelCreated, OnChannelDeleted: t.channelDeleted},
	}
	for _, conn := range datagrams {
		s := newSocket(conn, t)
		t.sockets = append(t.sockets, s)
		config.PacketConnConfigs = append(config.PacketConnConfigs, turn.PacketConnConfig{
			PacketConn: s, RelayAddressGenerator: t, PermissionHandler: t.permits,
		})
	}
	_, err := turn.NewServer(config)
	if err != nil {
		t.close()
	}
	return t, err
}

// close ends pion's goroutines too, which stop with their sockets.
func (t *turnServer) close() {
	for _, s := range t.sockets {
		s.Close()
	}
}

// admit gives tickets to the two ends of a guest's connection.
func (t *turnServer) admit(host, guest net.Conn, share allowance) (hostEnd, guestEnd *end) {
	t.mu.Lock()
	defer t.mu.Unlock()
	relayed := cmp.Or(addrPort(guest.LocalAddr()).Addr(), addrPort(host.LocalAddr()).Addr()).WithZone("")
	add := func(conn net.Conn) *end {
		e := &end{
			ticket: rendezvous.Ticket{User: rand.Text(), Password: rand.Text(), IPv6: relayed.Is6(), Neighbours: originOf(host) == originOf(guest)},
			origin: originOf(conn), relayed: relayed, share: share,
		}
		t.ends[e.ticket.User] = e
		t.welcome(e, addrPort(conn.LocalAddr()).Addr())
		return e
	}
	hostEnd, guestEnd = add(host), add(guest)
	hostEnd.peer, guestEnd.peer = guestEnd, hostEnd
	return hostEnd, guestEnd
}

// dismiss undoes admit.
func (t *turnServer) dismiss(ends ...*end) {
	var open []*allocation
	t.mu.Lock()
	for _, e := range ends {
		delete(t.ends, e.ticket.User)
		t.seeOff(e)
		open = append(open, e.allocations...)
	}
	t.mu.Unlock()
	for _, a := range open {
		a.Close()
	}
}

// authenticate honours a ticket only from where it was handed out. Otherwise its holder could
// forge a request from a stranger's address, and have the snapshots sent there.
func (t *turnServer) authenticate(request *turn.RequestAttributes) (user string, key []byte, ok bool) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	e := t.ends[request.Username]
	if e == nil || e.origin != link.Origin(addrPort(request.SrcAddr).Addr()) {
		return "", nil, false
	}
	return e.ticket.User, turn.GenerateAuthKey(e.ticket.User, realm, e.ticket.Password), true
}

// permits refuses any peer but the relay itself. That is for the client's sake, and bounds
// the permissions that it can pile up: an allocation could not send elsewhere anyway.
func (t *turnServer) permits(client net.Addr, peer net.IP) bool {
	t.mu.RLock()
	defer t.mu.RUnlock()
	ip, _ := netip.AddrFromSlice(peer)
	v := t.visitors[link.Origin(addrPort(client).Addr())]
	return v != nil && slices.ContainsFunc(v.ends, func(e *end) bool { return e.relayed == ip.Unmap() })
}

var errNoAllocation = errors.New("no such allocation can be had")

// AllocatePacketConn is part of turn.RelayAddressGenerator, as are the three that follow.
func (t *turnServer) AllocatePacketConn(config turn.AllocateListenerConfig) (net.PacketConn, net.Addr, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	e := t.ends[config.UserID]
	if e == nil || len(e.allocations) >= maxAllocations || e.relayed.Is6() != (config.Network == "udp6") {
		return nil, nil, errNoAllocation
	}
	a := newAllocation(t, e)
	e.allocations = append(e.allocations, a)
	return a, a.address, nil
}

func (*turnServer) Validate() error { return nil }

func (*turnServer) AllocateListener(turn.AllocateListenerConfig) (net.Listener, net.Addr, error) {
	return nil, nil, errNoAllocation
}

func (*turnServer) AllocateConn(turn.AllocateConnConfig) (net.Conn, error) {
	return nil, errNoAllocation
}
