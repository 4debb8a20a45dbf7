package relay

import (
	"crypto/rand"
	"net"
	"net/netip"
	"sync"

	"tankwar/net/internal/passwords"
	"tankwar/net/internal/rendezvous"
	"tankwar/net/invite"
	"tankwar/net/protocol"
)

// hostShare is the part of MaxHosts that one address may have: a quarter.
const hostShare = 4

// registry knows the hosts, and the guests who wait for them.
type registry struct {
	config Config

	mu         sync.Mutex
	invites    map[invite.Pin]*listing
	calls      map[string]*call
	guests     int
	sideDoors  int           // where standbys wait. They count against MaxGuests.
	registered chan struct{} // closed, and replaced, when a host registers
	keyGuesses passwords.Guesses
	pinGuesses passwords.Guesses
	missed     map[miss]bool
}

// listing is an invite.
type listing struct {
	origin netip.Prefix // whose share it counts against
	doors  map[uint16]*registration
}

// miss is a code that someone has tried in vain.
type miss struct {
	origin netip.Prefix
	pin    invite.Pin
}

// maxMisses bounds how many of those are remembered.
const maxMisses = 4096

// call is a guest who waits for a host to answer.
type call struct {
	id       string
	answer   chan net.Conn // takes the host's connection, once
	finished chan struct{} // closed when the guest is done with that
}

func newRegistry(config Config) *registry {
	r := &registry{
		config: config, invites: map[invite.Pin]*listing{}, calls: map[string]*call{},
		registered: make(chan struct{}), missed: map[miss]bool{},
	}
	if config.MaxPerIP > 0 {
		r.keyGuesses, r.pinGuesses = passwords.Guesses{}, passwords.Guesses{}
	}
	return r
}

func (r *registry) size() (hosts, guests int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.invites), r.guests
}

// add registers a host, in place of any that has the same door.
func (r *registry) add(h *registration, hasKey bool) *protocol.Error {
	r.mu.Lock()
	defer r.mu.Unlock()
	l := r.invites[h.pin]
	switch {
	case r.keyGuesses.Spent(h.origin):
		return rendezvous.ErrTries
	case !hasKey:
		r.keyGuesses.Count(h.origin)
		return rendezvous.ErrKey
	case l == nil && !r.hasRoomFor(h.origin), h.door != 0 && r.guests+r.sideDoors >= r.config.MaxGuests:
		return rendezvous.ErrFull
	case l == nil:
		l = &listing{origin: h.origin, doors: map[uint16]*registration{}}
		r.invites[h.pin] = l
	}
	if old := l.doors[h.door]; old != nil {
		if old.term > h.term {
			return rendezvous.ErrReplaced
		}
		close(old.replaced)
	} else if h.door != 0 {
		r.sideDoors++
	}
	l.doors[h.door] = h
	close(r.registered)
	r.registered = make(chan struct{})
	return nil
}

func (r *registry) hasRoomFor(origin netip.Prefix) bool {
	same := 0
	for _, l := range r.invites {
		if l.origin == origin {
			same++
		}
	}
	return len(r.invites) < r.config.MaxHosts && (r.config.MaxPerIP == 0 || same*hostShare < r.config.MaxHosts)
}

func (r *registry) remove(h *registration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if l := r.invites[h.pin]; l != nil && l.doors[h.door] == h {
		if h.door != 0 {
			r.sideDoors--
		}
		if delete(l.doors, h.door); len(l.doors) == 0 {
			delete(r.invites, h.pin)
		}
	}
}

// find returns the host at a door, or nil, and a channel that closes when it is worth asking again.
func (r *registry) find(pin invite.Pin, door uint16) (*registration, <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if l := r.invites[pin]; l != nil {
		return l.doors[door], r.registered
	}
	return nil, r.registered
}

// countMiss notes a code that led nowhere. A game that tries one code again is not guessing.
func (r *registry) countMiss(m miss) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.missed[m] {
		return
	}
	if len(r.missed) >= maxMisses {
		clear(r.missed)
	}
	r.missed[m] = true
	r.pinGuesses.Count(m.origin)
}

// beginCall counts a guest, who must endCall.
func (r *registry) beginCall(origin netip.Prefix) (*call, *protocol.Error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.pinGuesses.Spent(origin):
		return nil, rendezvous.ErrTries
	case r.guests+r.sideDoors >= r.config.MaxGuests:
		return nil, rendezvous.ErrFull
	}
	c := &call{id: rand.Text(), answer: make(chan net.Conn, 1), finished: make(chan struct{})}
	r.guests++
	r.calls[c.id] = c
	return c, nil
}

func (r *registry) endCall(c *call) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.guests--
	delete(r.calls, c.id)
	close(c.finished)
}

// answer hands a host's connection to the guest of a call, and returns when the guest is done with it.
func (r *registry) answer(id string, conn net.Conn) *protocol.Error {
	r.mu.Lock()
	c := r.calls[id]
	delete(r.calls, id)
	r.mu.Unlock()
	if c == nil {
		return rendezvous.ErrNoHost
	}
	c.answer <- conn
	<-c.finished
	return nil
}
