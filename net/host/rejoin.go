package host

import (
	"crypto/hmac"
	"slices"

	"tankwar/net/protocol"
)

// proves reports whether one of the proofs, made on this connection, is of the token.
func (p *peer) proves(token string, proofs ...[]byte) bool {
	want := protocol.Prove(token, p.conn.Binding())
	return slices.ContainsFunc(proofs, func(proof []byte) bool { return hmac.Equal(proof, want) })
}

// rejoin gives a member's place to the client that has lost its connection, which
// may be before the host has noticed.
func (r *room) rejoin(p *peer, proof []byte) *protocol.Error {
	if m := first(r.members, func(m *member) bool { return p.proves(m.token, proof) }); m != nil {
		r.restore(m, p)
		return nil
	}
	if slices.ContainsFunc(r.bans, func(b ban) bool { return p.proves(b.Token, proof) }) {
		return kicked()
	}
	return fatal(protocol.SeatExpired, "Your seat is gone: you were away too long, or the host has restarted.")
}

// formerSelf returns the member, if any, that a newcomer was before its program
// crashed. A member whose connection is open is nobody's, however quiet it is.
// A kept token is the proof. Between clients that keep none, the same address and
// names have to do.
func (r *room) formerSelf(p *peer, hello *protocol.Hello) *member {
	return first(r.members, func(m *member) bool {
		switch {
		case m.peer != nil || m.local != p.local:
			return false
		case m.keepsToken || hello.KeepsToken:
			return p.proves(m.token, hello.Reclaim...)
		}
		return m.spectator() == hello.Watch && m.address == p.conn.Remote().Addr() && slices.Equal(m.names, hello.Names)
	})
}

func (r *room) restore(m *member, p *peer) {
	if m.peer != nil {
		m.peer.dismiss(fatal(protocol.Replaced, "Another connection has taken your seat."))
	}
	r.stats.Rejoins++
	r.log.Info("rejoined", "names", m.names, "address", p.conn.Remote())
	if m.away {
		r.announce(m, protocol.Rejoined, "is back")
	}
	r.connect(m, p)
}
