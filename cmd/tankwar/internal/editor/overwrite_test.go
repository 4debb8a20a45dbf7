package editor

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
)

func TestSavingAsksBeforeReplacingWhatAnotherWrote(t *testing.T) {
	const theirs = "; theirs\n" + smallMap
	for name, begin := range map[string]func(t *testing.T, path string) *user{
		"opened":         func(t *testing.T, path string) *user { return sit(t, put(t, path, smallMap)) },
		"yet to be made": sit,
		"saved": func(t *testing.T, path string) *user {
			d := sit(t, "")
			d.saveAs(path)
			d.WaitText("Saved a.txt")
			return d
		},
		"recovered": func(t *testing.T, path string) *user {
			crashed := sit(t, put(t, path, smallMap))
			crashed.Click(crashed.cell(2, 2))
			crashed.waitForOneBackup()
			a := playtest.NewApp(t, "en")
			a.Folders = crashed.s.app.Folders
			d := sitAt(t, a, "")
			d.Choose("editor.recover")
			return d
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "a.txt")
			d := begin(t, path)
			d.Click(d.cell(1, 1))
			if err := os.Chtimes(put(t, path, theirs), time.Time{}, time.Now().Add(time.Minute)); err != nil {
				t.Fatal(err)
			}
			d.control(ebiten.KeyS)
			d.Wait("the save to end", func(playtest.Screen) bool {
				return !d.s.doc.draft.Unsaved() || d.Screen().Focus().Text != d.Lang.T("editor.map")
			})
			if contents(path) != theirs {
				t.Fatal("the file was replaced without leave")
			}
			d.Choose("editor.replace")
			d.Wait("the save", func(playtest.Screen) bool { return !d.s.doc.draft.Unsaved() })

			d.Click(d.cell(3, 3))
			d.s.files.save(d.s.app.UI(), nil)
			d.Click(d.cell(3, 1))
			d.s.files.save(d.s.app.UI(), nil) // Its own saves are no reason to ask.
			d.Wait("both saves", func(playtest.Screen) bool { return !d.s.doc.draft.Unsaved() })
		})
	}
}

func TestABackupThatIsMissingIsMadeAgain(t *testing.T) {
	t.Run("another window discards it", func(t *testing.T) {
		d := sit(t, "")
		d.Click(d.cell(0, 0))
		d.waitForOneBackup()
		if err := os.Remove(d.s.backups.path); err != nil {
			t.Fatal(err)
		}
		d.waitForOneBackup()
	})
	t.Run("the disk fails until the end", func(t *testing.T) {
		d := sit(t, "")
		obstacle := put(t, backupFolder(d.s.app), "")
		d.Click(d.cell(0, 0))
		d.Wait("the failure", func(playtest.Screen) bool { return d.s.backups.failed })
		err := os.Remove(obstacle)
		d.s.app.Close()
		if _, missing := os.Stat(d.s.backups.path); err != nil || missing != nil {
			t.Error(errors.Join(err, missing))
		}
	})
}

func TestAnyMapNameSuggestsAPlainFileName(t *testing.T) {
	d := sit(t, "")
	for name, want := range map[string]string{
		"Fort 城": "Fort 城", `../a\b:c`: "_a_b_c", "...": "Untitled", ". x": "x", "con": "_con", "Com1.old": "_Com1.old", "console": "console",
	} {
		d.s.doc.draft.Rename(name)
		if got := strings.TrimSuffix(d.s.doc.suggestedName(), ".txt"); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestTypingReplacesTheSuggestedName(t *testing.T) {
	d := sit(t, "")
	d.control(ebiten.KeyS)
	d.WaitText("Untitled.txt")
	d.feed(input.Frame{Typed: "m"}, input.Frame{Typed: "ine"})
	d.Press(ebiten.KeyEnter)
	d.WaitText("Saved mine.txt")
}
