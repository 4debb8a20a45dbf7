//go:build !js

package webpage_test

import (
	"context"
	"flag"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"tankwar/cmd/internal/need"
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
	sighted  bool     // the game's drawing is carried out
	requests []string // guarded by the console's lock
}

// openBrowser starts Chromium with a new profile, and returns its first tab.
func openBrowser(t *testing.T, d device) *tab {
	t.Helper()
	l := launcher.New().Bin(need.Program(t, "chromium")).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("host-resolver-rules", "MAP "+siteName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1").Set("no-proxy-server").
		Set("disable-background-networking").Set("disable-component-update").Set("disable-sync").Set("disable-quic").
		Set("allow-loopback-in-peer-connection").Append("disable-features", "WebRtcHideLocalIpsWithMdns"). // which multicasts
		Set("use-angle", "swiftshader").Set("enable-unsafe-swiftshader").Set("mute-audio").HeadlessNew(true)
	control, err := l.Launch()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		l.Kill()
		l.Cleanup()
	})
	ctx, stop := context.WithTimeout(context.Background(), 5*patience)
	t.Cleanup(stop)
	return openTab(t, rod.New().Context(ctx).ControlURL(control).NoDefaultDevice().WithPanic(func(cause any) { t.Fatal(cause) }).MustConnect(), d)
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
		if picture, err := b.Timeout(patience/6).Screenshot(false, nil); t.Failed() && err == nil {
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

// drawNothing spares the processor, which would spend most of a test on drawing in software.
const drawNothing = `() => {
	WebGL2RenderingContext.prototype.drawElements = () => {};
	document.body.style.opacity = 0;
}`

// stopDrawing holds for this page and those that follow.
func (b *tab) stopDrawing() {
	b.MustEval(drawNothing)
	b.MustEvalOnNewDocument(`addEventListener("load", ` + drawNothing + `)`)
}

// open loads the game, with its debug log on. It is drawn only for a test that looks at it, or with -artifacts.
func (b *tab) open(link string) {
	if !b.sighted && flag.Lookup("test.artifacts").Value.String() == "false" {
		b.stopDrawing()
	}
	page, code, _ := strings.Cut(link, "#")
	b.MustNavigate(strings.TrimSuffix(page+"?debug#"+code, "#"))
}

// reload returns once the old page has gone.
func (b *tab) reload() {
	b.must(b.Reload())
	b.forget()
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

// frames lets the game draw a few.
func (b *tab) frames() {
	for range 3 {
		b.must(b.WaitRepaint())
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

// photograph saves a screenshot among the test's artifacts, which go test -artifacts keeps.
func (b *tab) photograph(name string) []byte {
	picture := b.MustScreenshot()
	b.must(os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), picture, 0o600))
	return picture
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
