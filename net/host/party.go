package host

import (
	"cmp"
	"math/rand/v2"
	"time"

	"tankwar/game"
	"tankwar/net/internal/party"
	"tankwar/net/protocol"
)

// This file runs a party in a room. Package party has its rules. Between two
// matches the room is AtResults: first with the vote open, and then with its winner on show.
const (
	voteTime   = 20 * time.Second
	revealTime = 3 * time.Second
	// podiumTime is how long a room that runs by itself waits before the next party.
	podiumTime = 40 * time.Second
)

// homeParty is how many seats a party begins with in a room that grows: few enough that bots do not crowd friends off the podium.
const homeParty = 6

// offerPartySeats sets the seats of a party for which nobody has chosen a number.
func (r *room) offerPartySeats(p *plan) {
	if r.host.config.Grow {
		p.offerSeats(homeParty, evenUp(max(len(r.players), r.host.config.StartAt)))
	}
}

// evenUp rounds a number of seats up, so that a party's teams are of one size.
func evenUp(seats int) int { return seats + seats%2 }

// openParty turns a plan into the first match of a new party, which load will begin.
func (r *room) openParty(p plan) plan {
	p.partySeed = rand.Uint32()
	if given := r.host.config.Setup.Seed; given != 0 {
		p.partySeed = uint32(given + r.matches)
	}
	return r.withOpener(p)
}

// withOpener returns the plan with a first match that suits its seats.
func (r *room) withOpener(p plan) plan {
	return r.withOffer(p, party.New(p.party, p.partySeed).Opener(p.seats))
}

// withOffer returns the plan with a party's choice of match.
func (r *room) withOffer(p plan, offer *protocol.Offer) plan {
	setup := party.Setup(offer)
	setup.Difficulty, setup.Seed = p.Difficulty, p.Seed
	setup.TimeLimit = cmp.Or(r.host.config.Setup.TimeLimit, setup.TimeLimit)
	p.Setup, p.fill = setup, true
	return p
}

// configureParty applies a leader's settings for a party.
func (r *room) configureParty(s protocol.Settings) *protocol.Error {
	if r.plan.party == 0 && s.Seats == r.plan.seats && (!r.plan.Mode.Versus() || r.host.config.Grow && !r.plan.seatsChosen) {
		s.Seats = 0 // only left over from another mode
	}
	next := r.plan
	next.Mode, next.party, next.fill = party.Mode(), s.Party, true
	if r.applyCommon(&next, &s); s.Seats == 0 {
		r.offerPartySeats(&next)
	}
	if r.plan.party == 0 {
		next = r.openParty(next)
	} else if next.seats != r.plan.seats {
		next = r.withOpener(next)
	}
	return r.adopt(next)
}

// refusePartyChange returns why a leader cannot set up, change or call off a party in this way, or nil.
func (r *room) refusePartyChange(c *protocol.Configure) *protocol.Error {
	wanted := r.plan.party > 0
	if c.Settings != nil {
		wanted = c.Settings.Party > 0
	}
	switch {
	case wanted && c.Map != nil:
		return refuse(protocol.NotNow, "A party chooses its own maps.")
	case (wanted || r.plan.party > 0) && r.phase != protocol.InLobby:
		return refuse(protocol.NotNow, "A party can be set up or called off only in the lobby.")
	}
	return nil
}

// midParty reports whether a party has matches left to play.
func (r *room) midParty() bool { return r.party != nil && !r.party.Over() }

// voting reports whether a party's ballot is open.
func (r *room) voting() bool { return r.party != nil && r.party.Voting() }

// attendParty brings the standings into line with who is there.
func (r *room) attendParty() {
	if r.party == nil {
		return
	}
	var players []protocol.Player
	for _, p := range r.players {
		players = append(players, p.Player)
	}
	r.party.Attend(players)
}

// beginPartyMatch begins a party if none is on, and deals the teams.
func (r *room) beginPartyMatch() {
	if !r.midParty() {
		r.party = party.New(r.plan.party, r.plan.partySeed)
	}
	r.party.Begin()
	r.attendParty()
	teams := r.party.Teams()
	for _, p := range r.players {
		p.Team = teams[p.ID]
	}
}

// scoreParty adds the match to the standings, and returns how long they are shown: 0 for no limit.
func (r *room) scoreParty(outcome *game.Outcome) time.Duration {
	var roster []protocol.PlayerID
	for _, p := range r.match.roster {
		roster = append(roster, p.ID)
	}
	r.party.Score(r.match.world.Rules(), r.match.ground.Name, roster, outcome)
	if r.midParty() {
		return r.voteLimit()
	}
	if len(r.party.Standings) > 0 {
		r.log.Info("party ended", "winner", r.party.Standings[0].Name, "points", r.party.Standings[0].Points)
	}
	r.setPlan(r.openParty(r.plan))
	return r.resultsLimit(podiumTime)
}

// voteLimit gives the hosting player all the time in the world while nobody else is there.
func (r *room) voteLimit() time.Duration {
	if len(r.members) == 1 && r.members[0].local && r.members[0].active() {
		return 0
	}
	return voteTime
}

func (r *room) vote(m *member, offer int) *protocol.Error {
	if r.run != nil {
		return r.voteForUpgrade(m, offer)
	}
	if r.party != nil && r.party.Chosen != 0 {
		return nil // it crossed the news that the vote had closed
	}
	for _, p := range m.players {
		if r.party == nil || !r.party.Vote(p.ID, offer) {
			return refuse(protocol.NotNow, "Only a party's players can vote, and only for a match on its ballot.")
		}
	}
	r.changed = true
	return nil
}

func (r *room) hasVoted(m *member) bool { return r.party.HasVoted(m.players[0].ID) }

// watchVote closes the vote once all who are here have voted, and starts its clock once somebody is kept waiting.
func (r *room) watchVote() {
	undecided := func(m *member) bool { return m.active() && !r.hasVoted(m) }
	switch {
	case r.count(undecided) == 0 && r.count((*member).active) > 0:
		r.closeVote()
	case r.deadline.IsZero() && r.voteLimit() > 0:
		r.setPhase(protocol.AtResults, r.voteLimit())
		r.sendResults()
	}
}

func (r *room) closeVote() {
	r.setPlan(r.withOffer(r.plan, r.party.CloseVote()))
	r.log.Info("vote closed", "mode", r.plan.Mode, "voters", r.count(r.hasVoted))
	r.setPhase(protocol.AtResults, revealTime)
}
