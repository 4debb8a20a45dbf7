package host

import (
	"cmp"
	"strings"
	"time"

	"tankwar/maps/cause"
	"tankwar/net/internal/standby"
	"tankwar/net/internal/succession"
	"tankwar/net/protocol"
)

// partingTime is how long a host that has retired waits for that to reach the voters.
const partingTime = 2 * time.Second

// HandOver gives the room to the first standby in line, and reports whether there was
// one. The hosting player's client follows, as a guest. The Host then has no room, and
// tells whoever comes where it has gone. It needs [Config.Standby].
func (h *Host) HandOver() (done bool) {
	for _, r := range h.rooms {
		r.call(func() { done = r.handOver(false) || done })
	}
	return done
}

// Hosting reports whether the host still has its room. Only with [Config.Standby] can it lose it.
func (h *Host) Hosting() bool { return h.hosting.Load() }

// handOverAll is the first step of closing. It returns once the voters have heard.
func (h *Host) handOverAll() {
	var parted []<-chan struct{}
	for _, r := range h.rooms {
		r.call(func() {
			if !r.handOver(true) {
				r.cutShort()
			}
			if r.parted != nil {
				parted = append(parted, r.parted)
			}
		})
	}
	for _, done := range parted {
		<-done
	}
}

// leave is a member's goodbye. The hosting player takes the room's host along.
func (r *room) leave(m *member) {
	if m.local && r.handOver(true) {
		return
	}
	if m.local && r.office != nil && r.office.Site().Voter == m.voter {
		r.cutShort() // while the tank still has its score
		r.evacuate(hostClosed())
		return
	}
	r.remove(m, protocol.Left, "left")
}

// cutShort gives everyone the results so far, since nobody can take the match over.
func (r *room) cutShort() {
	if !r.host.config.Standby || r.phase != protocol.Playing {
		return
	}
	r.match.result = protocol.Result{Outcome: r.match.world.Outcome()}
	r.match.result.Outcome.Ticks = cmp.Or(r.match.result.Outcome.Ticks, r.match.world.View().Tick)
	r.sendResults()
}

// handOver sends the standbys the last of the match, and retires. A hosting player
// who is leaving keeps a tank, which a bot drives, as one who has lost the connection does.
func (r *room) handOver(leaving bool) bool {
	o := r.office
	if r.decide(); o == nil || r.office != o || !o.Role().InOffice() || len(o.Roll().Line) == 0 {
		return false
	}
	if !leaving && (r.held() || o.Successor() == 0) {
		return false
	}
	if m := first(r.members, func(m *member) bool { return m.local }); m != nil && leaving {
		if m.away = true; r.phase == protocol.InLobby {
			r.remove(m, protocol.Left, "left")
		}
	}
	r.log.Info("handing over")
	r.feedStandbys(true)
	o.Retire()
	r.leaveOffice()
	return true
}

// leaveOffice tells everyone that the room has gone elsewhere, and empties it.
// A server then starts afresh.
func (r *room) leaveOffice() {
	o := r.office
	for _, w := range o.wires {
		w.Post(standby.Letter{Retired: new(o.Call(w.voter))})
	}
	door := r.doorOf(o.Successor())
	for _, m := range r.members {
		if m.peer != nil {
			m.peer.dismiss(moved(door, m.peer))
		}
	}
	if !o.Site().Server {
		r.movedTo = door
		r.host.hosting.Store(false)
	}
	r.reset()
	if parted := r.parted; !o.Site().Server || !r.host.sharesInvite {
		r.host.workers.Go(func() {
			<-parted
			r.host.Uninvite()
		})
	}
}

// doorOf returns a standby's door, which is zero if it is not known.
func (r *room) doorOf(site succession.ID) standby.Door {
	if m := first(r.members, func(m *member) bool { return m.door != nil && m.door.Site.ID == site }); m != nil {
		return *m.door
	}
	return standby.Door{}
}

// directions returns what a peer's player would type to get to a door.
func directions(door standby.Door, p *peer) string {
	var typed []string
	for _, address := range door.Addresses {
		typed = append(typed, standby.Resolve(address, p.conn.Local()))
	}
	return strings.Join(typed, ", ")
}

// moved is the last word to a peer of a room that has another host.
func moved(door standby.Door, p *peer) *protocol.Error {
	why := cause.Errorf("host_moved_away", "The match has moved to another host: look for it in the list of games.")
	if len(door.Addresses) > 0 {
		why = cause.Errorf("host_moved_to", "The match has moved to %s: join it at %s.", door.Name, directions(door, p))
	}
	return &protocol.Error{Code: protocol.HostMoved, Text: why.Error(), Cause: cause.Of(why), Fatal: true}
}

// tellBystanders says in good time where the match would go, to those who could not
// follow it there. A host that crashes can tell them nothing.
func (r *room) tellBystanders() {
	door := r.doorOf(r.office.Successor())
	for _, m := range r.members {
		if p := m.peer; p != nil && m.voter == 0 && door.Site.ID != 0 && p.toldOf != door.Site.ID {
			p.toldOf = door.Site.ID
			why := cause.Errorf("host_next", "If the host leaves, the match moves to %s: join it then at %s.", door.Name, directions(door, p))
			p.send(&protocol.Notice{Code: protocol.NextHost, Name: door.Name, Address: directions(door, p), Text: why.Error(), Cause: cause.Of(why)})
		}
	}
}
