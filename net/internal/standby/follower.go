package standby

import (
	"context"
	"reflect"
	"slices"
	"sync"
	"time"

	"tankwar/net/internal/link"
	"tankwar/net/internal/succession"
	"tankwar/net/protocol"
)

const (
	decideInterval = 100 * time.Millisecond
	// maxContacts bounds the candidates that a host can have a follower dial.
	maxContacts = 32
)

// Route is a way to a candidate.
type Route struct {
	Address string // empty for one in this process
	Dial    func(context.Context) (*link.Conn, error)
}

// Piped returns the route to a candidate in this process.
func Piped(pipe func() *link.Conn) Route {
	return Route{Dial: func(context.Context) (*link.Conn, error) { return pipe(), nil }}
}

// Config describes a follower.
type Config struct {
	Voter succession.ID
	Token string
	Host  succession.ID
	Home  Route // to that host
	Dial  Dialler
	Heir  Heir // nil unless this machine offers to host
}

// Follower votes for one machine, and keeps its standby supplied. It is safe for concurrent use.
type Follower struct {
	config  Config
	ctx     context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup

	copying sync.Mutex // held around calls of the Heir; taken before mu
	source  *VoterEnd  // on which it was last enlisted

	mu        sync.Mutex
	clock     Clock
	voter     *succession.Voter
	contacts  map[succession.ID]*contact
	own       Door // of this machine's standby
	host      succession.ID
	tenure    context.Context // of that host
	endTenure context.CancelFunc
}

// Follow starts a follower, which runs until Close.
func Follow(config Config) *Follower {
	f := &Follower{config: config, voter: succession.NewVoter(config.Host), contacts: map[succession.ID]*contact{}, host: config.Host}
	f.ctx, f.stop = context.WithCancel(context.Background())
	f.tenure, f.endTenure = context.WithCancel(context.Background())
	f.update(func(time.Duration) {
		home := f.contact(config.Host)
		home.routes, home.route, home.hosted = []Route{config.Home}, config.Home, true
	})
	f.workers.Go(func() {
		ticker := time.NewTicker(decideInterval)
		defer ticker.Stop()
		for f.ctx.Err() == nil {
			select {
			case <-ticker.C:
				f.update(func(time.Duration) {})
			case <-f.ctx.Done():
			}
		}
	})
	return f
}

// Close hangs up on every candidate, and waits for that. It leaves the Heir open.
func (f *Follower) Close() {
	f.stop()
	f.workers.Wait()
}

// Voter returns whom the follower votes for.
func (f *Follower) Voter() succession.ID { return f.config.Voter }

// Host returns the way to the room's host, and a context that ends when the room has another.
func (f *Follower) Host() (Route, context.Context) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.contacts[f.host].route, f.tenure
}

// Status is how a follower stands with its room.
type Status struct {
	Waiting bool   // its choice has no quorum
	Asked   bool   // and leaves it to this machine's player whether to go on
	MovedTo string // the host's address, unless it is the first host
	// Successor is the player who is first in line, and Address where, if this machine knows.
	Successor, Address string
	Reached            bool // it has had a wire to someone in line
}

// Status returns how the follower stands now.
func (f *Follower) Status() Status {
	f.mu.Lock()
	defer f.mu.Unlock()
	s := Status{Waiting: f.voter.Waiting(), Asked: f.voter.Asked()}
	if f.host != f.config.Host {
		s.MovedTo = f.contacts[f.host].route.Address
	}
	for _, site := range f.voter.Roll().Line {
		c := f.contacts[site.ID]
		if c == nil || f.voter.Gone(site.ID) || c.name == "" {
			continue
		}
		reached := c.route.Dial != nil
		if s.Reached = s.Reached || reached; s.Successor != "" {
			continue
		}
		if s.Successor, s.Address = c.name, c.route.Address; !reached && len(c.routes) > 0 {
			s.Address = c.routes[0].Address
		}
	}
	return s
}

// Insist answers yes, if the player is Asked.
func (f *Follower) Insist() { f.update(func(time.Duration) { f.voter.Insist() }) }

// update makes a change, and then tells every candidate what follows from it.
func (f *Follower) update(change func(now time.Duration)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	now := f.clock.Now()
	change(now)
	f.voter.Decide(now)
	for _, c := range f.contacts {
		if c.wire != nil {
			f.answer(c)
		}
	}
	if host := f.voter.Host(); host != f.host {
		f.endTenure()
		f.host, f.contacts[host].hosted = host, true
		f.tenure, f.endTenure = context.WithCancel(context.Background())
	}
	if c := f.contacts[f.host]; c.unread != nil {
		f.useDoors(c)
	}
}

// answer speaks when a candidate has called, or there is news for it.
func (f *Follower) answer(c *contact) {
	if roll := f.voter.Roll(); c.role == succession.Standing && roll.Term != c.rollSent && (c.id == f.own.Site.ID || c.id == f.voter.Choice()) {
		c.rollSent = roll.Term
		c.wire.Post(Letter{Roll: &roll})
	}
	if c.role.InOffice() && f.host == f.own.Site.ID && c.id != f.host && c.toldOf != f.host {
		c.toldOf = f.host
		c.wire.Post(Letter{Rival: &f.own})
	}
	answer := f.voter.Answer(c.id)
	if c.said.Stamp, c.said.Rival.Played = answer.Stamp, answer.Rival.Played; !reflect.DeepEqual(answer, c.said) {
		c.said = answer
		c.wire.Pulse(answer)
	}
}

// useDoors keeps a wire to each of the host's standbys, and to no others. An earlier
// host stays until it is known to have gone, because it may be the one to go on.
func (f *Follower) useDoors(host *contact) {
	letter := host.unread
	host.unread = nil
	for id, c := range f.contacts {
		listed := slices.ContainsFunc(letter.Doors, func(d Door) bool { return d.Site.ID == id }) ||
			slices.ContainsFunc(letter.Roll.Line, func(s succession.Site) bool { return s.ID == id })
		counted := slices.ContainsFunc(letter.Roll.Earlier, func(b succession.Body) bool { return b.Host.ID == id })
		if !listed && !counted && id != f.host && id != f.own.Site.ID && (!c.hosted || f.voter.Gone(id)) {
			c.drop()
			f.voter.Forget(id)
			delete(f.contacts, id)
		}
	}
	for _, door := range letter.Doors {
		if door.Site.ID == 0 || f.contacts[door.Site.ID] == nil && len(f.contacts) >= maxContacts {
			continue
		}
		c := f.contact(door.Site.ID)
		if c.name = protocol.Clean(door.Name, protocol.MaxNameLength); c.id != f.own.Site.ID && c != host {
			c.routes = f.routes(door, host)
		}
	}
}

// read acts on a candidate's letter.
func (f *Follower) read(c *contact, wire *VoterEnd, letter Letter) {
	switch {
	case letter.Roll != nil:
		f.updateFrom(c, wire, func(time.Duration) {
			f.voter.Learn(c.id, *letter.Roll)
			if letter.Roll.Term.Host == c.id {
				c.unread = &letter
			}
		})
	case letter.Retired != nil:
		f.updateFrom(c, wire, func(now time.Duration) { f.voter.Hear(now, c.id, *letter.Retired) })
		c.drop()
	case f.config.Heir == nil:
	case letter.Charter != nil:
		f.enlist(wire, letter.Charter)
	case letter.Parcel != nil:
		f.copying.Lock()
		defer f.copying.Unlock()
		if wire == f.source {
			wire.Post(Letter{Receipt: new(f.config.Heir.Copy(letter.Parcel))})
		}
	}
}

func (f *Follower) enlist(wire *VoterEnd, charter []byte) {
	f.copying.Lock()
	defer f.copying.Unlock()
	door, err := f.config.Heir.Enlist(f.config.Voter, charter)
	if err != nil {
		wire.Post(Letter{Receipt: new(Refusal(err))})
		return
	}
	f.source = wire
	f.update(func(time.Duration) {
		f.own = door
		f.contact(door.Site.ID).routes = []Route{Piped(f.config.Heir.Pipe)}
	})
	wire.Post(Letter{Door: &door})
}

// updateFrom is update for news from a wire, which counts only while that is the contact's.
func (f *Follower) updateFrom(c *contact, wire *VoterEnd, change func(now time.Duration)) {
	f.update(func(now time.Duration) {
		if f.contacts[c.id] == c && c.wire == wire {
			change(now)
		}
	})
}
