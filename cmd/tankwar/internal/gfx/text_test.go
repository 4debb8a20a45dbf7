package gfx_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tankwar/cmd/tankwar/internal/gfx"
)

func TestWidth(t *testing.T) {
	for text, want := range map[string]int{"": 0, "Tank": 24, "坦克": 24, "Ольга": 30, "e\u0301": 6, "a\tb": 18, "🙂": 12} {
		if got := gfx.Width(text, 2); got != 2*want {
			t.Errorf("%q is %d wide at scale 2, want %d", text, got, 2*want)
		}
	}
}

func TestShortenKeepsWholeCharacters(t *testing.T) {
	for text, want := range map[string]string{"Tanks": "Tanks", "Tank War": "Tank…", "坦克大战": "坦克…"} {
		if got := gfx.Shorten(text, 30, 1); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"":                 {""},
		"hold the line":    {"hold the", "line"},
		"one\n\ntwo":       {"one", "", "two"},
		"unstoppable":      {"unstoppa", "ble"},
		"保卫基地别让敌人":         {"保卫基地", "别让敌人"},
		"保卫基地，开火":          {"保卫基", "地，开火"},
		"go 坦克大战 tomorrow": {"go 坦克", "大战", "tomorrow"},
	} {
		if got := gfx.Wrap(nil, text, 48, 1); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("ab \n坦，\u0301🙂"))).Draw(t, "text")
		width := rapid.IntRange(-1, 80).Draw(t, "width")
		lines := gfx.Wrap(nil, text, width, 1)
		for _, line := range lines {
			if gfx.Width(line, 1) > max(width, 12) {
				t.Fatalf("%q is too wide", line)
			}
		}
		if squeeze(strings.Join(lines, "")) != squeeze(text) {
			t.Fatalf("the lines are %q", lines)
		}
	})
}
