package replay

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tankwar/game"
)

// add records a replay of so many ticks. All start in the same second.
func add(t *testing.T, s Store, ticks int) {
	t.Helper()
	m, header := newMatch(t, twoSeats(game.Classic))
	w, err := s.Create(header)
	if err != nil {
		t.Fatal(err)
	}
	for range ticks {
		m.Step()
		w.Record(m.World.View(), m.World.Terrain(), nil)
	}
	if err := w.Close(nil); err != nil {
		t.Fatal(err)
	}
}

func list(t *testing.T, s Store) (entries []Entry, names []string) {
	t.Helper()
	entries, err := s.List()
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range entries {
		name, _ := filepath.Rel(s.Dir, e.Path)
		names = append(names, filepath.ToSlash(name))
	}
	slices.Sort(names)
	return entries, names
}

func TestStoreDeletesTheOldestButNeverOneThatIsKept(t *testing.T) {
	const name = "2026-01-02_15-04-05_classic"
	s := Store{Dir: filepath.Join(t.TempDir(), "new")}
	for range 4 {
		add(t, s, 10)
	}
	entries, _ := list(t, s)
	for i, e := range entries { // whatever the file system's clock can tell apart
		if err := os.Chtimes(e.Path, time.Time{}, time.Now().Add(-time.Duration(i+1)*time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	if e, err := s.Keep(entries[3], true); err != nil || !e.Kept {
		t.Fatal(e, err)
	}
	if err := os.Rename(entries[2].Path, filepath.Join(s.Dir, "the final.twr")); err != nil {
		t.Fatal(err)
	}
	s.MaxBytes = 2 * entries[0].Size
	add(t, s, 10)
	want := []string{name + ".twr", name + "_4.twr", "kept/" + name + ".twr", "the final.twr"}
	if _, got := list(t, s); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestKeepingOverwritesNothing(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	for _, keep := range []bool{true, true, false} {
		add(t, s, 10)
		entries, _ := list(t, s)
		e := entries[slices.IndexFunc(entries, func(e Entry) bool { return e.Kept != keep })]
		if e, err := s.Keep(e, keep); err != nil || e.Kept != keep {
			t.Fatal(e, err)
		}
	}
	if _, names := list(t, s); len(names) != 3 {
		t.Errorf("got %q", names)
	}
}

func TestStoreKeepsTheLatestWhateverItsSizeButNoEmptyOne(t *testing.T) {
	s := Store{Dir: t.TempDir(), MaxBytes: 1}
	add(t, s, 10)
	add(t, s, 0)
	if _, names := list(t, s); len(names) != 1 {
		t.Errorf("got %q", names)
	}
}

func TestAMatchAbandonedEarlyIsNotSaved(t *testing.T) {
	for _, test := range []struct {
		first, last uint32
		outcome     *game.Outcome
		saved       int
	}{
		{1, 599, nil, 0},
		{5000, 5100, nil, 0}, // joined late
		{1, 601, nil, 1},
		{1, 100, &game.Outcome{Result: game.Lost}, 1},
	} {
		s := Store{Dir: t.TempDir(), MinLength: 10 * time.Second}
		m, header := newMatch(t, twoSeats(game.Classic))
		w, err := s.Create(header)
		if err != nil {
			t.Fatal(err)
		}
		v := game.NewView(header.Rules)
		for v.Tick = test.first; v.Tick <= test.last; v.Tick++ {
			w.Record(v, m.World.Terrain(), nil)
		}
		if err := w.Close(test.outcome); err != nil {
			t.Fatal(err)
		}
		if _, names := list(t, s); len(names) != test.saved {
			t.Errorf("%+v: got %q", test, names)
		}
	}
}

func TestOnlyTheStoresOwnNamesMayBeDeleted(t *testing.T) {
	const when = "2026-01-02_15-04-05_"
	kept := map[string]bool{when + "final": true, when + "classic_win": true, when + "classic (1)": true, "best " + when + "raid": true}
	for _, mode := range game.Modes() {
		kept[when+mode.String()], kept[when+mode.String()+"_12"] = false, false
	}
	for name, want := range kept {
		s := Store{Dir: t.TempDir()}
		if err := os.WriteFile(filepath.Join(s.Dir, name+Extension), nil, 0o644); err != nil {
			t.Fatal(err)
		}
		if entries, _ := list(t, s); entries[0].Kept != want {
			t.Errorf("%s: kept is %v", name, !want)
		}
	}
}

func TestAKeptReplayCanAlwaysBeReleased(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	for _, keep := range []bool{true, true, false} { // The second two take the names that the first two left.
		if keep {
			add(t, s, 1)
			add(t, s, 1)
		}
		entries, _ := list(t, s)
		for _, e := range entries {
			if e, err := s.Keep(e, keep); err != nil || e.Kept != keep {
				t.Fatal(e, err)
			}
		}
	}
}
