//go:build !js

package traverse

import (
	"context"
	"encoding/json"
	"net/netip"
	"sync"

	"github.com/pion/logging"

	"tankwar/net/internal/link"
)

// maxDatagram is room for a link's largest, inside TURN's largest wrapping.
const maxDatagram = 1500

// maxRounds bounds how often one link runs ICE.
const maxRounds = 8

// quiet keeps pion from logging: a way that fails is no news, since play takes another.
var quiet = &logging.DefaultLoggerFactory{DefaultLogLevel: logging.LogLevelDisabled}

// signal is what one end tells the other. Each has one of the three parts.
type signal struct {
	// Relayed is the address of the sender's TURN allocation.
	Relayed netip.AddrPort `json:"relayed,omitzero"`

	// Ufrag and Password open a round of ICE, which a guest begins and a host joins.
	Ufrag    string `json:"ufrag,omitempty"`
	Password string `json:"pwd,omitempty"`

	// Candidate is one of the sender's in its latest round, as RFC 8839 writes it.
	Candidate string `json:"candidate,omitempty"`
}

// scout is one end at work.
type scout struct {
	Config
	end     link.ScoutEnd
	workers sync.WaitGroup

	mu                sync.Mutex
	relayed, directly func([]byte) // how to send by each way; nil while it is not open
}

// Scout returns what finds the ways for one link.
func (c Config) Scout() link.Scout {
	return func(ctx context.Context, end link.ScoutEnd) {
		s := &scout{Config: c, end: end}
		defer s.workers.Wait()
		s.run(ctx)
	}
}

// run lets the guest speak first, so a host spends nothing on one that has no UDP.
func (s *scout) run(ctx context.Context) {
	peer := make(chan netip.AddrPort, 1)
	startTURN := sync.OnceFunc(func() { s.workers.Go(func() { s.useTURN(ctx, peer) }) })
	var current *round
	defer func() { current.close() }()
	rounds := 0
	nextRound := func() {
		current.close()
		if current, rounds = nil, rounds+1; rounds <= maxRounds {
			current = s.newRound(ctx)
		}
	}
	if !s.end.IsHost {
		startTURN()
		nextRound()
	}
	for {
		select {
		case object := <-s.end.Signals:
			var news signal
			_ = json.Unmarshal(object, &news) // what we cannot read tells us nothing
			startTURN()
			if news.Relayed.IsValid() && len(peer) == 0 {
				peer <- news.Relayed
			}
			if news.Ufrag != "" && s.end.IsHost {
				nextRound()
			}
			current.hear(news)
		case <-current.failure():
			// A way that has worked may work again, as after a router has forgotten it. Strict
			// routers stay strict, so the first round alone gets a second chance without that.
			if !s.end.IsHost && (current.worked.Load() || rounds == 1) {
				nextRound()
			} else {
				current.close()
				current = nil
			}
		case <-ctx.Done():
			return
		}
	}
}

func (s *scout) signal(news signal) {
	object, _ := json.Marshal(news) // cannot fail for this type
	s.end.Signal(object)
}

// setWay opens one of the two ways, or with nil closes it.
func (s *scout) setWay(way *func([]byte), send func([]byte)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if *way = send; s.directly != nil {
		s.end.SendBy(s.directly, true)
	} else {
		s.end.SendBy(s.relayed, false)
	}
}
