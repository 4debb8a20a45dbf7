package host

import (
	"cmp"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/maps/cause"
	"tankwar/net/internal/party"
	"tankwar/net/protocol"
)

// plan is the match that a room will play next, before it is known who plays.
type plan struct {
	game.Setup

	seats       int  // offered
	seatsChosen bool // by the leader, so the room does not grow
	fill        bool // bots take those that stay empty
	wholeMap    bool // in a versus mode, everyone sees the whole map

	lagCompensation protocol.Switch

	party     int // the length of the party that the match belongs to, or 0
	partySeed uint32

	arsenal protocol.Switch // in place of the Setup's
	needs   game.Features   // as setPlan found them
}

// offerSeats sets the number of seats to the one wanted, or for 0 the mode's
// usual, and makes room for atLeast players as far as the mode allows.
func (p *plan) offerSeats(wanted, atLeast int) {
	fewest, usual, most := p.Mode.Seats()
	p.seats = min(max(cmp.Or(wanted, usual), atLeast, fewest), most)
}

// seated returns the match with every seat taken, and the arsenal only if it was chosen.
func (p *plan) seated() game.Setup {
	s := p.Setup
	s.Arsenal = p.arsenal == protocol.On
	s.Teams = make([]game.Team, p.seats)
	for seat := range s.Teams {
		s.Teams[seat] = game.Team(seat % 2)
	}
	return s
}

// validate reports why no match can be made of the plan.
func (p plan) validate() error {
	_, err := game.NewWorld(p.seated())
	return err
}

func (p *plan) findNeeds() game.Features {
	s := p.seated()
	if p.party > 0 {
		return s.Needs().With(party.Needs())
	}
	return s.Needs()
}

// sameSites reports whether two plans put the same things in the same places, so
// that one can be played if the other can.
func (p *plan) sameSites(other *plan) bool {
	return p.Mode == other.Mode && p.Map == other.Map && p.Script == other.Script && p.Folder == other.Folder && p.Stage == other.Stage && p.seats == other.seats
}

// ground returns the map that the lobby shows: nil in a mode that needs none.
func (p *plan) ground() *maps.Map {
	if p.Map != nil {
		return p.Map
	}
	if p.Mode.HasStages() {
		stage, _ := p.Folder.Stage(p.stage())
		return stage.Map
	}
	m, _ := maps.Builtin(p.Mode.DefaultMap())
	return m
}

// stage returns the stage of the campaign, or 0 for any other match.
func (p *plan) stage() int {
	if !p.Mode.HasStages() || p.Map != nil {
		return 0
	}
	return max(p.Stage, 1)
}

// settings leaves out what the mode ignores, since nothing has checked its range.
func (p *plan) settings() protocol.Settings {
	s := protocol.Settings{Mode: p.Mode, Difficulty: p.Difficulty, Seats: p.seats, Stage: p.stage(), Fill: p.fill, Arsenal: p.arsenal, Party: p.party}
	s.LagCompensation = p.lagCompensation
	if !p.Mode.Strafes() {
		s.Mutator = p.Mutator
	}
	if p.Mode.Versus() {
		s.ScoreLimit, s.TimeLimit, s.WholeMap = p.ScoreLimit, p.TimeLimit, p.wholeMap
	}
	return s
}

// configure applies the leader's change to the plan.
func (r *room) configure(c *protocol.Configure) *protocol.Error {
	if c.Run != nil {
		return r.continueRun(c.Run)
	}
	if refusal := r.refusePartyChange(c); refusal != nil {
		return refusal
	}
	next := r.plan
	if s := c.Settings; s != nil {
		if s.Party > 0 {
			return r.configureParty(*s)
		}
		if s.Mode != next.Mode || next.party > 0 {
			next.Setup, next.party = game.Setup{Mode: s.Mode, Folder: r.host.config.Setup.Folder, Seed: next.Seed}, 0
		}
		next.ScoreLimit, next.TimeLimit, next.Mutator = s.ScoreLimit, s.TimeLimit, s.Mutator
		next.Stage, next.fill = s.Stage, s.Fill
		r.applyCommon(&next, s)
	}
	if c.Map != nil {
		next.Map, next.Script = c.Map.Unpack(), nil
	}
	if next.stage() != r.plan.stage() {
		next = next.atStage(next.Stage)
	}
	if !r.inMatch() && next.sameSites(&r.plan) && next.findNeeds() == r.plan.needs {
		r.choose(next) // the protocol has checked the ranges of the rest
		return nil
	}
	if refusal := r.chargeSurvey(&next); refusal != nil {
		return refusal
	}
	return r.adopt(next)
}

// applyCommon applies the settings that a party has too.
func (r *room) applyCommon(next *plan, s *protocol.Settings) {
	next.Difficulty, next.wholeMap, next.arsenal = s.Difficulty, s.WholeMap, cmp.Or(s.Arsenal, r.host.config.Arsenal)
	next.lagCompensation = cmp.Or(s.LagCompensation, next.lagCompensation)
	next.offerSeats(s.Seats, r.people())
	// A change to another setting repeats the number of seats, which is no choice.
	next.seatsChosen = s.Seats != 0 && (next.seatsChosen || next.seats != r.plan.seats)
}

// adopt chooses next unless it cannot be played.
func (r *room) adopt(next plan) *protocol.Error {
	if r.inMatch() || r.party != nil {
		return refuse(protocol.NotNow, "The match cannot be changed while it runs.")
	}
	if r.people() > next.seats {
		return refuse(protocol.TooManyPlayers, "There are %d players, and %s has %d seats.", r.people(), next.Mode, next.seats)
	}
	if refusal := r.ruledOut(next.findNeeds()); refusal != nil {
		return refusal
	}
	if err := next.validate(); err != nil {
		return badSetup(err)
	}
	r.choose(next)
	return nil
}

func badSetup(err error) *protocol.Error {
	why := cause.Of(cause.Errorf("play_refused", "That cannot be played: %v.", err))
	return &protocol.Error{Code: protocol.BadSetup, Text: why.Text, Cause: why}
}

// choose makes next the plan, in place of the rotation. Whoever was ready for
// another match is asked again.
func (r *room) choose(next plan) {
	if next.settings() != r.plan.settings() || !next.sameSites(&r.plan) {
		for _, m := range r.members {
			r.askAgain(m)
		}
	}
	r.setPlan(next)
	r.turn = offRotation
}

// askAgain takes back a ready mark that was given before a change by the leader.
func (r *room) askAgain(m *member) {
	if m.ready && m != r.leader {
		m.ready, r.changed = false, true
		m.send(&protocol.Notice{Code: protocol.MatchChanged, Text: "The match has changed. Say again when you are ready."})
	}
}

func (r *room) setPlan(next plan) {
	last := r.plan
	next.needs = next.findNeeds()
	r.plan, r.carriedPlan, r.changed = next, nil, true
	r.fitBots(next.Mode != last.Mode)
	r.botsPlaced = r.botsPlaced && next.Mode.HasTeams()
	moved := next.Mode != last.Mode || next.stage() != last.stage() || next.Folder != last.Folder || next.inCampaign() != last.inCampaign()
	if moved {
		r.beginRun()
	}
	if moved || next.Map != last.Map || r.preview == nil {
		r.preview = &protocol.Preview{Briefing: next.briefing()}
		if m := next.ground(); m != nil {
			r.preview.Map = protocol.PackMap(m)
		}
		r.broadcast(r.preview)
	}
}

func (r *room) mapName() string {
	if r.preview.Map == nil {
		return ""
	}
	return r.preview.Map.Name
}

// offRotation is the turn of a room whose leader has chosen the match.
const offRotation = -1

// rotate moves on to the next match of the rotation that everyone can play, and has a seat in.
func (r *room) rotate() {
	config := &r.host.config
	if r.turn == offRotation || config.StartAt == 0 {
		return
	}
	for range 1 + len(config.Rotation) {
		r.turn++
		next := config.plan(r.turn)
		if next.offerSeats(next.seats, r.people()); r.people() <= config.mostSeats(next.Mode) && r.ruledOut(next.findNeeds()) == nil {
			r.setPlan(next)
			return
		}
	}
}

// advance prepares the plan for the match after the one that has just ended, and adds to its
// result what that has done for a campaign. A lost stage is tried again.
func (r *room) advance(result *protocol.Result) {
	switch {
	case r.run != nil:
		r.advanceRun(result)
	case !r.plan.Mode.HasStages() || result.Outcome.Result == game.Won:
		r.rotate()
		r.reroll()
	}
}

// reroll replaces a random map with a new one.
func (r *room) reroll() {
	if next := r.plan; next.Map != nil && next.Map.Random {
		if next.Map = next.Map.Reroll(r.match.setup.Seed); next.validate() == nil && r.ruledOut(next.findNeeds()) == nil {
			r.setPlan(next)
		}
	}
}
