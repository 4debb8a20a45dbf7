package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// TextField is what the devices need to know of the field that has the keyboard.
type TextField struct {
	Place    image.Rectangle // tells it from other fields
	Caret    image.Rectangle // where an input method puts its window
	Selected string          // what copying puts on the clipboard; "" for nothing
}

// WantText asks for typed text and the clipboard on the next tick. Meanwhile letters
// and Space are not menu actions.
func (s *State) WantText(f TextField) { s.wantText, s.field = true, f }

// Typing reports whether a text field has the keyboard, so that letters are not shortcuts.
func (s *State) Typing() bool { return s.typing }

// ClipKind is something that a player does with the clipboard.
type ClipKind uint8

// The kinds of Clip.
const (
	NoClip ClipKind = iota
	Copy
	Cut
	Paste
)

// Clip is a finished use of the clipboard. It may come some ticks after its keys.
type Clip struct {
	Kind ClipKind
	Text string // what was pasted, or else put on the clipboard
	Err  error

	field image.Rectangle // the Place of the field that it is for
}

// clipAsked returns what this tick's keys ask of the clipboard.
func (s *State) clipAsked() ClipKind {
	switch insert := s.KeyPressed(ebiten.KeyInsert); {
	case s.Control() && (insert || s.Shortcut('c')):
		return Copy
	case s.Control() && s.Shortcut('x'), s.Shift() && s.KeyPressed(ebiten.KeyDelete):
		return Cut
	case s.Control() && s.Shortcut('v'), s.Shift() && insert:
		return Paste
	}
	return NoClip
}

// clips holds the uses of the clipboard that have finished, until a tick takes them.
type clips chan Clip

// maxClips is how many may wait. A player cannot press more in a tick.
const maxClips = 8

func (c clips) put(clip Clip) {
	select {
	case c <- clip:
	default:
	}
}

// take returns the next Clip. It drops one for a field that has since lost the
// keyboard, so that a slow paste of a password never lands in the chat.
func (c clips) take(s *State) Clip {
	select {
	case clip := <-c:
		if s.wantText && clip.field == s.field.Place {
			return clip
		}
	default:
	}
	return Clip{}
}

// Stride is how far an arrow, Backspace or Delete reaches in a text.
type Stride uint8

// The strides.
const (
	ByChar Stride = iota
	ByWord
	ByLine
)

// Stride returns the stride that the held keys ask for: a word with Ctrl, or on a Mac
// a word with Option and the line with Cmd.
func (s *State) Stride() Stride {
	switch {
	case onMac && s.Control():
		return ByLine
	case onMac && s.Alt(), s.Control():
		return ByWord
	}
	return ByChar
}
