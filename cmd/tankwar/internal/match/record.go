package match

import (
	"slices"
	"time"

	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/game"
	"tankwar/net/client"
)

// record keeps what a screen's matches earn: high scores, and the campaign run that
// they make up. Of the saved progress it replaces only what the same run put there.
type record struct {
	stage  int              // the campaign stage that continues the run; 0 if there is no run
	scores []progress.Score // the run's lines in the high scores, one for each player
	next   *progress.Run    // the point that a solo run has reached; nil before its first win
	saved  *progress.Run    // next as it was last saved; nil if it never was
}

// resumeRecord returns the record of a saved run that is taken up again, or for nil an empty one.
func resumeRecord(run *progress.Run) record {
	if run == nil {
		return record{}
	}
	return record{stage: run.Stage, scores: slices.Clone(run.Scores), next: run, saved: run}
}

// add enters a finished match in p, and returns the place that each seat took in the high scores.
func (r *record) add(p *progress.Progress, m *client.Match, solo bool) (ranks map[int]int) {
	if m.Rules.Stage <= 1 || m.Rules.Stage != r.stage {
		*r = record{}
	}
	ranks = r.addScores(p, m)
	if !m.Rules.Mode.HasStages() || m.Rules.Stages != len(game.CampaignStages()) { // another release may have other stages
		return ranks
	}
	r.stage = m.Rules.Stage
	if m.Result.Won {
		r.stage = m.Result.NextStage
		p.Campaign.Reached = max(p.Campaign.Reached, r.stage)
	}
	if solo {
		if r.next = r.reached(m); p.Campaign.Advance(r.saved, r.next) {
			r.saved = r.next
		}
	}
	return ranks
}

// addScores gives each player at this machine one line for the whole run, whose score grows from stage to stage.
func (r *record) addScores(p *progress.Progress, m *client.Match) map[int]int {
	ranks := map[int]int{}
	for _, seat := range m.Seats {
		score := progress.Score{
			Mode: m.Rules.Mode, Name: m.Roster[seat].Name, Points: m.Result.Outcome.Seats[seat].Score,
			Difficulty: m.Rules.Difficulty, Map: m.Map.Name, Stage: m.Rules.Stage, When: time.Now().Truncate(time.Second),
		}
		line := slices.IndexFunc(r.scores, func(s progress.Score) bool { return s.Name == score.Name })
		if line < 0 {
			if ranks[seat] = p.Record(score, progress.Score{}); ranks[seat] > 0 {
				r.scores = append(r.scores, score)
			}
		} else if ranks[seat] = p.Record(score, r.scores[line]); ranks[seat] > 0 {
			r.scores[line] = score
		}
	}
	return ranks
}

// reached returns the point from which the run can be continued after a match, or nil if there is none.
func (r *record) reached(m *client.Match) *progress.Run {
	var run progress.Run
	switch {
	case !m.Result.Won && r.next != nil: // the stage is tried again with what was brought to it
		run = *r.next
	case m.Result.Won && m.Result.NextStage > 0:
		run = progress.Run{Stage: m.Result.NextStage, Difficulty: m.Rules.Difficulty, Bots: len(m.Roster) - len(m.Seats)}
		for _, tally := range m.Result.Outcome.Seats {
			run.Seats = append(run.Seats, progress.Seat(tally.Carry))
		}
	default:
		return nil
	}
	run.Scores = slices.Clone(r.scores)
	return &run
}

// rival returns the saved run that keeps this one from being saved, or nil.
func (r *record) rival(c *progress.Campaign) *progress.Run {
	if r.next == nil || r.next.Equal(c.Saved) {
		return nil
	}
	return c.Saved
}

// replace saves this run in place of a rival, as the player has agreed to.
func (r *record) replace(c *progress.Campaign, rival *progress.Run) {
	if c.Advance(rival, r.next) {
		r.saved = r.next
	}
}
