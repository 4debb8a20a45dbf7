package playtest

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/input"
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
	m := &inside{app: a, frame: input.Frame{Window: a.Input.Window}}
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
	for _, down := range []bool{false, true, false, false} {
		m.point(at, down)
	}
}

// point moves the mouse, or on a touch screen a finger, for one tick.
func (m *inside) point(at image.Point, down bool) {
	m.frame.Pointer, m.frame.Mouse[ebiten.MouseButtonLeft], m.frame.Touches = at, down, nil
	if down && m.frame.Window.Touch {
		m.frame.Touches = []image.Point{at}
	}
	m.step()
}

// Touch puts these fingers, and no others, on the screen of a player of Inside, for a tick and on.
func (p *Player) Touch(fingers ...image.Point) {
	m := p.machine.(*inside)
	m.frame.Touches, m.frame.Mouse[ebiten.MouseButtonLeft] = fingers, len(fingers) > 0
	if len(fingers) > 0 {
		m.frame.Pointer = fingers[0]
	}
	m.step()
}

// Drag moves the pointer of a player of Inside while it is down, and lets it rest before it lifts.
func (p *Player) Drag(from, to image.Point) {
	const moving, resting = 4, 8 // ticks
	m := p.machine.(*inside)
	for i := range moving + resting {
		m.point(from.Add(to.Sub(from).Mul(min(i, moving)).Div(moving)), true)
	}
	m.point(to, false)
}

// Resize gives a player of Inside another window.
func (p *Player) Resize(w input.Window) {
	m := p.machine.(*inside)
	m.frame.Window = w
	for range 3 { // the hints, the panes and the focus each follow a tick behind
		m.step()
	}
}

func (m *inside) push(b input.Button) {
	for _, held := range []input.Buttons{input.Hold(b), 0} {
		m.frame.Pads = []input.Pad{{Held: held}}
		m.step()
	}
}
