// Package ping measures the latency to a host by ICMP echo, in the background and
// without administrator rights. Many systems and firewalls forbid that, so a
// caller must be ready to show the game's own round trip instead.
package ping

import (
	"context"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	probing "github.com/prometheus-community/pro-bing"
)

const (
	interval = time.Second
	timeout  = 3 * time.Second
	// maxMisses is how many echoes in a row may be lost before the last figure is
	// too old to show.
	maxMisses = 3
)

// Meter pings one address once a second until it is closed.
type Meter struct {
	rtt    atomic.Int64 // 0 while there is no figure
	cancel context.CancelFunc
}

// Start returns at once. For the zero address, which is what a link in memory or
// in a browser has, it sends nothing and never has a figure.
func Start(host netip.Addr) *Meter {
	ctx, cancel := context.WithCancel(context.Background())
	m := &Meter{cancel: cancel}
	if host.IsValid() {
		go m.run(ctx, func(raw bool) (time.Duration, error) { return echo(ctx, host, raw) })
	}
	return m
}

// RTT returns the latest round trip, and never blocks. If ok is false, ICMP is
// forbidden or unanswered: show the game's round trip, labelled as such.
func (m *Meter) RTT() (rtt time.Duration, ok bool) {
	rtt = time.Duration(m.rtt.Load())
	return rtt, rtt > 0
}

// Close stops the pings. It does not wait.
func (m *Meter) Close() { m.cancel() }

// run tries both kinds of socket. Linux and macOS may grant anyone an ICMP
// datagram socket; Windows has only raw ones, and grants those for echoes.
func (m *Meter) run(ctx context.Context, echo func(raw bool) (time.Duration, error)) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for misses := 0; ; {
		rtt, err := echo(false)
		if err != nil && ctx.Err() == nil {
			rtt, _ = echo(true)
		}
		if rtt > 0 {
			misses = 0
			m.rtt.Store(int64(rtt))
		} else if misses++; misses >= maxMisses {
			m.rtt.Store(0)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// echo sends one request. It returns 0 if no reply comes.
func echo(ctx context.Context, host netip.Addr, raw bool) (rtt time.Duration, err error) {
	pinger := probing.New("")
	pinger.SetIPAddr(&net.IPAddr{IP: host.Unmap().AsSlice(), Zone: host.Zone()})
	pinger.SetPrivileged(raw)
	pinger.SetLogger(probing.NoopLogger{})
	pinger.Count, pinger.Timeout = 1, timeout
	// A coarse clock can time a LAN's reply at zero.
	pinger.OnRecv = func(reply *probing.Packet) { rtt = max(reply.Rtt, time.Microsecond) }
	err = pinger.RunWithContext(ctx)
	return rtt, err
}
