package match

import (
	"slices"
	"time"

	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// record keeps what a screen's matches earn: high scores, and the campaign run that they make up.
type record struct {
	saver campaign.Saver
	ours  bool // the room is this machine's, so its run takes a free slot unasked

	stage   int           // that goes on with the same high scores, on a host too old to keep a run
	watched *protocol.Run // the lobby's, as it was last seen
}

// crewOf returns who plays in a room, as a saved run has it.
func crewOf(l *protocol.Lobby, mine []protocol.PlayerID) progress.Crew {
	bots := namesOf(l, func(p protocol.Player) bool { return p.Bot })
	return progress.Crew{Difficulty: l.Settings.Difficulty, Players: len(mine), Bots: len(bots)}
}

// add enters a finished match in p, and returns the place that each seat took in the high scores.
func (r *record) add(p *progress.Progress, m *client.Match, l *protocol.Lobby, mine []protocol.PlayerID) (ranks map[int]int) {
	run := m.Result.Run
	if run == nil {
		return r.addAlone(p, m)
	}
	r.saver.Follow(run)
	if run.Campaign == "" && run.Replay == 0 { // anyone's script can give any points
		ranks = r.addScores(p, m)
	}
	if m.Result.Won {
		reach(p, run.Campaign, min(m.Rules.Stage+1, run.Stages))
	}
	r.saver.Save(p, progress.RunOf(run, crewOf(l, mine), mine), r.ours)
	return ranks
}

// addAlone is add for a match that is part of no run.
func (r *record) addAlone(p *progress.Progress, m *client.Match) map[int]int {
	if m.Rules.Stage <= 1 || m.Rules.Stage != r.stage {
		r.saver.Drop()
	}
	if r.stage = m.Rules.Stage; m.Result.Won && m.Rules.Mode.HasStages() {
		r.stage = m.Result.NextStage
		reach(p, "", r.stage)
	}
	return r.addScores(p, m)
}

func reach(p *progress.Progress, name string, stage int) {
	c := p.CampaignOf(name)
	c.Reached = max(c.Reached, stage)
	p.SetCampaign(name, c)
}

// watch saves what changes in the run between results, such as its upgrades and its checkpoint,
// and reports whether it has looked at anything new.
func (r *record) watch(p *progress.Progress, l *protocol.Lobby, mine []protocol.PlayerID) bool {
	run := l.Run
	if run == r.watched {
		return false
	}
	if r.watched = run; run == nil || !r.saver.Knows(run) && run.Checkpoint == 0 {
		return false
	}
	r.saver.Follow(run)
	r.saver.Save(p, progress.RunOf(run, crewOf(l, mine), mine), r.ours)
	return true
}

// addScores gives each player at this machine one line for the whole run, whose score grows from stage to stage.
func (r *record) addScores(p *progress.Progress, m *client.Match) map[int]int {
	ranks, lines := map[int]int{}, &r.saver.Scores
	for _, seat := range m.Seats {
		score := progress.Score{
			Mode: m.Rules.Mode, Name: m.Roster[seat].Name, Points: m.Result.Outcome.Seats[seat].Score,
			Difficulty: m.Rules.Difficulty, Map: m.Map.Name, Stage: m.Rules.Stage, When: time.Now().Truncate(time.Second),
		}
		line := slices.IndexFunc(*lines, func(s progress.Score) bool { return s.Name == score.Name })
		if line < 0 {
			if ranks[seat] = p.Record(score, progress.Score{}); ranks[seat] > 0 {
				*lines = append(*lines, score)
			}
		} else if ranks[seat] = p.Record(score, (*lines)[line]); ranks[seat] > 0 {
			(*lines)[line] = score
		}
	}
	return ranks
}

// dayResult is how a match of the daily challenge compares.
type dayResult struct {
	best  progress.Day
	isNew bool // this match is that best
}

func recordDay(p *progress.Progress, date string, m *client.Match) *dayResult {
	isNew := p.RecordDay(progress.Day{Date: date, Points: m.Result.Outcome.Seats[0].Score, Wave: m.View.Objective.Round})
	best, _ := p.BestOn(date)
	return &dayResult{best, isNew}
}
