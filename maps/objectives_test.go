package maps

import (
	"slices"
	"testing"
)

func TestMarksPlaceTheFlagsAndTheHills(t *testing.T) {
	m := drawn(t, "2..H..1 4F.H..3 6..H..5 8..H.F7 ...H...")
	if stands, err := m.FlagStands(); err != nil || stands != [2]Point{{5, 3}, {1, 1}} {
		t.Errorf("stands: %v, %v", stands, err)
	}
	if sites, err := m.HillSites(); err != nil || !slices.Equal(sites, []Point{{3, 2}, {3, 1}, {3, 3}, {3, 0}, {3, 4}}) {
		t.Errorf("hills: %v, %v", sites, err)
	}
}

func TestFlagsAndHillsOnASymmetricMapFavourNoTeam(t *testing.T) {
	var all []*Map
	for _, name := range Builtins() {
		if m, _ := Builtin(name); m.Suits(Arena) {
			all = append(all, m)
		}
	}
	for seed := range uint64(60) {
		m, _ := Generate(Recipe{Seed: seed, Width: 11 + int(seed%13), Height: 11 + int(seed%8), Purpose: Arena, Lively: seed%4 == 0})
		all = append(all, m)
	}
	for _, m := range all {
		swap := halfTurn
		if m.Name == "Stadium" { // Its first eight starts face each other from left to right.
			swap = flip{leftRight: true}
		}
		stands, _ := m.FlagStands()
		if stands[0] == stands[1] || swap.point(m, stands[0]) != stands[1] || !m.At(stands[0]).isFirm() {
			t.Errorf("%s: the flags stand at %v", m.Name, stands)
		}
		sites, _ := m.HillSites()
		for _, p := range sites {
			if len(sites) < 2 || !slices.Contains(sites, swap.point(m, p)) || !m.At(p).isFirm() {
				t.Errorf("%s: the hills are at %v", m.Name, sites)
			}
		}
	}
}

func TestChosenPlacesKeepOffTheObjects(t *testing.T) {
	m := drawn(t, ".O..>.<.. ......... T...O...T ......... .<..V..O.")
	coop, _ := m.Starts(4)
	versus, _ := m.SpreadStarts(10)
	entries, _ := m.Entries()
	places := slices.Concat(coop, versus, entries)
	if len(places) != 17 {
		t.Fatalf("got %d places", len(places))
	}
	for _, p := range places {
		if m.At(p) != Ground || m.inBlast(p) || m.fedByBelt(p) {
			t.Errorf("a tank appears at %v", p)
		}
	}
}

func TestBeltsCountInAMapsSymmetry(t *testing.T) {
	for rows, want := range map[string]bool{
		"1>... ..... ..... ..... ...<2": true,
		"1>... ..... ..... ..... ...>2": false,
		"1O... ..... ..... ..... ....2": false,
	} {
		if _, got := drawn(t, rows).survey().symmetry([]Point{{0, 0}}, []Point{{4, 4}})(Point{}); got != want {
			t.Errorf("%s: symmetric is %v", rows, got)
		}
	}
}
