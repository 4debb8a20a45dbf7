package replays

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/ai"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/store/storetest"
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/replay"
)

// viewer is an app without a window, and the hands that work it.
type viewer struct {
	*playtest.Player

	app   *app.App
	t     *testing.T
	store replay.Store
}

// newViewer records a match in each of those modes, and opens the browser.
func newViewer(t *testing.T, language string, modes ...game.Mode) viewer {
	t.Helper()
	a := playtest.NewApp(t, language)
	v := viewer{app: a, t: t, store: replay.Store{Dir: a.Folders.Replays()}}
	for _, mode := range modes {
		v.record(mode)
	}
	a.Push(NewBrowser(a))
	v.Player = playtest.Inside(t, a)
	return v
}

func (v viewer) record(mode game.Mode) {
	m, err := ai.NewMatch(game.Setup{Mode: mode, Teams: []game.Team{0, 1}, Seed: 1})
	if err != nil {
		v.t.Fatal(err)
	}
	players := []replay.Player{{Name: "WWWWWWWWWWWWWWWW"}, {Colour: 1}}
	ground := m.World.Map().Clone()
	ground.Biome = maps.SnowBiome
	w, err := v.store.Create(replay.Header{Rules: m.World.Rules(), Map: ground, Players: players, Started: time.Now()})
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

// watch opens the selected replay and pauses it.
func (v viewer) watch() *player {
	v.t.Helper()
	v.WaitText("0:30")
	v.Press(ebiten.KeyEnter)
	v.WaitPage("replay")
	v.Press(ebiten.KeySpace)
	return v.app.Top().(*player)
}

func TestPlayerByKeyboard(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	p := v.watch()
	v.Press(ebiten.KeyHome, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowLeft)
	if got := p.playback.Tick(); got != 1+skipTicks {
		t.Errorf("after skipping: tick %v", got)
	}
	for _, c := range []struct {
		key   ebiten.Key
		speed float64
	}{{ebiten.KeyArrowUp, 8}, {ebiten.KeyArrowDown, 0.25}} {
		v.Press(slices.Repeat([]ebiten.Key{c.key}, len(speeds))...)
		from := p.playback.Tick()
		v.Press(ebiten.KeySpace, ebiten.KeySpace) // plays for two frames
		if got := (p.playback.Tick() - from) / 2; got != c.speed {
			t.Errorf("%v ticks a frame, want %v", got, c.speed)
		}
	}
	if v.Press(ebiten.KeyDigit2); p.renderer.Followed() != 1 {
		t.Errorf("following seat %d", p.renderer.Followed())
	}
	v.Press(ebiten.KeyEnd)
	v.WaitText("Again")
	if v.Press(ebiten.KeySpace); p.playback.Tick() > 5 || !p.playback.playing() {
		t.Errorf("again from tick %v", p.playback.Tick())
	}
	v.Press(ebiten.KeyEscape)
	v.WaitText("Replays")
}

func TestPlayerByGamepadVisitsEachKill(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	p := v.watch()
	for _, kill := range p.playback.kills[:2] {
		if v.Push(input.RB); p.playback.Tick() != float64(kill.Tick-leadInTicks) {
			t.Fatalf("at tick %v, for a kill at %d", p.playback.Tick(), kill.Tick)
		}
	}
	if v.Push(input.LB, input.LB, input.Y); p.playback.Tick() != 1 || p.renderer.Followed() != 1 {
		t.Errorf("at tick %v, following seat %d", p.playback.Tick(), p.renderer.Followed())
	}
}

func TestPlayerByMouse(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	p := v.watch()
	timeline, _ := v.Screen().Control("Timeline")
	if v.Click(timeline.Rect.Min.Add(timeline.Rect.Max).Div(2)); p.playback.Tick() < 890 || p.playback.Tick() > 910 {
		t.Errorf("the middle is tick %v", p.playback.Tick())
	}
	v.Hand = playtest.Mouse
	if v.Choose("replays.play"); !p.playback.playing() {
		t.Error("still paused")
	}
}

func TestKeepAndDelete(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	v.WaitText("0:30")
	v.Press(ebiten.KeyF2)
	v.WaitText("Don't keep")
	v.Press(ebiten.KeyDelete, ebiten.KeyEscape)
	if entries, err := v.store.List(); err != nil || len(entries) != 1 || !entries[0].Kept {
		t.Fatalf("%v, %v", entries, err)
	}
	v.Press(ebiten.KeyDelete, ebiten.KeyEnter)
	v.WaitText("No replays yet")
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
	Open(v.app, path)
	v.WaitText("not a Tank War replay")
}

var display gfxtest.Display

func TestMain(m *testing.M) { display.Main(m) }

func TestBothScreensSuitEveryWindow(t *testing.T) {
	storetest.NewPage(t)
	for _, language := range []string{"en", "zh-Hans"} {
		newViewer(t, language).CheckShapes(&display, language+"-no-replays")
		for _, mode := range game.Modes() {
			v, name := newViewer(t, language, mode), language+"-"+mode.String()
			pictures := &display
			if mode != game.Classic && mode != game.Teams {
				pictures = nil
			}
			v.WaitText("0:30")
			v.CheckShapes(pictures, name+"-list")
			v.watch()
			v.Press(ebiten.KeyArrowRight, ebiten.KeyArrowRight)
			v.CheckShapes(pictures, name+"-replay")
			v.Press(ebiten.KeyEnd)
			v.CheckShapes(pictures, name+"-end")
		}
	}
}

func TestPlayerByTouch(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	p := v.watch()
	v.Hand = playtest.Mouse
	v.Resize(playtest.Shapes()[0].Window)
	if v.ClickText("replays.next_kill"); p.playback.Tick() != float64(p.playback.kills[0].Tick-leadInTicks) {
		t.Errorf("at tick %v, for a kill at %d", p.playback.Tick(), p.playback.kills[0].Tick)
	}
	timeline, _ := v.Screen().Control("Timeline")
	if v.Drag(timeline.Rect.Min, timeline.Rect.Min.Add(timeline.Rect.Max).Div(2)); p.playback.Tick() < 890 || p.playback.Tick() > 910 {
		t.Errorf("the middle is tick %v", p.playback.Tick())
	}
	v.ClickText("Following")
	if v.ClickText("replays.scores"); p.renderer.Followed() != 1 || !p.scores {
		t.Errorf("following seat %d; scores: %v", p.renderer.Followed(), p.scores)
	}
	v.Back()
	v.WaitPage("replays")
}

func TestAReplayKeepsItsBiome(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	if got := v.watch().scene.Biome; got != maps.SnowBiome {
		t.Errorf("the match was in the snow, and is shown in the %v", got)
	}
}
