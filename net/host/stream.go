package host

import (
	"tankwar/game"
	"tankwar/net/protocol"
)

// This file sends a match to those of a room's members who have its map.

// sendUpdate puts the last tick's events on the reliable lane. Terrain changes
// wait there for company until they are about to drop out of the snapshots, which
// repeat the latest few and so have told nearly every client already.
func (m *match) sendUpdate(members []*member) {
	u := &m.update
	u.Changes, u.Events = append(u.Changes, m.world.Changes()...), m.world.Events()
	if len(u.Events) == 0 && len(u.Changes) < game.RecentChanges {
		return
	}
	u.Tick, u.Revision = m.world.View().Tick, m.world.Terrain().Revision()
	m.packet = m.codec.AppendUpdate(m.packet[:0], u)
	u.Changes = u.Changes[:0]
	for _, who := range members {
		if !who.streamed {
			continue
		}
		who.peer.conn.SendEvent(m.packet)
		for _, e := range u.Events {
			if sound, cued := protocol.CueOf(e); cued && who.peer.wantsCues {
				who.send(&protocol.Cue{Sound: sound})
			}
		}
	}
}

// sendSnapshots encodes the view once, sends it to each member behind that
// member's own acknowledgement, and returns how many it sent.
func (m *match) sendSnapshots(members []*member) (sent uint64) {
	m.body = m.codec.AppendView(m.body[:0], m.world.View())
	for _, who := range members {
		if who.streamed {
			m.packet = protocol.AppendSnapshot(m.packet[:0], who.peer.keys.ack(), m.body)
			who.peer.conn.SendState(m.packet)
			sent++
		}
	}
	return sent
}

// resync sends a member the whole terrain.
func (m *match) resync(who *member) {
	who.peer.conn.SendEvent(m.codec.AppendResync(nil, m.start, m.world.Terrain()))
}
