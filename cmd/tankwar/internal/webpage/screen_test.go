//go:build !js

package webpage_test

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func TestSettingsHoldOverAReloadAndTheNameIsNotOverwritten(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := openBrowser(t, laptop)
	b.open(s.link())
	b.press("title", "Join the game")
	b.write("Old")
	b.holds("guest", "Name", "Old")
	b.press("guest", "Join")
	b.press("lobby", "Ready")
	b.shows("battle", "")
	b.key(input.Escape)
	b.press("pause", "Settings")
	b.press("settings", "Name")
	b.write("")
	b.withControl('a')
	b.write("New")
	b.holds("settings", "Name", "New")
	b.key(input.Escape)
	b.leave()
	b.holds("guest", "Name", "New") // on the screen that had the old one
	b.key(input.Escape)

	b.press("title", "Settings")
	for _, meaningless := range []string{"Window", "Tile set", ".toml"} {
		b.shows("settings", "Language")
		if item, found := b.screen().find(meaningless); found {
			t.Errorf("a browser's settings show %+v", item)
		}
	}
	b.photograph("settings")
	b.press("settings", "Music")
	b.key(input.ArrowLeft)
	music := b.shows("settings", "Music").Value
	b.press("settings", "Language")
	eventually(t, "Chinese", func() bool {
		_, chinese := b.screen().find("语言")
		if !chinese {
			b.key(input.ArrowRight)
		}
		return chinese
	})
	b.reload()
	b.press("title", "设置")
	b.holds("settings", "音乐", music)
	b.shows("settings", "New")
	b.photograph("chinese")
	b.didNotFetch(wholeFont)
}

func TestFullScreenKeepsTextFieldsAndItsSwitchFollows(t *testing.T) {
	t.Parallel()
	link := serveStatic(t)
	b := openBrowser(t, phone)
	b.open(link)
	b.press("title", "Settings")
	off := b.shows("settings", "Full screen").Value
	b.press("settings", "Full screen")
	b.await(`document.fullscreenElement == document.documentElement`)
	b.press("settings", "Name")
	b.write("Ann")
	b.key(input.Enter)
	b.holds("settings", "Name", "Ann")
	if b.shows("settings", "Full screen").Value == off {
		t.Error("the switch is off in full screen")
	}
	b.MustEval(`() => document.exitFullscreen()`)
	b.holds("settings", "Full screen", off)

	t.Log("an iPhone has no Fullscreen API")
	b.MustEvalOnNewDocument(`for (const name of ["requestFullscreen", "webkitRequestFullscreen", "webkitRequestFullScreen"]) delete Element.prototype[name];
		for (const name of ["fullscreenEnabled", "fullscreenElement", "exitFullscreen"]) delete Document.prototype[name];`)
	b.reload()
	b.shows("title", "Settings")
	b.key(input.F11)
	b.press("title", "Settings")
	b.shows("settings", "Language")
	if _, found := b.screen().find("Full screen"); found {
		t.Error("the settings offer full screen")
	}
}

func TestAPhonesNotchAndKeyboardCoverNothingAndThePageStaysPut(t *testing.T) {
	t.Parallel()
	const notch, bar, keyboard = 47, 34, 400 // CSS px
	s := serve(t)
	b := openBrowser(t, phone)
	_, err := b.Call(t.Context(), string(b.SessionID), "Emulation.setSafeAreaInsetsOverride", map[string]map[string]int{"insets": {"top": notch, "bottom": bar}})
	b.must(err)
	b.open(s.link())
	b.press("title", "Join the game")
	b.shows("guest", "Just watch")
	b.photograph("notch")
	for _, item := range b.screen().Items {
		if b.at(item.Rect, 0, 0).Y < notch-1 || b.at(item.Rect, 0, 1).Y > float64(phone.size.Y-bar+1) {
			t.Errorf("%+v is outside the safe area", item)
		}
	}
	b.await(`[...document.querySelectorAll("meta[name=viewport]")].every(m => m.content.includes("viewport-fit=cover"))`)

	t.Log("a keyboard comes up, which Chromium cannot imitate, so the test shortens the visual viewport")
	b.press("guest", "Name")
	b.MustEval(`covered => Object.defineProperty(visualViewport, "height", { value: innerHeight - covered })`, keyboard)
	eventually(t, "the field to be above the keyboard", func() bool {
		for _, item := range b.screen().Items {
			if item.Text == "Name" && b.at(item.Rect, 0, 1).Y <= float64(phone.size.Y-keyboard+1) {
				return true
			}
		}
		return false
	})
	b.photograph("keyboard")

	t.Log("two fingers spread, and move up")
	lift := b.touch(b.at(b.shows("guest", "Name").Rect, 0.4, 0.5), b.at(b.shows("guest", "Name").Rect, 0.6, 0.5))
	for step := 1.0; step <= 5; step++ {
		b.must(b.Touch.Move(fingers(proto.Point{X: 150 - 25*step, Y: 200 - 20*step}, proto.Point{X: 240 + 25*step, Y: 200 - 20*step})...))
	}
	lift()
	b.frames()
	if !b.MustEval(`() => visualViewport.scale == 1 && scrollX == 0 && scrollY == 0 && visualViewport.offsetTop == 0`).Bool() {
		t.Error("the page has zoomed or scrolled")
	}
}
