package sprite

import (
	"bytes"
	"image"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"
)

func loadText(text string) (*Sheet, error) {
	return load(fstest.MapFS{"art/a.txt": {Data: []byte(text)}})
}

// picture returns a frame as text, in which each of the ramp's shades is its digit and ink is #.
func picture(s *Sheet, frame image.Rectangle, ramp Ramp) string {
	letters := map[color.Color]string{color.RGBA{}: ".", color.RGBAModel.Convert(Ink): "#"}
	for shade, c := range ramp {
		letters[color.RGBAModel.Convert(c)] = string(rune('0' + shade))
	}
	var rows []string
	for y := frame.Min.Y; y < frame.Max.Y; y++ {
		row := ""
		for x := frame.Min.X; x < frame.Max.X; x++ {
			row += letters[s.Image.At(x, y)]
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " ")
}

func TestWhatEachOptionDraws(t *testing.T) {
	const keys = "key 0=red0 1=red1 2=red2 A=red2@1 B=red2@2 p=paint1\n"
	for _, c := range []struct {
		art, name string
		frame     int
		want      string
	}{
		{"sprite a\n01 12\n2. .0", "a", 1, "12 .0"},
		{"sprite a mirror\n01\n.2", "a", 0, "0110 .22."},
		{"sprite a outline\n1", "a", 0, ".#. #1# .#."},
		{"sprite a turn\n012\n0..", "a", 1, "00 .1 .2"},
		{"sprite a compass\n012\n0..", "a_east", 0, "00 .1 .2"},
		{"part b\n012\nswap red0=red1 red1=red3\nsprite a like=b", "a", 0, "132"},
		{"key g=green2@1\npart b\nggg\nggg\nggg\nswap green=red\nsprite a like=b", "a", 0, "332 321 211"},
		{"part b\n00\nsprite a over=b\n.2", "a", 0, "02"},
		{"sprite a\np", "a.red", 0, "1"},
		{"sprite a\nAAA\nAAA\nAAA", "a", 0, "332 321 211"},
		{"sprite a\nBAAA\nBAAA\nBAAA", "a", 0, "2132 2121 2111"},
		// Turned half round, the light still comes from the top left.
		{"sprite a turn\nAAA\nAAA\nAAA", "a", 2, "332 321 211"},
	} {
		s, err := loadText(keys + c.art)
		if err != nil {
			t.Fatal(err)
		}
		if got := picture(s, s.Frame(c.name, c.frame), Hue("red")); got != c.want {
			t.Errorf("%q gives %q, want %q", c.art, got, c.want)
		}
	}
}

func TestAFileReadsTheSameHoweverAnEditorSavedIt(t *testing.T) {
	clean, _ := loadText("key a=red1\nsprite s\na. .a\n")
	messy, err := loadText("\ufeffkey  a=red1 \r\n\r\n; note\r\n\tsprite s\r\n a.   .a")
	if err != nil || !bytes.Equal(clean.Image.Pix, messy.Image.Pix) {
		t.Errorf("the pictures differ; the error is %v", err)
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for art, want := range map[string]string{
		"..":                             "a.txt:1: a grid needs",
		"key a=mauve2":                   `a.txt:1: the palette has no colour "mauve2"`,
		"key a=red4":                     "a.txt:1: the palette has no colour",
		"key a=red1@x":                   "a.txt:1: the height",
		"key red":                        `a.txt:1: "red" is no key`,
		"swap red=blue1":                 `a.txt:1: "red=blue1" is no swap`,
		"sprite a like=b":                `a.txt:1: there is no part "b"`,
		"sprite":                         "a.txt:1: the name is missing",
		"sprite a spin":                  `a.txt:1: unknown option "spin"`,
		"sprite a over=b":                `a.txt:1: there is no part "b"`,
		"sprite a":                       `a.txt:1: "a" has no grid`,
		"sprite a\n..\n.":                "a.txt:3: frame 1 is 1 wide",
		"sprite a\n. .\n.":               "a.txt:3: this row has 1 frames",
		"sprite a\n.x":                   "a.txt:2: no key line gives 'x'",
		"sprite a\n.\nsprite a\n.":       "a.txt:3: there is already",
		"part b\n.\nsprite a over=b\n..": `a.txt:3: "a" is not the size`,
		"sprite a\n" + strings.Repeat(".", SheetWidth+1): `no room for "a"`,
	} {
		if _, err := loadText(art); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives the error %v, want %q", art, err, want)
		}
	}
}

func TestEveryFacingOfEveryTankRolls(t *testing.T) {
	s := Load()
	for _, name := range []string{"player0.yellow", "player3.pink", "scout", "racer", "hunter", "boss"} {
		seen := map[string]bool{}
		for _, frame := range s.Frames(name) {
			seen[picture(s, frame, Hue("gun"))] = true
		}
		if len(seen) != 4*treadFrames {
			t.Errorf("%s has %d different frames", name, len(seen))
		}
	}
}

func TestEachPaintHasAColourAndAMarkOfItsOwn(t *testing.T) {
	const leastDifference = 8 // art pixels
	s := Load()
	marks := s.Frames("mark")
	if len(marks) != Paints {
		t.Fatalf("there are %d marks", len(marks))
	}
	for a := range Paints {
		for b := range a {
			difference := 0
			for i := range marks[a].Dx() * marks[a].Dy() {
				x, y := i%marks[a].Dx(), i/marks[a].Dx()
				if s.Image.RGBAAt(marks[a].Min.X+x, marks[a].Min.Y+y).A != s.Image.RGBAAt(marks[b].Min.X+x, marks[b].Min.Y+y).A {
					difference++
				}
			}
			if difference < leastDifference || PlayerColor(a) == PlayerColor(b) {
				t.Errorf("%s is like %s: their marks differ in %d pixels", PlayerColorName(a), PlayerColorName(b), difference)
			}
		}
	}
}

func TestTheComputersTanksAreGreyAndPlayersAreNot(t *testing.T) {
	s := Load()
	colored := func(name string) (n int) {
		frame := s.Frame(name, 0)
		for i := range frame.Dx() * frame.Dy() {
			c := s.Image.RGBAAt(frame.Min.X+i%frame.Dx(), frame.Min.Y+i/frame.Dx())
			if max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 0x30 {
				n++
			}
		}
		return n
	}
	for paint := range Paints {
		player := "player0." + PlayerColorName(paint)
		for _, enemy := range []string{"scout", "racer", "hunter", "boss"} {
			if 3*colored(enemy) > colored(player) {
				t.Errorf("%s has %d coloured pixels, and %s only %d", enemy, colored(enemy), player, colored(player))
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("key t=tread p=paint2@1\npart b\nt.\nsprite a over=b mirror outline turn\n.p p.")
	f.Fuzz(func(t *testing.T, text string) {
		drawings, err := parse("a.txt", text, nil)
		if err != nil && !strings.HasPrefix(err.Error(), "a.txt:") {
			t.Errorf("the error names no line: %v", err)
		}
		for _, d := range drawings {
			if len(d.bake()) == 0 {
				t.Errorf("%q makes no sprite", d.name)
			}
		}
	})
}
