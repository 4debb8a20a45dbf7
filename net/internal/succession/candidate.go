package succession

import (
	"maps"
	"slices"
	"time"
)

// Candidate is a host, or a standby that may become one. After anything has been
// heard, and before each step of the match, call Decide. Send every voter a call on
// each beat and when the role changes, and the roll when its term changes.
type Candidate struct {
	site   Site
	role   Role
	roll   Roll
	played time.Duration
	voters map[ID]*supporter
	left   map[ID]bool // voters that have left the room for good

	decidedAt   time.Duration
	stuckSince  time.Duration // when it began to need a quorum that it lacks; 0 otherwise
	levelAt     time.Duration // when no earlier host was last ahead of it
	officeSince time.Duration
	successor   ID // the rival that it retired for
}

// supporter is what a candidate knows of one voter.
type supporter struct {
	answer Answer
	linked bool
	seenAt time.Duration // as of when it last backed this candidate
}

// NewHost returns the first host of a room. Its clock must be past zero.
func NewHost(site Site) *Candidate {
	c := NewStandby(site)
	c.role, c.roll = Hosting, Roll{Term: Term{Epoch: 1, Host: site.ID}, Body: Body{Host: site}}
	return c
}

// NewStandby returns a candidate that is on no roll yet.
func NewStandby(site Site) *Candidate {
	return &Candidate{site: site, role: Standing, voters: map[ID]*supporter{}, left: map[ID]bool{}}
}

// Hear takes a voter's answer, in any order.
func (c *Candidate) Hear(from ID, answer Answer) {
	s := c.voters[from]
	if s == nil {
		s = &supporter{}
		c.voters[from] = s
	}
	if answer.Stamp < s.answer.Stamp {
		return
	}
	if s.answer, s.linked = answer, true; answer.Backs {
		s.seenAt = answer.Echo
	}
}

// Lose notes the end of a voter's link, which ends its lease.
func (c *Candidate) Lose(voter ID) {
	if s := c.voters[voter]; s != nil {
		s.linked = false
	}
}

// Learn gives a standby a voter's roll.
func (c *Candidate) Learn(roll Roll) {
	if c.role == Standing && c.roll.Term.Before(roll.Term) {
		c.roll = roll
	}
}

// Copied tells a standby how far its copy of the room goes: see [Call.Played].
func (c *Candidate) Copied(played time.Duration) {
	if c.role == Standing {
		c.played = played
	}
}

// Retire gives up the room, to whoever is first in line.
func (c *Candidate) Retire() { c.role = Retired }

// Decide brings the candidate's role up to date.
func (c *Candidate) Decide(now time.Duration) {
	now = max(now, c.decidedAt+1) // so that stamps put calls in order
	if c.role == Hosting {
		c.played += min(now-c.decidedAt, 2*Beat) // not the time for which it was asleep
	}
	c.decidedAt = now
	if c.role == Retired {
		return
	}
	needed := c.role.InOffice() || c.Backs(c.site.Voter) && c.inLine()
	switch {
	case !needed:
	case c.role == Standing && c.elected():
		c.takeOffice(c.roll.bodies())
	case c.role.InOffice() && c.hasQuorum():
		c.role = Hosting
	case c.insisted():
		c.takeOffice(nil)
	case c.role.InOffice():
		c.role = Holding
	}
	if !needed || c.role == Hosting {
		c.stuckSince = 0
	} else if c.stuckSince == 0 {
		c.stuckSince = now
	}
	if c.role.InOffice() {
		c.meetRival()
	}
}

// Backs reports whether the candidate holds a voter's lease.
func (c *Candidate) Backs(voter ID) bool {
	s := c.voters[voter]
	return s != nil && s.linked && s.answer.Backs && c.decidedAt-s.answer.Echo < lease && !c.roll.Term.Before(s.answer.Term)
}

// Hears reports whether a voter is in touch, whomever it backs.
func (c *Candidate) Hears(voter ID) bool { return c.heard(voter, Patience) != nil }

// heard returns the answer of a voter that has been heard from lately, or nil.
func (c *Candidate) heard(voter ID, within time.Duration) *Answer {
	if s := c.voters[voter]; s != nil && s.linked && c.decidedAt-s.answer.Echo < within {
		return &s.answer
	}
	return nil
}

func (c *Candidate) inLine() bool { return slices.Contains(c.roll.Line, c.site) }

// gone takes only its own machine's word. A closed port may be no more than a
// proxy's, so a candidate whose voter still answers is not dead.
func (c *Candidate) gone(site Site) bool {
	own := c.voters[c.site.Voter]
	return own != nil && (slices.Contains(own.answer.Retired, site.ID) ||
		slices.Contains(own.answer.Dead, site.ID) && !c.Hears(site.Voter))
}

func (c *Candidate) elected() bool {
	return !slices.ContainsFunc(c.roll.bodies(), func(b Body) bool { return !b.elects(c.Backs, c.gone(b.Host)) })
}

func (c *Candidate) hasQuorum() bool { return c.carries(c.Backs, Body.keeps) }

// carries reports whether these voters are enough in every body: by the rule given
// where the candidate is its host, and otherwise by election. Any number is enough
// if nobody is left who could stand against it.
func (c *Candidate) carries(with func(ID) bool, asHost func(Body, func(ID) bool) bool) bool {
	enough, opposed := true, false
	for _, b := range c.roll.bodies() {
		if b.Host == c.site {
			enough = enough && asHost(b, with)
		} else {
			enough = enough && b.elects(with, c.gone(b.Host))
			opposed = opposed || !c.gone(b.Host)
		}
		for _, site := range b.Line {
			opposed = opposed || site != c.site && !with(site.Voter) && !c.left[site.Voter] && !c.gone(site)
		}
	}
	return enough || !opposed
}

// asks reports whether a voter's player may overrule the lack of a quorum: the one
// at this machine or, on a server, any.
func (c *Candidate) asks(voter ID) bool {
	return c.stuckSince > 0 && c.decidedAt-c.stuckSince >= askAfter && (voter == c.site.Voter || c.site.Server)
}

func (c *Candidate) insisted() bool {
	for id, s := range c.voters {
		if s.answer.Insists && c.Backs(id) && c.asks(id) {
			return true
		}
	}
	return false
}

// takeOffice begins an epoch. With no earlier bodies it breaks with them, and counts only its backers.
func (c *Candidate) takeOffice(earlier []Body) {
	absent := func(voter ID) bool {
		return voter != c.site.Voter && (voter == c.roll.Host.Voter || earlier == nil && !c.Backs(voter))
	}
	body := Body{Host: c.site, Weights: maps.Clone(c.roll.Weights)}
	maps.DeleteFunc(body.Weights, func(voter ID, _ int) bool { return absent(voter) })
	body.Line = slices.DeleteFunc(slices.Clone(c.roll.Line), func(site Site) bool { return site == c.site || absent(site.Voter) })
	c.roll = Roll{Term: Term{Epoch: c.roll.Term.Epoch + 1, Host: c.site.ID}, Body: body, Earlier: earlier}
	c.role, c.officeSince, c.levelAt = Hosting, c.decidedAt, c.decidedAt
}

// meetRival retires if another host has the better claim. An earlier host gives way at
// once and a later one only after a while, so that the two never give way to each other.
// It takes only its own machine's word, since any guest could make a rival up.
func (c *Candidate) meetRival() {
	var rival Rival
	if own := c.heard(c.site.Voter, recent); own != nil {
		rival = own.Rival
	}
	var givesWay, behind bool
	switch {
	case rival.Term.Host == 0:
		c.outrankStrays()
	case c.roll.Term.Before(rival.Term):
		givesWay = c.role == Holding || c.played <= rival.Played+clearLead
	default:
		behind = c.role == Holding || rival.Played > c.played
	}
	if !behind {
		c.levelAt = c.decidedAt
	}
	if givesWay || c.decidedAt-c.levelAt >= clearLead {
		c.role, c.successor = Retired, rival.Term.Host
	}
}

// outrankStrays raises the epoch for voters that come from a later host, which has gone. They could not back this one otherwise.
func (c *Candidate) outrankStrays() {
	const maxLeap = 1000 // epochs, so that a liar cannot use them up
	for voter := range c.voters {
		a := c.heard(voter, recent)
		if a != nil && a.Wants && c.role == Hosting && c.roll.Term.Before(a.Term) && a.Term.Epoch-c.roll.Term.Epoch < maxLeap {
			c.roll.Term.Epoch = a.Term.Epoch + 1
		}
	}
}

// Call returns what to tell a voter, as of the last Decide.
func (c *Candidate) Call(to ID) Call {
	call := Call{Stamp: c.decidedAt, Role: c.role, Term: c.roll.Term, Played: c.played, Asks: c.asks(to)}
	if s := c.voters[to]; s != nil {
		call.Echo = s.answer.Stamp
	}
	return call
}

// Site returns who the candidate is.
func (c *Candidate) Site() Site { return c.site }

// Role returns what the candidate is doing.
func (c *Candidate) Role() Role { return c.role }

// Roll returns the candidate's roll, which the caller must not change.
func (c *Candidate) Roll() Roll { return c.roll }

// Played returns how long the room has been hosted: see [Call.Played].
func (c *Candidate) Played() time.Duration { return c.played }

// Successor returns who has the room after this host, or is first in line for it, or nobody.
func (c *Candidate) Successor() ID {
	if c.successor != 0 {
		return c.successor
	}
	for _, site := range c.roll.Line {
		if c.Backs(site.Voter) {
			return site.ID
		}
	}
	return 0
}
