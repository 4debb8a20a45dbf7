//go:build !js

package webpage_test

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/game"
)

func TestTheStaticSitePlaysEveryModeAndOpensTheEditorAndReplays(t *testing.T) {
	t.Parallel()
	link := serveStatic(t)
	b := openBrowser(t, laptop)
	b.open(link)
	b.shows("title", "Play")
	if item, found := b.screen().find("Join"); found {
		t.Errorf("with no host, the title shows %q", item.Text)
	}
	b.press("title", "Play")
	english := lang.New("en")
	for _, mode := range game.Modes() {
		b.press("solo", english.T("mode."+mode.String()))
		if mode == game.Campaign {
			b.press("solo", "World map")
			b.shows("world", "Slot 1")
			b.key(input.ArrowRight) // past the lesson
			b.press("world", "To battle")
			b.press("briefing", "Start")
		} else {
			b.press("solo", "Start")
		}
		if b.shows("battle", ""); mode == game.Classic {
			b.savesAGIFAndAsksBeforeLeavingMeanwhile()
		}
		b.MustEval(`() => dispatchEvent(new Event("pagehide"))`) // as when the page is hidden, but with frames still coming
		b.shows("pause", "Paused")
		b.leave()
		if mode == game.Campaign {
			b.press("world", "←")
		}
	}
	b.shows("solo", "Start")
	b.key(input.Escape)
	b.press("title", "Replays")
	b.shows("replays", "")
	b.key(input.Escape)
	b.press("title", "Map editor")
	b.shows("editor", "")
	b.fetchedOnlyFrom(link)
	b.didNotFetch(wholeFont)
}

func (b *tab) savesAGIFAndAsksBeforeLeavingMeanwhile() {
	b.t.Helper()
	b.tolerate("over an insecure connection") // as Chromium says of any download from a page on plain HTTP
	b.must(proto.BrowserSetDownloadBehavior{Behavior: proto.BrowserSetDownloadBehaviorBehaviorDeny}.Call(b.Browser()))
	b.MustEval(`() => {
		window.asks = () => !dispatchEvent(new Event("beforeunload", {cancelable: true}))
		const watch = () => (window.asked = asks()) || requestAnimationFrame(watch)
		watch()
	}`)
	b.await("window.asked === false")
	b.key(input.KeyG)
	b.await("window.asked && !asks()")
}
