package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/editor/waves"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/store/storetest"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

// sitAtStage opens a map that has that script beside it, unless it is "". It returns the script's path.
func sitAtStage(t *testing.T, text string) (*user, string) {
	path := filepath.Join(t.TempDir(), "a.stage")
	if text != "" {
		put(t, path, text)
	}
	return sit(t, put(t, filepath.Join(filepath.Dir(path), "a.txt"), fortMap)), path
}

func (d *user) choosePlace(place maps.Point) {
	d.WaitText("editor.waves.choose_place")
	if d.s.canvas.show(place); d.Hand == playtest.Mouse {
		d.Click(d.cell(place.X, place.Y))
	} else {
		d.Choose("editor.map")
	}
}

// addWave adds a wave of four of a kind, and leaves the list open.
func (d *user) addWave(kind game.Kind) {
	d.chooseEach("editor.waves.add_wave", "enemy."+kind.String(), "menu.ok")
}

// chooseEach lets a dialog that has grown or shrunk come to rest before each choice.
func (d *user) chooseEach(labels ...string) {
	d.t.Helper()
	for _, label := range labels {
		d.Choose(label)
		d.Resize(d.s.app.Input.Window)
	}
}

func (d *user) saveUntil(what string, ok func() bool) {
	d.t.Helper()
	d.control(ebiten.KeyS)
	d.Wait(what, func(playtest.Screen) bool { return !d.s.doc.draft.Unsaved() && ok() })
}

var scouts = waves.List{Waves: []waves.Wave{{{Enemy: "scout", Count: 2}}}}

func TestEveryHandListsWavesAndPlaysThemUnsaved(t *testing.T) {
	for _, hand := range []playtest.Hand{playtest.Keyboard, playtest.Mouse, playtest.Gamepad} {
		d := sit(t, "")
		d.Choose("editor.waves.title")
		d.Hand = hand
		d.addWave(game.Hunter)
		d.addWave(game.Racer)
		d.chooseEach("editor.waves.add_enemies", "editor.waves.count", "menu.ok", "Racer ×4", "editor.waves.remove")
		d.chooseEach("editor.waves.goal", "editor.waves.goal", "editor.waves.place")
		place := maps.Point{X: 3, Y: 2}
		d.choosePlace(place)
		d.WaitText("Row 3, col 4")
		d.Resize(d.s.app.Input.Window)
		d.Choose("editor.play")
		d.WaitPage("match")
		want := waves.List{Goal: script.Reach, Place: place, Waves: []waves.Wave{{{Enemy: "hunter", Count: 4}, {Enemy: "scout", Count: 5}}}}
		if got, _ := waves.Of(d.played.Script); got.Script() != want.Script() || d.played.Mode != game.Classic {
			t.Errorf("hand %d played %v with %+v", hand, d.played.Mode, got)
		}
		d.expect(3, 2, ".")
	}
}

func TestWavesAreSavedBesideTheMapUndoneAndBackedUp(t *testing.T) {
	d, path := sitAtStage(t, "")
	d.control(ebiten.KeyE)
	d.addWave(game.Hunter)
	d.Back()
	d.waitForOneBackup()
	want := d.s.doc.draft.Waves().Script()
	if found, err := newestLeftover(backupFolder(d.s.app)); err != nil || found.Waves.Script() != want {
		t.Errorf("the backup has %+v (%v)", found.Waves, err)
	}
	d.saveUntil("the script", func() bool { return contents(path) == want })

	again := sit(t, d.s.doc.file.Path)
	again.saveAs("b.txt")
	again.Wait("a script for the copy", func(playtest.Screen) bool { return contents(filepath.Join(filepath.Dir(path), "b.stage")) == want })

	d.control(ebiten.KeyZ)
	d.saveUntil("the script to go", func() bool { _, err := os.Stat(path); return err != nil })
}

func TestAScriptWrittenByHandIsNeverReplaced(t *testing.T) {
	mine := scouts.Script() + "; my note\n"
	for _, text := range []string{mine, "not even a script"} {
		d, path := sitAtStage(t, text)
		d.control(ebiten.KeyE)
		d.WaitText("editor.waves.by_hand")
		d.Back()
		d.Click(d.cell(1, 1))
		d.saveUntil("the script to stay", func() bool { return contents(path) == text })
	}

	d, path := sitAtStage(t, scouts.Script()) // which is then changed by hand, while the editor has it as a list
	put(t, path, mine)
	d.Click(d.cell(1, 1))
	d.saveUntil("the note to stay", func() bool { return contents(path) == mine })
	d.s.doc.draft.SetWaves(scouts.With(1, scouts.Waves[0]))
	d.control(ebiten.KeyS)
	d.WaitText("editor.waves.by_hand")
	d.Choose("editor.waves.map_alone")
	d.Wait("the map alone", func(playtest.Screen) bool { return !d.s.doc.draft.Unsaved() })

	other := sit(t, "")
	other.s.doc.draft.SetWaves(scouts)
	other.saveAs(strings.TrimSuffix(path, script.Extension) + ".map")
	if other.WaitText("editor.waves.by_hand"); contents(path) != mine {
		t.Errorf("the script has become\n%s", contents(path))
	}
}

func TestSaveAsOffersToCopyAScriptWrittenByHand(t *testing.T) {
	for _, text := range []string{"add, scout, 60 ; mine\r\n", "not even a script"} {
		d, path := sitAtStage(t, text)
		beside := func(name string) string { return filepath.Join(filepath.Dir(path), name) }
		d.saveAs("b.txt")
		d.Choose("editor.waves.copy")
		d.WaitText("Saved b.txt")
		d.Click(d.cell(1, 1))
		d.saveUntil("the copy to stay", func() bool { return contents(beside("b.stage")) == text })

		put(t, beside("c.stage"), "add, racer ; theirs")
		d.saveAs("c.txt")
		d.Choose("editor.waves.copy")
		d.WaitText("editor.waves.by_hand")
		d.Back()
		d.saveAs("d.txt")
		d.Choose("editor.waves.map_alone")
		d.WaitText("Saved d.txt")
		if _, err := os.Stat(beside("d.stage")); err == nil || contents(beside("c.stage")) != "add, racer ; theirs" || contents(path) != text {
			t.Errorf("a script was written without leave (%v)", err)
		}
	}
}

func TestEveryHandPlacesABoss(t *testing.T) {
	for _, hand := range []playtest.Hand{playtest.Keyboard, playtest.Mouse, playtest.Gamepad} {
		d := sit(t, "")
		d.Choose("editor.waves.title")
		d.Hand = hand
		d.chooseEach("editor.waves.add_wave", "Bastion", "editor.waves.place")
		place := maps.Point{X: 6, Y: 7}
		d.choosePlace(place)
		if d.WaitText("Bastion ×1"); !strings.Contains(d.s.doc.draft.Waves().Script(), "add, bastion, 90, 7:8\n") {
			t.Errorf("hand %d lists\n%s", hand, d.s.doc.draft.Waves().Script())
		}
	}
}

func TestEveryEnemyIsDescribedAndDrawn(t *testing.T) {
	d := sit(t, "")
	for _, enemy := range waves.Enemies() {
		if enemyName(d.s.app.UI(), enemy) == "" || d.Lang.Or("", "editor.enemy."+enemy.Name) == "" {
			t.Errorf("%s needs a name, and a line under editor.enemy", enemy.Name)
		}
		d.s.doc.draft.SetWaves(waves.List{Waves: []waves.Wave{{{Enemy: enemy.Name, Count: 1}}}})
		d.control(ebiten.KeyE)
		d.WaitText(" ×1")
		d.CheckLayout()
		display.Picture(t, d.s.app.Metrics().Screen, d.s.app.Paint)
		d.Back()
	}
}

func TestAListThatHasChangedOnDiskIsShownOrAskedAbout(t *testing.T) {
	d, path := sitAtStage(t, scouts.Script())
	put(t, path, strings.ReplaceAll(scouts.Script(), "scout", "racer"))
	d.control(ebiten.KeyE)
	d.WaitText("Racer ×2")
	d.addWave(game.Hunter)
	d.Back()
	put(t, path, scouts.Script())
	d.control(ebiten.KeyS)
	d.WaitText("a.stage has changed")
	d.Choose("editor.replace")
	d.Wait("the new list", func(playtest.Screen) bool { return strings.Contains(contents(path), "hunter") })
}

func TestTheWavesSuitEveryWindowAndAreDownloaded(t *testing.T) {
	page := storetest.NewPage(t)
	for _, language := range []string{"en", "zh-Hans"} {
		d := sitAtPhone(t, language, "")
		d.s.doc.draft.SetWaves(waves.List{Goal: script.Destroy, Place: maps.Point{X: 99}})
		d.Choose("editor.menu")
		d.Choose("editor.waves.title")
		d.addWave(game.Gunship)
		d.Choose("editor.waves.add_enemies")
		d.CheckShapes(&display, language+"-group")
		d.Choose("menu.ok")
		d.CheckShapes(&display, language+"-waves")
		d.Back()
		d.control(ebiten.KeyD)
		if got := page.Downloaded[d.Lang.T("editor.untitled")+script.Extension]; !strings.Contains(got, "gunship") {
			t.Errorf("the downloads are %v", page.Downloaded)
		}
	}
}
