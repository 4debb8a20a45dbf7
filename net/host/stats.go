package host

import (
	"time"

	"tankwar/net/protocol"
)

// Stats is a host's state and its totals since New.
type Stats struct {
	// As they are now.
	RoomsPlaying int
	Players      int // people who are connected and not watching
	Away         int // people whose seats are being kept
	Bots         int
	Watchers     int

	// Totals.
	Joins, Rejoins uint64
	Refusals       uint64 // connections sent away with a VK_ERROR
	Matches        uint64 // started
	Ticks          uint64 // over all rooms
	Snapshots      uint64 // sent, over all clients
	Panics         uint64
	Frames         uint64        // wake-ups that ran the rooms' ticks
	FrameTime      time.Duration // spent in them, over all cores

	RejectedConnections uint64 // over a limit, or with no TLS handshake
	RejectedDatagrams   uint64 // from strangers, forged or repeated
}

// Stats returns the host's figures. It takes a turn at every room, so an answer
// also shows that none is stuck.
func (h *Host) Stats() Stats {
	s := Stats{Frames: h.frames.Load(), FrameTime: time.Duration(h.pollTime.Load()), Refusals: h.refusals.Load()}
	for _, r := range h.rooms {
		r.locked(func() { r.addTo(&s) })
	}
	if listener := h.listening(); listener != nil {
		rejected := listener.Rejections()
		s.RejectedConnections, s.RejectedDatagrams = rejected.Connections, rejected.Datagrams
	}
	return s
}

func (r *room) addTo(s *Stats) {
	if r.phase == protocol.Playing {
		s.RoomsPlaying++
	}
	active := r.count((*member).active)
	s.Players += active
	s.Away += r.people() - active
	s.Bots += len(r.players) - r.people()
	s.Watchers += r.watchers()

	s.Joins += r.stats.Joins
	s.Rejoins += r.stats.Rejoins
	s.Matches += r.stats.Matches
	s.Ticks += r.stats.Ticks
	s.Snapshots += r.stats.Snapshots
	s.Panics += r.stats.Panics
	s.FrameTime += r.stats.FrameTime
}
