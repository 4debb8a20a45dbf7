package maps

import (
	"hash/crc32"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// requireSound checks what every map of ours promises.
func requireSound(t *testing.T, m *Map, purpose Purpose) {
	t.Helper()
	fail := func(why string) {
		t.Helper()
		t.Fatalf("%s:\n%s", why, encoded(t, m, Text))
	}
	if problems := m.Check(); len(problems) > 0 {
		fail(problems[0].String())
	}
	for _, p := range []Purpose{Coop, Arena, Siege} {
		if m.Suits(p) != (p == purpose) {
			fail("it suits the wrong purpose")
		}
	}
	starts := MaxStarts
	if purpose == Coop {
		starts = 4
	}
	for i := range starts {
		if !slices.Contains(m.Cells, FirstStart+Cell(i)) {
			fail("a start is missing")
		}
	}
	for i, c := range m.Cells {
		if c.IsStart() {
			c = FirstStart + ((c - FirstStart) ^ 1)
		}
		if purpose != Coop && m.Cells[len(m.Cells)-1-i] != halfTurn.cell(c) {
			fail("the teams' sides differ")
		}
	}
}

func TestAThousandGeneratedMapsAreSound(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(1080) {
		// Most are small, where a style has the least room to go right.
		longest := []int{9, 14, 24, 40, 40}[seed%5]
		if seed%25 == 0 {
			longest = MaxSide
		}
		r := Recipe{
			Seed: seed, Style: Styles()[seed%6], Purpose: Purpose(seed / 6 % 3), Lively: seed/18%2 == 1,
			Width: MinSide + rng.IntN(longest-MinSide+1), Height: MinSide + rng.IntN(longest-MinSide+1),
		}
		m, err := Generate(r)
		if err != nil || m.Width != r.Width || m.Height != r.Height {
			t.Fatalf("%+v: %v", r, err)
		}
		requireSound(t, m, r.Purpose)
	}
}

func TestGenerateAtTheLimits(t *testing.T) {
	for i, style := range Styles() {
		for j, size := range []Point{{5, 5}, {5, 255}, {255, 5}, {255, 255}} {
			purpose := Purpose((i + j) % 3)
			m, err := Generate(Recipe{Width: size.X, Height: size.Y, Style: style, Purpose: purpose, Lively: i%2 == 0})
			if err != nil {
				t.Fatal(err)
			}
			requireSound(t, m, purpose)
		}
	}
	for _, r := range []Recipe{{Width: 4}, {Height: 256}, {Width: -1}, {Style: 99}, {Purpose: 3}} {
		if _, err := Generate(r); err == nil {
			t.Errorf("%+v is accepted", r)
		}
	}
}

func TestTheSeedDecidesTheMap(t *testing.T) {
	for _, style := range Styles() {
		seen := map[string]bool{}
		for seed := range uint64(20) {
			a, _ := Generate(Recipe{Seed: seed, Style: style})
			b, _ := Generate(Recipe{Seed: seed, Style: style})
			if !reflect.DeepEqual(a, b) {
				t.Fatalf("%s differs from itself", a.Name)
			}
			seen[string(encoded(t, a, Classic))] = true
		}
		if len(seen) < 12 {
			t.Errorf("20 seeds give only %d different %s maps", len(seen), style)
		}
	}
}

func TestBuiltinsAreSound(t *testing.T) {
	var count [3]int
	for _, name := range Builtins() {
		m, ok := Builtin(name)
		if !ok {
			t.Fatalf("%s does not load", name)
		}
		purpose := Purpose(slices.IndexFunc([]Purpose{Coop, Arena, Siege}, m.Suits))
		requireSound(t, m, purpose)
		count[purpose]++
	}
	if slices.Min(count[:]) < 2 {
		t.Errorf("maps for each purpose: %v, want a choice for all", count)
	}
}

// The sum is that of the first release's maps.
func TestASeedGivesTheMapThatItAlwaysHas(t *testing.T) {
	sum := crc32.NewIEEE()
	for seed := range uint64(90) {
		m, _ := Generate(Recipe{Seed: seed, Width: 9 + int(seed%30), Purpose: Purpose(seed / 6 % 3)})
		sum.Write(encoded(t, m, Text))
	}
	if got := sum.Sum32(); got != 0xcd49c74 {
		t.Errorf("the sum is %#x", got)
	}
}

func TestARandomMapIsRerolledAsItsOwnKind(t *testing.T) {
	hasObjects := func(m *Map) bool { return slices.Max(m.Cells) >= Barrel }
	for seed := range uint64(180) {
		r := Recipe{Seed: seed, Purpose: Purpose(seed / 6 % 3), Lively: seed < 150}
		m, _ := Generate(r)
		if m.Reroll(1) != m {
			t.Fatal("a map that was not chosen at random is replaced")
		}
		m.Random = true
		next := m.Reroll(seed)
		if !next.Random || slices.Equal(next.Cells, m.Cells) || hasObjects(m) != r.Lively || hasObjects(next) != r.Lively {
			t.Fatalf("%+v is followed by\n%s", r, encoded(t, next, Text))
		}
		requireSound(t, next, r.Purpose)
	}
}
