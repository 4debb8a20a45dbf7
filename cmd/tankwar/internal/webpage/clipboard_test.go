//go:build !js

package webpage_test

import (
	"github.com/go-rod/rod/lib/input"
)

// cutAndPaste cuts all the text of the field that has the keyboard, and pastes it twice.
func (b *tab) cutAndPaste(page, text string) {
	b.t.Helper()
	withControl := func(key input.Key) {
		b.must(b.Keyboard.Press(input.ControlLeft))
		b.Keyboard.MustType(key)
		b.frames()
		b.must(b.Keyboard.Release(input.ControlLeft))
		b.frames()
	}
	field := b.shows(page, text)
	holds := func(want string) {
		b.t.Helper()
		eventually(b.t, "the field to hold "+want, func() bool { return b.shows(page, field.Text).Value == want })
	}
	withControl('a')
	withControl('x')
	holds("")
	withControl('v')
	withControl('v')
	holds(text + text)
	withControl('a')
	withControl('v')
	holds(text)
}
