package match

import (
	"slices"
	"time"

	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/game"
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
func (r *record) add(p *progress.Progress, b *battle, solo bool) (ranks map[int]int) {
	if b.Rules.Stage <= 1 || b.Rules.Stage != r.stage {
		*r = record{}
	}
	ranks = r.addScores(p, b)
	if !b.Rules.Mode.HasStages() || b.Rules.Stages != len(game.CampaignStages()) { // another release may have other stages
		return ranks
	}
	r.stage = b.Rules.Stage
	if b.Result.Won {
		r.stage = b.Result.NextStage
		p.Campaign.Reached = max(p.Campaign.Reached, r.stage)
	}
	if solo {
		if r.next = r.reached(b); p.Campaign.Advance(r.saved, r.next) {
			r.saved = r.next
		}
	}
	return ranks
}

// addScores gives each player at this machine one line for the whole run, whose score grows from stage to stage.
func (r *record) addScores(p *progress.Progress, b *battle) map[int]int {
	ranks := map[int]int{}
	for _, seat := range b.Seats {
		score := progress.Score{
			Mode: b.Rules.Mode, Name: b.Roster[seat].Name, Points: b.Result.Outcome.Seats[seat].Score,
			Difficulty: b.Rules.Difficulty, Map: b.Map.Name, Stage: b.Rules.Stage, When: time.Now().Truncate(time.Second),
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
func (r *record) reached(b *battle) *progress.Run {
	var run progress.Run
	switch {
	case !b.Result.Won && r.next != nil: // the stage is tried again with what was brought to it
		run = *r.next
	case b.Result.Won && b.Result.NextStage > 0:
		run = progress.Run{Stage: b.Result.NextStage, Difficulty: b.Rules.Difficulty, Bots: len(b.Roster) - len(b.Seats)}
		for _, tally := range b.Result.Outcome.Seats {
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
