package succession

import (
	"maps"
	"slices"
	"time"
)

// Voter chooses whom one machine follows. After anything has been heard, and ten
// times a second besides, call Decide and then send the answers that have changed.
type Voter struct {
	roll       Roll
	candidates map[ID]*sighting
	decidedAt  time.Duration

	choice  ID // nobody while no candidate will do
	host    ID // the last choice that was in office
	insists bool

	promised    ID            // the last candidate to have been given a lease
	promiseEnds time.Duration // unless it gives the lease back
	withdrawnAt time.Duration // when it stopped being the choice; 0 while it is
}

// sighting is what a voter knows of one candidate.
type sighting struct {
	call     Call
	heardAt  time.Duration
	foundAt  time.Duration // the end of its last silence; after an outage, the host must get time to be found too
	roll     Roll
	linked   bool
	closedAt time.Duration // when its link closed while it was being heard; 0 otherwise
	dead     bool
}

// live goes by the echo, so that a call which has waited out an outage in some buffer proves nothing.
func (s *sighting) live(now, within time.Duration) bool {
	return s.linked && s.call.Role != Retired && s.call.Echo > 0 && now-s.call.Echo < within
}

func (s *sighting) outdated(by Term) bool { return s.call.Term.Before(by) && s.roll.Term.Before(by) }

// NewVoter returns a voter that has joined a host. Its clock must be past zero.
func NewVoter(host ID) *Voter {
	return &Voter{host: host, candidates: map[ID]*sighting{}}
}

func (v *Voter) sighting(id ID) *sighting {
	if v.candidates[id] == nil {
		v.candidates[id] = &sighting{}
	}
	return v.candidates[id]
}

// Hear takes a candidate's call, in any order.
func (v *Voter) Hear(now time.Duration, from ID, call Call) {
	s := v.sighting(from)
	if call.Stamp < s.call.Stamp || s.call.Role == Retired {
		return
	}
	if !s.live(now, Patience) {
		s.foundAt = now
	}
	s.call, s.heardAt, s.linked, s.closedAt, s.dead = call, now, true, 0, false
	if from == v.promised && (call.Role == Retired || v.withdrawnAt > 0 && call.Echo >= v.withdrawnAt) {
		v.promised = 0
	}
}

// Learn takes a candidate's roll.
func (v *Voter) Learn(from ID, roll Roll) { v.sighting(from).roll = roll }

// Lose notes the end of a link. If the candidate hung up, it has given back its lease.
func (v *Voter) Lose(now time.Duration, id ID, hungUp bool) {
	s := v.sighting(id)
	if hungUp && s.live(now, Patience) {
		s.closedAt = now
	}
	if hungUp && id == v.promised {
		v.promiseEnds = min(v.promiseEnds, now+redialGrace)
	}
	s.linked = false
}

// Refused notes that nothing listens any more where a candidate did. That proves its
// end only straight after its link has closed: later, much may have happened unseen.
func (v *Voter) Refused(now time.Duration, id ID) {
	if s := v.sighting(id); s.closedAt > 0 && now-s.closedAt < Patience {
		if s.dead = true; id == v.promised {
			v.promised = 0
		}
	}
}

// Forget drops what is known of a candidate that no longer matters.
func (v *Voter) Forget(id ID) { delete(v.candidates, id) }

// Insist is the player's yes to the question whether to go on without a quorum.
func (v *Voter) Insist() { v.insists = v.Asked() }

// Decide brings the voter's choice up to date.
func (v *Voter) Decide(now time.Duration) {
	now = max(now, v.decidedAt+1) // so that stamps put answers in order
	choice := v.choose(now)
	if choice != v.choice {
		v.choice, v.insists = choice, false
	}
	if v.promised != 0 && now >= v.promiseEnds {
		v.promised = 0
	}
	v.decidedAt = now
	if s := v.candidates[choice]; s != nil {
		v.adopt(s.roll)
		v.insists = v.insists && s.call.Asks
		if s.call.Role.InOffice() {
			v.host = choice
		}
		current := s.call.Role == Standing || !s.outdated(v.roll.Term) // a standby is sent the roll
		if current && (v.promised == 0 || v.promised == choice) {
			v.promised, v.promiseEnds, v.withdrawnAt = choice, s.heardAt+Patience, 0
			return
		}
	}
	if v.withdrawnAt == 0 {
		v.withdrawnAt = now
	}
}

func (v *Voter) adopt(roll Roll) {
	if v.roll.Term.Before(roll.Term) {
		v.roll = roll
	}
}

// choose prefers a host that has a quorum, then one that could regain it, and then a standby.
func (v *Voter) choose(now time.Duration) ID {
	if s := v.candidates[v.host]; s != nil && s.live(now, Patience) && s.call.Role == Hosting {
		return v.host
	}
	if id := v.latest(now, Patience, func(s *sighting) bool { return s.call.Role == Hosting }); id != 0 {
		return id
	}
	if id := v.latest(now, Patience, func(s *sighting) bool { return s.call.Role == Holding && !s.outdated(v.roll.Term) }); id != 0 {
		return id
	}
	return v.chooseStandby(now)
}

// chooseStandby returns the first in line whose copy is about as good as any.
func (v *Voter) chooseStandby(now time.Duration) ID {
	standing := func(id ID) bool {
		s := v.candidates[id]
		return s != nil && s.live(now, Patience) && s.call.Role == Standing && (now-s.foundAt >= recent || v.Gone(v.host))
	}
	var best time.Duration
	for id, s := range v.candidates {
		if standing(id) {
			v.adopt(s.roll)
		}
	}
	if standing(v.roll.Host.ID) { // it has taken over, and its roll has overtaken the call that says so
		return v.roll.Host.ID
	}
	for _, site := range v.roll.Line {
		if standing(site.ID) {
			best = max(best, v.candidates[site.ID].call.Played)
		}
	}
	for _, site := range v.roll.Line {
		if standing(site.ID) && v.candidates[site.ID].call.Played >= best-maxLag {
			return site.ID
		}
	}
	return 0
}

// latest returns the candidate with the newest term among the live ones that pass a test.
func (v *Voter) latest(now, within time.Duration, test func(*sighting) bool) (best ID) {
	for id, s := range v.candidates {
		if s.live(now, within) && test(s) && (best == 0 || v.candidates[best].call.Term.Before(s.call.Term)) {
			best = id
		}
	}
	return best
}

// Answer returns what to tell a candidate, as of the last Decide.
func (v *Voter) Answer(to ID) Answer {
	now := v.decidedAt
	a := Answer{Stamp: now, Echo: v.sighting(to).call.Stamp, Term: v.roll.Term, Wants: to == v.choice}
	a.Backs = a.Wants && to == v.promised && v.withdrawnAt == 0
	a.Insists = a.Backs && v.insists
	for _, id := range slices.Sorted(maps.Keys(v.candidates)) {
		switch s := v.candidates[id]; {
		case s.call.Role == Retired:
			a.Retired = append(a.Retired, id)
		case s.dead:
			a.Dead = append(a.Dead, id)
		case s.live(now, Patience):
			a.Reaches = append(a.Reaches, id)
		}
	}
	if rival := v.latest(now, recent, func(s *sighting) bool { return s != v.candidates[to] && s.call.Role == Hosting }); rival != 0 {
		call := v.candidates[rival].call
		a.Rival = Rival{Term: call.Term, Played: call.Played}
	}
	return a
}

// Roll returns the newest roll that the voter goes by. Its choice and its own machine's standby need it.
func (v *Voter) Roll() Roll { return v.roll }

// Choice returns the candidate that the voter would have as its host, or nobody.
func (v *Voter) Choice() ID { return v.choice }

// Host returns the candidate that this machine's client should be connected to.
func (v *Voter) Host() ID { return v.host }

// Gone reports whether a candidate is known to have ended or retired.
func (v *Voter) Gone(id ID) bool {
	s := v.candidates[id]
	return s != nil && (s.dead || s.call.Role == Retired)
}

// Waiting reports whether the voter's choice is there, but lacks a quorum.
func (v *Voter) Waiting() bool { return v.choice != 0 && v.sighting(v.choice).call.Role != Hosting }

// Asked reports whether it is for this machine's player to say if the match goes on.
func (v *Voter) Asked() bool { return v.choice != 0 && v.sighting(v.choice).call.Asks }
