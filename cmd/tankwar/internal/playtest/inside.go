package playtest

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

// inside is an App in the test's process, with no window.
type inside struct {
	app    *app.App
	frame  input.Frame
	others []*inside // the other games, which must go on while the test waits for this one
}

// NewApp returns an app with empty folders that speaks a language, and closes it with the test.
func NewApp(tb testing.TB, language string) *app.App {
	dir := tb.TempDir()
	a := app.New(app.Folders{Config: dir, Data: dir})
	a.Settings.Value.Language = language
	a.Lang.Use(language)
	tb.Cleanup(a.Close)
	return a
}

// Inside returns a player of an app that has a screen. Time passes for the app only
// while this player acts or waits, or one of those that Together joins it to.
func Inside(tb testing.TB, a *app.App) *Player {
	m := &inside{app: a}
	m.step()
	return &Player{Lang: a.Lang, Patience: patience, tb: tb, machine: m}
}

// Together makes time pass for all these players of Inside whenever one waits.
func Together(players ...*Player) {
	for _, p := range players {
		m := p.machine.(*inside)
		m.others = nil
		for _, other := range players {
			if other != p {
				m.others = append(m.others, other.machine.(*inside))
			}
		}
	}
}

// Blur takes the focus from the window of a player of Inside, or gives it back.
func (p *Player) Blur(blurred bool) { p.machine.(*inside).frame.Blurred = blurred }

func (m *inside) step() {
	if !m.app.Done() {
		m.app.Input.Feed(m.frame)
		m.app.Step()
	}
	m.frame.Struck, m.frame.Typed = nil, ""
}

func (m *inside) screen() Screen {
	if m.app.Done() {
		return Screen{}
	}
	return Screen{m.app.UI().PageName(), m.app.Input.Typing(), m.app.Shown()}
}

func (m *inside) pass() {
	time.Sleep(time.Second / 60) // a host runs by the clock, which testing/synctest can speed up
	m.step()
	for _, other := range m.others {
		other.step()
	}
}

func (m *inside) hold(key ebiten.Key, down bool) {
	m.frame.Keys = slices.DeleteFunc(slices.Clone(m.frame.Keys), func(k ebiten.Key) bool { return k == key })
	if down {
		m.frame.Keys, m.frame.Struck = append(m.frame.Keys, key), []ebiten.Key{key}
	}
	m.step()
}

func (m *inside) press(key ebiten.Key) {
	m.hold(key, true)
	m.hold(key, false)
}

func (m *inside) write(text string) {
	m.frame.Typed = text
	m.step()
}

func (m *inside) click(at image.Point) {
	m.frame.Pointer = at
	for _, down := range []bool{false, true, false, false} {
		m.frame.Mouse[ebiten.MouseButtonLeft] = down
		m.step()
	}
}

func (m *inside) push(b input.Button) {
	for _, held := range []input.Buttons{input.Hold(b), 0} {
		m.frame.Pads = []input.Pad{{Held: held}}
		m.step()
	}
}

// CheckLayout fails the test if a text on the screen is cut off, if anything lies
// off the screen, if two controls overlap, or if the arrows cannot reach one.
func (p *Player) CheckLayout() {
	p.tb.Helper()
	s := p.Screen()
	routes := Routes(s)
	for n, i := range s.Items {
		if i.Cut || !i.Rect.In(ui.Screen()) {
			p.tb.Errorf("%s: %+v does not fit", s.Page, i)
		}
		if _, reached := routes[i.Rect]; i.Control && !reached {
			p.tb.Errorf("%s: the arrows cannot reach %+v", s.Page, i)
		}
		for _, other := range s.Items[:n] {
			if i.Control && other.Control && i.Rect.Overlaps(other.Rect) {
				p.tb.Errorf("%s: %+v overlaps %+v", s.Page, i, other)
			}
		}
	}
}
