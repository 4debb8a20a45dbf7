package host

import (
	"cmp"
	"errors"
	"unicode/utf8"

	"tankwar/net/internal/standby"
	"tankwar/net/internal/succession"
	"tankwar/net/protocol"
)

// greet answers a connection's first request. It returns the room that the peer
// has entered, if any.
func (h *Host) greet(p *peer) (*room, error) {
	for {
		line, err := p.conn.ReadLine()
		if err != nil {
			return nil, err
		}
		if knock, ok := standby.ParseKnock(line); ok {
			h.serveVoter(p, knock)
			return nil, nil
		}
		first, err := protocol.ParseFromClient(line)
		if errors.Is(err, protocol.ErrUnknownVerb) {
			continue
		}
		switch first := first.(type) {
		case *protocol.ListRooms:
			list := h.Rooms()
			for i, info := range list.Rooms {
				list.Rooms[i] = info.For(first.Supports)
			}
			p.send(list)
			return nil, nil
		case *protocol.Hello:
			r, refusal := h.admit(p, first)
			if refusal != nil {
				return nil, refusal
			}
			return r, nil
		}
		return nil, fatal(protocol.BadMessage, "A connection must begin with a well-formed VK_CONN or VK_ROOMS.")
	}
}

func (h *Host) admit(p *peer, hello *protocol.Hello) (_ *room, refusal *protocol.Error) {
	if h.config.Standby && len(h.rooms) == 1 && len(hello.Rejoin) > 0 {
		hello.Room = 1 // whatever its number was on the server that it came from
	}
	if refusal = h.vet(hello); refusal != nil {
		return nil, refusal
	}
	if len(hello.Rejoin) == 0 && !p.local {
		if refusal = h.password.check(p.conn.Remote().Addr(), hello, p.conn.Binding()); refusal != nil {
			return nil, refusal
		}
	}
	p.lacks, p.wantsCues = lacking(hello), hello.Supports == ""
	if standby.Follows.Among(hello.Supports) != "" {
		p.voter, p.volunteers, p.loaded = succession.ID(hello.Voter), standby.Volunteers.Among(hello.Supports) != "", hello.Loaded
	}
	p.keys.listenTo(p.conn)
	rooms, preferences := h.roomsFor(p, hello)
	for _, suits := range preferences {
		for _, r := range rooms {
			var chosen bool
			r.locked(func() {
				if chosen = suits(r); chosen {
					refusal = r.admit(p, hello)
				}
			})
			if chosen {
				return r, refusal
			}
		}
	}
	return nil, hostClosed()
}

func (r *room) admit(p *peer, hello *protocol.Hello) *protocol.Error {
	if !r.host.Hosting() {
		return moved(r.movedTo, p)
	}
	refusal := roomFailed() // unless the room gets to answer
	r.guarded(func() {
		r.makeWayFor(p.lacks)
		switch outdated := r.refuseOutdated(p.lacks); {
		case outdated != nil:
			refusal = outdated
		case len(hello.Rejoin) > 0:
			refusal = r.rejoin(p, hello.Rejoin)
		default:
			refusal = r.join(p, hello)
		}
	})
	return refusal
}

// vet refuses a hello that no room could accept, and cleans the names in any other.
func (h *Host) vet(hello *protocol.Hello) *protocol.Error {
	switch {
	case hello.Version != protocol.Version:
		return fatal(protocol.WrongVersion, "The host speaks protocol %d and you speak %d: update the older game.", protocol.Version, hello.Version)
	case hello.Room < 0 || hello.Room > len(h.rooms):
		return fatal(protocol.NoSuchRoom, "There is no room %d: the host's last is room %d.", hello.Room, len(h.rooms))
	case len(hello.Names) < 1 || len(hello.Names) > protocol.MaxLocalSeats:
		return fatal(protocol.BadName, "A connection brings 1 to %d names, one for each player.", protocol.MaxLocalSeats)
	}
	for i, name := range hello.Names {
		if utf8.RuneCountInString(name) > protocol.MaxNameLength {
			return fatal(protocol.BadName, "A name has at most %d characters.", protocol.MaxNameLength)
		}
		hello.Names[i] = cmp.Or(protocol.Clean(name, protocol.MaxNameLength), "Player")
	}
	hello.Reclaim = hello.Reclaim[:min(len(hello.Reclaim), protocol.MaxReclaims)]
	return nil
}

// roomsFor returns the rooms that a hello may enter, and tests for choosing among them,
// the best first. The last takes any room, which will say why it has no place.
func (h *Host) roomsFor(p *peer, hello *protocol.Hello) ([]*room, []func(*room) bool) {
	anyRoom := func(*room) bool { return true }
	if hello.Room > 0 {
		return h.rooms[hello.Room-1:][:1], []func(*room) bool{anyRoom}
	}
	n := len(hello.Names)
	returns := func(r *room) bool { return r.formerSelf(p, hello) != nil }
	welcome := func(r *room) bool { return !r.banned(p, hello) && r.refuseOutdated(p.lacks) == nil }
	if hello.Watch {
		fits := func(r *room) bool { return r.watchers()+n <= protocol.MaxWatchers && welcome(r) }
		return h.rooms, []func(*room) bool{returns, func(r *room) bool { return r.people() > 0 && fits(r) }, fits, anyRoom}
	}
	return h.rooms, []func(*room) bool{
		returns,
		func(r *room) bool { return r.people()+n <= r.tanks() && welcome(r) },
		func(r *room) bool { return r.people()+n <= r.capacity(p.lacks) && welcome(r) }, // for its next match
		func(r *room) bool { return r.people()-r.yieldingSeats()+n <= r.capacity(p.lacks) && welcome(r) },
		anyRoom,
	}
}
