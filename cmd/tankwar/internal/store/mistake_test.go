package store

import (
	"errors"
	"strings"
	"testing"

	"tankwar/maps/cause"
)

type shade struct{}

func (s *shade) UnmarshalText(text []byte) error {
	return cause.Errorf("no_shade", "%q is no shade", text)
}

func TestAMistakeNamesWhatThePlayerTyped(t *testing.T) {
	for line, want := range map[string]string{
		`name = “Ann”`:               "toml_lookalike",
		`name = "Ann”`:               "toml_lookalike",
		`name = ‘Ann’ # me`:          "toml_lookalike",
		`name ＝ "Ann"`:               "toml_lookalike",
		"name\u00a0= 'Ann'":          "toml_lookalike",
		`shades = [“a”]`:             "toml_lookalike",
		`name = "C:\Users\ann"`:      "toml_backslash",
		`name = "D:\games\" # tiles`: "toml_backslash",
		`name = Ann`:                 "toml_bare",
		`on = True`:                  "toml_bare",
		"name = 'caf\xe9'":           "toml_encoding",
		`on = "“yes”"`:               "toml_bool",
		`shades = ["pink"]`:          "no_shade",
	} {
		var file struct {
			Name   string
			On     bool
			Shades []shade
		}
		err := Decode(strings.NewReader("# “mine”\r\n"+line+"\r\n"), &file)
		if m, ok := errors.AsType[*Mistake](err); !ok || m.Line != 2 || cause.Of(m.Err).Code != want {
			t.Errorf("%s: got %v, want line 2 and %s", line, err, want)
		}
	}
}

func TestAnyLineEndingWillDo(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		var file struct{ A, B int }
		if err := Decode(strings.NewReader("a = 1"+end+"b = 2"+end), &file); err != nil || file.B != 2 {
			t.Errorf("%q: got %v, %v", end, file, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add("name = “Ann”\nshades = ['a']\n[deep]\non = \"C:\\U")
	f.Fuzz(func(t *testing.T, text string) {
		var file struct {
			Name   string
			Shades []shade
			Deep   struct{ On bool }
		}
		if m, ok := errors.AsType[*Mistake](Decode(strings.NewReader(text), &file)); ok && m.Line > len(text)+1 {
			t.Errorf("%v is past the end", m)
		}
	})
}
