package draft

import (
	"image"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tankwar/maps"
)

func drawn(t *testing.T, rows string) *maps.Map {
	t.Helper()
	m, err := maps.Decode([]byte(strings.ReplaceAll(rows, " ", "\n")), maps.Text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func rowsOf(m *maps.Map) string {
	text, _ := maps.Encode(m, maps.Text)
	return strings.Join(strings.Fields(string(text)), " ")
}

// drag makes a stroke through the cells whose columns and rows are given in turn.
func drag(d *Draft, b Brush, xy ...int) {
	d.Begin(b, maps.Point{X: xy[0], Y: xy[1]})
	for i := 2; i < len(xy); i += 2 {
		d.Drag(maps.Point{X: xy[i], Y: xy[i+1]})
	}
	d.End()
}

func TestTools(t *testing.T) {
	const empty = "..... ..... ..... ..... ....."
	for _, test := range []struct {
		why, before string
		brush       Brush
		path        []int
		after       string
	}{
		{"a quick pencil leaves no gaps", empty, Brush{Pencil, maps.Brick, None}, []int{0, 0, 4, 0, 4, 2}, "##### ....# ....# ..... ....."},
		{"a line keeps only where it ends", empty, Brush{Line, maps.Steel, None}, []int{0, 0, 4, 0, 3, 3}, "@.... .@... ..@.. ...@. ....."},
		{"a rectangle, drawn backwards", empty, Brush{Rectangle, maps.Brick, None}, []int{3, 3, 0, 1}, "..... ####. #..#. ####. ....."},
		{"a block dragged off the map", empty, Brush{Block, maps.Water, None}, []int{3, 3, 9, 9}, "..... ..... ..... ...~~ ...~~"},
		{"fill does not leak at a corner", "..#.. .#... #.... ..... .....", Brush{Fill, maps.Ice, None}, []int{0, 0}, "--#.. -#... #.... ..... ....."},
		{"the eraser", "##### ..... ..... ..... .....", Brush{Eraser, maps.Steel, None}, []int{1, 0, 2, 0}, "#..## ..... ..... ..... ....."},
		{"the picker draws nothing", empty, Brush{Picker, maps.Steel, None}, []int{1, 0, 2, 0}, empty},
		{"a stroke cannot begin off the map", empty, Brush{Pencil, maps.Steel, None}, []int{-1, 0, 2, 0}, empty},
		{"mirror", empty, Brush{Pencil, maps.Brick, Mirror}, []int{1, 0}, ".#.#. ..... ..... ..... ....."},
		{"flip", empty, Brush{Pencil, maps.Brick, Flip}, []int{1, 0}, ".#... ..... ..... ..... .#..."},
		{"half turn", empty, Brush{Pencil, maps.Brick, HalfTurn}, []int{1, 0}, ".#... ..... ..... ..... ...#."},
		{"four ways", empty, Brush{Pencil, maps.Entry, FourWay}, []int{1, 0}, ".X.X. ..... ..... ..... .X.X."},
		{"a start moves, whatever the tool", "1.... .###. ..... ..... .....", Brush{Block, maps.FirstStart, None}, []int{1, 1, 2, 1, 4, 4}, "..... .###. ..... ..... ....1"},
		{"a start's images are two teams", empty, Brush{Pencil, maps.FirstStart + 4, FourWay}, []int{0, 4}, "8...6 ..... ..... ..... 5...7"},
		{"a start on the axis has no twin", "2.... ..... ..... ..... .....", Brush{Pencil, maps.FirstStart, Mirror}, []int{2, 2}, "2.... ..... ..1.. ..... ....."},
	} {
		d := New(drawn(t, test.before))
		drag(d, test.brush, test.path...)
		if got := rowsOf(d.Map()); got != test.after || d.CanUndo() != (test.after != test.before) {
			t.Errorf("%s: got %s (a step: %v), want %s", test.why, got, d.CanUndo(), test.after)
		}
	}
}

func TestResized(t *testing.T) {
	m := drawn(t, "1...2 ..... ..#.. ..... 3.E.4")
	if got, want := rowsOf(Resized(m, 7, 6, 7)), "....... .1...2. ....... ...#... ....... .3.E.4."; got != want {
		t.Errorf("grown about the middle of the bottom: %s", got)
	}
	if back := Resized(Resized(m, 8, 10, 4), 5, 5, 4); !reflect.DeepEqual(back, m) {
		t.Errorf("grown and shrunk about the middle: %s", rowsOf(back))
	}
}

// The history is checked against a list of whole copies of the map.
func TestUndoAndRedoRetraceEveryStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := New(maps.New(6, 5))
		states, at, saved := []*maps.Map{d.Map().Clone()}, 0, 0
		edit := func(do func(*rapid.T)) func(*rapid.T) {
			return func(t *rapid.T) {
				if do(t); !reflect.DeepEqual(d.Map(), states[at]) {
					if saved > at {
						saved = -1
					}
					states, at = append(states[:at+1], d.Map().Clone()), at+1
				}
			}
		}
		brush := func(t *rapid.T) Brush {
			return Brush{
				Tool(rapid.IntRange(0, NumTools-1).Draw(t, "tool")),
				rapid.SampledFrom([]maps.Cell{maps.Ground, maps.Brick, 77, maps.FirstStart, maps.LastStart}).Draw(t, "cell"),
				Symmetry(rapid.IntRange(0, NumSymmetries-1).Draw(t, "symmetry")),
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"draw":   edit(func(t *rapid.T) { drag(d, brush(t), rapid.SliceOfN(rapid.IntRange(-1, 8), 6, 6).Draw(t, "path")...) }),
			"rename": edit(func(t *rapid.T) { d.Rename(rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "name")) }),
			"resize": edit(func(t *rapid.T) {
				d.SetGrid(Resized(d.Map(), rapid.IntRange(5, 7).Draw(t, "width"), rapid.IntRange(5, 7).Draw(t, "height"), 4))
			}),
			"cancel": func(t *rapid.T) { d.Begin(brush(t), maps.Point{X: 1, Y: 2}); d.Cancel() },
			"undo":   func(*rapid.T) { d.Undo(); at = max(at-1, 0) },
			"redo":   func(*rapid.T) { d.Redo(); at = min(at+1, len(states)-1) },
			"save":   func(*rapid.T) { d.MarkSaved(d.Version()); saved = at },
			"": func(t *rapid.T) {
				if !reflect.DeepEqual(d.Map(), states[at]) || d.Unsaved() != (at != saved) || d.CanUndo() != (at > 0) || d.CanRedo() != (at < len(states)-1) {
					t.Fatalf("at step %d of %d, saved at %d: %s, unsaved %v", at, len(states)-1, saved, rowsOf(d.Map()), d.Unsaved())
				}
			},
		})
	})
}

func TestViewportFindsAndRevealsEveryCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(maps.MinSide, maps.MaxSide)
		m := maps.New(side.Draw(t, "width"), side.Draw(t, "height"))
		v := Viewport{Frame: image.Rect(0, 44, 744, 572)}
		if v.Fit(m); !v.Bounds().In(v.Frame) {
			t.Fatalf("the map lies at %v", v.Bounds())
		}
		v.Zoom(rapid.IntRange(-20, 20).Draw(t, "zoom"), image.Pt(100, 100))
		v.Pan(image.Pt(rapid.IntRange(-1e5, 1e5).Draw(t, "x"), rapid.IntRange(-1e5, 1e5).Draw(t, "y")))
		p := maps.Point{X: rapid.IntRange(0, m.Width-1).Draw(t, "column"), Y: rapid.IntRange(0, m.Height-1).Draw(t, "row")}
		v.Reveal(p)
		r := v.Rect(p)
		if !r.In(v.Frame) || v.Cell(r.Min) != p || v.Cell(r.Min.Sub(image.Pt(1, 1))) != (maps.Point{X: p.X - 1, Y: p.Y - 1}) {
			t.Fatalf("cell %v lies at %v", p, r)
		}
	})
}

func TestZoomKeepsTheCellUnderThePointer(t *testing.T) {
	v, pointer := Viewport{Frame: image.Rect(0, 0, 510, 510)}, image.Pt(301, 121)
	v.Fit(maps.New(255, 255))
	want := v.Cell(pointer)
	for range zooms {
		if v.Zoom(1, pointer); v.Cell(pointer) != want {
			t.Fatalf("at %d px a cell the pointer is on %v, not %v", v.CellPx, v.Cell(pointer), want)
		}
	}
}

// A backup that one release leaves must open in the next.
func TestGoldenBackup(t *testing.T) {
	want, wantFile := maps.New(5, 5), File{Path: "maps/fort.map", Format: maps.Sized}
	want.Name, want.Notes, want.Cells[1] = "Fort", []string{"; note"}, 77
	golden, _ := os.ReadFile("testdata/backup.json")
	if got, err := DecodeBackup(golden); err != nil || !reflect.DeepEqual(got, Work{Map: want, File: wantFile}) {
		t.Errorf("read as %+v, %v", got, err)
	}
	if data, err := EncodeBackup(Work{Map: want, File: wantFile}); err != nil || string(data) != string(golden) {
		t.Errorf("written as %s, %v", data, err)
	}
}

func FuzzDecodeBackup(f *testing.F) {
	golden, _ := os.ReadFile("testdata/backup.json")
	f.Add(golden)
	f.Fuzz(func(t *testing.T, data []byte) {
		if work, err := DecodeBackup(data); err == nil {
			if _, err := EncodeBackup(work); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func BenchmarkFillLargest(b *testing.B) {
	d := New(maps.New(maps.MaxSide, maps.MaxSide))
	for b.Loop() {
		drag(d, Brush{Fill, maps.Brick, FourWay}, 0, 0)
		d.Undo()
	}
}
