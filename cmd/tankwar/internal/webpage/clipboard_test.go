//go:build !js

package webpage_test

import (
	"github.com/go-rod/rod/lib/input"
)

func (b *tab) withControl(key input.Key) {
	b.must(b.Keyboard.Press(input.ControlLeft))
	b.key(key)
	b.must(b.Keyboard.Release(input.ControlLeft))
	b.frames()
}

// cutAndPaste cuts all the text of the field that has the keyboard, and pastes it twice.
func (b *tab) cutAndPaste(page, text string) {
	b.t.Helper()
	field := b.shows(page, text).Text
	b.withControl('a')
	b.withControl('x')
	b.holds(page, field, "")
	b.withControl('v')
	b.withControl('v')
	b.holds(page, field, text+text)
	b.withControl('a')
	b.withControl('v')
	b.holds(page, field, text)
}

// paste gives the page a text as the clipboard would.
func (b *tab) paste(text string) {
	b.MustEval(`text => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", text);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
	}`, text)
}
