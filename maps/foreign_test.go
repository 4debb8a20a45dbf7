package maps

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAFileOfAnotherKindIsCalledWhatItIs(t *testing.T) {
	for text, want := range map[string]string{
		`{"width": 21, "layers": []}`:                       "this is JSON",
		"\ufeff[\n  [1, 1, 2],\n  [1, 1, 1]\n]":             "this is JSON",
		"{\n\"rows\": [\n.....\n.....\n.....\n.....\n.....": "this is JSON",
		`<?xml version="1.0"?><map/>`:                       "this is XML",
		"<map>\n</map>":                                     "this is XML",
		"<V...\n<T..?\n":                                    "line 2, column 5",
		`{\rtf1\ansi .....}`:                                "this is RTF",
		"\x89PNG\r\n\x1a\n\x00\x00":                         "this is PNG",
		"PK\x03\x04\x14\x00":                                "this is ZIP",
		"; waves\r\nadd, scout, 60\r\n":                     "this is a stage script",
	} {
		for _, name := range []string{"a.txt", "a.map"} {
			if _, err := LoadFS(fstest.MapFS{name: {Data: []byte(text)}}, name); err == nil || !strings.HasPrefix(err.Error(), name+": "+want) {
				t.Errorf("%q: got %v, want %s", text, err, want)
			}
		}
	}
}

func TestAHeaderMayHaveAnInputMethodsColon(t *testing.T) {
	m, err := Decode([]byte("name：渡口: 东\n作者：我\n"+strings.Repeat(".....\n", 5)), Text)
	if err != nil || m.Name != "渡口: 东" || !slices.Equal(m.Notes, []string{"作者：我"}) {
		t.Errorf("got %+v, %v", m, err)
	}
}
