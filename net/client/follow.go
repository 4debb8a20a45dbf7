package client

import (
	"context"
	"errors"
	"net"
	"time"

	"tankwar/game"
	"tankwar/maps/cause"
	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
	"tankwar/net/internal/standby"
	"tankwar/net/internal/succession"
	"tankwar/net/invite"
	"tankwar/net/protocol"
)

// searchTime is how long a client that its host has sent away looks for the next.
const searchTime = 5 * time.Second

// A Standby is this machine's offer to host: a *host.Standby. The interface only keeps
// the host out of programs that need none, and is not for others to implement or call.
type Standby interface {
	Heir() standby.Heir
}

// Succession is how a client stands in a room that can outlive its host.
type Succession struct {
	// Host is where the room has moved to: "" if it has not, or to this machine.
	Host string
	// Next is the player who would take over, or "" if nobody could. Address is where,
	// unless that is this machine.
	Next, Address string
	// Waiting says that the room stands still, because most of its players are out of reach.
	Waiting bool
	// Asked says that they may be playing on elsewhere, and that it is for this
	// player to say whether to go on without them: see [Client.GoOn].
	Asked bool
}

// Succession returns that as it is now, or as it was when the client closed.
func (c *Client) Succession() Succession {
	if f := c.inbox.follower.Load(); f != nil && c.state != Closed {
		s := f.Status()
		c.succession = Succession{Next: s.Successor, Address: s.Address, Waiting: s.Waiting, Asked: s.Asked}
		c.succession.Host = s.MovedTo
	}
	return c.succession
}

// point adds to the news of a lost host where its match may have gone.
func (s Succession) point(why *protocol.Error) *protocol.Error {
	if why == nil || why.Code != protocol.HostGone || s.Address == "" {
		return why
	}
	next := cause.Errorf("host_gone_next", "The connection to the host was lost. The match may have moved to %s: join it at %s.", s.Next, s.Address)
	return &protocol.Error{Code: protocol.HostMoved, Text: next.Error(), Cause: cause.Of(next), Fatal: true}
}

// GoOn is the player's yes, when Asked. The match goes on with those who are in reach.
// If it has gone on elsewhere too, the two become one again when they meet.
func (c *Client) GoOn() {
	if f := c.inbox.follower.Load(); f != nil {
		f.Insist()
	}
}

// dialAny is dialler for a config that may have a DialAddress.
func dialAny(address string, config Config) dialFunc {
	if config.DialAddress != nil {
		config.Dial = func(ctx context.Context) (net.Conn, error) { return config.DialAddress(ctx, address) }
	}
	return dialler(address, config)
}

// following is the part of a caller that finds the room's next host.
type following struct {
	address  string // as it was given; empty for a host in this process
	voter    succession.ID
	heir     standby.Heir      // nil unless this machine offers to host
	follower *standby.Follower // nil unless the room may change hosts
	tenure   context.Context   // ends when the host that the caller dials no longer has the room
	loaded   *protocol.MapLoaded
}

// reaches reports whether the caller can dial an address. Config.Dial leads to one place
// alone, which is enough if that is a relay and the address is another door there.
func (c *caller) reaches(address string) bool {
	home, _ := invite.Parse(c.address)
	code, err := invite.Parse(address)
	return c.config.Dial == nil || err == nil && !code.Direct && code.Address == home.Address
}

func (c *caller) canFollow() bool { return c.reaches(c.address) }

func (c *caller) dialStandby(ctx context.Context, address string) (*link.Conn, error) {
	if !c.reaches(address) {
		return nil, direct.ErrNoRoute
	}
	return dialAny(address, c.config)(ctx)
}

// supports returns the features of a hello.
func (c *caller) supports() game.Features {
	known := game.KnownFeatures()
	switch {
	case !c.canFollow():
		return known
	case c.heir != nil:
		return known.With(standby.Follows).With(standby.Volunteers)
	}
	return known.With(standby.Follows)
}

// follow starts voting, if a welcome says so and the caller does not already.
func (c *caller) follow(welcome *protocol.Welcome) {
	if c.welcome != nil && changedHost(c.welcome, welcome) {
		c.inbox.changeHost()
	}
	s := welcome.Succession
	if s == nil || s.Host == 0 || c.follower != nil || !c.canFollow() {
		return
	}
	c.follower = standby.Follow(standby.Config{
		Voter: c.voter, Token: welcome.Token, Heir: c.heir,
		Host: succession.ID(s.Host), Home: standby.Route{Address: c.address, Dial: c.dial},
		Dial: c.dialStandby,
	})
	_, c.tenure = c.follower.Host()
	c.inbox.follower.Store(c.follower)
}

func changedHost(before, after *protocol.Welcome) bool {
	b, a := before.Succession, after.Succession
	return b != nil && a != nil && b.Host != 0 && a.Host != b.Host
}

// stopFollowing hands the room on, if it has come here.
func (c *caller) stopFollowing() {
	if c.follower != nil {
		c.follower.Close()
	}
	if c.heir != nil {
		c.heir.Close()
	}
}

// hopeful reports whether the caller may yet find the room at a standby. One that has never
// reached any, as from beyond a router with no relay, had better tell its player soon.
func (c *caller) hopeful() bool {
	if c.follower == nil {
		return false
	}
	s, lostAt := c.follower.Status(), c.inbox.rejoinBy.Load().Add(-protocol.RejoinTime)
	return s.Reached || s.Successor != "" && time.Since(lostAt) < searchTime
}

// mayHaveMoved reports whether a host's last word leaves the room to be found elsewhere.
// A server that has lost its room starts afresh, and no longer knows the seats.
func (c *caller) mayHaveMoved(refusal *protocol.Error) bool {
	return c.follower != nil && refusal.Code == protocol.HostMoved || refusal.Code == protocol.SeatExpired && c.hopeful()
}

// reconnect returns a new connection to whoever has the room, after the last has ended.
func (c *caller) reconnect(ctx context.Context, ended error) (*link.Conn, error) {
	if refusal, dismissed := errors.AsType[*protocol.Error](ended); dismissed && !c.awaitSuccessor(ctx, refusal) {
		return nil, ended
	}
	for {
		if c.tenure.Err() != nil {
			var route standby.Route
			route, c.tenure = c.follower.Host()
			c.dial, c.dialledAt = route.Dial, time.Time{}
		}
		during, cancel := context.WithCancel(ctx)
		stop := context.AfterFunc(c.tenure, cancel)
		conn, err := c.redial(during)
		stop()
		cancel()
		if err == nil || c.tenure.Err() == nil || ctx.Err() != nil {
			return conn, err
		}
	}
}

// awaitSuccessor reports whether the room turns out to have another host.
func (c *caller) awaitSuccessor(ctx context.Context, refusal *protocol.Error) bool {
	for {
		select {
		case <-c.tenure.Done():
			return true
		case <-ctx.Done():
			return false
		case <-time.After(searchTime):
			if refusal.Code != protocol.HostMoved || !c.hopeful() || time.Now().After(*c.inbox.rejoinBy.Load()) {
				return false
			}
		}
	}
}
