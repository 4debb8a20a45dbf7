package discovery

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"
)

const (
	// The first questions come quickly, since Wi-Fi loses broadcasts easily.
	quickRounds   = 4
	quickInterval = 250 * time.Millisecond
	slowInterval  = time.Second
	// maxJitter shortens each interval at random, so that two finders on one machine
	// do not keep asking at the same moment and taking each other's answers.
	maxJitter = 50 * time.Millisecond
	// findTime is how long Find listens.
	findTime = quickRounds*quickInterval + 200*time.Millisecond
	// forgetAfter is how long a game stays listed after its last answer.
	forgetAfter = 3500 * time.Millisecond
	// maxGames bounds what a neighbour who invents hosts can cost.
	maxGames = 256
)

// Search keeps a list of the games on the network up to date.
type Search struct {
	cancel context.CancelFunc
	done   chan struct{}

	mu    sync.Mutex
	err   error
	asked map[uint32]time.Time // by nonce
	seen  map[uint32]sighting  // by host id
}

type sighting struct {
	Game
	at time.Time
}

// Search starts looking, until Close. It returns at once.
func (n Network) Search() *Search {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Search{cancel: cancel, done: make(chan struct{}), asked: map[uint32]time.Time{}, seen: map[uint32]sighting{}}
	go s.run(ctx, n)
	return s
}

// Find looks for a little over a second, or until ctx ends, and returns what it found.
func (n Network) Find(ctx context.Context) ([]Game, error) {
	s := n.Search()
	select {
	case <-time.After(findTime):
	case <-ctx.Done():
	case <-s.done:
	}
	s.Close()
	<-s.done
	return s.Games(), s.Err()
}

// Games returns the games that have answered lately, each once, sorted by name.
// It never blocks.
func (s *Search) Games() []Game {
	s.mu.Lock()
	defer s.mu.Unlock()
	var games []Game
	for _, seen := range s.seen {
		games = append(games, seen.Game)
	}
	slices.SortFunc(games, func(a, b Game) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), a.Address.Compare(b.Address))
	})
	return games
}

// Err returns why the search could not start, or nil. It is [ErrLANDenied] for as
// long as that holds: the search goes on, and still finds the games on this machine.
func (s *Search) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

// Close ends the search. It does not wait.
func (s *Search) Close() { s.cancel() }

func (s *Search) run(ctx context.Context, n Network) {
	defer close(s.done)
	a := asker{network: n, receive: func(_ *net.UDPConn, packet []byte, from netip.AddrPort) { s.hear(packet, from.Addr()) }}
	if err := a.open(); err != nil {
		s.setErr(err)
		return
	}
	defer a.close()
	for round := 1; ctx.Err() == nil; round++ {
		s.setErr(a.ask(s.newQuestion().encode()))
		wait := slowInterval
		if round < quickRounds {
			wait = quickInterval
		}
		select {
		case <-time.After(wait - rand.N(maxJitter)):
		case <-ctx.Done():
		}
	}
}

func (s *Search) setErr(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.err = err
}

// newQuestion also forgets what is old.
func (s *Search) newQuestion() question {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.asked, func(_ uint32, at time.Time) bool { return time.Since(at) > forgetAfter })
	maps.DeleteFunc(s.seen, func(_ uint32, seen sighting) bool { return time.Since(seen.at) > forgetAfter })
	q := question{Nonce: rand.Uint32()}
	s.asked[q.Nonce] = time.Now()
	return q
}

func (s *Search) hear(packet []byte, source netip.Addr) {
	a, ok := decodeAnswer(packet)
	if host, err := netip.ParseAddr(a.Host); err == nil {
		source = host.WithZone(source.Zone())
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	askedAt, asked := s.asked[a.Nonce]
	old, known := s.seen[a.ID]
	if !ok || !asked || !known && len(s.seen) >= maxGames {
		return
	}
	// Keep to one of a host's addresses for as long as it answers.
	if known && source != old.Address.Addr() && rank(source) >= rank(old.Address.Addr()) {
		return
	}
	game := Game{Summary: a.Summary, Address: netip.AddrPortFrom(source, a.Port), Latency: time.Since(askedAt)}
	s.seen[a.ID] = sighting{game, time.Now()}
}

// rank orders a host's addresses: first the kind that one can tell a friend.
func rank(address netip.Addr) int {
	switch {
	case address.IsLoopback():
		return 1
	case address.Is4():
		return 0
	}
	return 2
}
