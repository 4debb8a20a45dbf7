package maps

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestStartsAndEntries(t *testing.T) {
	for _, test := range []struct {
		why, rows string
		place     func(*Map) ([]Point, error)
		want      []Point
	}{
		{"marks go by number, and a spare one fills a gap", "3...1 ..... ..... ..... ....7",
			func(m *Map) ([]Point, error) { return m.Starts(3) }, []Point{{4, 0}, {4, 4}, {0, 0}}},
		{"players begin beside the base, not in its nest", "....... ....... ....... ....... .#####. .#.E.#.",
			func(m *Map) ([]Point, error) { return m.Starts(2) }, []Point{{3, 3}, {0, 5}}},
		{"foes begin far apart", "..... ..... ..... ..... .....",
			func(m *Map) ([]Point, error) { return m.SpreadStarts(2) }, []Point{{0, 4}, {4, 0}}},
		{"teams begin at their own base", "E1... ..... ..... ..... ....E",
			func(m *Map) ([]Point, error) { return m.SpreadStarts(3) }, []Point{{1, 0}, {4, 2}, {0, 2}}},
		{"enemies come from the far edge", "..1.. ..... ..... ..... .....", (*Map).Entries, []Point{{0, 4}, {2, 4}, {4, 4}}},
		{"enemies never come in on an island", "..... ~~~~~ ..... ..... ..1..", (*Map).Entries, []Point{{0, 2}, {2, 2}}},
	} {
		if got, err := test.place(drawn(t, test.rows)); err != nil || !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, %v; want %v", test.why, got, err, test.want)
		}
	}
}

func TestChosenEntriesKeepAwayFromTheBaseAndOutOfItsLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := New(rapid.IntRange(13, 40).Draw(t, "width"), rapid.IntRange(13, 40).Draw(t, "height"))
		anywhere := rapid.IntRange(0, len(m.Cells)-1)
		m.Cells[anywhere.Draw(t, "start")] = FirstStart
		base := m.point(anywhere.Draw(t, "base"))
		m.Set(base, Base)
		entries, err := m.Entries()
		if len(entries) != 3 || len(m.Check()) > 0 {
			t.Fatalf("got %v, %v and %v", entries, err, m.Check())
		}
		for _, p := range entries {
			if p.X == base.X || p.Y == base.Y || p.steps(base) < m.clearance() {
				t.Fatalf("enemies come in at %v, and the base is at %v", p, base)
			}
		}
	})
}

func TestSixteenStartsAreFairOnEveryBuiltInVersusMap(t *testing.T) {
	for _, name := range Builtins() {
		m, _ := Builtin(name)
		if m.Suits(Coop) {
			continue
		}
		eight, _ := m.SpreadStarts(MaxStarts)
		starts, err := m.SpreadStarts(2 * MaxStarts)
		if err != nil || !slices.Equal(starts[:MaxStarts], eight) {
			t.Fatalf("%s: got %v, %v; the first eight were %v", name, starts, err, eight)
		}
		for seat, p := range starts {
			if image := slices.Index(starts, Point{m.Width - 1 - p.X, m.Height - 1 - p.Y}); image < 0 || image%2 == seat%2 {
				t.Errorf("%s: no foe starts opposite start %d", name, seat+1)
			}
			if seat >= MaxStarts && (crowding(p, starts[:seat]) > 0 || !m.At(p).IsStart() && owner(p, eight) != seat%2) {
				t.Errorf("%s: start %d, at %v, is crowded or on the foes' side", name, seat+1, p)
			}
			if m.At(starts[MaxStarts]).IsStart() && m.inLine(p, Cell.StopsShots, func(q Point) bool { return slices.Contains(starts, q) }) {
				t.Errorf("%s: start %d is in the fire of another", name, seat+1)
			}
		}
		for _, base := range m.Bases() {
			if owner(base, starts) != owner(base, eight) {
				t.Errorf("%s: the base at %v changes hands", name, base)
			}
		}
	}
}

func TestSecondMarksAreForThePlayersAfterTheEighth(t *testing.T) {
	m := drawn(t, "1.2.3.4 ....... 5.6.7.8 ....... 2.....1")
	if starts, err := m.SpreadStarts(11); err != nil || starts[8] != (Point{6, 4}) || starts[9] != (Point{0, 4}) || len(m.Check()) > 0 {
		t.Errorf("got %v, %v and %v", starts, err, m.Check())
	}
	m.Set(Point{3, 4}, FirstStart)
	if got := m.Check(); !slices.Equal(got, Problems{{RepeatedStart, Point{6, 4}}}) {
		t.Errorf("a third mark gives %v", got)
	}
}

func TestNoRoomIsAnError(t *testing.T) {
	m := drawn(t, "@@@@@ @@@@@ @...@ @@@@@ ~~~~.")
	if _, err := m.Starts(4); err == nil {
		t.Error("four players fit on three connected cells")
	}
	if _, err := drawn(t, "##### ##### ##### ##### #####").Entries(); err == nil {
		t.Error("enemies come in on solid brick")
	}
}

func TestPlayableMapsPlaceEveryoneOnConnectedGround(t *testing.T) {
	cells := slices.Concat(slices.Repeat([]Cell{Ground, Ground, Ground, Brick, Steel, Water, Grass}, 12), []Cell{Base, Entry, 201, 202, 205})
	rapid.Check(t, func(t *rapid.T) {
		m, n := anyMap(rapid.SampledFrom(cells)).Draw(t, "map"), rapid.IntRange(1, 2*MaxStarts).Draw(t, "players")
		playable := m.Check().Playable()
		for _, place := range []func(int) ([]Point, error){m.Starts, m.SpreadStarts} {
			starts, err := place(n)
			if err != nil {
				if playable && n <= 2 {
					t.Fatalf("playable, but %v", err)
				}
				continue
			}
			entries, _ := m.Entries()
			distance := m.distances(Cell.isPassable, starts[0])
			for i, p := range slices.Concat(starts, entries) {
				if m.At(p).StopsTanks() || playable && distance[m.index(p)] == unreached || i < n && slices.Index(starts, p) != i {
					t.Fatalf("%v is no place to begin; starts %v, entries %v", p, starts, entries)
				}
			}
		}
	})
}
