package match

import (
	"slices"
	"strings"
	"testing"

	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

const stages = 12

// finishStage enters a stage that one player has finished with a score, as a room's run with that ID.
func finishStage(r *record, p *progress.Progress, id uint32, stage, score int, won bool) {
	run := &protocol.Run{ID: id, Stages: stages, Stage: stage, Seats: []protocol.RunSeat{{Carry: game.Carry{Score: 1000 * (stage - 1)}}}}
	result := &client.Result{Won: won, Run: run, Outcome: game.Outcome{Seats: []game.Tally{{Carry: game.Carry{Score: score}}}}}
	if won {
		run.Stage, run.Seats[0].Score, result.NextStage = stage+1, score, (stage+1)%(stages+1)
		run.Medals = slices.Repeat([]game.Medals{game.ClearMedal}, stage)
	}
	if id == 0 {
		result.Run = nil // as from the first release's host
	}
	m := &client.Match{
		Rules: &game.Rules{Mode: game.Campaign, Stage: stage, Stages: stages}, Map: &maps.Map{},
		Roster: []protocol.Player{{Name: "Ann"}}, Seats: []int{0}, Result: result,
	}
	r.add(p, m, &protocol.Lobby{}, []protocol.PlayerID{1})
}

// withRuns returns progress whose first slots hold runs at those stages.
func withRuns(at ...int) (p progress.Progress) {
	for i, stage := range at {
		p.Campaign.Advance(i+1, nil, &progress.Run{Stage: stage, Seats: []progress.Seat{{Score: 41000 + i}}})
	}
	return p
}

func TestNoMatchTouchesARunThatItWasNotPartOf(t *testing.T) {
	for _, saved := range [][]int{{2, 7}, {2, 7, stages}} {
		for stage := 1; stage <= stages; stage++ {
			for flags := range 8 {
				p, won, r, id := withRuns(saved...), flags&1 > 0, record{ours: flags&2 > 0}, uint32(flags&4)
				before := p.Campaign
				finishStage(&r, &p, id, stage, 500, won)
				took := won && id > 0 && r.ours && len(saved) < progress.Slots
				if got := p.Campaign.Runs; !slices.Equal(got[:len(saved)], before.Runs) || len(got) > len(saved) != took || r.saver.Unsaved(&p) != (won && id > 0 && !took) {
					t.Fatalf("stage %d (case %03b) made %d runs of %v; offer to save: %v", stage, flags, len(got), saved, r.saver.Unsaved(&p))
				}
			}
		}
	}
}

func TestAGuestsOwnCopyOfARunIsNotTheHosts(t *testing.T) {
	p := withRuns()
	var first, second record
	finishStage(&first, &p, 5, 3, 3000, true)
	first.saver.SaveIn(&p, 1, nil)
	copied := p.Campaign.In(1)
	if finishStage(&second, &p, 5, 4, 4000, true); p.Campaign.In(1) != copied {
		t.Errorf("joining the same run again made the copy %+v", p.Campaign.In(1))
	}
}

func TestARunKeepsItsSlotAndOneHighScoreOverManySittings(t *testing.T) {
	p := progress.Default()
	for stage := 1; stage <= stages; stage++ {
		for i, won := range []bool{false, true} {
			var r record
			r.saver.Expect(campaign.Pick{Run: &protocol.Run{ID: 9}, Slot: 3, Saved: p.Campaign.In(3)})
			if stage == 1 && !won {
				continue
			}
			finishStage(&r, &p, 9, stage, 1000*stage-1+i, won)
			file, err := store.Encode(p)
			if p = progress.Default(); err != nil || store.Decode(strings.NewReader(string(file)), &p) != nil {
				t.Fatalf("cannot save and read %s (%v)", file, err)
			}
			if len(p.Scores) != 1 || p.Scores[0].Points != 1000*stage-1+i {
				t.Fatalf("after stage %d (won %v) the scores are %+v", stage, won, p.Scores)
			}
			if saved := p.Campaign.In(3); len(p.Campaign.Runs) != 1 || saved.Stage != stage+i || saved.Points() != 1000*(stage+i-1) {
				t.Fatalf("after stage %d (won %v) the saved run is %+v", stage, won, saved)
			}
		}
	}
}

func TestARunWhoseSlotAnotherWindowHasTakenMovesOrAsks(t *testing.T) {
	for want, others := range map[int][]int{2: {9}, 0: {9, 9, 9}} {
		p := withRuns(others...)
		var r record
		r.saver.Expect(campaign.Pick{Run: &protocol.Run{ID: 9}, Slot: 1}) // which was empty then
		finishStage(&r, &p, 9, 1, 100, true)
		if p.Campaign.In(1).Stage != 9 || r.saver.Slot(&p) != want {
			t.Errorf("beside %v the run is in slot %d, want %d", others, r.saver.Slot(&p), want)
		}
	}
}

func TestAReplacedSaveFollowsTheNewRun(t *testing.T) {
	p, r := withRuns(9, 9, 9), record{ours: true}
	finishStage(&r, &p, 1, 1, 100, true)
	r.saver.SaveIn(&p, 2, p.Campaign.In(2))
	finishStage(&r, &p, 1, 2, 200, true)
	if saved := p.Campaign.In(2); saved.Stage != 3 || r.saver.Unsaved(&p) {
		t.Errorf("the saved run is %+v", saved)
	}
}

func TestARunHasOneHighScoreAndAnotherRunItsOwn(t *testing.T) {
	for _, ids := range [][2]uint32{{1, 2}, {0, 0}} {
		p := progress.Default()
		var r record
		finishStage(&r, &p, ids[0], 1, 100, true)
		finishStage(&r, &p, ids[0], 2, 200, true)
		finishStage(&r, &p, ids[1], 8, 900, true)
		if len(p.Scores) != 2 || p.Campaign.Reached != 9 {
			t.Errorf("runs %v: reached %d, and the scores are %+v", ids, p.Campaign.Reached, p.Scores)
		}
	}
}
