//go:build !js

package webpage_test

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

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
		b.shows("battle", "")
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
