package ui

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
)

const defaultFieldLimit = 255

// selection returns the selected range of Text, which may be empty.
func (f *Field) selection() (from, to int) { return min(f.anchor, f.cursor), max(f.anchor, f.cursor) }

// copyable returns the selected text, unless that must stay off the clipboard.
func (f *Field) copyable() string {
	if from, to := f.selection(); !f.Secret && !f.Private {
		return f.Text[from:to]
	}
	return ""
}

// moveTo moves the cursor, and selects what it passes or else nothing.
func (f *Field) moveTo(place int, selecting bool) {
	if f.cursor = place; !selecting {
		f.anchor = place
	}
}

// replace puts text in place of the selection.
func (f *Field) replace(text string) {
	from, to := f.selection()
	f.Text = f.Text[:from] + text + f.Text[to:]
	f.edited = f.Text
	f.moveTo(from+len(text), false)
	f.grabbed = false
}

// room returns how many characters can take the place of the selection.
func (f *Field) room() int {
	from, to := f.selection()
	return max(0, cmp.Or(f.Limit, defaultFieldLimit)-utf8.RuneCountInString(f.Text[:from])-utf8.RuneCountInString(f.Text[to:]))
}

// insert types text, less its control characters. It reports whether all of it fitted.
func (f *Field) insert(text string) bool {
	for _, r := range text {
		if !unicode.IsGraphic(r) {
			continue
		}
		if f.room() == 0 {
			return false
		}
		f.replace(string(r))
	}
	return true
}

// oneLine returns pasted text with no spaces at its ends, one space for each line break
// or tab, and no characters that cannot be typed. Other spaces stay, for a password's sake.
func oneLine(text string) string {
	isBreak := func(r rune) bool { return unicode.IsSpace(r) && !unicode.IsGraphic(r) }
	text = strings.Map(func(r rune) rune {
		if r == utf8.RuneError || !unicode.IsGraphic(r) && !isBreak(r) {
			return -1
		}
		return r
	}, text)
	var lines []string
	for line := range strings.FieldsFuncSeq(text, isBreak) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, " ")
}

// inWord reports whether r is part of a word. The dots of an address part words too.
// A Secret is one word, so that the cursor gives nothing away.
func (f *Field) inWord(r rune) bool {
	return f.Secret || r == '_' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}

func (f *Field) betweenWords(r rune) bool { return !f.inWord(r) }

// behind returns the place one stride before the cursor.
func (f *Field) behind(stride input.Stride) int {
	switch before := f.Text[:f.cursor]; stride {
	case input.ByLine:
		return 0
	case input.ByWord:
		return len(strings.TrimRightFunc(strings.TrimRightFunc(before, f.betweenWords), f.inWord))
	default:
		_, size := utf8.DecodeLastRuneInString(before)
		return f.cursor - size
	}
}

// ahead returns the place one stride after the cursor.
func (f *Field) ahead(stride input.Stride) int {
	switch after := f.Text[f.cursor:]; stride {
	case input.ByLine:
		return len(f.Text)
	case input.ByWord:
		return len(f.Text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(after, f.betweenWords), f.inWord))
	default:
		_, size := utf8.DecodeRuneInString(after)
		return f.cursor + size
	}
}

// around returns the range that a click selects at a place: nothing, the word there, or all.
func (f *Field) around(place int, stride input.Stride) (from, to int) {
	switch stride {
	case input.ByLine:
		return 0, len(f.Text)
	case input.ByWord:
		return len(strings.TrimRightFunc(f.Text[:place], f.inWord)), len(f.Text) - len(strings.TrimLeftFunc(f.Text[place:], f.inWord))
	default:
		return place, place
	}
}

// erase deletes the selection, or else from the cursor to a place.
func (f *Field) erase(to int) {
	if f.anchor == f.cursor {
		f.anchor = to
	}
	f.replace("")
}

// edit applies a tick's keys. At either end it leaves a plain arrow to move the focus.
func (f *Field) edit(in *input.State) {
	stride, selecting := in.Stride(), in.Shift()
	from, to := f.selection()
	switch {
	case in.Control() && in.Shortcut('a'):
		f.anchor, f.cursor = 0, len(f.Text)
	case in.KeyRepeated(ebiten.KeyBackspace):
		f.erase(f.behind(stride))
	case in.KeyRepeated(ebiten.KeyDelete) && !selecting: // with Shift it cuts
		f.erase(f.ahead(stride))
	case in.KeyPressed(ebiten.KeyHome):
		f.moveTo(0, selecting)
	case in.KeyPressed(ebiten.KeyEnd):
		f.moveTo(len(f.Text), selecting)
	case in.Device == input.Gamepad:
	case from < to && !selecting && in.Take(input.Left):
		f.moveTo(from, false)
	case from < to && !selecting && in.Take(input.Right):
		f.moveTo(to, false)
	case (f.cursor > 0 || selecting) && in.Take(input.Left):
		f.moveTo(f.behind(stride), selecting)
	case (f.cursor < len(f.Text) || selecting) && in.Take(input.Right):
		f.moveTo(f.ahead(stride), selecting)
	case in.KeyHeld(ebiten.KeyArrowLeft) && !in.KeyPressed(ebiten.KeyArrowLeft),
		in.KeyHeld(ebiten.KeyArrowRight) && !in.KeyPressed(ebiten.KeyArrowRight):
		in.Take(input.Left) // a key that was held to reach the end stops there
		in.Take(input.Right)
	}
}
