//go:build !js

package webpage_test

import (
	"bytes"
	"image/color"
	"image/png"
	"maps"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"tankwar/game"
)

func TestJoinFromABrowser(t *testing.T) {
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
	if n := colours(t, b.photograph("battle")); n < 20 {
		t.Errorf("the battle is drawn in %d colours", n)
	}

	desktop.sees(t, "the desktop to be on UDP", func() bool { return desktop.client.Network().Transport == "kcp" })
	b.screen()
	b.fetchedOnlyFrom(s.link())
}

func colours(t *testing.T, picture []byte) int {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		t.Fatal(err)
	}
	seen := map[color.Color]bool{}
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			seen[img.At(x, y)] = true
		}
	}
	return len(seen)
}
