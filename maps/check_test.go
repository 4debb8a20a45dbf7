package maps

import (
	"slices"
	"testing"
)

func TestCheck(t *testing.T) {
	for _, test := range []struct {
		why, rows string
		want      Problems
	}{
		{"bare ground", "..... ..... ..... ..... .....", nil},
		{"brick can be shot away", "1#... ##... ..... ...## ...#X", nil},
		{"no ground", "##### ##### ##### ##### #####", Problems{{NoRoom, Point{2, 2}}}},
		{"just room for a duel", "@@@@@ @1.2@ @@@@@ @@@@@ @@@@@", nil},
		{"no ground for enemies", "@@@@@ @12E@ @@@@@ @@@@@ @@@@@", Problems{{NoRoom, Point{2, 2}}}},
		{"the only start in steel", "1@... @.... ..... ..... .....", Problems{{WalledInStart, Point{0, 0}}}},
		{"one start across water", "1.~.3 ..~.. ..~.. ..~.. 2.~..", Problems{{WalledInStart, Point{4, 0}}}},
		{"an entry in a thicket", "X*... *.... ..... ..... 1...X", Problems{{CutOffEntry, Point{0, 0}}}},
		{"two of a number", "1...1 ..... ..... ..... .....", Problems{{RepeatedStart, Point{4, 0}}}},
		{"a base in steel", "X.... ..... ..... ..@.. 1@E@.", Problems{{SealedBase, Point{2, 4}}}},
		{"a base across water from an entry", "..X.. ..~.. ..... ..... 1.E..", Problems{{ExposedBase, Point{2, 4}}}},
		{"a base in a foe's sights", "E1E.2 ..... ..... ..... .....", Problems{{ExposedBase, Point{2, 0}}, {OneSidedBases, Point{0, 0}}}},
		{"a chosen entry that cannot but see the base", "@@.@@ @@.@@ @@.@@ @@.@@ @1E@@", Problems{{WalledInStart, Point{1, 4}}, {ExposedBase, Point{2, 4}}}},
		{"a chosen start that cannot but see the base", "@@@@@@@@@@@@ @@@@@@@@@@@@ E1.........E @@@@@@@@@@@@ @@@@@@@@@@@@", Problems{{ExposedBase, Point{0, 2}}, {ExposedBase, Point{11, 2}}}},
		{"a way by teleporter", "1.~.2 T.~.T ..~.. ..~.. ..~..", nil},
		{"three teleporters", "1...2 T.T.T ..... ..... .....", Problems{{OddTeleporter, Point{2, 1}}}},
		{"a teleporter into a cell", "1...2 T.... ..... ....@ ...@T", Problems{{WalledInTeleporter, Point{4, 4}}}},
		{"a start by a barrel", "1...2 .O... ..... ..... ....O", Problems{{InBlast, Point{0, 0}}}},
		{"an entry at the end of a belt", "X<... ..... ..... ..... 1>>..", Problems{{FedByBelt, Point{0, 0}}}},
		{"a hill on an island", "1...2 ..... ..... ....~ ...~H", Problems{{CutOffObjective, Point{4, 4}}}},
		{"a flag for one team", "1F..2 3...4 5...6 7...8 .....", Problems{{UnevenFlags, Point{1, 0}}}},
		{"a flag each", "1F.F2 3...4 5...6 7...8 .....", nil},
		{"a base each", "E#... #1... ..... ...2# ...#E", nil},
	} {
		got := drawn(t, test.rows).Check()
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.why, got, test.want)
		}
	}
}

func TestCheckForSaysWhenThereIsNoBaseToDefend(t *testing.T) {
	bare, held := drawn(t, "X.... ..... ..... ..... 1...."), drawn(t, "X.... ..... ..... ..... 1.E..")
	if got := bare.CheckFor(Coop); !got.Playable() || !slices.Equal(got, Problems{{NoBase, Point{2, 2}}}) {
		t.Errorf("with no base: %v", got)
	}
	if got := slices.Concat(bare.CheckFor(Arena), held.CheckFor(Coop)); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}

func TestWarningsLeaveAMapPlayable(t *testing.T) {
	m := New(5, 5)
	m.Cells[6], m.Cells[7] = 230, 230
	got := m.Check()
	if !got.Playable() || len(got) != 1 || got[0].String() != "row 2, column 2: this cell's code is reserved and plays as ground" {
		t.Errorf("got %v", got)
	}
}

func BenchmarkCheckLargest(b *testing.B) {
	m, _ := Generate(Recipe{Width: MaxSide, Height: MaxSide, Style: Maze})
	for b.Loop() {
		m.Check()
	}
}

func TestEveryValueHasAName(t *testing.T) {
	for n := range 256 {
		if Fault(n).String() == "" || Style(n).String() == "" || (Problem{Fault: Fault(n)}).String() == "" {
			t.Errorf("%d has no name", n)
		}
	}
}
