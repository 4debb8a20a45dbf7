package game

import (
	"slices"
	"testing"

	"tankwar/maps"
)

func TestAFolderIsPlayedInOrderAndNeedsWhatItsStageNeeds(t *testing.T) {
	plain, _ := CampaignMap(1)
	lively, _ := CampaignMap(2)
	lively.Cells[lively.Width+1] = maps.Barrel
	setup := Setup{Mode: Campaign, Teams: []Team{0}, Folder: &Folder{Stages: []Stage{{Map: plain}, {Map: lively}}}}
	for stage, needs := range []Features{"", "cell:barrel"} {
		expect(t, "needs", setup.Needs(), needs)
		a := begin(t, setup)
		expect(t, "stage", [2]int{a.rules.Stage, a.rules.Stages}, [2]int{stage + 1, 2})
		a.view.Result = Won
		var more bool
		setup, more = a.Next()
		expect(t, "another stage", more, stage == 0)
	}
	if _, err := NewWorld(Setup{Mode: Campaign, Teams: []Team{0}, Folder: &Folder{}}); err == nil {
		t.Error("a folder with no stages can be played")
	}
}

func TestEveryLaterBossHasALookOfItsOwnAndACheckpointBeforeIt(t *testing.T) {
	var builtIn *Folder
	seen := map[string]bool{}
	for n := 8; n <= builtIn.Len(); n += 4 {
		stage, err := builtIn.Stage(n)
		if err != nil {
			t.Fatal(err)
		}
		header := stage.Script.Header()
		if !header.Checkpoint || header.Boss == "" || seen[header.Boss] {
			t.Errorf("stage %d has the boss %q, and a checkpoint: %v", n, header.Boss, header.Checkpoint)
		}
		seen[header.Boss] = true
	}
}

func TestTheFirstWorldsCheckpointsNeedNoFeatureAndLeadStraightToTheBoss(t *testing.T) {
	for _, stage := range []int{8, 12} {
		setup := Setup{Mode: Campaign, Teams: []Team{0}, Stage: stage, Checkpoint: true}
		expect(t, "needs", setup.Needs(), "")
		a := begin(t, setup)
		a.run(2 * TicksPerSecond)
		enemies := slices.DeleteFunc(slices.Clone(a.view.Tanks[1:]), func(tank Tank) bool { return tank.Life != Alive && tank.Life != Appearing })
		if len(enemies) == 0 || !a.rules.IsBoss(&enemies[0]) || !a.Outcome().Checkpoint {
			t.Errorf("stage %d goes on with %+v", stage, enemies)
		}
	}
}
