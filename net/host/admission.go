package host

import (
	"tankwar/game"
	"tankwar/net/protocol"
)

// This file decides who plays and who watches. seats.go says which tank a player gets.

const sitOutText = "This match has weapons that your Tank War is too old for. You can play in the next."

// capacity returns how many people the next match can seat, once the room has grown
// as far as it can with a newcomer who lacks some features.
func (r *room) capacity(lacks game.Features) int {
	if !r.host.config.Grow || r.plan.seatsChosen {
		return r.plan.seats
	}
	return mostSeats(r.plan.Mode, r.lacks().With(lacks))
}

// growFor adds the seats that a member needs, if the room may have so many.
// It reports whether the member fits.
func (r *room) growFor(m *member) bool {
	needed := r.people() + len(m.names)
	if needed > r.plan.seats && needed <= r.capacity(m.lacks) {
		next := r.plan
		if next.seats = needed; next.party > 0 {
			next.seats = min(evenUp(needed), r.capacity(m.lacks))
		}
		if next.party > 0 && r.phase == protocol.InLobby {
			next = r.withOpener(next)
		}
		if next.validate() == nil {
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
		next := r.plan
		next.offerSeats(next.seats, min(r.people()+n, mostSeats(next.Mode, r.lacks())))
		r.setPlan(next)
	}
	refusal := r.makeSeats(m)
	if refusal == nil || !r.host.config.Grow {
		return refusal
	}
	m.watching, m.waiting = true, true
	return r.makeSpace(n, true)
}

// makeSeats makes sure that a member can play. It adds seats before it takes an absentee's.
func (r *room) makeSeats(m *member) *protocol.Error {
	if r.sitsOut(m) {
		return refuse(protocol.NotNow, sitOutText)
	}
	if r.growFor(m) {
		return nil
	}
	return r.makeSpace(len(m.names), false)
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
	refusal := r.makeSeats(m)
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
		if m.waiting && m.peer != nil && !r.sitsOut(m) && r.growFor(m) {
			r.startPlaying(m)
		}
	}
}
