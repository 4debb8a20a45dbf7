package replays

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/ai"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/replay"
)

// viewer is an app without a window, and the hands that work it.
type viewer struct {
	*app.App

	t     *testing.T
	store replay.Store
}

// newViewer records a match in each of those modes, and opens the browser.
func newViewer(t *testing.T, language string, modes ...game.Mode) viewer {
	t.Helper()
	a := app.New(app.Folders{Config: t.TempDir(), Data: t.TempDir()})
	t.Cleanup(a.Close)
	a.Lang.Use(language)
	v := viewer{a, t, replay.Store{Dir: a.Folders.Replays()}}
	for _, mode := range modes {
		v.record(mode)
	}
	a.Push(NewBrowser(a))
	return v
}

func (v viewer) record(mode game.Mode) {
	m, err := ai.NewMatch(game.Setup{Mode: mode, Teams: []game.Team{0, 1}, Seed: 1})
	if err != nil {
		v.t.Fatal(err)
	}
	players := []replay.Player{{Name: "WWWWWWWWWWWWWWWW"}, {Colour: 1}}
	w, err := v.store.Create(replay.Header{Rules: m.World.Rules(), Map: m.World.Map(), Players: players, Started: time.Now()})
	if err != nil {
		v.t.Fatal(err)
	}
	for m.World.View().Tick < 1800 {
		m.Step()
		w.Record(m.World.View(), m.World.Terrain(), m.World.Events())
	}
	if err := w.Close(new(m.World.Outcome())); err != nil {
		v.t.Fatal(err)
	}
}

func (v viewer) feed(frames ...input.Frame) {
	for _, f := range frames {
		v.Input.Feed(f)
		v.Step()
	}
}

func (v viewer) press(keys ...ebiten.Key) {
	for _, key := range keys {
		v.feed(input.Frame{Keys: []ebiten.Key{key}, Struck: []ebiten.Key{key}}, input.Frame{})
	}
}

func (v viewer) push(buttons ...input.Button) {
	for _, b := range buttons {
		v.feed(input.Frame{Pads: []input.Pad{{}}}, input.Frame{Pads: []input.Pad{{Held: input.Hold(b)}}}, input.Frame{Pads: []input.Pad{{}}})
	}
}

func (v viewer) click(at image.Point) {
	v.feed(input.Frame{Pointer: at}, input.Frame{Pointer: at, Mouse: [3]bool{true}}, input.Frame{Pointer: at})
}

// see waits for the work in the background to put a text on the screen.
func (v viewer) see(text string) ui.Item {
	v.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		v.feed(input.Frame{})
		if i := slices.IndexFunc(v.Shown(), func(item ui.Item) bool { return strings.Contains(item.Text, text) }); i >= 0 {
			return v.Shown()[i]
		}
	}
	v.t.Fatalf("no %q among %v", text, v.Shown())
	return ui.Item{}
}

// watch opens the selected replay and pauses it.
func (v viewer) watch() *player {
	v.t.Helper()
	v.see("0:30")
	v.press(ebiten.KeyEnter)
	v.see(v.Lang.T("replays.timeline"))
	v.press(ebiten.KeySpace)
	return v.Top().(*player)
}

func TestPlayerByKeyboard(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	p := v.watch()
	v.press(ebiten.KeyHome, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowLeft)
	if got := p.deck.Tick(); got != 1+skipTicks {
		t.Errorf("after skipping: tick %v", got)
	}
	for _, c := range []struct {
		key   ebiten.Key
		speed float64
	}{{ebiten.KeyArrowUp, 8}, {ebiten.KeyArrowDown, 0.25}} {
		v.press(slices.Repeat([]ebiten.Key{c.key}, len(speeds))...)
		from := p.deck.Tick()
		v.press(ebiten.KeySpace, ebiten.KeySpace) // plays for two frames
		if got := (p.deck.Tick() - from) / 2; got != c.speed {
			t.Errorf("%v ticks a frame, want %v", got, c.speed)
		}
	}
	if v.press(ebiten.KeyDigit2); p.renderer.Followed() != 1 {
		t.Errorf("following seat %d", p.renderer.Followed())
	}
	v.press(ebiten.KeyEnd)
	v.see("Again")
	if v.press(ebiten.KeySpace); p.deck.Tick() > 5 || !p.deck.playing() {
		t.Errorf("again from tick %v", p.deck.Tick())
	}
	v.press(ebiten.KeyEscape)
	v.see("Replays")
}

func TestPlayerByGamepadVisitsEachKill(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	p := v.watch()
	for _, kill := range p.deck.kills[:2] {
		if v.push(input.RB); p.deck.Tick() != float64(kill.Tick-leadInTicks) {
			t.Fatalf("at tick %v, for a kill at %d", p.deck.Tick(), kill.Tick)
		}
	}
	if v.push(input.LB, input.LB, input.Y); p.deck.Tick() != 1 || p.renderer.Followed() != 1 {
		t.Errorf("at tick %v, following seat %d", p.deck.Tick(), p.renderer.Followed())
	}
}

func TestPlayerByMouse(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	p := v.watch()
	timeline := v.see("Timeline").Rect
	if v.click(timeline.Min.Add(timeline.Max).Div(2)); p.deck.Tick() < 890 || p.deck.Tick() > 910 {
		t.Errorf("the middle is tick %v", p.deck.Tick())
	}
	if v.click(v.see("Play").Rect.Min); !p.deck.playing() {
		t.Error("still paused")
	}
}

func TestKeepAndDelete(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	v.see("0:30")
	v.press(ebiten.KeyF2)
	v.see("Don't keep")
	v.press(ebiten.KeyDelete, ebiten.KeyEscape)
	if entries, err := v.store.List(); err != nil || len(entries) != 1 || !entries[0].Kept {
		t.Fatalf("%v, %v", entries, err)
	}
	v.press(ebiten.KeyDelete, ebiten.KeyEnter)
	v.see("No replays yet")
	if entries, err := v.store.List(); err != nil || len(entries) != 0 {
		t.Errorf("%v, %v", entries, err)
	}
}

func TestAFileThatIsNoReplaySaysSo(t *testing.T) {
	v := newViewer(t, "en")
	path := filepath.Join(t.TempDir(), "notes.twr")
	if err := os.WriteFile(path, []byte("milk, eggs, tank"), 0o600); err != nil {
		t.Fatal(err)
	}
	Open(v.App, path)
	v.see("not a Tank War replay")
}

func TestEveryTextFitsInEveryLanguage(t *testing.T) {
	for _, language := range []string{"en", "zh-Hans"} {
		for _, mode := range game.Modes() {
			v := newViewer(t, language, mode)
			v.see("0:30")
			shown := v.Shown()
			v.watch()
			v.press(ebiten.KeyEnd)
			for _, item := range append(shown, v.Shown()...) {
				if item.Cut || strings.Contains(item.Text, "replays.") || strings.Contains(item.Text, "mode.") {
					t.Errorf("%s, %v: %+v", language, mode, item)
				}
			}
		}
	}
}
