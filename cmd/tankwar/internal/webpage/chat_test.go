//go:build !js

package webpage_test

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// drawn checks that the last character of a text is more than blank space.
func (b *tab) drawn(page, text string) {
	b.t.Helper()
	const inside = 4 // px, to keep clear of the character before
	eventually(b.t, text+" to be drawn", func() bool {
		last := b.shows(page, text).Ink
		last.Min.X = last.Max.X - last.Dy() + inside
		return colours(b.t, b.photograph("emoji"), last) > 2
	})
}

func TestChatShowsEmojiAndLosesNoText(t *testing.T) {
	s := serve(t, "--start-at", "2")
	desktop, b := newWitness(t, s), openBrowser(t, laptop)
	b.sighted = true
	b.open(s.link())
	b.press("title", "Join the game")
	b.write("🐯🐯")
	b.key(input.Enter)
	b.shows("lobby", "Desktop")
	desktop.say("good 👍")
	b.drawn("lobby", "👍")
	b.stopDrawing()

	b.press("lobby", "chat")
	b.write("")
	b.paste(strings.Repeat("x", 271))
	b.shows("lobby", "271 characters")

	t.Log("a line that is refused as too fast comes back to the field")
	eventually(t, "a refusal", func() bool {
		b.paste("again")
		b.must(b.WaitRepaint())
		b.Keyboard.MustType(input.Enter)
		b.must(b.WaitRepaint())
		_, refused := b.screen().find("too fast")
		return refused
	})
	eventually(t, "the line to be back", func() bool { return strings.Contains(b.shows("lobby", "chat").Value, "again") })
	desktop.hears(t, "🐯🐯", "again")
}
