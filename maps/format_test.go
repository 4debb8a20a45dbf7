package maps

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	encoding "golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

// drawn returns the map whose rows are the words of s.
func drawn(t testing.TB, s string) *Map {
	t.Helper()
	m, err := Decode([]byte(strings.Join(strings.Fields(s), "\n")), Text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func encoded(t rapid.TB, m *Map, f Format) []byte {
	t.Helper()
	data, err := Encode(m, f)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func readAs(name string, data []byte) (*Map, Format, error) {
	return read(fstest.MapFS{name: {Data: data}}, name)
}

// anyMap makes small maps of the given cells.
func anyMap(cells *rapid.Generator[Cell]) *rapid.Generator[*Map] {
	return rapid.Custom(func(t *rapid.T) *Map {
		side := rapid.OneOf(rapid.IntRange(MinSide, 12), rapid.Just(StandardSide))
		m := New(side.Draw(t, "width"), side.Draw(t, "height"))
		m.Cells = rapid.SliceOfN(cells, len(m.Cells), len(m.Cells)).Draw(t, "cells")
		return m
	})
}

// The golden files are what users have on disk. They never change.
func TestGoldenFiles(t *testing.T) {
	text := New(6, 5)
	text.Name, text.Notes = "Golden 金", []string{"author: Tank War", "; every character"}
	copy(text.Cells, []Cell{1, 2, 3, 4, 5, 6, 7, 8, 201, 202, 203, 204, 205, 206, 207, 208, 211})
	classic, sized := New(21, 21), New(51, 5)
	for i := range 255 {
		classic.Cells[i], sized.Cells[i] = Cell(i+1), Cell(i+1)
	}
	for file, want := range map[string]struct {
		m *Map
		f Format
	}{"text.txt": {text, Text}, "classic.map": {classic, Classic}, "sized.map": {sized, Sized}} {
		path := filepath.Join("testdata", file)
		m, format, err := ReadFile(path)
		if err != nil || format != want.f || !reflect.DeepEqual(m, want.m) {
			t.Errorf("%s reads as %v in format %d, %v", file, m, format, err)
		}
		if data, _ := os.ReadFile(path); !bytes.Equal(data, encoded(t, want.m, want.f)) {
			t.Errorf("%s is no longer written the same way", file)
		}
	}
}

func TestEveryFormatKeepsAllButItsLosses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMap(rapid.Map(rapid.ByteMin(1), func(b byte) Cell { return Cell(b) })).Draw(t, "map")
		m.Name = CleanName(rapid.String().Draw(t, "name"))
		m.Name = strings.ReplaceAll(m.Name, "\uFFFD", "?")
		for _, name := range []string{"a.txt", "a.map"} {
			format, _ := FormatFor(m, name)
			back, detected, err := readAs(name, encoded(t, m, format))
			if err != nil || detected != format || back.Width != m.Width || back.Height != m.Height {
				t.Fatalf("%s in format %d reads as %v in format %d, %v", name, format, back, detected, err)
			}
			lost := Loss{Name: back.Name != m.Name}
			for p, c := range m.All() {
				if back.At(p) != c {
					lost.Cells++
				}
			}
			if want := Losses(m, format); lost != want {
				t.Fatalf("%s lost %+v, but Losses says %+v", name, lost, want)
			}
		}
	})
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	const clean = "name: Café\nX...X\n.#@%.\n.~*-.\n.....\n1.E.2\n"
	want, _, _ := readAs("clean.txt", []byte(clean))
	utf16 := func(order encoding.Endianness) string {
		s, _ := encoding.UTF16(order, encoding.UseBOM).NewEncoder().String(clean)
		return s
	}
	for how, text := range map[string]string{
		"BOM":              "\uFEFF" + clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16 LE":        utf16(encoding.LittleEndian),
		"UTF-16 BE":        utf16(encoding.BigEndian),
		"stray spaces":     strings.NewReplacer("\n", " \t\u00a0\n  ", ":", " :  ").Replace(clean),
		"blank lines":      "\n" + strings.ReplaceAll(clean, "\n", "\n\n"),
		"letter case":      strings.NewReplacer("X", "x", "E", "e", "name", "NAME").Replace(clean),
		"no final newline": strings.TrimSpace(clean),
	} {
		for _, name := range []string{"a.txt", "a", "a.map"} {
			if got, _, err := readAs(name, []byte(text)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s, as %s: got %v, %v", how, name, got, err)
			}
		}
	}
}

func TestNotesSurviveSaving(t *testing.T) {
	m, _, err := readAs("a", []byte("; first\nname: A ; second\nAuthor: B; C\n"+strings.Repeat(".....\n", 4)+"..... ; third"))
	want := []string{"; first", "; second", "Author: B; C", "; third"}
	if err != nil || m.Name != "A" || !slices.Equal(m.Notes, want) {
		t.Fatalf("got %+v, %v", m, err)
	}
	m.Notes = append(m.Notes, "#####", "name: other", "two\nlines")
	back, err := Decode(encoded(t, m, Text), Text)
	if want = append(want, "; #####", "; name: other", "; two lines"); err != nil || !slices.Equal(back.Notes, want) {
		t.Errorf("got %+v, %v", back, err)
	}
}

func TestFormatsThatLookAlike(t *testing.T) {
	filled := func(width, height int, c Cell) *Map {
		return &Map{Width: width, Height: height, Cells: slices.Repeat([]Cell{c}, width*height)}
	}
	for _, test := range []struct {
		why, file string
		m         *Map
		format    Format
	}{
		{"text of 441 bytes", "a.map", New(20, 21), Text},
		{"codes that spell text", "a.map", filled(21, 21, '.'), Classic},
		{"a size that spells text", "a.map", filled(46, 46, '#'), Sized},
		{"a size that is a UTF-16 mark", "a", New(255, 254), Sized},
		{"the other UTF-16 mark", "a", New(254, 255), Sized},
		{"binary under a text name", "a.txt", New(21, 21), Classic},
		{"the standard size, sized", "a.map", New(21, 21), Sized},
	} {
		m, format, err := readAs(test.file, encoded(t, test.m, test.format))
		if err != nil || format != test.format || !reflect.DeepEqual(m, test.m) {
			t.Errorf("%s: read as format %d, %v", test.why, format, err)
		}
	}
	if m, _, err := readAs("a.map", make([]byte, classicLength)); err != nil || !reflect.DeepEqual(m, New(21, 21)) {
		t.Errorf("code 0 does not read as ground: %v", err)
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	rows := strings.Repeat(".....\n", 5)
	classic, sized := string(encoded(t, New(21, 21), Classic)), string(encoded(t, New(9, 7), Sized))
	for _, test := range []struct{ data, want string }{
		{"", "empty"},
		{"\uFEFF \n; nothing\n", "no rows"},
		{"name: A\n\n" + rows + "...\n", "line 8, column 4: this row's length is 3"},
		{"......\n" + rows, "line 1, column 6: this row's length is 6"},
		{rows + "  ..é..\n", `line 6, column 5: unknown character 'é'`},
		{rows + ".. ..\n", `line 6, column 3: unknown character ' '`},
		{rows + ".\x00...\n", `line 6, column 2: unknown character '\x00'`},
		{"Dear diary,\n", "line 1, column 1: unknown character 'D'"},
		{"name: A\nname: B\n" + rows, "line 2, column 1: the map has a name already"},
		{"name: Caf\xe9\n" + rows, "not in UTF-8"},
		{"name: " + strings.Repeat("a", 49) + "\n" + rows, "longer than 48"},
		{".....\n", "5×1"},
		{strings.Repeat(".", 256), "line 1, column 256"},
		{strings.Repeat(".....\n", 256), "at most 255 rows"},
		{strings.Repeat(".", maxFileSize+1), "too large"},
		{classic[:440], "cut short"},
		{classic + "\x01", "too long"},
		{sized[:20], "cut short or not a map: it has 20 bytes, and the 9×7 map"},
		{sized + "\x01", "too long"},
		{"\x01", "cut short"},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a map"},
	} {
		_, _, err := readAs("bad.map", []byte(test.data))
		if err == nil || !strings.HasPrefix(err.Error(), "bad.map: ") || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.20q: got %v, want %q", test.data, err, test.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range []string{"text.txt", "classic.map", "sized.map"} {
		data, _ := os.ReadFile(filepath.Join("testdata", file))
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, format := range []Format{Text, Classic, Sized, detect(data, "a.map")} {
			m, err := Decode(data, format)
			if err != nil {
				continue
			}
			if back, err := Decode(encoded(t, m, format), format); err != nil || !reflect.DeepEqual(back, m) {
				t.Fatalf("format %d: %+v came back as %+v, %v", format, m, back, err)
			}
			if _, err := m.SpreadStarts(2); err != nil && m.Check().Playable() {
				t.Fatalf("playable, but %v", err)
			}
		}
	})
}
