package progress

import (
	"slices"
	"testing"
	"time"

	"tankwar/game"
)

func runAt(stage int) *Run {
	return &Run{Slot: 2, Stage: stage, Seats: []Seat{{Score: 1000 * stage, Lives: 3}}}
}

func TestAWindowReplacesOnlyTheRunThatItKnew(t *testing.T) {
	for name, c := range map[string]struct{ base, mine, theirs, want *Run }{
		"only this one plays":         {runAt(2), runAt(3), runAt(2), runAt(3)},
		"only the other plays":        {runAt(2), runAt(2), runAt(9), runAt(9)},
		"both go on":                  {runAt(2), runAt(3), runAt(9), runAt(9)},
		"both begin":                  {nil, runAt(2), runAt(9), runAt(9)},
		"this one finishes":           {runAt(12), nil, runAt(12), nil},
		"the other has begun again":   {runAt(12), nil, runAt(2), runAt(2)},
		"the other finishes":          {runAt(12), runAt(12), nil, nil},
		"the other has left no saved": {runAt(2), runAt(3), nil, runAt(3)},
	} {
		for _, folder := range []string{"", "Own"} {
			with := func(r *Run) (p Progress) {
				var c Campaign
				c.Advance(2, nil, r)
				p.SetCampaign(folder, c)
				return p
			}
			merged := Merge(with(c.base), with(c.mine), with(c.theirs))
			if got := merged.CampaignOf(folder).In(2); !got.Equal(c.want) {
				t.Errorf("%s in %q: saved %+v, want %+v", name, folder, got, c.want)
			}
		}
	}
}

func TestTwoWindowsKeepEachOthersScoresAndAddresses(t *testing.T) {
	now := time.Unix(1e9, 0)
	score := func(points int) Score { return Score{Mode: game.Campaign, Points: points, When: now} }
	reread := score(100)
	reread.When = now.In(time.FixedZone("", 3600))
	base := Progress{Scores: []Score{score(100)}, Recent: []string{"forgotten", "old"}}
	mine := Progress{Scores: []Score{score(300)}, Recent: []string{"mine", "old"}, Campaign: Campaign{Reached: 3}}
	theirs := Progress{Scores: []Score{reread, score(200)}, Recent: []string{"theirs", "forgotten", "old"}, Campaign: Campaign{Reached: 7}}
	got := Merge(base, mine, theirs)
	if !slices.Equal(got.Scores, []Score{score(300), score(200)}) || !slices.Equal(got.Recent, []string{"mine", "old", "theirs"}) || got.Campaign.Reached != 7 {
		t.Errorf("got %+v", got)
	}
}

func TestTwoWindowsKeepEachOthersSlotsAndDays(t *testing.T) {
	var mine, theirs Progress
	mine.Campaign.Advance(1, nil, runAt(2))
	theirs.Campaign.Advance(3, nil, runAt(9))
	mine.Daily, theirs.Daily = []Day{{"2026-03-02", 900, 3}, {"2026-03-01", 100, 1}}, []Day{{"2026-03-01", 500, 2}}
	got := Merge(Progress{}, mine, theirs)
	if !got.Campaign.In(1).Equal(runAt(2)) || !got.Campaign.In(3).Equal(runAt(9)) || !slices.Equal(got.Daily, []Day{mine.Daily[0], theirs.Daily[0]}) {
		t.Errorf("got %+v", got)
	}
}
