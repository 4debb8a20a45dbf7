//go:build !js

package webpage_test

import (
	"bytes"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"tankwar/cmd/internal/need"
	"tankwar/game"
	"tankwar/net/protocol"
)

func TestJoinFromABrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the web client")
	}
	chromium := need.Program(t, "chromium")
	gameAddress, webAddress := serve(t, buildServer(t))
	desktop, b := newWitness(t, gameAddress), openBrowser(t, chromium)
	site := "http://" + strings.Replace(webAddress, "127.0.0.1", siteName, 1) + "/"

	t.Log("a laptop opens the page")
	b.resize(960, 600, false)
	b.MustNavigate(site + "?debug")
	b.shows("door", "Join the game")
	b.photograph("door")
	if full := b.MustEval(`() => document.querySelector("progress").position`).Num(); full != 1 {
		t.Errorf("the progress bar stopped at %v", full)
	}
	b.write("Li 小明")
	b.Keyboard.MustType(input.Enter)
	b.shows("password", "password")

	t.Log("it becomes a phone, where typing stays unfinished until a tap or Enter")
	b.resize(844, 390, true)
	b.write(password)
	b.tap(b.shows("password", "OK"))
	b.shows("lobby", "Desktop")
	b.photograph("lobby")
	b.tap(b.shows("lobby", "Ready"))
	b.shows("battle", "")

	t.Log("it drives and fires by touch, with two fingers")
	lift := b.touch(b.control("#stick", 0.5, 0.1), b.control("#fire", 0.5, 0.5))
	desktop.seesDriving(t, game.North)
	desktop.sees(t, "a shot", func() bool { return desktop.fired })
	b.photograph("phone")
	lift()
	b.resize(390, 844, true)
	b.photograph("upright")

	t.Log("it chats")
	b.touch(b.control("#chat", 0.5, 0.5))()
	b.tap(b.shows("chat", "chat")) // a phone opens its keyboard only for a touch
	b.write("hello 你好")
	b.Keyboard.MustType(input.Enter)
	desktop.hears(t, "Li 小明", "hello 你好")
	desktop.say("welcome")
	b.shows("battle", "welcome")

	t.Log("it drives by keys")
	b.resize(960, 600, false)
	b.must(b.Keyboard.Press(input.ArrowDown))
	desktop.seesDriving(t, game.South)
	b.must(b.Keyboard.Release(input.ArrowDown))
	if n := colours(t, b.photograph("battle")); n < 20 {
		t.Errorf("the battle is drawn in %d colours", n)
	}

	desktop.sees(t, "the desktop to be on UDP", func() bool { return desktop.client.Network().Transport == "kcp" })
	b.checkFaults()

	t.Log("it leaves the page, and so its seat")
	b.MustNavigate("about:blank")
	desktop.sees(t, "the browser to leave", func() bool {
		return !slices.ContainsFunc(desktop.client.Lobby().Players, func(p protocol.Player) bool { return p.Name == "Li 小明" })
	})
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, url := range b.requests {
		if !strings.HasPrefix(strings.TrimPrefix(url, "blob:"), site) {
			t.Errorf("the page fetched %s", url)
		}
	}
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
