package editor

import (
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/game"
)

const fortMap = "X....\n.....\n.....\n.....\n1.E..\n"

func TestPlayingAsksForTheModeWhereTheMapSuitsSeveral(t *testing.T) {
	d := sit(t, "pit")
	d.Press(ebiten.KeyF5)
	if d.WaitText("editor.which_mode").Has(d.Lang.T("mode.classic")) {
		t.Error("an arena is offered for classic")
	}
	d.Choose("mode.teams")
	d.WaitPage("match")
	d.Back()
	d.waitForCanvas()
	d.played = game.Setup{}
	d.Press(ebiten.KeyF5)
	d.WaitText("editor.which_mode")
	d.Press(ebiten.KeyEnter) // the same again
	if d.WaitPage("match"); d.played.Mode != game.Teams {
		t.Errorf("played %v", d.played.Mode)
	}
}

func TestTheScriptBesideTheMapIsReviewedAsItChangesAndPlayed(t *testing.T) {
	for language, want := range map[string]string{"en": "a.stage, line 2: this goes to line 0", "zh-Hans": "a.stage 第 2 行：这会跳到第 0 行"} {
		dir := t.TempDir()
		put(t, filepath.Join(dir, "a.stage"), "spawn")
		d := sitAt(t, playtest.NewApp(t, language), put(t, filepath.Join(dir, "a.txt"), fortMap))
		d.WaitText("editor.script_broken")
		d.Press(ebiten.KeyF5)
		d.Choose("mode.classic")
		d.WaitText("a.stage:1: ")
		d.Back()

		put(t, filepath.Join(dir, "a.stage"), "wait, , 9\ngoto, 1")
		row := d.Lang.T("editor.script_warnings", "Count", 1)
		d.WaitText(row)
		d.CheckLayout()
		d.Pick("editor.problems", row)
		d.WaitText(want)
		d.CheckLayout()
		d.Back()
		d.Press(ebiten.KeyF5)
		d.Choose("mode.classic")
		if d.WaitPage("match"); d.played.Script == nil {
			t.Error("the script was not played")
		}
	}
}

func TestChoosingAStartAgainPlacesItsSecondMark(t *testing.T) {
	d := sit(t, "")
	d.with(ebiten.KeyShiftLeft, ebiten.KeyDigit2)
	d.Click(d.cell(0, 0))
	d.with(ebiten.KeyShiftLeft, ebiten.KeyDigit2)
	d.WaitText("Start 10")
	d.Click(d.cell(3, 0))
	d.Click(d.cell(4, 0))
	d.expect(0, 0, "2...2.")
	d.with(ebiten.KeyShiftLeft, ebiten.KeyDigit2)
	d.Click(d.cell(1, 0))
	d.expect(0, 0, ".2..2.")
}

func TestAGateThatTheScriptOpensIsNoFault(t *testing.T) {
	dir := t.TempDir()
	d := sit(t, put(t, filepath.Join(dir, "a.txt"), "X....\n@@@@@\n.....\n.....\n1...2\n"))
	d.WaitText("editor.fault.cut_off_entry")
	put(t, filepath.Join(dir, "a.stage"), "set, 3:2, ground\ngoal, reach, 1:1")
	if d.WaitText("editor.playable").Has(d.Lang.T("editor.fault.no_base")) {
		t.Error("a stage with a goal of its own is asked for a base")
	}
	d.Press(ebiten.KeyF5)
	d.Choose("mode.classic")
	d.WaitPage("match")
}
