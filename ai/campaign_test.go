package ai

import (
	"slices"
	"testing"

	"tankwar/game"
	"tankwar/game/script"
)

// longestTry is far more ticks than any stage takes.
const longestTry = 7 * 60 * game.TicksPerSecond

func TestEveryCampaignStageIsSoundAndCanBeCleared(t *testing.T) {
	const (
		tries      = 40 // enough for a stage that is cleared 15% of the time
		firstWorld = 12 // stages
		firstBoss  = 8  // its stage
	)
	var campaign *game.Folder
	for i, name := range game.CampaignStages() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			setup := game.Setup{Mode: game.Campaign, Difficulty: game.Normal, Stage: i + 1}
			stage, err := campaign.Stage(setup.Stage)
			if err != nil {
				t.Fatal(err)
			}
			checkStage(t, stage)
			header, later := stage.Script.Header(), setup.Stage > firstWorld
			if header.Par == 0 || header.Feat == (script.Feat{}) {
				t.Errorf("it lacks a par time or a feat: %+v", header)
			}
			if boss := setup.Stage >= firstBoss && setup.Stage%4 == 0; header.Checkpoint != boss {
				t.Errorf("it has a checkpoint: %t, want %t", header.Checkpoint, boss)
			}
			if needs := setup.Needs(); !later && needs != "" {
				t.Errorf("the first release cannot play it, since it needs %q", needs)
			}
			newMatch(t, setup, game.MaxSeats) // there is room for everyone

			for setup.Seed = 1; setup.Seed <= tries; setup.Seed++ {
				switch newMatch(t, setup, 2, game.Hard).Play(longestTry) {
				case game.Won:
					return
				case game.Running:
					t.Fatalf("with seed %d it never ends", setup.Seed)
				}
			}
			t.Error("two hard bots never cleared it")
		})
	}
}

// checkStage fails unless a stage is free of warnings, and has all its text in both languages.
func checkStage(t *testing.T, stage game.Stage) {
	t.Helper()
	if problems, warnings := stage.Map.Check(), stage.Script.Warnings(); len(problems)+len(warnings) > 0 {
		t.Errorf("the map's problems are %v, and the script's %v", problems, warnings)
	}
	header := stage.Script.Header()
	if header.Title.English != stage.Map.Name {
		t.Errorf("the map is %q, and the script %q", stage.Map.Name, header.Title.English)
	}
	for _, text := range slices.Concat([]script.Text{header.Title, header.Briefing}, stage.Script.Texts()) {
		if text.English == "" || text.Chinese == "" {
			t.Errorf("%q lacks a language", text)
		}
	}
}

func TestTheLessonIsWonByABeginnerAndNotLostByAnIdler(t *testing.T) {
	setup, err := game.Lesson()
	if err != nil {
		t.Fatal(err)
	}
	checkStage(t, game.Stage{Map: setup.Map, Script: setup.Script})
	m := newMatch(t, setup, 1, game.Easy)
	if result := m.Play(90 * game.TicksPerSecond); result != game.Won {
		t.Fatalf("after 90 seconds an easy bot has %v", result)
	}

	// The player lets go of the keys under the turret's fire, and as the base is attacked.
	for _, foe := range []string{"turret", "scout"} {
		m := newMatch(t, setup, 1, game.Easy)
		v := m.World.View()
		for !slices.ContainsFunc(v.Tanks, func(tank game.Tank) bool { return tank.Life == game.Alive && tank.Kind.String() == foe }) {
			if m.Step(); v.Result != game.Running {
				t.Fatalf("no %s came", foe)
			}
		}
		m.runner.SetDriver(0, nil)
		m.runner.hold(0, 0, 0)
		if result := m.Play(longestTry); result != game.Running {
			t.Errorf("idle before the %s, the player has %v", foe, result)
		}
	}
}
