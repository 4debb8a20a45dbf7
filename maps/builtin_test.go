package maps

import (
	"hash/crc32"
	"slices"
	"strings"
	"testing"
)

// firstMaps are the oldest. Scripts and seeds rely on their cells.
var firstMaps = strings.Fields("atoll citadels crossfire divide floodgates harbour metropolis orchard outpost pit ravine rink stadium trenches")

func TestTheFirstMapsKeepTheirCells(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, name := range firstMaps {
		m, _ := Builtin(name)
		sum.Write(encoded(t, m, Sized))
	}
	if got := sum.Sum32(); got != 0x6f15e794 {
		t.Errorf("the sum is %#x", got)
	}
}

func TestNoStartIsInAFoesLineOfFire(t *testing.T) {
	for _, name := range Builtins() {
		m, _ := Builtin(name)
		if m.Suits(Coop) || slices.Contains(firstMaps, name) {
			continue
		}
		for p, c := range m.All() {
			isFoe := func(q Point) bool { return m.At(q).IsStart() && (m.Suits(Arena) || m.At(q)%2 != c%2) }
			if c.IsStart() && m.inLine(p, Cell.StopsShots, isFoe) {
				t.Errorf("%s: the start at %v is", name, p)
			}
		}
	}
}

func TestEveryBiomeHasArenasAndBases(t *testing.T) {
	for _, biome := range Biomes() {
		for _, purpose := range []Purpose{Arena, Siege} {
			if !slices.ContainsFunc(Builtins(), func(name string) bool {
				m, _ := Builtin(name)
				return m.Biome == biome && m.Suits(purpose)
			}) {
				t.Errorf("%v has no map for purpose %d", biome, purpose)
			}
		}
	}
}
