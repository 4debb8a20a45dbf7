package host

import (
	"crypto/rand"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"tankwar/game"
	"tankwar/net/internal/standby"
	"tankwar/net/internal/succession"
	"tankwar/net/protocol"
)

const (
	// awayAfter is the silence after which a member counts as away, although its
	// connection may yet recover.
	awayAfter = 3 * time.Second
	// idleAfter is how long a member with a tank may send no keys before it counts
	// as away too. A hidden browser tab does that, while its connection lives on.
	idleAfter = 5 * time.Second
)

// member is a client's place in a room: the players at one machine. It survives
// the loss of its connection for protocol.RejoinTime.
type member struct {
	token      string
	keepsToken bool // over a crash, so its names are no proof
	address    netip.Addr
	local      bool          // the hosting player
	names      []string      // as its hello gave them
	lacks      game.Features // as its last connection did
	players    []*player
	chat       *rate.Limiter

	voter      succession.ID // nobody unless it can follow the room to another host
	volunteers bool          // to be that host
	door       *standby.Door // nil unless it is a standby
	relayDoor  int           // its number at an invite's relay, once it has needed one
	restsUntil time.Time     // it has failed as one

	peer   *peer // nil while it has no connection
	lostAt time.Time
	idle   time.Duration // of play since its last keys or request

	away     bool // bots drive its tanks
	watching bool
	waiting  bool // watches only until there are seats for it
	ready    bool
	loaded   bool // has confirmed the match's map
	streamed bool // is sent the match's snapshots and updates
}

func (m *member) send(message protocol.Message) {
	if m.peer != nil {
		m.peer.send(message)
	}
}

// active reports whether the member is here to play.
func (m *member) active() bool { return !m.away && !m.watching }

// spectator reports whether the member watches by its own choice.
func (m *member) spectator() bool { return m.watching && !m.waiting }

// seat returns the first seat that the member has in the match, or game.NoSlot.
func (m *member) seat() int { return m.players[0].Seat }

func (r *room) memberOn(p *peer) *member {
	return first(r.members, func(m *member) bool { return m.peer == p })
}

// first returns the first element that passes the test, or nil.
func first[T any](list []*T, test func(*T) bool) *T {
	if i := slices.IndexFunc(list, test); i >= 0 {
		return list[i]
	}
	return nil
}

// join makes a member of a newcomer.
func (r *room) join(p *peer, hello *protocol.Hello) *protocol.Error {
	if m := r.formerSelf(p, hello); m != nil {
		r.restore(m, p)
		if m.spectator() != hello.Watch {
			r.request(p, &protocol.SetWatching{Watching: hello.Watch})
		}
		return nil
	}
	if r.banned(p, hello) {
		return fatal(protocol.Kicked, "You were removed from this room a moment ago.")
	}
	m := &member{
		token: rand.Text(), keepsToken: hello.KeepsToken, address: p.conn.Remote().Addr(), local: p.local,
		names: hello.Names, lacks: p.lacks, chat: rate.NewLimiter(chatRate, chatBurst), watching: hello.Watch,
	}
	if refusal := r.findPlace(m); refusal != nil {
		refusal.Fatal = true
		return refusal
	}
	r.members = append(r.members, m)
	for _, name := range m.names {
		newcomer := r.newPlayer(name)
		newcomer.member, m.players = m, append(m.players, newcomer)
		if !m.watching {
			r.enter(newcomer)
		}
	}
	r.stats.Joins++
	r.log.Info("joined", "names", m.names, "address", p.conn.Remote(), "watching", m.watching)
	r.announce(m, protocol.Joined, "joined")
	r.connect(m, p)
	r.explainWait(m)
	return nil
}

// connect welcomes a member on a new connection and tells it all there is to know.
func (r *room) connect(m *member, p *peer) {
	m.peer, m.address, m.lacks = p, p.conn.Remote().Addr(), p.lacks
	r.fitColours(m.lacks)
	m.away, m.loaded, m.streamed, m.idle = false, false, false, 0
	welcome := &protocol.Welcome{
		Version: protocol.Version, Room: r.number, Token: m.token, SnapshotRate: r.host.config.SnapshotRate,
		Succession: r.enrol(m, p),
	}
	for _, player := range m.players {
		welcome.Players = append(welcome.Players, player.ID)
	}
	p.send(welcome)
	p.conn.Admit()
	p.send(r.preview)
	r.changed = true
	r.settle()
	r.publish()
	if r.match != nil && r.canSee(m) {
		p.keys.expect(r.match.id)
		p.send(r.announcement())
		if p.loaded != nil && p.loaded.Checksum == r.match.ground.Checksum {
			r.confirmMap(m, p.loaded)
		}
	}
}

// disconnect deals with the end of a connection. Unless that is for good, its
// member may come back.
func (r *room) disconnect(p *peer, forGood bool, cause error) {
	m := r.memberOn(p)
	if m == nil {
		return
	}
	m.peer, m.lostAt, m.loaded, m.streamed = nil, time.Now(), false, false
	if forGood {
		r.remove(m, protocol.Left, "left")
		return
	}
	r.log.Info("dropped", "names", m.names, "cause", cause)
	r.setAway(m, true)
}

func (r *room) setAway(m *member, away bool) {
	if m.away == away {
		return
	}
	m.away, r.changed = away, true
	if away {
		r.announce(m, protocol.Dropped, "lost the connection")
	} else {
		r.announce(m, protocol.Rejoined, "is back")
	}
}

func (r *room) checkAbsences(now time.Time) {
	for _, m := range slices.Backward(r.members) {
		switch {
		case m.peer != nil:
			if m.peer.keys.takeArrival() {
				m.idle = 0
			} else if r.running() && m.seat() != game.NoSlot {
				m.idle += choreInterval
			}
			r.setAway(m, !m.local && (m.peer.conn.Stats().Silence > awayAfter || m.idle > idleAfter))
		case now.Sub(m.lostAt) > protocol.RejoinTime:
			r.remove(m, protocol.Left, "left")
		case now.Sub(m.lostAt) > awayAfter: // it has not come over from the last host
			r.setAway(m, true)
		}
	}
}

// remove takes a member out of the room for good, and hangs up on it.
func (r *room) remove(m *member, code protocol.Code, what string) {
	r.log.Info(string(code), "names", m.names)
	if m.peer != nil {
		m.peer.conn.Close()
	}
	if o := r.office; o != nil && !m.local && o.wires[m.voter] != nil {
		o.wires[m.voter].Conn.Close()
	}
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	r.changed = true
	if len(r.members) == 0 {
		r.reset()
		return
	}
	r.announce(m, code, what)
	if !m.watching {
		r.withdraw(m)
	}
}

// explainWait tells a member that wants to play why it watches. If the room has no
// seat for it everyone is told, since the leader can change that.
func (r *room) explainWait(m *member) {
	if r.sitsOut(m) {
		m.send(&protocol.Notice{Code: protocol.SittingOut, Text: sitOutText})
		return
	}
	if m.waiting {
		for _, p := range m.players {
			r.broadcast(&protocol.Notice{Code: protocol.NoSeat, Name: p.Name, Text: p.Name + " watches until a seat is free."})
		}
	}
	if r.inMatch() && !m.watching && m.players[len(m.players)-1].Seat == game.NoSlot {
		m.send(&protocol.Notice{Code: protocol.NextMatch, Text: "Every tank in this match is taken. You will play in the next."})
	}
}
