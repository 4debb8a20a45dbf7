package input

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// layouts holds what some keys type. A key that is missing types nothing.
var layouts = map[string]map[ebiten.Key]string{
	"unknown": {},
	"German":  {ebiten.KeyA: "a", ebiten.KeyY: "z", ebiten.KeyZ: "y", ebiten.KeyBracketRight: "+", ebiten.KeySlash: "-", ebiten.KeyMinus: "ß"},
	"French":  {ebiten.KeyA: "q", ebiten.KeyQ: "a", ebiten.KeyW: "z", ebiten.KeyM: ",", ebiten.KeySemicolon: "m", ebiten.KeyDigit6: "-", ebiten.KeyMinus: ")"},
	"Turkish": {ebiten.KeyA: "a", ebiten.KeyI: "ı", ebiten.KeyQuote: "i", ebiten.KeyEqual: "-"},
	"Dvorak":  {ebiten.KeyA: "a", ebiten.KeyD: "e"},
	"Russian": {ebiten.KeyA: "ф", ebiten.KeyZ: "я", ebiten.KeySlash: "."},
	"Hebrew":  {ebiten.KeyA: "ש", ebiten.KeyW: "'"},
	"Windows": {ebiten.KeyA: "A", ebiten.KeyY: "Z"},
}

func useLayout(t *testing.T, layout string) {
	t.Helper()
	before := keyName
	t.Cleanup(func() { keyName = before })
	keyName = func(key ebiten.Key) string { return layouts[layout][key] }
}

func strikeIn(t *testing.T, layout string, key ebiten.Key) *State {
	t.Helper()
	useLayout(t, layout)
	s, f := new(State), strike(key)
	f.Printed = map[ebiten.Key]rune{key: labels.check(key)}
	s.Feed(f)
	return s
}

func TestShortcutsAndLabelsFollowTheLayout(t *testing.T) {
	for _, c := range []struct {
		layout          string
		key             ebiten.Key
		shortcut, label string
	}{
		{"unknown", ebiten.KeyZ, "z", "Z"}, {"unknown", ebiten.KeyEqual, "+", "="}, {"unknown", ebiten.KeyNumpadSubtract, "-", "Num Subtract"},
		{"German", ebiten.KeyY, "z", "Z"}, {"German", ebiten.KeyZ, "y", "Y"}, {"German", ebiten.KeyBracketRight, "+", "+"},
		{"German", ebiten.KeySlash, "-", "-"}, {"German", ebiten.KeyMinus, "", "ß"},
		{"French", ebiten.KeyQ, "a", "A"}, {"French", ebiten.KeyA, "q", "Q"}, {"French", ebiten.KeyW, "z", "Z"}, {"French", ebiten.KeyM, "", ","},
		{"French", ebiten.KeySemicolon, "m", "M"}, {"French", ebiten.KeyDigit6, "6", "6"}, {"French", ebiten.KeyMinus, "-", ")"},
		{"Turkish", ebiten.KeyQuote, "i", "I"}, {"Turkish", ebiten.KeyEqual, "-", "-"},
		{"Russian", ebiten.KeyZ, "z", "Z"}, {"Russian", ebiten.KeySlash, "", "/"}, {"Hebrew", ebiten.KeyW, "w", "W"},
		{"Windows", ebiten.KeyY, "z", "Z"},
	} {
		s, got := strikeIn(t, c.layout, c.key), ""
		for _, char := range "abcdefghijklmnopqrstuvwxyz0123456789+-" {
			if s.ShortcutRepeated(char) && s.Shortcut(char) {
				got += string(char)
			}
		}
		if label := KeyLabel(c.key); got != c.shortcut || label != c.label {
			t.Errorf("%s %v is the shortcut %q with the label %q, want %q and %q", c.layout, c.key, got, label, c.shortcut, c.label)
		}
	}
}

func TestLabelsFollowAChangeOfLayoutWithNoKeyPressed(t *testing.T) {
	var m labelMemory
	keys := []ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyW, ebiten.KeyA, ebiten.KeyS}
	for _, c := range [][2]string{{"unknown", "↑WAS"}, {"French", "↑ZQS"}, {"Russian", "↑WAS"}} {
		useLayout(t, c[0])
		for range keys {
			m.checkNext()
		}
		got := ""
		for _, key := range keys {
			got += m.of(key)
		}
		if got != c[1] {
			t.Errorf("%s: the labels are %s, want %s", c[0], got, c[1])
		}
	}
}

func TestAShortcutDoesNotAlsoMoveTheFocus(t *testing.T) {
	if s := strikeIn(t, "Dvorak", ebiten.KeyD); !s.Did(Right) || !s.Shortcut('e') || s.Did(Right) {
		t.Error("the key is not Right until it is taken as E, and nothing afterwards")
	}
}

func beOnMac(t *testing.T, mac bool) {
	t.Helper()
	before := onMac
	t.Cleanup(func() { onMac = before })
	onMac = mac
}

func TestControlIsCmdOnAMacAndNeverAltGr(t *testing.T) {
	for mac, label := range map[bool]string{false: "Ctrl+Z", true: "Cmd+Z"} {
		beOnMac(t, mac)
		control := func(keys ...ebiten.Key) bool {
			var s State
			s.Feed(strike(keys...))
			return s.Control()
		}
		if !control(ebiten.KeyControlLeft) || control(ebiten.KeyMetaLeft) != mac || control(ebiten.KeyControlLeft, ebiten.KeyAltRight) || WithControl("Z") != label {
			t.Errorf("wrong where the label should be %s", label)
		}
	}
}

func TestTheWheelTurnsByWholeNotches(t *testing.T) {
	rest := make([]float64, wheelRestTicks)
	for name, c := range map[string]struct {
		turns []float64
		want  int
	}{
		"a mouse":               {[]float64{1, 0, 1, 2}, 4},
		"a touchpad":            {slices.Repeat([]float64{-0.125}, 33), -5},
		"slow clicks on a Mac":  {slices.Concat([]float64{0.1}, rest, []float64{0.1}, rest, []float64{0.1}), 3},
		"a change of direction": {[]float64{0.5, 0.75, -0.25}, 0},
	} {
		var s State
		got := 0
		for _, turn := range c.turns {
			s.Feed(Frame{Wheel: turn})
			got += s.Notches
		}
		if got != c.want {
			t.Errorf("%s: %d notches, want %d", name, got, c.want)
		}
	}
}
