package host

import (
	"time"

	"tankwar/game"
	"tankwar/net/internal/campaign"
	"tankwar/net/protocol"
)

// This file keeps a room's run through a campaign. Package campaign has its rules.

// runResultsTime is how long a room that runs by itself leaves for the medals, the briefing and the vote.
const runResultsTime = 45 * time.Second

// timeForResults returns how long a room that runs by itself shows the results of its match.
func (r *room) timeForResults() time.Duration {
	if r.run != nil && r.match.result.Outcome.Result == game.Won {
		return runResultsTime
	}
	return resultsTime
}

// inCampaign reports whether the match is a stage of a campaign, and not one of the players' own.
func (p *plan) inCampaign() bool { return p.stage() > 0 && p.Script == nil }

// briefing returns nil for a match that is not in a campaign.
func (p *plan) briefing() *protocol.Briefing {
	if !p.inCampaign() {
		return nil
	}
	stage, _ := p.Folder.Stage(p.stage()) // a plan is validated before it is set
	return new(protocol.BriefingOf(stage.Script))
}

// atStage returns the plan for another stage, with nothing carried to it.
func (p plan) atStage(stage int) plan {
	p.Stage, p.Carry, p.Upgrades, p.Checkpoint = stage, nil, nil, false
	return p
}

// beginRun starts afresh from the plan.
func (r *room) beginRun() {
	if r.run, r.changed = nil, true; r.plan.inCampaign() {
		r.run = campaign.New(&r.plan.Setup)
	}
}

// continueRun takes up a run that the leader has sent, in the campaign that the room has.
func (r *room) continueRun(run *protocol.Run) *protocol.Error {
	switch {
	case r.run == nil || run.Campaign != r.run.Campaign:
		return refuse(protocol.NotNow, "That run belongs to another campaign than this room's.")
	case run.Playing() > r.run.Stages:
		return refuse(protocol.NotNow, "This room's campaign has no stage %d.", run.Playing())
	}
	next := r.plan.atStage(run.Playing())
	if refusal := r.chargeSurvey(&next); refusal != nil {
		return refusal
	}
	stages := r.run.Stages
	if refusal := r.adopt(next); refusal != nil {
		return refusal
	}
	r.run, run.Stages = run, stages
	return nil
}

func (r *room) allowedUpgrades() campaign.Allowed {
	return campaign.Allowed{Perks: r.lacking(game.Arsenal) == nil, Weapons: r.armed()}
}

func playerIDs(players []*player) (ids []protocol.PlayerID) {
	for _, p := range players {
		ids = append(ids, p.ID)
	}
	return ids
}

// voteForUpgrade enters the votes of a member's players.
func (r *room) voteForUpgrade(m *member, offer int) *protocol.Error {
	if r.inMatch() {
		return nil // it crossed the news that the match had begun
	}
	for _, p := range m.players {
		if m.watching || !campaign.Vote(r.run, p.ID, offer) {
			return refuse(protocol.NotNow, "Only a player can choose an upgrade, and only one that is on offer.")
		}
	}
	r.changed = true
	return nil
}

// dropStaleVotes forgets the votes of those who have left or now watch.
func (r *room) dropStaleVotes() {
	if r.run == nil {
		return
	}
	for id := range r.run.Votes {
		if first(r.players, func(p *player) bool { return p.ID == id }) == nil {
			delete(r.run.Votes, id)
		}
	}
}

// watchCheckpoint tells everyone of a checkpoint as soon as it is passed, so that it is saved however the match ends.
func (r *room) watchCheckpoint() {
	if r.run != nil && r.contested() && r.match.world.Outcome().Checkpoint && campaign.PassCheckpoint(r.run) {
		r.changed = true
	}
}

// advanceRun adds the match that has just ended to the run, and plans the one after. A lost
// stage is tried again. The run ends with its last stage, or with the last that everyone can play.
func (r *room) advanceRun(result *protocol.Result) {
	campaign.Score(r.run, &result.Outcome, playerIDs(r.match.roster), r.allowedUpgrades(), r.match.setup.Seed)
	if result.Run = campaign.Clone(r.run); result.Outcome.Result != game.Won {
		return
	}
	if run := r.run; campaign.MoveOn(run) {
		next := r.plan.atStage(run.Playing())
		refusal := r.ruledOut(next.findNeeds())
		if refusal == nil {
			r.setPlan(next)
			r.run, result.NextStage = run, next.Stage
			return
		}
		r.broadcast(&protocol.Notice{Code: refusal.Code, Text: refusal.Text, Cause: refusal.Cause})
	}
	r.setPlan(r.plan.atStage(1))
	r.beginRun()
	r.rotate()
}
