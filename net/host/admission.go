package host

import (
	"tankwar/game"
	"tankwar/net/protocol"
)

// This file decides who plays and who watches. seats.go says which tank a player gets.

// capacity returns how many people the next match can seat, once the room has grown.
func (r *room) capacity() int {
	if !r.host.config.Grow || r.plan.seatsChosen {
		return r.plan.seats
	}
	_, _, most := r.plan.Mode.Seats()
	return most
}

// growFor adds the seats that n more people need, if the room may have so many.
// It reports whether they fit.
func (r *room) growFor(n int) bool {
	needed := r.people() + n
	if needed > r.plan.seats && needed <= r.capacity() {
		next := r.plan
		if next.seats = needed; next.validate() == nil {
			r.setPlan(next)
		}
	}
	return needed <= r.plan.seats
}

// findPlace makes space for a newcomer. In a room that grows, one who finds no seat waits for it.
func (r *room) findPlace(m *member) *protocol.Error {
	n := len(m.names)
	if m.watching {
		return r.makeSpace(n, true)
	}
	if m.local {
		r.plan.offerSeats(r.plan.seats, r.people()+n)
	}
	refusal := r.makeSeats(n)
	if refusal == nil || !r.host.config.Grow {
		return refusal
	}
	m.watching, m.waiting = true, true
	return r.makeSpace(n, true)
}

// makeSeats makes sure that n more people can play. It adds seats before it takes an absentee's.
func (r *room) makeSeats(n int) *protocol.Error {
	if r.growFor(n) {
		return nil
	}
	return r.makeSpace(n, false)
}

// yields reports whether a member's place goes to a newcomer who needs it: it
// has lost its connection, and has no tank or score to come back to.
func (m *member) yields() bool { return m.peer == nil && m.seat() == game.NoSlot }

func (r *room) yieldingSeats() int {
	return r.count(func(m *member) bool { return m.yields() && !m.watching })
}

// makeSpace makes sure that n more people can play, or watch.
func (r *room) makeSpace(n int, watching bool) *protocol.Error {
	alike := func(m *member) bool { return m.watching == watching }
	for {
		places := r.plan.seats
		if watching {
			places = protocol.MaxWatchers
		}
		if r.count(alike)+n <= places {
			return nil
		}
		if r.count(func(m *member) bool { return alike(m) && !m.yields() })+n > places {
			return refuse(protocol.RoomFull, "The room is full.")
		}
		r.remove(first(r.members, func(m *member) bool { return alike(m) && m.yields() }), protocol.Left, "left")
	}
}

func (r *room) setWatching(m *member, watching bool) *protocol.Error {
	switch {
	case watching:
		return r.startWatching(m)
	case !m.watching:
		return nil
	}
	refusal := r.makeSeats(len(m.players))
	switch {
	case refusal == nil:
		r.startPlaying(m)
	case r.host.config.Grow && !m.waiting:
		m.waiting, r.changed = true, true
		r.explainWait(m)
	default:
		return refusal
	}
	return nil
}

func (r *room) startWatching(m *member) *protocol.Error {
	if m.watching {
		m.waiting, r.changed = false, r.changed || m.waiting
		return nil
	}
	if refusal := r.makeSpace(len(m.players), true); refusal != nil {
		return refusal
	}
	m.watching = true
	r.withdraw(m)
	return nil
}

// startPlaying seats a member that watches, for which there must be space.
func (r *room) startPlaying(m *member) {
	m.watching, m.waiting = false, false
	for _, p := range m.players {
		r.enter(p)
	}
	r.explainWait(m)
}

// seatWaiting gives the free seats to those who wait, in their order of arrival.
func (r *room) seatWaiting() {
	for _, m := range r.members {
		if m.waiting && m.peer != nil && r.growFor(len(m.players)) {
			r.startPlaying(m)
		}
	}
}
