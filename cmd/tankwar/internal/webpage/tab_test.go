//go:build !js

package webpage_test

import (
	"context"
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"tankwar/cmd/tankwar/internal/ui"
)

// siteName is the only name that the browser can resolve, and it leads to
// loopback. Browsers trust 127.0.0.1 more than they do a LAN's addresses; under a
// name the page gets no such favours.
const siteName = "tankwar.test"

// tab is a page in a real browser, and what the game's debug log says that it shows.
type tab struct {
	*rod.Page

	t    *testing.T
	size image.Point

	mu       sync.Mutex
	page     string
	items    []ui.Item
	requests []string
	faults   []string
}

func openBrowser(t *testing.T, chromium string) *tab {
	t.Helper()
	l := launcher.New().Bin(chromium).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("host-resolver-rules", "MAP "+siteName+" 127.0.0.1, MAP * ~NOTFOUND").Set("no-proxy-server").
		Set("disable-background-networking").Set("disable-component-update").Set("disable-sync").Set("disable-quic").
		Set("use-angle", "swiftshader").Set("enable-unsafe-swiftshader").Set("mute-audio")
	control, err := l.Launch()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		l.Kill()
		l.Cleanup()
	})
	ctx, stop := context.WithTimeout(t.Context(), 4*patience)
	t.Cleanup(stop)
	browser := rod.New().Context(ctx).ControlURL(control).NoDefaultDevice().WithPanic(func(cause any) { t.Fatal(cause) }).MustConnect()
	b := &tab{Page: browser.MustPage(), t: t}
	b.MustSetUserAgent(&proto.NetworkSetUserAgentOverride{UserAgent: "Chrome", AcceptLanguage: "en"})
	note := func(list *[]string, text string) {
		b.mu.Lock()
		defer b.mu.Unlock()
		*list = append(*list, text)
	}
	go b.EachEvent(b.readConsole,
		func(e *proto.NetworkRequestWillBeSent) { note(&b.requests, e.Request.URL) },
		func(e *proto.RuntimeExceptionThrown) { note(&b.faults, e.ExceptionDetails.Exception.Description) },
		func(e *proto.LogEntryAdded) {
			if e.Entry.Level == proto.LogLogEntryLevelError {
				note(&b.faults, e.Entry.Text)
			}
		},
	)()
	t.Cleanup(func() {
		if b.mu.Lock(); t.Failed() {
			t.Logf("the page was %q, with %+v\n%s", b.page, b.items, strings.Join(b.faults, "\n"))
		}
		b.mu.Unlock()
	})
	return b
}

func (b *tab) readConsole(e *proto.RuntimeConsoleAPICalled) {
	var line struct {
		Msg, Page string
		Items     []ui.Item
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	switch text := e.Args[0].Value.Str(); {
	case text == "call to released function": // oto's, and harmless: a second key came while the first was starting the sound
	case json.Unmarshal([]byte(text), &line) != nil:
		b.faults = append(b.faults, text)
	case line.Msg == "shown":
		b.page, b.items = line.Page, line.Items
	}
}

func (b *tab) must(err error) {
	if b.t.Helper(); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) resize(width, height int, touch bool) {
	b.size = image.Pt(width, height)
	b.MustSetViewport(width, height, 1, touch)
	b.must(proto.EmulationSetTouchEmulationEnabled{Enabled: touch, MaxTouchPoints: new(2)}.Call(b))
	b.frames()
}

// shows waits for a page with a text or a value on it, and returns that item.
func (b *tab) shows(page, text string) (item ui.Item) {
	b.t.Helper()
	eventually(b.t, page+" with "+text, func() bool {
		b.checkFaults()
		b.mu.Lock()
		defer b.mu.Unlock()
		at := slices.IndexFunc(b.items, func(i ui.Item) bool { return strings.Contains(i.Text+i.Value, text) })
		if exact := slices.IndexFunc(b.items, func(i ui.Item) bool { return i.Text == text }); exact >= 0 {
			at = exact
		}
		if at >= 0 {
			item = b.items[at]
		}
		return b.page == page && at >= 0
	})
	return item
}

// await waits until a JavaScript expression is true.
func (b *tab) await(expression string) {
	b.t.Helper()
	eventually(b.t, expression, func() bool {
		b.checkFaults()
		return b.MustEval("() => " + expression).Bool()
	})
}

func (b *tab) checkFaults() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.faults) > 0 {
		b.t.Fatal("the browser complained")
	}
}

// frames lets the game draw a few.
func (b *tab) frames() {
	for range 4 {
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

// touch puts fingers down at points of the window, until the function that it returns is called.
func (b *tab) touch(fingers ...proto.Point) (lift func()) {
	var points []*proto.InputTouchPoint
	for i, f := range fingers {
		points = append(points, &proto.InputTouchPoint{X: f.X, Y: f.Y, ID: new(float64(i))})
	}
	b.must(b.Touch.Start(points...))
	return func() { b.must(b.Touch.End()) }
}

// control returns a point of one of the page's touch controls, in parts of its width and height.
func (b *tab) control(id string, x, y float64) proto.Point {
	box := b.MustElement(id).MustWaitVisible().MustShape().Box()
	return proto.Point{X: box.X + x*box.Width, Y: box.Y + y*box.Height}
}

// tap touches the middle of something that the game shows.
func (b *tab) tap(item ui.Item) {
	scale := min(float64(b.size.X)/ui.Width, float64(b.size.Y)/ui.Height)
	at := item.Rect.Min.Add(item.Rect.Max).Sub(image.Pt(ui.Width, ui.Height)) // twice its way from the centre
	lift := b.touch(proto.Point{X: (float64(b.size.X) + float64(at.X)*scale) / 2, Y: (float64(b.size.Y) + float64(at.Y)*scale) / 2})
	b.frames()
	lift()
}

// photograph saves a screenshot among the test's artifacts, which go test -artifacts keeps.
func (b *tab) photograph(name string) []byte {
	picture := b.MustScreenshot()
	b.must(os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), picture, 0o600))
	return picture
}
