package host

import (
	"slices"
	"time"

	"tankwar/game"
	"tankwar/net/protocol"
)

// The limits on pausing a match that others are playing too.
const (
	pauseTime     = 30 * time.Second
	pausesPerSeat = 3 // in one match
)

// pause is a halt that one member asked for.
type pause struct {
	by    *member
	until time.Time // zero while nobody else is kept waiting
}

func (p *pause) message() *protocol.Pause {
	return &protocol.Pause{By: p.by.players[0].Name, Seconds: secondsUntil(p.until)}
}

// sharedWith reports whether anyone but m is here to play.
func (r *room) sharedWith(m *member) bool {
	return r.count(func(other *member) bool { return other != m && other.active() }) > 0
}

func (r *room) mayPause(m *member) *protocol.Error {
	if r.phase != protocol.Playing || m.seat() == game.NoSlot && !m.local {
		return refuse(protocol.NotNow, "Only a player in a running match can pause or resume it.")
	}
	return nil
}

func (r *room) pause(m *member) *protocol.Error {
	if refusal := r.mayPause(m); refusal != nil || r.match.pause != nil {
		return refusal
	}
	p := &pause{by: m}
	if r.sharedWith(m) {
		// Counted by seat, so that leaving and joining again earns no more.
		payer := first(m.players, func(p *player) bool { return p.Seat != game.NoSlot && r.match.pauses[p.Seat] < pausesPerSeat })
		if payer == nil {
			return refuse(protocol.NoPausesLeft, "You have no pauses left in this match.")
		}
		r.match.pauses[payer.Seat]++
		p.until = time.Now().Add(pauseTime)
	}
	r.match.pause = p
	r.broadcast(p.message())
	return nil
}

func (r *room) resume(m *member) *protocol.Error {
	if refusal := r.mayPause(m); refusal != nil || r.match.pause == nil {
		return refusal
	}
	r.endPause(m.players[0].Name)
	return nil
}

func (r *room) endPause(by string) {
	r.match.pause = nil
	for _, m := range r.members {
		if m.peer != nil {
			m.peer.keys.release() // no keys are sent in a pause, so these are from before it
		}
	}
	r.broadcast(&protocol.Resume{By: by})
}

// checkPause ends a pause that has run out or whose maker has left the match, and
// sets a limit to one that a newcomer has walked in on.
func (r *room) checkPause(now time.Time) {
	if r.match == nil || r.match.pause == nil {
		return
	}
	switch p := r.match.pause; {
	case !slices.Contains(r.members, p.by), r.mayPause(p.by) != nil, !p.until.IsZero() && now.After(p.until):
		r.endPause("")
	case p.until.IsZero() && r.sharedWith(p.by):
		p.until = now.Add(pauseTime)
		r.broadcast(p.message())
	}
}

// stalled reports whether the match waits for the hosting player's window, which
// stops, for one, while Windows drags it. It waits only if nobody else is there.
func (r *room) stalled() bool {
	m := r.leader
	if m == nil || !m.local || !m.streamed || m.seat() == game.NoSlot || !m.peer.keys.stopped() {
		return false
	}
	return r.count(func(other *member) bool { return other != m && other.peer != nil }) == 0
}
