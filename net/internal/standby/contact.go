package standby

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"strings"
	"sync"
	"time"

	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
	"tankwar/net/internal/succession"
	"tankwar/net/protocol"
)

const (
	// dialTime is short, because after an outage a new attempt gets through sooner than TCP's retry.
	dialTime = 5 * time.Second
	// The pause between attempts doubles from the one to the other.
	firstPause, longestPause = 20 * time.Millisecond, 2 * time.Second
	maxAddresses             = 4 // of one door
)

// contact is a follower's side of one candidate. The follower's lock guards it.
type contact struct {
	id     succession.ID
	name   string
	routes []Route
	route  Route // the last that led to it
	drop   context.CancelFunc
	hosted bool // has been this follower's host

	wire     *VoterEnd // nil while there is none
	remote   netip.Addr
	role     succession.Role
	toldOf   succession.ID // this machine's host, which it has been sent as a rival
	said     succession.Answer
	rollSent succession.Term
	unread   *Letter // its roll and doors, which wait until it is the host
}

// contact returns a candidate's, which it starts if it is new.
func (f *Follower) contact(id succession.ID) *contact {
	if f.contacts[id] == nil {
		ctx, drop := context.WithCancel(f.ctx)
		c := &contact{id: id, drop: drop}
		f.contacts[id] = c
		f.workers.Go(func() { f.keepInTouch(ctx, c) })
	}
	return f.contacts[id]
}

// routes returns the ways to a door, which its host has described as seen from there.
func (f *Follower) routes(door Door, host *contact) (routes []Route) {
	for _, address := range door.Addresses[:min(len(door.Addresses), maxAddresses)] {
		if strings.HasPrefix(address, ":") && host.route.Address != "" && !host.remote.IsValid() {
			continue // on the host's machine, which this one reaches only through a relay
		}
		address = Resolve(address, host.remote)
		routes = append(routes, Route{address, func(ctx context.Context) (*link.Conn, error) { return f.config.Dial(ctx, address) }})
	}
	return routes
}

// Resolve returns one of a door's addresses as it is for a machine that knows the door's
// host by an IP address. That is zero on the host's own machine.
func Resolve(address string, host netip.Addr) string {
	if port, onHost := strings.CutPrefix(address, ":"); onHost {
		if !host.IsValid() || host.IsLoopback() {
			return net.JoinHostPort("127.0.0.1", port)
		}
		return net.JoinHostPort(host.Unmap().String(), port)
	}
	if ip, err := netip.ParseAddrPort(address); err == nil && ip.Addr().Zone() != "" {
		return netip.AddrPortFrom(ip.Addr().WithZone(host.Zone()), ip.Port()).String()
	}
	return address
}

// keepInTouch holds a wire to a candidate for as long as that may matter.
func (f *Follower) keepInTouch(ctx context.Context, c *contact) {
	for pause := firstPause; ctx.Err() == nil; pause = min(2*pause, longestPause) {
		f.mu.Lock()
		routes := c.routes
		f.mu.Unlock()
		began := time.Now()
		if f.race(ctx, c, routes) && time.Since(began) > succession.Beat {
			pause = firstPause
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
}

// race tries every route at once, and keeps the first on which the candidate calls until
// that wire ends. It reports whether there was one.
func (f *Follower) race(ctx context.Context, c *contact, routes []Route) (reached bool) {
	var attempts sync.WaitGroup
	dialling, decided := context.WithTimeout(ctx, dialTime)
	defer decided()
	for _, route := range routes {
		attempts.Go(func() {
			conn, err := route.Dial(dialling)
			if err != nil {
				f.updateFrom(c, nil, func(now time.Duration) {
					if errors.Is(err, direct.ErrRefused) && route.Address == c.route.Address {
						f.voter.Refused(now, c.id)
					}
				})
				return
			}
			defer func() { <-conn.Done() }()
			defer context.AfterFunc(ctx, conn.Close)()
			wire := Open(conn, Knock{Site: c.id, Voter: f.config.Voter, Proof: protocol.Prove(f.config.Token, conn.Binding())})
			keep := context.AfterFunc(dialling, conn.Close)
			claim := sync.OnceFunc(func() {
				f.updateFrom(c, nil, func(time.Duration) {
					if reached = keep(); reached {
						c.use(wire, route)
						decided()
					}
				})
			})
			f.talk(c, wire, claim)
		})
	}
	attempts.Wait()
	return reached
}

func (c *contact) use(wire *VoterEnd, route Route) {
	c.wire, c.route, c.remote = wire, route, netip.Addr{}
	if !wire.Conn.Roams() {
		c.remote = wire.Conn.Remote().Addr()
	}
	c.said, c.rollSent, c.toldOf = succession.Answer{}, succession.Term{}, 0
}

// talk runs a wire to its end. It calls claim before it acts on anything.
func (f *Follower) talk(c *contact, wire *VoterEnd, claim func()) {
	err := wire.Run(func(call succession.Call) {
		claim()
		f.updateFrom(c, wire, func(now time.Duration) {
			f.voter.Hear(now, c.id, call)
			c.role = call.Role
		})
	}, func(letter Letter) {
		claim()
		f.read(c, wire, letter)
	})
	f.updateFrom(c, wire, func(now time.Duration) {
		c.wire = nil
		f.voter.Lose(now, c.id, errors.Is(err, link.ErrLost))
	})
}
