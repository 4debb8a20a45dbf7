package editor

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/maps"
)

const smallMap = "name: Small\n; by me\n@....\n.....\n.....\n.....\n.....\n"

func put(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func contents(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func (d *user) saveAs(name string) {
	d.Choose("editor.save_as")
	d.Wait("the name field", func(s playtest.Screen) bool { return s.Focus().Value != "" })
	for d.Screen().Focus().Value != "" {
		d.Press(ebiten.KeyBackspace)
	}
	d.Type(name)
	d.Press(ebiten.KeyEnter)
}

func (d *user) waitForOneBackup() {
	d.t.Helper()
	d.Wait("the backups", func(playtest.Screen) bool {
		d.feed(make([]input.Frame, backupTicks)...)
		files, _ := filepath.Glob(filepath.Join(backupFolder(d.s.app), "*.json"))
		return len(files) == 1
	})
}

func TestSavingKeepsTheFileAsItWasButForTheEdit(t *testing.T) {
	path := put(t, filepath.Join(t.TempDir(), "level"), smallMap)
	d := sit(t, path)
	d.Click(d.cell(4, 4))
	d.control(ebiten.KeyS)
	d.WaitText("Saved level")
	if got, want := contents(path), smallMap[:len(smallMap)-2]+"#\n"; got != want {
		t.Errorf("the file holds\n%s", got)
	}
	if d.Back(); !d.s.app.Done() {
		t.Error("the editor asks about work that is saved")
	}
}

func TestAResizedClassicMapIsSavedAsSized(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new.map")
	d := sit(t, path)
	d.control(ebiten.KeyR)
	d.Press(ebiten.KeyArrowLeft)
	d.Choose("menu.ok")
	d.control(ebiten.KeyS)
	if d.WaitText("Saved new.map"); len(contents(path)) != 2+20*21 {
		t.Errorf("the file has %d bytes", len(contents(path)))
	}
}

func TestEveryWayOfLosingWorkAsksFirst(t *testing.T) {
	for name, way := range map[string]func(*user){
		"back":  func(d *user) { d.Back() },
		"close": func(d *user) { d.s.app.RequestQuit() },
		"new":   func(d *user) { d.Choose("editor.new") },
		"drop":  func(d *user) { d.s.app.Drop(fstest.MapFS{"a.txt": {Data: []byte(smallMap)}}) },
		"open": func(d *user) {
			d.Choose("editor.open")
			d.Choose("editor.built_in")
			d.Pick("editor.files", maps.Builtins()[0])
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := sit(t, "")
			d.Click(d.cell(0, 0))
			way(d)
			d.WaitText("editor.unsaved_title")
			d.Back()
			if d.expect(0, 0, "#"); d.s.app.Done() {
				t.Fatal("the editor closed")
			}
			way(d)
			if d.Choose("editor.discard"); name == "new" {
				d.Choose("menu.ok")
			}
			d.Wait("the work to go", func(playtest.Screen) bool { return d.s.app.Done() || !d.s.doc.draft.CanUndo() })
		})
	}
}

func TestClosingCanSaveFirst(t *testing.T) {
	d := sit(t, "")
	d.Click(d.cell(0, 0))
	d.s.app.RequestQuit()
	d.Choose("editor.save")
	d.Choose("editor.save_as")
	d.Wait("the end", func(playtest.Screen) bool { return d.s.app.Done() })
	if m, err := maps.Load(filepath.Join(d.s.app.Folders.Maps(), "Untitled.txt")); err != nil || m.Cells[0] != maps.Brick {
		t.Errorf("saved %v, %v", m, err)
	}
}

func TestSaveAsAsksBeforeReplacingOrLosing(t *testing.T) {
	d := sit(t, "outpost")
	other := put(t, filepath.Join(d.s.app.Folders.Maps(), "other.txt"), smallMap)
	d.saveAs("other")
	d.WaitText("editor.replace_title")
	if d.Back(); contents(other) != smallMap {
		t.Fatal("the file was replaced without leave")
	}
	d.Choose("editor.save_as")
	d.Choose("editor.replace")
	if d.WaitText("Saved other.txt"); contents(other) == smallMap {
		t.Fatal("the file was not replaced")
	}

	d.saveAs("binary.map")
	d.WaitText("editor.loses_name")
	d.Choose("editor.save_anyway")
	d.WaitText("Saved binary.map")
	d.Click(d.cell(1, 0))
	d.control(ebiten.KeyS) // Once is enough to ask.
	d.Wait("the save", func(playtest.Screen) bool { return !d.s.doc.draft.Unsaved() })
}

func TestFailuresAreShownAndLoseNothing(t *testing.T) {
	d := sit(t, "")
	d.Click(d.cell(0, 0))
	d.saveAs(filepath.Join("absent", "a.txt"))
	d.WaitText("editor.save_failed")
	d.Back()

	put(t, filepath.Join(d.s.app.Folders.Maps(), "deep", "ragged.txt"), smallMap+"..\n")
	d.Choose("editor.open")
	for _, row := range []string{"deep", "deep", "ragged.txt"} { // One click selects, the next opens.
		d.Pick("editor.files", row)
	}
	d.WaitText("line 8, column 3")
	d.Pick("editor.files", "ragged.txt")
	d.Choose("editor.discard")
	d.WaitText("editor.open_failed")
	if d.expect(0, 0, "#"); !d.s.doc.draft.Unsaved() {
		t.Error("the work counts as saved")
	}
}

func TestWorkComesBackAfterACrash(t *testing.T) {
	path := put(t, filepath.Join(t.TempDir(), "small.txt"), smallMap)
	crashed := sit(t, path)
	crashed.Press(ebiten.KeyDigit9, ebiten.KeySpace)
	crashed.waitForOneBackup()
	put(t, filepath.Join(backupFolder(crashed.s.app), "9999.json"), "damaged")
	again := func() *user {
		a := playtest.NewApp(t, "en")
		a.Folders = crashed.s.app.Folders
		d := sitAt(t, a, "")
		d.WaitText("editor.recover_title")
		return d
	}

	d := again()
	d.Back()
	d.waitForCanvas()
	d.s.app.Close() // Putting the answer off loses nothing.

	d = again()
	d.Choose("editor.recover")
	if m := d.s.doc.draft.Map(); m.Name != "Small" || m.Cells[12] != maps.FirstDecor || d.s.doc.file.Path != path || !d.s.doc.draft.Unsaved() {
		t.Fatalf("recovered %+v from %+v", m, d.s.doc.file)
	}
	d.control(ebiten.KeyS)
	d.Choose("editor.save_anyway")
	d.waitForOneBackup() // only the damaged one
}

func TestOnlyThePlayerDiscardsABackup(t *testing.T) {
	for left, discard := range []bool{true, false} {
		d := sit(t, "")
		d.Click(d.cell(0, 0))
		if discard {
			d.waitForOneBackup()
			d.Back()
			d.Choose("editor.discard")
		}
		d.s.app.Close() // as when the program gets a signal
		if files, _ := os.ReadDir(backupFolder(d.s.app)); len(files) != left {
			t.Errorf("discarded: %v, and %d backups are left", discard, len(files))
		}
	}
}
