package game

import (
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
