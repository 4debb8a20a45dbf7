package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/store/storetest"
)

func TestInABrowserAMapComesGoesAndIsDeletedWithItsScript(t *testing.T) {
	const stage = "add, scout, 60\n"
	page := storetest.NewPage(t)
	page.Picked = map[string]string{"fort.txt": fortMap, "fort.stage": stage}
	d := sit(t, "")
	d.Choose("editor.open")
	d.Choose("files.import")
	d.WaitText("5×5")
	d.waitForCanvas()
	d.Click(d.cell(1, 0))
	d.Choose("files.download")
	d.Wait("the script", func(playtest.Screen) bool { return page.Downloaded["fort.stage"] == stage })
	if got := page.Downloaded["fort.txt"]; !strings.Contains(got, "X#...") {
		t.Errorf("the download lacks the unsaved brick:\n%s", got)
	}

	d.Choose("editor.open")
	if d.WaitText("fort.txt").Has("..") {
		t.Error("the dialog leads out of the player's maps")
	}
	d.Choose("replays.delete")
	d.WaitText("editor.delete_title")
	d.Choose("replays.delete")
	d.WaitText("editor.no_maps")
	if left, _ := os.ReadDir(d.s.app.Folders.Maps()); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
	d.Back()
	d.saveAs("../up")
	if d.WaitText("Saved"); filepath.Dir(d.s.doc.file.Path) != d.s.app.Folders.Maps() {
		t.Errorf("saved where no list will show it: %s", d.s.doc.file.Path)
	}
}
