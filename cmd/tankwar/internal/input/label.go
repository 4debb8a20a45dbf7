package input

import (
	"slices"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// KeyLabel returns what is printed on a key in the player's layout: the key that
// the settings call W is "Z" on a French keyboard. A screen may call it on every tick.
func KeyLabel(key ebiten.Key) string { return labels.of(key) }

// labels belongs to the program, as the layout does.
var labels labelMemory

// labelMemory keeps labels, because each question about the layout waits for the main thread.
// Nothing tells of a change of layout, so it forgets them all when it finds one out of date.
type labelMemory struct {
	mu    sync.Mutex
	known []keyLabel
	turn  int // whose it is to be checked
}

type keyLabel struct {
	key     ebiten.Key
	printed rune
	text    string
}

func (m *labelMemory) of(key ebiten.Key) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if i := slices.IndexFunc(m.known, func(l keyLabel) bool { return l.key == key }); i >= 0 {
		return m.known[i].text
	}
	printed := printedOn(key)
	m.known = append(m.known, keyLabel{key, printed, labelOf(key, printed)})
	return m.known[len(m.known)-1].text
}

// check returns what is now printed on a key.
func (m *labelMemory) check(key ebiten.Key) rune {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.checkLocked(key)
}

// checkNext checks one of the known keys, each in its turn.
func (m *labelMemory) checkNext() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.known) > 0 {
		m.turn = (m.turn + 1) % len(m.known)
		m.checkLocked(m.known[m.turn].key)
	}
}

func (m *labelMemory) checkLocked(key ebiten.Key) rune {
	printed := printedOn(key)
	if slices.ContainsFunc(m.known, func(l keyLabel) bool { return l.key == key && l.printed != printed }) {
		m.known = m.known[:0]
	}
	return printed
}

var keyLabels = map[ebiten.Key]string{
	ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓", ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→",
	ebiten.KeyControlLeft: "L Ctrl", ebiten.KeyControlRight: "R Ctrl", ebiten.KeyShiftLeft: "L Shift",
	ebiten.KeyShiftRight: "R Shift", ebiten.KeyAltLeft: "L Alt", ebiten.KeyAltRight: "R Alt", ebiten.KeyEscape: "Esc",
}

// usSigns is what a US keyboard has on the keys that are neither letters nor digits.
var usSigns = map[ebiten.Key]string{
	ebiten.KeyBackquote: "`", ebiten.KeyMinus: "-", ebiten.KeyEqual: "=", ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]",
	ebiten.KeyBackslash: `\`, ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'", ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/",
}

// labelOf returns the label of a key, given what is printed on it or 0.
func labelOf(key ebiten.Key, printed rune) string {
	if label, ok := keyLabels[key]; ok {
		return label
	}
	if rest, ok := strings.CutPrefix(key.String(), "Numpad"); ok {
		return "Num " + rest
	}
	if digit, ok := strings.CutPrefix(key.String(), "Digit"); ok {
		return digit
	}
	if printed != 0 {
		return strings.ToUpper(string(printed))
	}
	if sign, ok := usSigns[key]; ok {
		return sign
	}
	return key.String()
}
