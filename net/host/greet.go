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

func (h *Host) admit(p *peer, hello *protocol.Hello) (r *room, refusal *protocol.Error) {
	if h.config.Standby && len(h.rooms) == 1 && len(hello.Rejoin) > 0 {
		hello.Room = 1 // whatever its number was on the server that it came from
	}
	if refusal = h.vet(hello); refusal != nil {
		return nil, refusal
	}
	rejoining := len(hello.Rejoin) > 0
	if !rejoining && !p.local {
		if refusal = h.password.check(p.conn.Remote().Addr(), hello, p.conn.Binding()); refusal != nil {
			return nil, refusal
		}
	}
	p.lacks, p.wantsCues = lacking(hello), hello.Supports == ""
	if standby.Follows.Among(hello.Supports) != "" {
		p.voter, p.volunteers, p.loaded = succession.ID(hello.Voter), standby.Volunteers.Among(hello.Supports) != "", hello.Loaded
	}
	p.keys.listenTo(p.conn)
	refusal = hostClosed() // unless the loop still runs
	h.call(func() {
		if r = h.roomFor(p, hello); !h.Hosting() {
			refusal = moved(r.movedTo, p)
			return
		}
		r.guarded(func() {
			refusal = roomFailed() // unless the room gets to answer
			r.makeWayFor(p.lacks)
			switch outdated := r.refuseOutdated(p.lacks); {
			case outdated != nil:
				refusal = outdated
			case rejoining:
				refusal = r.rejoin(p, hello.Rejoin)
			default:
				refusal = r.join(p, hello)
			}
		})
	})
	return r, refusal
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

// roomFor returns the room that a hello asks for or, if it names none, the best
// one. If none will have it that is the first, which will say why.
func (h *Host) roomFor(p *peer, hello *protocol.Hello) *room {
	if hello.Room > 0 {
		return h.rooms[hello.Room-1]
	}
	n := len(hello.Names)
	if r := first(h.rooms, func(r *room) bool { return r.formerSelf(p, hello) != nil }); r != nil {
		return r
	}
	preferences := []func(*room) bool{
		func(r *room) bool { return r.people()+n <= r.tanks() },
		func(r *room) bool { return r.people()+n <= r.capacity(p.lacks) }, // for its next match
		func(r *room) bool { return r.people()-r.yieldingSeats()+n <= r.capacity(p.lacks) },
	}
	if hello.Watch {
		preferences = []func(*room) bool{
			func(r *room) bool { return r.people() > 0 && r.watchers()+n <= protocol.MaxWatchers },
			func(r *room) bool { return r.watchers()+n <= protocol.MaxWatchers },
		}
	}
	for _, suits := range preferences {
		for _, r := range h.rooms {
			if suits(r) && !r.banned(p, hello) && r.refuseOutdated(p.lacks) == nil {
				return r
			}
		}
	}
	return h.rooms[0]
}
