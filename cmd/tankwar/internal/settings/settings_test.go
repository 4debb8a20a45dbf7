package settings

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/text/encoding/unicode"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/store"
)

const golden = "testdata/v1.toml"

// changed differs from the defaults in every table.
func changed() Settings {
	s := Default()
	s.Name, s.Language, s.Sound = "小林", "zh-Hans", Sound{Effects: 35}
	s.Display = Display{FullScreen: true, Window: Size{1280, 800}, LessFlashing: true, TileSet: "winter"}
	s.Play = Play{CameraMargin: 5, Standby: true}
	s.Keys.Player1.Fire, s.Keys.Network = []ebiten.Key{ebiten.KeyF, ebiten.KeyShiftLeft}, []ebiten.Key{}
	s.Gamepad.Fire = []input.Button{input.X}
	return s
}

func decode(text string) (Settings, error) {
	s := Default()
	err := store.Decode(strings.NewReader(text), &s)
	return s, err
}

func TestTheFirstReleasesFileReadsHoweverItIsSaved(t *testing.T) {
	written, err := store.Encode(changed())
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	rest := string(written)
	for line := range strings.Lines(string(file)) { // later settings may stand between them
		var found bool
		if _, rest, found = strings.Cut(rest, line); !found {
			t.Fatalf("the layout has lost the line %q:\n%s", line, written)
		}
	}
	clean := string(file)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"clean": clean, "BOM": "\ufeff" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "UTF-16": utf16,
		"spaces": strings.ReplaceAll(clean, "\n", " \t\n\n  "), "letter case": strings.NewReplacer("[sound]", "[Sound]", "ShiftLeft", "shiftleft", "1280x", "1280 X ").Replace(clean),
	} {
		if got, err := decode(text); err != nil || !reflect.DeepEqual(got, changed()) {
			t.Errorf("%s: got %+v (%v)", name, got, err)
		}
	}
}

func TestWhatAFileLeavesOutKeepsItsDefault(t *testing.T) {
	want := Default()
	want.Keys.Player2.Up = []ebiten.Key{ebiten.KeyG}
	if got, err := decode("[keys.player2]\nup = ['G']"); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v)", got, err)
	}
}

func TestAMistakeNamesItsLineAndItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"[sound]\nmusic = 101":             "0 to 100",
		"[sound]\nmusic = 'loud'":          "whole number",
		"[sound]\nmusik = 1":               "sound.musik",
		"[play]\ncamera_margin = 0":        "2 to 14",
		"[play]\nprediction = 3":           "true or false",
		"[play]\nprediction = 'yes'":       "true or false",
		"[display]\nwindow = 'big'":        "960x600",
		"[display]\nwindow = '10x10'":      "480x300",
		"[keys]\npause = ['Hyper']":        "Hyper",
		"[keys]\npause = 'P'":              "list",
		"[gamepad]\nfire = [200]":          "names",
		"[keys.player3]\nup = [-1]":        "names",
		"\nsound = {music = -1}":           "0 to 100",
		"[gamepad]\nfire = ['Z']":          "unknown button",
		"\nname = 'open":                   "string",
		"name = 'twice'\nname = 'and all'": "already",
	} {
		_, err := decode("# settings\n" + text + "\n")
		if m, ok := errors.AsType[*store.Mistake](err); !ok || m.Line != 3 || !strings.Contains(m.Err.Error(), cause) {
			t.Errorf("%q: got %v, want line 3 and %q", text, err, cause)
		}
	}
	if _, err := decode(strings.Repeat("\n", store.MaxBytes+1)); err == nil {
		t.Error("an oversized file was read")
	}
}

func FuzzDecode(f *testing.F) {
	file, _ := store.Encode(changed())
	f.Add(string(file))
	f.Add("[display.window]\nWidth = -1\n[gamepad]\nfire = [200]")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := decode(text)
		if err != nil {
			return
		}
		file, err := store.Encode(s)
		if _, again := decode(string(file)); err != nil || again != nil {
			t.Errorf("what was read cannot be saved and read again: %v, %v", err, again)
		}
	})
}

func TestEqualSeesEverySetting(t *testing.T) {
	usual, changed := Default(), Default()
	var try func(name string, v reflect.Value)
	try = func(name string, v reflect.Value) {
		was := reflect.ValueOf(v.Interface())
		switch v.Kind() {
		case reflect.Struct:
			for field, value := range v.Fields() {
				try(name+"."+field.Name, value)
			}
			return
		case reflect.Slice:
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
		case reflect.Bool:
			v.SetBool(!v.Bool())
		case reflect.String:
			v.SetString(v.String() + "x")
		default:
			v.SetInt(v.Int() + 1)
		}
		if changed.Equal(&usual) {
			t.Errorf("a change of %s goes unseen, and would not be saved", name)
		}
		v.Set(was)
	}
	if try("settings", reflect.ValueOf(&changed).Elem()); !changed.Equal(&usual) {
		t.Error("the defaults differ from themselves")
	}
}
