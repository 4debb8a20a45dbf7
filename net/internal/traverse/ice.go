//go:build !js

package traverse

import (
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/stun/v4"

	"tankwar/net/internal/link"
)

const (
	// checkInterval and maxChecks give each pair of candidates four seconds to open both routers.
	checkInterval = 100 * time.Millisecond
	maxChecks     = 40
	// nearerWait is how long a way through routers waits for one that stays on the LAN.
	nearerWait = 200 * time.Millisecond
	// A way counts as lost after lostAfter, so that play goes back to the relay's datagrams
	// before the link would fall back to its stream. After failedAfter more, the round is over.
	keepAlive   = 300 * time.Millisecond
	lostAfter   = time.Second
	failedAfter = 9 * time.Second
	// maxCandidates is how many of the other end's a round will try.
	maxCandidates = 16
)

// round is one run of ICE. A nil round is none, and does nothing.
type round struct {
	scout      *scout
	agent      *ice.Agent
	conn       atomic.Pointer[ice.Conn] // once the other end has joined
	candidates int
	worked     atomic.Bool
	failed     <-chan struct{}
}

// newRound returns nil if ICE cannot run on this machine.
func (s *scout) newRound(ctx context.Context) *round {
	agent, err := ice.NewAgentWithOptions(s.agentOptions()...)
	if err != nil {
		return nil
	}
	ctx, fail := context.WithCancel(ctx)
	r := &round{scout: s, agent: agent, failed: ctx.Done()}
	// These fail only for an agent that is closed.
	_ = agent.OnCandidate(func(c ice.Candidate) {
		if c != nil {
			s.signal(signal{Candidate: c.Marshal()})
		}
	})
	_ = agent.OnConnectionStateChange(func(state ice.ConnectionState) {
		switch state {
		case ice.ConnectionStateConnected:
			r.worked.Store(true)
			s.setWay(&s.directly, r.send)
		case ice.ConnectionStateDisconnected:
			s.setWay(&s.directly, nil)
		case ice.ConnectionStateFailed, ice.ConnectionStateClosed:
			fail()
		}
	})
	ufrag, password, _ := agent.GetLocalUserCredentials()
	s.signal(signal{Ufrag: ufrag, Password: password})
	_ = agent.GatherCandidates()
	return r
}

func (s *scout) agentOptions() []ice.AgentOption {
	options := []ice.AgentOption{
		ice.WithNetworkTypes([]ice.NetworkType{ice.NetworkTypeUDP4, ice.NetworkTypeUDP6}),
		ice.WithCandidateTypes([]ice.CandidateType{ice.CandidateTypeHost, ice.CandidateTypeServerReflexive}),
		ice.WithUrls([]*stun.URI{{Scheme: stun.SchemeTypeSTUN, Proto: stun.ProtoTypeUDP, Host: s.Server.Addr().String(), Port: int(s.Server.Port())}}),
		ice.WithMulticastDNSMode(ice.MulticastDNSModeDisabled), ice.WithLoggerFactory(quiet),
		ice.WithCheckInterval(checkInterval), ice.WithMaxBindingRequests(maxChecks),
		ice.WithSrflxAcceptanceMinWait(nearerWait), ice.WithPrflxAcceptanceMinWait(nearerWait),
		ice.WithKeepaliveInterval(keepAlive), ice.WithDisconnectedTimeout(lostAfter), ice.WithFailedTimeout(failedAfter),
	}
	if s.Server.Addr().IsLoopback() && (!s.end.IsHost || s.Guest.IsLoopback()) { // all is on this machine
		options = append(options, ice.WithIncludeLoopback(), ice.WithIPFilter(net.IP.IsLoopback))
	}
	return options
}

func (r *round) failure() <-chan struct{} {
	if r == nil {
		return nil
	}
	return r.failed
}

// hear ignores what it cannot use: the round then fails, and play stays with the relay.
func (r *round) hear(news signal) {
	switch {
	case r == nil:
	case news.Ufrag != "":
		r.connect(news.Ufrag, news.Password)
	case news.Candidate != "" && r.candidates < maxCandidates:
		if c, err := ice.UnmarshalCandidate(news.Candidate); err == nil && r.scout.mayTry(c) {
			r.candidates++
			_ = r.agent.AddRemoteCandidate(c)
		}
	}
}

func (r *round) connect(ufrag, password string) {
	start := r.agent.StartDial
	if r.scout.end.IsHost {
		start = r.agent.StartAccept
	}
	conn, err := start(ufrag, password)
	if err != nil {
		return
	}
	r.conn.Store(conn)
	r.scout.workers.Go(func() {
		buf := make([]byte, maxDatagram)
		for {
			n, err := conn.Read(buf)
			if err == nil {
				r.scout.end.Receive(buf[:n])
			} else if !errors.Is(err, io.ErrShortBuffer) {
				return
			}
		}
	})
}

func (r *round) send(datagram []byte) {
	if conn := r.conn.Load(); conn != nil {
		_, _ = conn.Write(datagram)
	}
}

func (r *round) close() {
	if r != nil {
		r.scout.setWay(&r.scout.directly, nil)
		_ = r.agent.GracefulClose()
		r.scout.setWay(&r.scout.directly, nil) // in case it had connected just then
	}
}

// mayTry keeps a guest from aiming a host's checks at strangers, or into the host's own network.
// The host tries the guest's address as the relay saw it; private ones only if the two are
// behind one router; and public IPv6, which the relay cannot vouch for if it was reached by
// IPv4. Play goes only where a check has been answered.
func (s *scout) mayTry(c ice.Candidate) bool {
	address, err := netip.ParseAddr(c.Address())
	switch {
	case err != nil || !c.NetworkType().IsUDP():
		return false
	case !s.end.IsHost:
		return address.IsGlobalUnicast() || address.IsLoopback() && s.Server.Addr().IsLoopback()
	case link.Origin(address) == link.Origin(s.Guest):
		return true
	case address.IsPrivate():
		return s.Ticket.Neighbours
	}
	return address.Is6() && !address.Is4In6() && address.IsGlobalUnicast() && s.Guest.Is4()
}
