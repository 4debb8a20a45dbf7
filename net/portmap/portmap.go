// Package portmap asks a home router to let the internet in to a host, by NAT-PMP or
// UPnP. It talks only to the default gateway, and only from [Open] to [Mapping.Close].
// Its errors are sentences for the player, with their remedies.
package portmap

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"time"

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

// retryTime is the longest wait after a renewal has failed.
const retryTime = 15 * time.Second

// Mapping is one port of a router, for TCP and UDP, that leads to this machine.
type Mapping struct {
	listening netip.AddrPort
	stop      context.CancelFunc
	done      chan struct{}

	mu      sync.Mutex
	address netip.AddrPort
	err     error
}

// Open maps a port to the address that a host listens on, and keeps it mapped. It takes
// a few seconds at most. The context bounds only that; the caller must Close the mapping.
func Open(ctx context.Context, listening netip.AddrPort) (*Mapping, error) {
	g, err := obtain(ctx, listening, listening.Port())
	if err != nil {
		return nil, err
	}
	m := &Mapping{listening: listening, address: g.address, done: make(chan struct{})}
	ctx, m.stop = context.WithCancel(context.WithoutCancel(ctx))
	go m.keep(ctx, g)
	return m, nil
}

// keep renews a grant at half its time, and releases it at the end.
func (m *Mapping) keep(ctx context.Context, g *grant) {
	defer close(m.done)
	for wait := g.lasts / 2; ; {
		select {
		case <-time.After(max(wait, time.Second)):
		case <-ctx.Done():
			g.release()
			return
		}
		err := g.acquire(ctx, g.address.Port())
		if errors.Is(err, errNoAnswer) { // a router that has restarted may answer somewhere else
			var found *grant
			if found, err = obtain(ctx, m.listening, g.address.Port()); err == nil {
				g = found
			}
		}
		if wait = g.lasts / 2; err != nil {
			wait = min(wait, retryTime)
		}
		m.mu.Lock()
		m.address, m.err = g.address, err
		m.mu.Unlock()
	}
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
