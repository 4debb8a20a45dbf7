// Package portmap asks a home router to let the internet in to a host, by NAT-PMP or
// UPnP. It talks only to the default gateway, and only from [Open] to [Mapping.Close].
// Its errors are sentences for the player, with their remedies.
package portmap

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/jackpal/gateway"

	"tankwar/maps/cause"
)

// Why there is no mapping.
var (
	errNoNetwork = cause.Errorf("router_no_network", "This machine has no way to the internet. Connect it, and try again.")
	errNoAnswer  = cause.Errorf("router_no_answer", "No router answered. Switch UPnP or NAT-PMP on in its settings, or use a relay.")
	errRefused   = cause.Errorf("router_refused", "The router refused to open a port. Allow this machine in its UPnP settings, or use a relay.")
	errSecondNAT = cause.Errorf("router_second_nat", "The router has no public address: it is offline, or behind another router or your provider's. Use a relay.")
	errBound     = cause.Errorf("router_bound", "The game listens on an address that the router cannot reach. Host without --listen, or use a relay.")

	errTaken = errors.New("another machine has that port")
)

const (
	// lease is how long a mapping outlives a crash. It is renewed at half its time.
	lease = 20 * time.Minute
	// retryTime is the longest wait after a renewal has failed.
	retryTime = 15 * time.Second
	// removeTime is how long Close waits for the router.
	removeTime = 2 * time.Second
	// portAttempts is how many outside ports are tried, the inside one first.
	portAttempts = 4
)

// transport is "tcp" or "udp".
type transport string

// router is a gateway, in one of the protocols. Its errors are those above.
type router interface {
	outside(context.Context) (netip.Addr, error)
	// add may grant another port than the one asked for, and a shorter time.
	add(ctx context.Context, t transport, port uint16) (granted uint16, lasts time.Duration, err error)
	remove(ctx context.Context, t transport, port uint16)
}

// Mapping is one port of a router, for TCP and UDP, that leads to this machine.
type Mapping struct {
	router router
	stop   context.CancelFunc
	done   chan struct{}
	held   map[transport]uint16 // outside ports

	mu      sync.Mutex
	address netip.AddrPort
	err     error
}

// Open maps a port to the address that a host listens on, and keeps it mapped. It takes
// a few seconds at most. The context bounds only that; the caller must Close the mapping.
func Open(ctx context.Context, listening netip.AddrPort) (*Mapping, error) {
	gate, local, err := findGateway()
	if err != nil {
		return nil, errNoNetwork
	}
	if ip := listening.Addr().Unmap(); !ip.IsUnspecified() && ip != local {
		return nil, errBound
	}
	inside := netip.AddrPortFrom(local, listening.Port())
	m, pmpErr := open(ctx, newPMP(gate, inside), inside.Port())
	if pmpErr == nil {
		return m, nil
	}
	upnpErr := errNoAnswer
	for _, service := range findUPnP(ctx, gate, inside) { // often one for each way to connect, and all but one idle
		if m, err = open(ctx, service, inside.Port()); err == nil {
			return m, nil
		}
		upnpErr = mostTelling(upnpErr, err)
	}
	return nil, cmp.Or(ctx.Err(), mostTelling(pmpErr, upnpErr))
}

// mostTelling prefers the error that comes from furthest along.
func mostTelling(a, b error) error {
	if errors.Is(a, errNoAnswer) || errors.Is(b, errRefused) {
		return b
	}
	return a
}

// findGateway returns the default gateway, and our address on its network. It sends nothing.
func findGateway() (gate, local netip.Addr, err error) {
	ip, err := gateway.DiscoverGateway()
	if err != nil {
		return gate, local, err
	}
	route, err := net.DialUDP("udp4", nil, &net.UDPAddr{IP: ip, Port: pmpPort})
	if err != nil {
		return gate, local, err
	}
	defer route.Close()
	address := func(a net.Addr) netip.Addr { return a.(*net.UDPAddr).AddrPort().Addr().Unmap() }
	return address(route.RemoteAddr()), address(route.LocalAddr()), nil
}

func open(ctx context.Context, r router, port uint16) (*Mapping, error) {
	m := &Mapping{router: r, done: make(chan struct{}), held: map[transport]uint16{}}
	address, lasts, err := m.acquire(ctx, port)
	if err != nil {
		m.release()
		return nil, err
	}
	m.address = address
	ctx, m.stop = context.WithCancel(context.WithoutCancel(ctx))
	go m.renew(ctx, address.Port(), lasts)
	return m, nil
}

// acquire makes or renews the mapping, on this outside port if it can be had.
func (m *Mapping) acquire(ctx context.Context, port uint16) (_ netip.AddrPort, lasts time.Duration, err error) {
	outside, err := m.router.outside(ctx)
	if err != nil {
		return netip.AddrPort{}, 0, err
	}
	if !isPublic(outside) {
		return netip.AddrPort{}, 0, errSecondNAT
	}
	for range portAttempts {
		if lasts, err = m.addBoth(ctx, port); !errors.Is(err, errTaken) {
			return netip.AddrPortFrom(outside, m.held["tcp"]), lasts, err
		}
		m.release()
		const dynamicPorts = 49152 // the first of them
		port = dynamicPorts + rand.N[uint16](1<<16-dynamicPorts)
	}
	return netip.AddrPort{}, 0, errRefused
}

// addBoth gets one number for both transports, since a client sends UDP to the port of its TCP.
func (m *Mapping) addBoth(ctx context.Context, port uint16) (time.Duration, error) {
	shortest := lease
	for _, t := range []transport{"tcp", "udp"} {
		granted, lasts, err := m.router.add(ctx, t, port)
		if err != nil {
			return 0, err
		}
		m.held[t], port, shortest = granted, granted, min(shortest, lasts)
	}
	if m.held["tcp"] != m.held["udp"] {
		return 0, errTaken
	}
	return shortest, nil
}

// providerNAT is where providers put the routers that they hide behind one of their own (RFC 6598).
var providerNAT = netip.MustParsePrefix("100.64.0.0/10")

func isPublic(a netip.Addr) bool {
	return a.Is4() && a.IsGlobalUnicast() && !a.IsPrivate() && !providerNAT.Contains(a)
}

func (m *Mapping) renew(ctx context.Context, port uint16, lasts time.Duration) {
	defer close(m.done)
	defer m.release()
	for wait := lasts / 2; ; {
		select {
		case <-time.After(max(wait, time.Second)):
		case <-ctx.Done():
			return
		}
		address, lasts, err := m.acquire(ctx, port)
		m.mu.Lock()
		if m.err = err; err == nil {
			m.address, port, wait = address, address.Port(), lasts/2
		} else {
			wait = min(wait, retryTime)
		}
		m.mu.Unlock()
	}
}

func (m *Mapping) release() {
	ctx, cancel := context.WithTimeout(context.Background(), removeTime)
	defer cancel()
	for t, port := range m.held {
		m.router.remove(ctx, t, port)
	}
	clear(m.held)
}

// Address returns where the internet reaches the host, which a renewal may change. The
// error is that of the last renewal; it is tried again, and the address may work meanwhile.
func (m *Mapping) Address() (netip.AddrPort, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.address, m.err
}

// Close removes the mapping, and waits a moment for the router to agree.
func (m *Mapping) Close() {
	m.stop()
	<-m.done
}
