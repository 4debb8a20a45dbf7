package match

import (
	"strings"
	"testing"

	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// finishedStage returns a campaign stage that one player has finished with a score.
func finishedStage(stage, score int, won bool) *client.Match {
	stages := len(game.CampaignStages())
	result := &client.Result{Won: won, Outcome: game.Outcome{Seats: []game.Tally{{Carry: game.Carry{Score: score, Lives: 2}}}}}
	if won && stage < stages {
		result.NextStage = stage + 1
	}
	return &client.Match{
		Rules: &game.Rules{Mode: game.Campaign, Stage: stage, Stages: stages}, Map: &maps.Map{},
		Roster: []protocol.Player{{Name: "Ann"}}, Seats: []int{0}, Result: result,
	}
}

func TestNoMatchTouchesARunThatItWasNotPartOf(t *testing.T) {
	last := len(game.CampaignStages())
	for savedAt := 2; savedAt <= last; savedAt++ {
		for stage := 1; stage <= last; stage++ {
			for _, won := range []bool{false, true} {
				for _, solo := range []bool{false, true} {
					saved := &progress.Run{Stage: savedAt, Difficulty: game.Hard, Seats: []progress.Seat{{Score: 41000, Lives: 3, Gun: game.MaxGun}}}
					p := progress.Progress{Campaign: progress.Campaign{Saved: saved}}
					var r record
					r.add(&p, finishedStage(stage, 500, won), solo)
					if offered := r.rival(&p.Campaign) != nil; p.Campaign.Saved != saved || offered != (solo && won && stage < last) {
						t.Fatalf("stage %d (won %v, solo %v) left %+v of the run at %d; offer to save: %v", stage, won, solo, p.Campaign.Saved, savedAt, offered)
					}
				}
			}
		}
	}
}

func TestARunKeepsItsSaveAndOneHighScoreOverManySittings(t *testing.T) {
	p := progress.Default()
	for stage := 1; stage <= len(game.CampaignStages()); stage++ {
		for i, won := range []bool{false, true} {
			if stage == 1 && !won {
				continue
			}
			r := resumeRecord(p.Campaign.Saved)
			r.add(&p, finishedStage(stage, 1000*stage+i, won), true)
			file, err := store.Encode(p)
			if p = progress.Default(); err != nil || store.Decode(strings.NewReader(string(file)), &p) != nil {
				t.Fatalf("cannot save and read %s (%v)", file, err)
			}
			if len(p.Scores) != 1 || p.Scores[0].Points != 1000*stage+i {
				t.Fatalf("after stage %d (won %v) the scores are %+v", stage, won, p.Scores)
			}
			switch saved := p.Campaign.Saved; {
			case won && stage == len(game.CampaignStages()):
				if saved != nil {
					t.Errorf("the finished run is still saved: %+v", saved)
				}
			case saved == nil || saved.Stage != stage+i || saved.Points() != 1000*(stage+i-1)+1:
				t.Fatalf("after stage %d (won %v) the saved run is %+v", stage, won, saved)
			}
		}
	}
}

func TestAReplacedSaveFollowsTheNewRun(t *testing.T) {
	p := progress.Progress{Campaign: progress.Campaign{Saved: &progress.Run{Stage: 9}}}
	var r record
	r.add(&p, finishedStage(1, 100, true), true)
	r.replace(&p.Campaign, r.rival(&p.Campaign))
	r.add(&p, finishedStage(2, 200, true), true)
	if saved := p.Campaign.Saved; saved.Stage != 3 || r.rival(&p.Campaign) != nil {
		t.Errorf("the saved run is %+v", saved)
	}
}

func TestAnotherRunInTheSameRoomKeepsTheFirstsHighScore(t *testing.T) {
	p := progress.Default()
	var r record
	r.add(&p, finishedStage(1, 100, true), false)
	r.add(&p, finishedStage(8, 900, true), false)
	if len(p.Scores) != 2 {
		t.Errorf("the scores are %+v", p.Scores)
	}
}
