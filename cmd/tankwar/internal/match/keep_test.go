package match

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"

	"tankwar/cmd/tankwar/internal/playtest"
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

func TestOnlyAMapThatThePlayerLacksIsOffered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := playtest.NewApp(t, "en")
		k := keeper{app: a}
		offered := func(m *maps.Map) bool {
			k.mayKeep(m)
			synctest.Wait()
			a.Step()
			return k.mayKeep(m)
		}
		m := maps.New(9, 9)
		if !offered(m) {
			t.Fatal("a new map is not offered")
		}
		k.keep(m)
		renamed, other := m.Clone(), m.Clone()
		renamed.Name, other.Cells[0] = "Renamed", maps.Brick
		if offered(m) || offered(renamed) || !offered(other) {
			t.Errorf("offered: the kept map %v, under another name %v, another map %v", offered(m), offered(renamed), offered(other))
		}
	})
}
