package input

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// An ebiten.Key names a place on the keyboard, after what a US keyboard has there.
// That suits steering. A shortcut goes by the character on the key instead, so that
// Ctrl+Z is the key marked Z on a German or French keyboard too.

// Shortcut reports whether the key marked with a character, a small letter, a digit,
// + or -, went down during this tick. It uses the press up, so that a letter which
// some layout has in the place of W, A, S or D does not also move the focus.
func (s *State) Shortcut(char rune) bool {
	for key, c := range s.chars {
		if c == char && s.KeyPressed(ebiten.Key(key)) {
			s.stale[key] = true
			return true
		}
	}
	return false
}

// ShortcutRepeated reports whether the key marked with a character went down during
// this tick, and is true again at intervals while it stays down.
func (s *State) ShortcutRepeated(char rune) bool {
	for key, c := range s.chars {
		if c == char && s.KeyRepeated(ebiten.Key(key)) {
			return true
		}
	}
	return false
}

// WithControl returns the label of keys that are pressed with Control: for "Z" it
// is "Ctrl+Z", and on a Mac "Cmd+Z".
func WithControl(keys string) string {
	if onMac {
		return "Cmd+" + keys
	}
	return "Ctrl+" + keys
}

// shortcutChar returns what a key stands for in a shortcut, given what is printed on it or 0.
func shortcutChar(key ebiten.Key, printed rune) rune {
	switch {
	case key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9: // even where the digits need Shift, as in France
		return '0' + rune(key-ebiten.KeyDigit0)
	case printed == '+', printed == '=', key == ebiten.KeyNumpadAdd: // many layouts have + over =
		return '+'
	case printed == '-', key == ebiten.KeyNumpadSubtract:
		return '-'
	case key == ebiten.KeyEqual && !unicode.IsLetter(printed): // for layouts that have no + or - without Shift
		return '+'
	case key == ebiten.KeyMinus && !unicode.IsLetter(printed):
		return '-'
	case printed == 0 && key >= ebiten.KeyA && key <= ebiten.KeyZ:
		return 'a' + rune(key-ebiten.KeyA)
	}
	return unicode.ToLower(printed)
}

// printedOn returns the character that the player's layout has on a key, or 0 if the
// key should go by its place: it has none, or the layout is not Latin. Keyboards for
// Russian, Greek or Hebrew also bear the US letters, and their shortcuts go by those.
func printedOn(key ebiten.Key) rune {
	first := func(key ebiten.Key) rune {
		if r, size := utf8.DecodeRuneInString(strings.TrimSpace(keyName(key))); size > 0 {
			return r
		}
		return 0
	}
	if r := first(key); r != 0 && !isForeign(r) && !isForeign(first(ebiten.KeyA)) {
		return r
	}
	return 0
}

// isForeign reports whether r belongs to a script other than Latin.
func isForeign(r rune) bool { return !unicode.In(r, unicode.Latin, unicode.Common) }
