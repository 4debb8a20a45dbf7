package match

import (
	"slices"
	"time"

	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/game"
	"tankwar/net/protocol"
)

// results is the state of the page that follows a match.
type results struct {
	roster []protocol.Player // as at the end, whoever leaves afterwards
	ranks  map[int]int       // by seat: the place that it took in the high scores
	ticks  int
	grace  grace
}

// conclude plays the closing tune, and saves what the match has earned.
func (s *screen) conclude(b *battle) *results {
	song := sound.Defeat
	if b.Result.Won {
		song = sound.Victory
	}
	s.app.Sound.Music(song)
	r := &results{roster: slices.Clone(b.Roster), ranks: map[int]int{}}
	if s.Practice || b.Rules.Mode.Versus() || len(b.Seats) == 0 || len(b.Result.Outcome.Seats) != len(b.Roster) {
		return r
	}
	s.recordScores(b, r)
	s.recordCampaign(b)
	s.app.Progress.Save()
	return r
}

func (s *screen) recordScores(b *battle, r *results) {
	for _, seat := range b.Seats {
		score := progress.Score{
			Mode: b.Rules.Mode, Name: b.Roster[seat].Name, Points: b.Result.Outcome.Seats[seat].Score,
			Difficulty: b.Rules.Difficulty, Map: b.Map.Name, Stage: b.Rules.Stage, When: time.Now().Truncate(time.Second),
		}
		// A campaign's score grows from stage to stage, and should take one line, not one a stage.
		var earlier progress.Score
		if b.Rules.Stage > 1 {
			earlier = s.scores[seat]
		}
		if r.ranks[seat] = s.app.Progress.Value.Record(score, earlier); r.ranks[seat] > 0 || b.Rules.Stage <= 1 {
			s.scores[seat] = score
		}
	}
}

func (s *screen) recordCampaign(b *battle) {
	campaign := &s.app.Progress.Value.Campaign
	if b.Rules.Mode != game.Campaign || !b.Result.Won || b.Rules.Stages != len(game.CampaignStages()) {
		return
	}
	campaign.Reached = max(campaign.Reached, b.Result.NextStage)
	// Playing an early stage again must not cost the player a run that has got further.
	if saved := campaign.Saved; !s.Solo || saved != nil && b.Result.NextStage > 0 && b.Result.NextStage < saved.Stage {
		return
	}
	campaign.Saved = nil
	if b.Result.NextStage > 0 {
		campaign.Saved = &progress.Run{Stage: b.Result.NextStage, Difficulty: b.Rules.Difficulty, Bots: len(b.Roster) - len(b.Seats)}
		for _, tally := range b.Result.Outcome.Seats {
			campaign.Saved.Seats = append(campaign.Saved.Seats, progress.Seat(tally.Carry))
		}
	}
}
