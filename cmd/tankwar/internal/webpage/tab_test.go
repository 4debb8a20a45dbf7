//go:build !js

package webpage_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"tankwar/cmd/tankwar/internal/ui"
)

// device is the window of a tab.
type device struct {
	size  image.Point // in CSS px
	touch bool
}

var (
	laptop   = device{image.Pt(960, 600), false}
	phone    = device{image.Pt(390, 664), true}
	sideways = device{image.Pt(844, 390), true}
)

// tab is a page in Chromium, and what the game's debug log says that it shows.
type tab struct {
	*rod.Page
	*console

	device   device
	sighted  bool     // the test looks at its photographs
	requests []string // guarded by the console's lock
}

// openTab opens another tab, in front of the others.
func openTab(t *testing.T, browser *rod.Browser, d device) *tab {
	b := &tab{Page: browser.MustPage(), console: newConsole(t)}
	b.MustSetUserAgent(&proto.NetworkSetUserAgentOverride{UserAgent: "Chrome", AcceptLanguage: "en"})
	go b.EachEvent(
		func(e *proto.RuntimeConsoleAPICalled) { b.hear(e.Args[0].Value.Str()) },
		func(e *proto.RuntimeExceptionThrown) { b.hear("thrown: " + e.ExceptionDetails.Exception.Description) },
		func(e *proto.LogEntryAdded) {
			// An intervention says that the page was slow to answer a touch, as on a busy machine.
			if e.Entry.Level == proto.LogLogEntryLevelError && e.Entry.Source != proto.LogLogEntrySourceIntervention {
				b.hear(e.Entry.Text)
			}
		},
		func(*proto.PageFrameNavigated) { b.forget() },
		func(e *proto.NetworkRequestWillBeSent) {
			b.mu.Lock()
			defer b.mu.Unlock()
			b.requests = append(b.requests, e.Request.URL)
		},
	)()
	t.Cleanup(func() {
		if !t.Failed() {
			return
		}
		if picture, err := b.Timeout(patience/6).Screenshot(false, nil); err == nil {
			_ = os.WriteFile(filepath.Join(t.ArtifactDir(), "failed.png"), picture, 0o600) // the test has failed already
		}
	})
	b.become(d)
	return b
}

func (b *tab) must(err error) {
	if b.t.Helper(); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) become(d device) {
	b.device = d
	b.MustSetViewport(d.size.X, d.size.Y, 1, d.touch)
	b.must(proto.EmulationSetTouchEmulationEnabled{Enabled: d.touch, MaxTouchPoints: new(2)}.Call(b))
	b.frames()
}

// open loads the game, with its debug log on.
func (b *tab) open(link string) {
	b.spareDrawing()
	page, code, _ := strings.Cut(link, "#")
	b.MustNavigate(strings.TrimSuffix(page+"?debug#"+code, "#"))
}

// reload returns once the old page has gone.
func (b *tab) reload() {
	b.must(b.Reload())
	b.catchUp()
}

// join goes from the title to the host.
func (b *tab) join() {
	b.t.Helper()
	b.press("title", "Join the game")
	b.press("guest", "Join")
}

// leave goes out of a match by its menu.
func (b *tab) leave() {
	b.t.Helper()
	b.press("pause", "Leave")
	b.shows("pause", "Stay")
	b.press("pause", "Leave")
}

// await waits until a JavaScript expression is true.
func (b *tab) await(expression string) {
	b.t.Helper()
	eventually(b.t, expression, func() bool {
		b.screen()
		return b.MustEval("() => " + expression).Bool()
	})
}

// frames lets the game draw a few, and returns once the screen is known as it was after them.
func (b *tab) frames() {
	b.MustEval(`async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame) }`)
	b.catchUp()
}

// catchUp returns once all that the page has logged by now has been heard.
func (b *tab) catchUp() {
	b.MustEval(`() => console.log('{"msg": "mark"}')`)
	select {
	case <-b.marks:
	case <-time.After(patience):
		b.t.Fatal("the console has gone quiet")
	}
}

// write puts text into the field that has the keyboard: Latin key by key, and
// the rest as an input method does.
func (b *tab) write(text string) {
	b.t.Helper()
	b.await(`document.body.dataset.typing == "true" && document.activeElement.tagName == "TEXTAREA"`)
	b.frames() // in which the field starts to listen
	for _, r := range text {
		if r < utf8.RuneSelf {
			b.Keyboard.MustType(input.Key(r))
		} else {
			b.MustInsertText(string(r))
		}
	}
	b.frames()
}

// key presses a key, and lets the game see it.
func (b *tab) key(key input.Key) {
	b.Keyboard.MustType(key)
	b.frames()
}

// at returns a point of something that the game shows, in parts of its width and height.
func (b *tab) at(r image.Rectangle, x, y float64) proto.Point {
	scale := float64(b.device.size.X) / float64(b.screen().Width)
	return proto.Point{X: (float64(r.Min.X) + x*float64(r.Dx())) * scale, Y: (float64(r.Min.Y) + y*float64(r.Dy())) * scale}
}

func fingers(at ...proto.Point) (points []*proto.InputTouchPoint) {
	for i, p := range at {
		points = append(points, &proto.InputTouchPoint{X: p.X, Y: p.Y, ID: new(float64(i))})
	}
	return points
}

// touch puts fingers down at points of the window, until the function that it returns is called.
func (b *tab) touch(at ...proto.Point) (lift func()) {
	b.must(b.Touch.Start(fingers(at...)...))
	return func() { b.must(b.Touch.End()) }
}

// tap touches or clicks a point.
func (b *tab) tap(at proto.Point) {
	if b.device.touch {
		lift := b.touch(at)
		b.frames()
		lift()
	} else {
		b.Mouse.MustMoveTo(at.X, at.Y).MustDown(proto.InputMouseButtonLeft)
		b.frames()
		b.Mouse.MustUp(proto.InputMouseButtonLeft)
	}
	b.frames()
}

// reach waits for an item, and scrolls it into view.
func (b *tab) reach(page, text string) (item ui.Item) {
	b.t.Helper()
	eventually(b.t, text+" to be in view", func() bool {
		if item = b.shows(page, text); item.View.Empty() || item.Rect.Min.Y >= item.View.Min.Y && item.Rect.Max.Y <= item.View.Max.Y {
			return true
		}
		over, notch := b.at(item.View, 0.01, 0.5), 100.0
		if item.Rect.Min.Y < item.View.Min.Y {
			notch = -notch
		}
		b.must(proto.InputDispatchMouseEvent{Type: proto.InputDispatchMouseEventTypeMouseWheel, X: over.X, Y: over.Y, DeltaY: notch}.Call(b))
		b.frames()
		return false
	})
	return item
}

// press waits for an item, and taps its middle.
func (b *tab) press(page, text string) {
	b.t.Helper()
	b.tap(b.at(b.reach(page, text).Rect, 0.5, 0.5))
}

// fetchedOnlyFrom checks that the page has asked for nothing outside its own folder.
func (b *tab) fetchedOnlyFrom(link string) {
	b.t.Helper()
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, url := range b.requests {
		if !strings.HasPrefix(url, "blob:") && !strings.HasPrefix(url, link) {
			b.t.Errorf("the page fetched %s", url)
		}
	}
}

// didNotFetch checks that the page has not asked for a file.
func (b *tab) didNotFetch(name string) {
	b.t.Helper()
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, url := range b.requests {
		if strings.Contains(url, name) {
			b.t.Errorf("the page fetched %s", url)
		}
	}
}
