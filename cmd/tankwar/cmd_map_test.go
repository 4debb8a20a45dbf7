//go:build !js

package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"tankwar/maps"
)

// runMap runs `tankwar map` with the words of line.
func runMap(t *testing.T, line string) (stdout, stderr string, err error) {
	t.Helper()
	var out, log strings.Builder
	ctx, err := kong.Must(&mapCmd{}, kong.Writers(&out, &log)).Parse(strings.Fields(line))
	if err == nil {
		err = ctx.Run()
	}
	return out.String(), log.String(), err
}

func mustRunMap(t *testing.T, line string) (stdout, stderr string) {
	t.Helper()
	stdout, stderr, err := runMap(t, line)
	if err != nil {
		t.Fatalf("map %s: %v", line, err)
	}
	return stdout, stderr
}

func inMapFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestMapListSaysWhatEachMapIsFor(t *testing.T) {
	out, _ := mustRunMap(t, "list")
	if !strings.Contains(strings.Join(strings.Fields(out), " "), "coldwar 33×17 bases crossfire 21×21 deathmatch, teams") {
		t.Errorf("got\n%s", out)
	}
}

func TestMapCheckReportsEveryMap(t *testing.T) {
	inMapFolder(t, map[string]string{"box.txt": "1@...\n@....\n.....\n.....\n2...2\n", "empty": ""})
	out, _, err := runMap(t, "check --json box.txt empty outpost")
	want := `{"name":"box","width":5,"height":5,"playable":false,"problems":[{"kind":"walled-in-start","message":"row 1, column 1: this start is walled in; open a way to the rest of the map","row":1,"column":1}],"warnings":[{"kind":"repeated-start","message":"row 5, column 5: another start has this number; renumber or remove one","row":5,"column":5}]}
{"name":"empty","width":0,"height":0,"playable":false,"problems":[{"kind":"unreadable","message":"empty: the file is empty"}],"warnings":[]}
{"name":"Outpost","width":21,"height":21,"playable":true,"problems":[],"warnings":[]}
`
	if out != want || err == nil || !strings.Contains(err.Error(), "2 maps are not playable") {
		t.Errorf("got %s%v", out, err)
	}
	if out, _ := mustRunMap(t, "check outpost pit"); out != "Outpost: 21×21, playable\nThe Pit: 13×11, playable\n" {
		t.Errorf("got %s", out)
	}
}

func TestMapConvertGoesRoundWithNothingLost(t *testing.T) {
	text := strings.Repeat("X#@%~*E-12345678.....\n", 21)
	inMapFolder(t, map[string]string{"a": text})
	for _, step := range []string{"a b.map", "b.map c.map --sized", "c.map d.txt"} {
		if _, log := mustRunMap(t, "convert "+step); log != "" {
			t.Errorf("%s says %s", step, log)
		}
	}
	classic, _ := os.ReadFile("b.map")
	sized, _ := os.ReadFile("c.map")
	if back, _ := os.ReadFile("d.txt"); string(back) != text || len(classic) != 441 || len(sized) != 443 {
		t.Errorf("%d and %d bytes, then\n%s", len(classic), len(sized), back)
	}
}

func TestMapConvertSaysWhatIsLost(t *testing.T) {
	inMapFolder(t, map[string]string{"decor.map": strings.Repeat("\x01", 439) + "\x09\xc8"})
	for line, want := range map[string]string{
		"outpost a.map":   `the name "Outpost"`,
		"outpost b.map":   "header lines (1 lost)",
		"decor.map a.txt": "decorated ground or reserved codes (2 lost",
	} {
		if _, log := mustRunMap(t, "convert "+line); !strings.Contains(log, want) {
			t.Errorf("%s says %q, want %q", line, log, want)
		}
	}
}

func TestMapGenerateAndRender(t *testing.T) {
	inMapFolder(t, nil)
	mustRunMap(t, "generate a.txt --seed 7 --size 30X12 --style Rivers --mode bases")
	if m, err := maps.Load("a.txt"); err != nil || m.Name != "Rivers 7" || !m.Suits(maps.Siege) {
		t.Fatalf("got %v, %v", m, err)
	}
	mustRunMap(t, "render a.txt a.png")
	data, _ := os.ReadFile("a.png")
	img, err := png.Decode(strings.NewReader(string(data)))
	if err != nil || img.Bounds().Dx() != 30*40 || img.Bounds().Dy() != 12*40 {
		t.Fatalf("the image is not 1200×480: %v", err)
	}
	if base, ground := img.At(15*40+20, 11*40+20), img.At(12*40+20, 11*40+20); base == ground {
		t.Error("a base looks like the ground")
	}
}

func TestMapCommandsRefuseBadArguments(t *testing.T) {
	inMapFolder(t, nil)
	for line, want := range map[string]string{
		"generate a.txt --size 4x9":           "each side 5 to 255",
		"generate a.txt --size 0x0":           "each side 5 to 255",
		"generate a.txt --size big":           "such as 31x21",
		"generate a.txt --style moon":         "fortress, maze",
		"generate a.png":                      ".txt or .map",
		"convert outpost a.txt --sized":       "ends in .map",
		"convert outpost nowhere/a.txt":       "nowhere",
		"render outpost a.txt":                "end in .png",
		"render outpost a.png --cell-size 0":  "--cell-size must be",
		"render outpost a.png --tiles absent": "tile set",
	} {
		if _, _, err := runMap(t, line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Errorf("files were written: %v", files)
	}
}

const ford = "X....\n.....\n.....\n.....\n1.E..\n"

func TestMapCheckChecksTheScript(t *testing.T) {
	inMapFolder(t, map[string]string{"broken.txt": ford, "broken.stage": "spawn", "odd.txt": ford, "odd.stage": "wait, , 9\ngoto, 1"})
	if out, _, err := runMap(t, "check broken.txt"); err == nil || !strings.Contains(out, "not playable | broken.stage:1: unknown action") {
		t.Errorf("got %s%v", out, err)
	}
	out, log := mustRunMap(t, "check --json odd.txt")
	if !strings.HasPrefix(log, "odd.stage:2: warning: ") || !strings.Contains(out, `"warnings":[{"kind":"script","message":"odd.stage:2: `) {
		t.Errorf("got %s%s", out, log)
	}
}

func TestMapCheckSaysWhatAModeLacks(t *testing.T) {
	inMapFolder(t, map[string]string{"bare.txt": strings.ReplaceAll(ford, "E", "."), "duel.txt": "@@@@@\n@1.2@\n@@@@@\n@@@@@\n@@@@@\n"})
	for name, want := range map[string]string{"bare.txt": "warning: the map has no base", "duel.txt": "warning: cannot play deathmatch"} {
		if out, _ := mustRunMap(t, "check "+name); !strings.Contains(out, want) {
			t.Errorf("got %s", out)
		}
	}
}

func TestMapCommandsSayWhenABuiltInMapHidesAFile(t *testing.T) {
	inMapFolder(t, map[string]string{"pit": ford})
	for _, line := range []string{"check pit", "convert pit a.txt", "render pit a.png"} {
		if _, log := mustRunMap(t, line); !strings.Contains(log, "write ./pit") {
			t.Errorf("%s says %q", line, log)
		}
	}
	if out, log := mustRunMap(t, "check ./pit rink"); log != "" || !strings.HasPrefix(out, "pit: 5×5") {
		t.Errorf("got %s%s", out, log)
	}
}

func TestMapHeatShowsWhereNobodyGoes(t *testing.T) {
	// The right half is behind steel.
	inMapFolder(t, map[string]string{"half.txt": "1...3@.....\n..#..@.....\n5#.#6@.....\n7.#.8@.....\n4...2@.....\n"})
	out, _ := mustRunMap(t, "heat half.txt heat.png --matches 1 --cell-size 10")
	var dead int
	if _, err := fmt.Sscanf(out, "heat.png: deathmatch on half, %d%% dead ground", &dead); err != nil || dead < 50 || dead > 70 {
		t.Errorf("got %q", out)
	}
	data, _ := os.ReadFile("heat.png")
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	isViolet := func(x, y int) bool { r, g, b, _ := picture.At(x, y).RGBA(); return b > r && r > g }
	if isViolet(0, 0) || !isViolet(85, 25) {
		t.Errorf("a start is %v, and the sealed half %v", picture.At(0, 0), picture.At(85, 25))
	}
	for args, want := range map[string]string{"--matches 0": "1 or more", "--mode raid": "not played on a map", "--players 99": "not 99"} {
		if _, _, err := runMap(t, "heat pit heat.png "+args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestMapConvertSaysThatABiomeIsLost(t *testing.T) {
	inMapFolder(t, nil)
	if _, stderr := mustRunMap(t, "convert rink rink.map"); !strings.Contains(stderr, `cannot hold the biome "snow"`) {
		t.Errorf("got %q", stderr)
	}
}
