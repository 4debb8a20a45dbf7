//go:build !js

package webpage_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestAFolderOfStagesAndItsRunSurviveAReload(t *testing.T) {
	t.Parallel()
	const yard, walkover = "X....\n.....\n.....\n.....\n1.E..\n", "briefing, Nobody is there\npar, 30\nwait, , 1\n"
	folder := filepath.Join(t.TempDir(), "Drills")
	link, b := serveStatic(t), openBrowser(t, laptop)
	b.must(os.Mkdir(folder, 0o700))
	for name, content := range map[string]string{"1.txt": yard, "1.stage": walkover, "2.txt": yard} {
		b.must(os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	b.open(link)
	b.shows("title", "Campaign")
	b.drop(folder)
	b.press("world", "To battle")
	b.shows("briefing", "Nobody is there")
	b.press("briefing", "Start")
	b.shows("results", "Saved in slot 1")

	b.reload()
	b.press("title", "Campaign")
	b.press("world", "Slot 1")
	b.shows("world", "Saved runs")
	b.shows("world", "Campaign") // the chooser, once the folders have been read
	b.frames()                   // in which the dialog makes room for it
	b.press("world", "Campaign")
	b.shows("world", "Slot 1 · Stage 2")

	t.Log("a device that cannot drop a folder picks its files")
	answer := b.MustHandleFileDialog()
	b.press("world", "Import your own stages")
	answer(filepath.Join(folder, "2.txt"))
	b.shows("world", "A name for this campaign")
	b.write("Short")
	b.key(input.Enter)
	b.shows("world", "Short")
	b.shows("world", "0/1")
}
