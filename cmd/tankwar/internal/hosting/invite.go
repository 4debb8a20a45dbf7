package hosting

import (
	"context"
	"sync"

	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/net/invite"
	"tankwar/net/portmap"
)

// InviteState is how an invitation stands.
type InviteState uint8

// The states.
const (
	NotInvited  InviteState = iota
	Asking                  // the relay or the router
	Failed                  // for good: see Err
	Invited                 // the Code works
	Interrupted             // the relay or the router is being asked again, for the same Code
)

// Invitation is the way in from the internet, as it is now.
type Invitation struct {
	State InviteState
	Relay string // "" if it is the router's
	Code  invite.Code
	Err   error
}

// inviter is one attempt at an invitation, and keeps it up until it is stopped.
type inviter struct {
	stop    context.CancelFunc
	settled chan struct{} // closed once it is no longer Asking
	done    chan struct{} // closed once it has been withdrawn

	mu     sync.Mutex
	status func() Invitation
}

// Invite starts to get a code, in place of any earlier one: from a relay or, if that
// has no address, by asking the router for a port. It does not wait.
func (s *Server) Invite(relay settings.Relay) {
	s.keepInvite(relay.Address, func(ctx context.Context) (func() Invitation, func(), error) { return s.openInvite(ctx, relay) })
}

// keepInvite opens an invitation in the background, and withdraws it when it is stopped.
func (s *Server) keepInvite(relay string, open func(context.Context) (status func() Invitation, withdraw func(), err error)) {
	ctx, stop := context.WithCancel(context.Background())
	earlier, in := s.inviter, &inviter{stop: stop, settled: make(chan struct{}), done: make(chan struct{})}
	in.report(func() Invitation { return Invitation{State: Asking, Relay: relay} })
	s.Uninvite()
	s.inviter, s.inviting = in, true
	go func() {
		defer close(in.done)
		if earlier != nil {
			<-earlier.done
		}
		status, withdraw, err := open(ctx)
		if err != nil {
			status, withdraw = func() Invitation { return Invitation{State: Failed, Relay: relay, Err: err} }, func() {}
		}
		in.report(status)
		close(in.settled)
		<-ctx.Done()
		withdraw()
	}()
}

func (in *inviter) report(status func() Invitation) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.status = status
}

func (s *Server) openInvite(ctx context.Context, relay settings.Relay) (status func() Invitation, withdraw func(), err error) {
	if relay.Address != "" {
		_, err := s.Host.Invite(ctx, relay.Address, relay.Key)
		return s.relayStatus(relay.Address), s.Host.Uninvite, err
	}
	mapping, err := portmap.Open(ctx, s.bound)
	return func() Invitation {
		address, err := mapping.Address()
		return Invitation{State: stateOf[err == nil], Code: invite.Code{Address: address.String(), Direct: true, Pin: s.Host.Pin()}, Err: err}
	}, mapping.Close, err
}

// stateOf gives the state of an invitation by whether it works just now.
var stateOf = map[bool]InviteState{true: Invited, false: Interrupted}

func (s *Server) relayStatus(relay string) func() Invitation {
	return func() Invitation {
		code, online := s.Host.Invitation()
		return Invitation{State: stateOf[online], Relay: relay, Code: code}
	}
}

// Invitation returns the latest.
func (s *Server) Invitation() Invitation {
	if !s.inviting {
		return Invitation{}
	}
	s.inviter.mu.Lock()
	defer s.inviter.mu.Unlock()
	return s.inviter.status()
}

// AwaitInvitation is Invitation, once that is no longer Asking.
func (s *Server) AwaitInvitation() Invitation {
	if s.inviting {
		<-s.inviter.settled
	}
	return s.Invitation()
}

// Uninvite starts to withdraw the invitation, if there is one.
func (s *Server) Uninvite() {
	if s.inviting {
		s.inviting = false
		s.inviter.stop()
	}
}
