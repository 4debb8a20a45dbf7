package ui

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
)

const defaultFieldLimit = 255

// Field is the state of a one-line text field. The zero value is empty and ready
// for use. A screen may set Text at any time, which puts the cursor at its end.
type Field struct {
	Text        string
	Name        string // says which field this is in Shown, if it has no label
	Placeholder string
	Limit       int // characters; 0 for 255
	Secret      bool

	edited string // Text as the field last left it
	cursor int    // bytes into Text
	scroll int    // px
	sent   bool   // by the keyboard on the screen
}

// Field shows a text field, which takes what is typed while it has the focus. On
// a gamepad it opens a keyboard on the screen. It reports whether the player
// pressed Enter, or that keyboard's Done.
func (u *UI) Field(r image.Rectangle, label string, f *Field) bool {
	if f.Text != f.edited {
		f.set(f.Text, "")
	}
	res, room, _ := u.labelled(r, label, f.display(f.Text))
	if label == "" {
		u.shown[len(u.shown)-1].Text = f.Name
	}
	well := image.Rect(room.Min.X-Gap, r.Min.Y+4, r.Max.X-4, r.Max.Y-4)
	room = image.Rect(well.Min.X+6, r.Min.Y, well.Max.X-6, r.Max.Y)
	if res.Held {
		f.point(u.In.Pointer.X - room.Min.X + f.scroll)
	}
	if res.Focused && u.modal == nil {
		f.edit(u.In)
		u.In.WantText(gfx.Rect(room.Min.X+gfx.Width(f.display(f.Text[:f.cursor]), 2)-f.scroll, r.Min.Y, 2, r.Dy()))
	}
	u.Well(well)
	u.paintField(room, f, res.Focused)
	if res.Accepted && u.In.Device == input.Gamepad {
		u.openKeyboard(label, f)
		return false
	}
	sent := f.sent || res.Accepted
	f.sent = false
	return sent
}

func (u *UI) paintField(room image.Rectangle, f *Field, focused bool) {
	before, after, composing := f.display(f.Text[:f.cursor]), f.display(f.Text[f.cursor:]), ""
	if focused {
		composing = f.display(u.In.Composing)
	}
	if f.Text == "" && composing == "" {
		u.print(room, f.Placeholder, fitted(room, f.Placeholder, sprite.Iron, gfx.Left))
	}
	caret := gfx.Width(before+composing, 2)
	f.scroll = min(f.scroll, caret, caret+gfx.Width(after, 2)-room.Dx())
	f.scroll = max(f.scroll, caret-room.Dx(), 0)
	x, y, lit := room.Min.X-f.scroll, room.Min.Y+room.Dy()/2, focused && u.tick%60 < 40
	u.Paint(func(c *gfx.Canvas) {
		defer c.Unclip(c.Clip(room.Inset(-2)))
		c.Text(before+composing+after, x, y-gfx.LineHeight, gfx.Style{Scale: 2})
		c.Fill(image.Rect(x+gfx.Width(before, 2), y+11, x+caret, y+13), sprite.Cyan)
		if lit {
			c.Fill(gfx.Rect(x+caret-1, y-11, 2, 22), sprite.Yellow)
		}
	})
}

func (f *Field) display(text string) string {
	if f.Secret {
		return strings.Repeat("*", utf8.RuneCountInString(text))
	}
	return text
}

// set makes the text before and after the cursor.
func (f *Field) set(before, after string) {
	f.Text, f.cursor = before+after, len(before)
	f.edited = f.Text
}

// insert types text at the cursor, but for control characters and what is past the limit.
func (f *Field) insert(text string) {
	limit := f.Limit
	if limit == 0 {
		limit = defaultFieldLimit
	}
	for _, r := range text {
		if unicode.IsGraphic(r) && utf8.RuneCountInString(f.Text) < limit {
			f.set(f.Text[:f.cursor]+string(r), f.Text[f.cursor:])
		}
	}
}

// behind returns the place one character, or one word, before the cursor.
func (f *Field) behind(word bool) int {
	if word {
		return strings.LastIndexByte(strings.TrimRight(f.Text[:f.cursor], " "), ' ') + 1
	}
	_, size := utf8.DecodeLastRuneInString(f.Text[:f.cursor])
	return f.cursor - size
}

// ahead is behind in the other direction.
func (f *Field) ahead(word bool) int {
	if word {
		_, rest, _ := strings.Cut(f.Text[f.cursor:], " ")
		return len(f.Text) - len(rest)
	}
	_, size := utf8.DecodeRuneInString(f.Text[f.cursor:])
	return f.cursor + size
}

func (f *Field) erase(word bool) { f.set(f.Text[:f.behind(word)], f.Text[f.cursor:]) }

// edit applies a tick's keys. At either end it leaves the arrow to move the focus.
func (f *Field) edit(in *input.State) {
	f.insert(in.Typed)
	word := in.Control()
	switch {
	case in.KeyRepeated(ebiten.KeyBackspace):
		f.erase(word)
	case in.KeyRepeated(ebiten.KeyDelete):
		f.set(f.Text[:f.cursor], f.Text[f.ahead(word):])
	case in.KeyPressed(ebiten.KeyHome):
		f.cursor = 0
	case in.KeyPressed(ebiten.KeyEnd):
		f.cursor = len(f.Text)
	case in.Device == input.Gamepad:
	case f.cursor > 0 && in.Take(input.Left):
		f.cursor = f.behind(word)
	case f.cursor < len(f.Text) && in.Take(input.Right):
		f.cursor = f.ahead(word)
	case in.KeyHeld(ebiten.KeyArrowLeft) && !in.KeyPressed(ebiten.KeyArrowLeft),
		in.KeyHeld(ebiten.KeyArrowRight) && !in.KeyPressed(ebiten.KeyArrowRight):
		in.Take(input.Left) // a key that was held to reach the end stops there
		in.Take(input.Right)
	}
}

// point puts the cursor at the gap nearest to x px from the start of the text.
func (f *Field) point(x int) {
	const halfLetter = 6
	f.cursor = 0
	for f.cursor < len(f.Text) && gfx.Width(f.display(f.Text[:f.ahead(false)]), 2) <= x+halfLetter {
		f.cursor = f.ahead(false)
	}
}
