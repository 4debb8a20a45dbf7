//go:build !js

package webpage_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"maps"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"

	"tankwar/game"
)

func TestJoinFromABrowser(t *testing.T) {
	t.Parallel()
	s := serve(t, append(locked(t), "--start-at", "2")...)
	desktop, b := newWitness(t, s), openBrowser(t, laptop)

	t.Log("a laptop opens the page, where joining has the focus")
	b.sighted = true
	b.open(s.link())
	b.shows("title", "Join the game")
	b.photograph("title")
	if full := b.MustEval(`() => document.querySelector("progress").position`).Num(); full != 1 {
		t.Errorf("the progress bar stopped at %v", full)
	}
	b.key(input.Enter)
	b.shows("guest", "Name")
	b.write("Li 小明")
	b.cutAndPaste("guest", "Li 小明")
	b.photograph("guest")
	b.key(input.Enter)
	b.shows("password", "password")

	t.Log("it becomes a phone, where typing stays unfinished until a tap or Enter")
	b.become(sideways)
	b.write(password)
	b.press("password", "OK")
	b.shows("lobby", "Desktop")
	b.photograph("lobby")
	b.press("lobby", "Ready")
	b.shows("battle", "")

	b.await(`document.body.dataset.path == "direct webrtc"`)

	t.Log("it drives and fires by touch, with two fingers")
	lift := b.touch(b.at(b.shows("battle", "Stick").Rect, 0.5, 0.5), b.at(b.shows("battle", "Fire").Rect, 0.5, 0.5))
	b.frames()
	b.must(b.Touch.Move(fingers(b.at(b.shows("battle", "Stick").Rect, 0.5, 0), b.at(b.shows("battle", "Fire").Rect, 0.5, 0.5))...))
	desktop.seesDriving(t, game.North)
	desktop.sees(t, "a shot", func() bool { return desktop.fired })
	b.photograph("sideways")
	if n := colours(t, b.look(), image.Rectangle{Max: sideways.size}); n < 20 {
		t.Errorf("the battle is drawn in %d colours", n)
	}
	lift()

	t.Log("it chats, upright and in full screen")
	b.become(phone)
	b.MustEvaluate(rod.Eval(`() => document.documentElement.requestFullscreen()`).ByUser())
	b.await(`document.fullscreenElement != null`)
	b.frames()
	b.photograph("upright")
	b.press("battle", "Chat")
	b.write("hello 你好")
	b.press("chat", "Send")
	desktop.hears(t, "Li 小明", "hello 你好")
	desktop.say("welcome")
	b.shows("battle", "welcome")

	t.Log("it reloads, and has the same tank")
	seats := desktop.seats(t, 1)
	b.reload()
	s.await(t, "rejoined", 1)
	b.shows("battle", "")
	if now := desktop.seats(t, 1); !maps.Equal(now, seats) {
		t.Errorf("the seats were %v, and are %v", seats, now)
	}

	t.Log("it drives by keys")
	b.become(laptop)
	b.must(b.Keyboard.Press(input.ArrowDown))
	desktop.seesDriving(t, game.South)
	b.must(b.Keyboard.Release(input.ArrowDown))

	desktop.sees(t, "the desktop to be on UDP", func() bool { return desktop.client.Network().Transport == "kcp" })
	b.screen()
	b.fetchedOnlyFrom(s.link())
}

// colours counts those in a part of a PNG picture.
func colours(t *testing.T, picture []byte, part image.Rectangle) int {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		t.Fatal(err)
	}
	seen := map[color.Color]bool{}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			seen[img.At(x, y)] = true
		}
	}
	return len(seen)
}
