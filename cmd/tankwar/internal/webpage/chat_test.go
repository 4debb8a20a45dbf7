//go:build !js

package webpage_test

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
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
		return colours(b.t, b.look(), last) > 2
	})
}

// inkOf counts the bright pixels in the last character of a text.
func (b *tab) inkOf(page, text string) (pixels int) {
	b.t.Helper()
	last := b.shows(page, text).Ink
	picture, err := png.Decode(bytes.NewReader(b.look()))
	b.must(err)
	for y := last.Min.Y; y < last.Max.Y; y++ {
		for x := last.Max.X - last.Dy()*3/4; x < last.Max.X; x++ {
			if color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y > 0x80 {
				pixels++
			}
		}
	}
	return pixels
}

func TestChatShowsEmojiAndRareCharactersAndLosesNoText(t *testing.T) {
	t.Parallel()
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

	t.Log("characters that the game's own texts lack are fetched, and until then all look alike")
	b.didNotFetch(wholeFont)
	desktop.say("thin 丨")
	desktop.say("dense 鑫")
	eventually(t, "the characters' own shapes", func() bool {
		thin := b.inkOf("lobby", "丨")
		return thin > 0 && b.inkOf("lobby", "鑫") > 3*thin
	})

	b.photograph("characters")

	b.press("lobby", "chat")
	b.write("")
	b.paste(strings.Repeat("x", 271))
	b.shows("lobby", "271 characters")

	t.Log("a burst of lines reaches the host at once, and one that is refused as too fast comes back to the field")
	const burst = 9 // one more than a host allows
	b.MustEval(`() => {
		const held = [], send = WebSocket.prototype.send;
		WebSocket.prototype.send = function (data) { held.push(() => send.call(this, data)); };
		window.release = () => { WebSocket.prototype.send = send; held.forEach(f => f()); };
	}`)
	for n := range burst {
		line := fmt.Sprint("line ", n+1)
		b.paste(line)
		b.holds("lobby", "chat", line)
		b.Keyboard.MustType(input.Enter)
		b.holds("lobby", "chat", "")
	}
	b.MustEval(`() => release()`)
	b.holds("lobby", "chat", fmt.Sprint("line ", burst))
	desktop.hears(t, "🐯🐯", fmt.Sprint("line ", burst-1))
}
