package script

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func golden(tb testing.TB) string {
	tb.Helper()
	text, err := os.ReadFile("testdata/v1.stage")
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// meaning parses a script and leaves out where each line stood in the file.
func meaning(t *testing.T, text string) *Script {
	t.Helper()
	s, err := Parse("test", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	s.source = ""
	for i := range s.uses {
		s.uses[i].line = 0
	}
	for i := range s.stage {
		s.stage[i].source = 0
	}
	for u := range s.units {
		lines := slices.Clone(s.units[u].Lines) // the built-in ones are shared
		for i := range lines {
			lines[i].source = 0
		}
		s.units[u].Lines = lines
	}
	return s
}

func TestVersion1KeepsItsMeaning(t *testing.T) {
	s := meaning(t, golden(t))
	unit := (&parser{script: *s}).unitIndex
	wantStage := []Line{
		{Action: Print, Banner: 1, Ticks: 200},
		{Action: Print},
		{Action: Add, Unit: unit("hunter"), X: 170, Y: 20},
		{Action: Add, Unit: unit("scout"), Ticks: 30},
		{Action: Add, Unit: unit("wasp"), Ticks: 10, X: 100, Y: -20},
		{Action: Add, Unit: unit("flyer"), Ticks: 10, X: 200, Y: -20},
		{Action: Wait, Ticks: 200},
		{Action: WaitFor, Unit: unit("wasp")},
		{Action: WaitFor, Unit: AllUnits, Ticks: 5},
		{Action: Goto, X: 2},
	}
	wantWasp := Unit{Name: "wasp", Look: "dart", Radius: 12, HP: 3, Points: 250, Lines: []Line{
		{Action: Move, Ticks: 100, X: -128, Y: 320},
		{Action: Wait, Ticks: 20},
		{Action: Shot1, Ticks: 1}, {Action: Shot3, Ticks: 2}, {Action: Shot5, Ticks: 3},
		{Action: Shot12, Ticks: 4}, {Action: Shot24, Ticks: 5}, {Action: Shot12c, Ticks: 6},
		{Action: ShotAim, Ticks: 7},
		{Action: Goto, X: 1},
	}}
	if !reflect.DeepEqual(s.Stage(), wantStage) {
		t.Errorf("stage:\n got %+v\nwant %+v", s.Stage(), wantStage)
	}
	if got := s.Units()[unit("wasp")]; !reflect.DeepEqual(got, wantWasp) {
		t.Errorf("unit:\n got %+v\nwant %+v", got, wantWasp)
	}
	if !reflect.DeepEqual(s.Banners(), []string{"Ready, steady"}) {
		t.Errorf("banners: got %q", s.Banners())
	}
}

func TestAScriptAsPeopleSaveItReadsLikeTheCleanOne(t *testing.T) {
	clean := golden(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"BOM":              "\ufeff" + clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":           utf16,
		"no final newline": strings.TrimSpace(clean),
		"blank lines":      strings.ReplaceAll(clean, "\n", "\n \t\n,,,\n"),
		"spaces":           strings.NewReplacer("\n", " \t\n", "shot", "shot ", ", 0", " ,  0 ", `y",`, `y" ,`).Replace(clean),
		"upper case":       strings.Replace(strings.ToUpper(clean), "READY, STEADY", "Ready, steady", 1),
		"spare fields":     strings.ReplaceAll(clean, "0, 0\n", "0, 0, 7, spare\n"),
		"comments":         strings.ReplaceAll(clean, "\n", " ; why, and how\n"),
	} {
		if !reflect.DeepEqual(meaning(t, text), meaning(t, clean)) {
			t.Errorf("%s changes the script", name)
		}
	}
}

func TestErrorsGiveFileLineAndCause(t *testing.T) {
	const unit = "unit, u, flyer, 10, 1\n"
	var banners strings.Builder
	for i := range MaxBanners + 1 {
		banners.WriteString("print, " + strings.Repeat("a", i+1) + "\n")
	}
	for text, want := range map[string]string{
		"; note\n\nspawn, scout":                      `f:3: unknown action "spawn"`,
		"add, scot, 1":                                `f:1: unknown unit "scot"`,
		"add, , 1":                                    `f:1: unknown unit ""`,
		"add, scout\nwait, bos":                       `f:2: unknown unit "bos"`,
		"wait, 200":                                   `f:1: unknown unit "200"`,
		"add, scout, ten":                             `f:1: ticks must be a number from 0 to 1000000, not "ten"`,
		"add, scout, -1":                              `f:1: ticks must be a number`,
		"add, scout, NaN":                             `f:1: ticks must be a number`,
		"add, scout, 1.5":                             `f:1: ticks must be a whole number`,
		"add, scout, 1, 1e99":                         `f:1: x must be a number`,
		"add, scout, 1\ngoto, , 0, 2":                 `f:2: goto 2 is out of range`,
		"goto, , 0, 0":                                `f:1: this loop takes no time`,
		"wait, , 9\nadd, scout\ngoto, , 0, 1":         `f:3: this loop takes no time`,
		"add, boss\nwait, boss\ngoto, , 0, 0":         `f:3: this loop takes no time`,
		unit + "shot1\nshot3\nend":                    `f:3: this loop takes no time`,
		unit + "wait, 5\nshot1\ngoto, 0, 1\nend":      `f:4: this loop takes no time`,
		unit + "wait, 5\ngoto, 0, 9\nend":             `f:3: goto 9 is out of range`,
		unit + "move, 5, 99, 0\nend":                  `f:2: dx must be a number from -16 to 16`,
		unit + "shot7\nend":                           `f:2: unknown action "shot7" in unit "u"`,
		unit + "wait, 5":                              `f:1: unit "u" has no "end"`,
		unit + "end":                                  `f:1: unit "u" has no lines`,
		unit + "wait, 1\nend\n" + unit:                `f:4: unit "u" is defined twice`,
		"unit, boss, flyer, 10, 1":                    `f:1: a unit cannot be called "boss"`,
		"unit, u, ufo, 10, 1":                         `f:1: unknown look "ufo"`,
		"unit, u, flyer, 10":                          `f:1: hit points must be a number from 1`,
		"print, a\x1b[2Jb":                            `f:1: a banner cannot hold control characters`,
		"print, caf\xe9":                              `f:1: the banner is not Unicode text`,
		"print, " + strings.Repeat("a", 121):          `f:1: a banner may be 120 bytes`,
		banners.String():                              `f:64: a script may have 63 different banners`,
		"; nothing\n":                                 `f: the script has no stage lines`,
		strings.Repeat("add, scout, 1\n", MaxBytes/8): `f: a script may be 64 KiB at most`,
	} {
		if _, err := Parse("f", strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestBesideFindsAMapsScriptIfItHasOne(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "keep.stage"), []byte("add, boss"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, found := range map[string]bool{"keep.txt": true, "keep.map": true, "keep": true, "other.txt": false} {
		if s, err := Beside(filepath.Join(dir, name)); err != nil || (s != nil) != found {
			t.Errorf("%s: got %v, %v", name, s, err)
		}
	}
}

func TestAnErrorBlamesAnInputMethodsComma(t *testing.T) {
	for _, text := range []string{"add，scout，60", "add, scout, 60，420", "print，第一关"} {
		if _, err := Parse("f", strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), `"，" does not`) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestAScriptsOwnUnitOutranksEveryLaterOne(t *testing.T) {
	units, _ := builtinUnits()
	for _, later := range units[firstGroundTanks:] {
		s := meaning(t, "unit, "+later.Name+", dart, 12, 3\nwait, 1\nend\nadd, "+later.Name)
		if own := s.Units()[s.Stage()[0].Unit]; own.Look != "dart" || own.Body != Flying || own.Driven() {
			t.Errorf("got %+v", own)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(golden(f)))
	f.Add([]byte(goldenWithGoals(f)))
	f.Add([]byte(ogre))
	f.Fuzz(func(t *testing.T, text []byte) {
		s, err := Parse("f", bytes.NewReader(text))
		if err != nil {
			return
		}
		// Whatever loads must reach its end, or a line that takes time, from every line.
		lines := s.Stage()
		for at := range lines {
			for steps := 0; at < len(lines) && lines[at].Ticks == 0; steps++ {
				if steps > len(lines) {
					t.Fatal("a loop that takes no time was accepted")
				}
				next := lines[at].successors(at)
				if next == nil {
					break
				}
				at = next[len(text)%len(next)]
			}
		}
	})
}
