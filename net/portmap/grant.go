package portmap

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"net/netip"
	"time"

	"github.com/jackpal/gateway"
)

const (
	// lease is how long a mapping outlives a crash.
	lease = 20 * time.Minute
	// removeTime is how long the router has to remove one.
	removeTime = 2 * time.Second
	// portAttempts is how many outside ports are tried.
	portAttempts = 4
	// firstDynamicPort starts the range from which the others are picked.
	firstDynamicPort = 49152
)

// transport is "tcp" or "udp".
type transport string

// router is a gateway, in one of the protocols. Its errors are this package's.
type router interface {
	outside(context.Context) (netip.Addr, error)
	// add may grant another port than the one asked for, and a shorter time.
	add(ctx context.Context, t transport, port uint16) (granted uint16, lasts time.Duration, err error)
	remove(ctx context.Context, t transport, port uint16)
}

// grant is what a router has mapped for us.
type grant struct {
	router  router
	held    map[transport]uint16 // outside ports
	address netip.AddrPort
	lasts   time.Duration
}

// obtain finds the router, and gets a grant on this outside port if that can be had.
func obtain(ctx context.Context, listening netip.AddrPort, port uint16) (*grant, error) {
	gate, local, err := findGateway()
	if err != nil {
		return nil, errNoNetwork
	}
	if ip := listening.Addr().Unmap(); !ip.IsUnspecified() && ip != local {
		return nil, errBound
	}
	inside := netip.AddrPortFrom(local, listening.Port())
	g, pmpErr := ask(ctx, newPMP(gate, inside), port)
	if pmpErr == nil {
		return g, nil
	}
	upnpErr := errNoAnswer
	for _, service := range findUPnP(ctx, gate, inside) { // often one for each way to connect, and all but one idle
		if g, err = ask(ctx, service, port); err == nil {
			return g, nil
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

// ask leaves nothing at the router if it fails.
func ask(ctx context.Context, r router, port uint16) (*grant, error) {
	g := &grant{router: r, held: map[transport]uint16{}}
	if err := g.acquire(ctx, port); err != nil {
		g.release()
		return nil, err
	}
	return g, nil
}

// acquire makes or renews the grant, on this outside port if that can be had.
func (g *grant) acquire(ctx context.Context, port uint16) error {
	outside, err := g.router.outside(ctx)
	if err != nil {
		return err
	}
	if !isPublic(outside) {
		return errSecondNAT
	}
	for range portAttempts {
		// A request that was cut short might be granted, and never removed.
		lasts, err := g.addBoth(context.WithoutCancel(ctx), port)
		if err == nil {
			g.address, g.lasts = netip.AddrPortFrom(outside, g.held["tcp"]), lasts
		}
		if !errors.Is(err, errTaken) {
			return err
		}
		g.release()
		port = firstDynamicPort + rand.N[uint16](1<<16-firstDynamicPort)
	}
	return errRefused
}

// addBoth gets one number for both transports, since a client sends UDP to the port of its TCP.
func (g *grant) addBoth(ctx context.Context, port uint16) (time.Duration, error) {
	shortest := lease
	for _, t := range []transport{"tcp", "udp"} {
		granted, lasts, err := g.router.add(ctx, t, port)
		if err != nil {
			return 0, err
		}
		g.held[t], port, shortest = granted, granted, min(shortest, lasts)
	}
	if g.held["tcp"] != g.held["udp"] {
		return 0, errTaken
	}
	return shortest, nil
}

// providerNAT is where providers put the routers that they hide behind one of their own (RFC 6598).
var providerNAT = netip.MustParsePrefix("100.64.0.0/10")

func isPublic(a netip.Addr) bool {
	return a.Is4() && a.IsGlobalUnicast() && !a.IsPrivate() && !providerNAT.Contains(a)
}

func (g *grant) release() {
	ctx, cancel := context.WithTimeout(context.Background(), removeTime)
	defer cancel()
	for t, port := range g.held {
		g.router.remove(ctx, t, port)
	}
	clear(g.held)
}
