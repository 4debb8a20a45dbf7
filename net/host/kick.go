package host

import (
	"net/netip"
	"slices"
	"time"

	"tankwar/net/protocol"
)

// banTime is how long a kick keeps someone out of the room.
const banTime = time.Minute

type ban struct {
	Address netip.Addr
	Token   string
	Until   time.Time
}

func (r *room) kick(id protocol.PlayerID) *protocol.Error {
	p := r.player(id)
	switch {
	case p == nil: // has left already
	case p.member == r.leader:
		return refuse(protocol.NotNow, "You cannot remove yourself.")
	case p.Bot && r.inMatch():
		return refuse(protocol.NotNow, "Bots can be removed only between matches.")
	case p.Bot:
		r.dropPlayer(p)
	default:
		m := p.member
		m.send(kicked())
		r.remove(m, protocol.WasKicked, "was removed")
		r.bans = append(r.bans, ban{m.address, m.token, time.Now().Add(banTime)})
	}
	return nil
}

func kicked() *protocol.Error { return fatal(protocol.Kicked, "The room's leader removed you.") }

// banned reports whether a kick keeps a newcomer out, who is known by a kept token
// or by its address. The address does not count while someone in the room shares
// it, since a household or a web proxy is many people.
func (r *room) banned(p *peer, hello *protocol.Hello) bool {
	r.bans = slices.DeleteFunc(r.bans, func(b ban) bool { return time.Now().After(b.Until) })
	address := p.conn.Remote().Addr()
	shared := slices.ContainsFunc(r.members, func(m *member) bool { return m.address == address })
	return slices.ContainsFunc(r.bans, func(b ban) bool {
		return b.Address == address && !shared || p.proves(b.Token, hello.Reclaim...)
	})
}
