package client

import (
	"slices"
	"time"

	"tankwar/game"
	"tankwar/net/protocol"
)

// receive takes the binary messages that have arrived. It drops one that does not
// decode: that is of another match, or of a kind from a later release.
func (m *Match) receive(events, snapshots []packet) {
	for {
		later := func(p packet) bool { return p.host > m.host }
		e, s := slices.IndexFunc(events, later), slices.IndexFunc(snapshots, later)
		if e < 0 && s < 0 {
			m.receiveFromHost(events, snapshots)
			return
		}
		e, s = indexOrEnd(e, events), indexOrEnd(s, snapshots)
		m.receiveFromHost(events[:e], snapshots[:s])
		events, snapshots = events[e:], snapshots[s:]
		m.host, m.rewinding, m.terrainDue = m.host+1, true, true
	}
}

func indexOrEnd(i int, packets []packet) int {
	if i < 0 {
		return len(packets)
	}
	return i
}

// receiveFromHost takes messages that are all from one host.
func (m *Match) receiveFromHost(events, snapshots []packet) {
	for _, p := range events {
		switch protocol.KindOf(p.data) {
		case protocol.KindUpdate:
			m.receiveUpdate(p.data)
		case protocol.KindResync:
			m.receiveTerrain(p.data)
		}
	}
	for _, p := range snapshots {
		m.receiveSnapshot(p)
	}
}

func (m *Match) receiveUpdate(message []byte) {
	u := &m.update
	if m.codec.DecodeUpdate(message, u) != nil {
		return
	}
	if !m.catchUp(u.Changes, u.Revision) {
		m.requestTerrain()
	}
	m.Events = append(m.Events, u.Events...)
	m.count(u.Events)
	for _, e := range u.Events {
		if sound, cued := protocol.CueOf(e); cued {
			m.Cues = append(m.Cues, sound)
		}
	}
	m.recording.note(u.Events)
	if m.smoother != nil {
		m.smoother.Events(u.Events)
	}
}

func (m *Match) receiveTerrain(message []byte) {
	terrain, err := m.codec.DecodeResync(message, m.start)
	if err != nil {
		return
	}
	m.Terrain, m.resyncing, m.terrainDue = terrain, false, false
	if m.smoother != nil {
		m.smoother.SetTerrain(terrain)
	}
}

func (m *Match) receiveSnapshot(p packet) {
	view := m.spare
	ack, err := m.codec.DecodeSnapshot(p.data, view)
	if err != nil {
		return
	}
	if m.terrainDue {
		return
	}
	if m.rewinding {
		m.smoother = nil
	}
	if !m.checkTerrain(view) && m.View == nil {
		return // a latecomer sees nothing before the terrain as it is now
	}
	trace := &m.client.config.Trace
	m.keys.acknowledge(p.at, ack.Applied, trace.KeysApplied)
	if m.smoother != nil {
		ack.Applied = m.keys.applied
		m.smoother.Snapshot(p.at, view, ack)
	}
	if m.View == nil {
		m.View = game.NewView(m.Rules)
		m.startRecording()
	} else if view.Tick <= m.View.Tick && !m.rewinding {
		return
	}
	m.rewinding = false
	m.View.CopyFrom(view)
	m.recording.record(m.View, m.Terrain)
	if trace.Snapshot != nil {
		var gap time.Duration
		if !m.heardAt.IsZero() {
			gap = p.at.Sub(m.heardAt)
		}
		trace.Snapshot(len(p.data), gap)
	}
	m.heardAt = p.at
}

// checkTerrain applies the changes that a view repeats, and compares checksums. It
// reports false if the terrain is too far behind, and must wait for the reliable lane.
func (m *Match) checkTerrain(view *game.View) bool {
	repeated := view.Recent
	changes := repeated[:min(view.Revision, game.RecentChanges)]
	slices.Reverse(changes)
	if !m.catchUp(changes, view.Revision) {
		return false
	}
	if m.Terrain.Revision() == view.Revision && m.Terrain.Checksum() != view.Checksum && !m.resyncing {
		m.client.meter.Desyncs++
		m.requestTerrain()
	}
	return true
}

// catchUp applies those of a run of changes, ending at a revision, that the terrain
// lacks. It reports false if the terrain lacks earlier ones too.
func (m *Match) catchUp(changes []game.CellChange, revision uint32) bool {
	missing := int64(revision) - int64(m.Terrain.Revision())
	if missing > int64(len(changes)) {
		return false
	}
	for _, change := range changes[len(changes)-int(max(missing, 0)):] {
		m.Terrain.Apply(change)
		if m.smoother != nil {
			m.smoother.Change(change)
		}
	}
	return true
}

func (m *Match) requestTerrain() {
	if !m.resyncing {
		m.resyncing = true
		m.client.send(&protocol.Resync{})
	}
}
