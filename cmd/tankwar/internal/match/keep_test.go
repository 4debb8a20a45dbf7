package match

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tankwar/maps"
)

func TestAKeptMapStaysInItsFolderAndReplacesNoOther(t *testing.T) {
	dir := t.TempDir()
	names := []string{"../../up", `C:\Windows\x`, "con", "", "..", "要塞", "same", "Same!"}
	for i, name := range names {
		m := maps.New(9, 9)
		m.Name, m.Cells[i], m.Cells[80] = name, maps.Brick, maps.FirstDecor-maps.Cell(i%2)
		for range 2 { // keeping it again adds no file
			path, err := saveMap(dir, m)
			if err != nil || filepath.Dir(path) != dir {
				t.Fatalf("%q went to %s (%v)", name, path, err)
			}
			if got, err := maps.Load(path); err != nil || !slices.Equal(got.Cells, m.Cells) {
				t.Errorf("%q did not survive (%v)", name, err)
			}
		}
	}
	if files, _ := os.ReadDir(dir); len(files) != len(names) {
		t.Errorf("%d files for %d maps", len(files), len(names))
	}
}
