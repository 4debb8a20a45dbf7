// Package playtest plays the game for tests, as a person would: it reads the
// screen, and chooses things by their labels with a keyboard, a mouse or a
// gamepad. The same Player drives an App in the test's own process (Inside) or
// the real program in a real window (Program.Window, Program.WithGamepad).
//
// Wherever a label or a text is expected, a message key stands for its text in the
// game's language.
package playtest

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/ui"
)

// patience is a new Player's. It is long, for loaded machines.
const patience = 45 * time.Second

// Hand is the device with which Choose and Back work.
type Hand uint8

// The hands.
const (
	Keyboard Hand = iota
	Mouse
	Gamepad
)

// machine is a running game. A press returns once the game has seen it.
type machine interface {
	screen() Screen
	pass() // lets a little time go by
	press(ebiten.Key)
	hold(key ebiten.Key, down bool)
	write(text string)
	click(image.Point)
	push(input.Button)
}

// Player plays one running game. Its methods end the test if they fail.
type Player struct {
	Hand Hand
	Lang *lang.Catalog
	// Patience is how long a wait lasts before the test fails.
	Patience time.Duration

	tb      testing.TB
	machine machine
}

// Screen returns what the game shows now.
func (p *Player) Screen() Screen { return p.machine.screen() }

func (p *Player) text(keyOrText string) string { return p.Lang.Or(keyOrText, keyOrText) }

// Wait lets the game run until the screen satisfies ok. what names that in a failure.
func (p *Player) Wait(what string, ok func(Screen) bool) Screen {
	p.tb.Helper()
	for deadline := time.Now().Add(p.Patience); ; p.machine.pass() {
		s := p.Screen()
		if ok(s) {
			return s
		}
		if time.Now().After(deadline) {
			p.tb.Fatalf("waited in vain for %s; the game shows %v", what, s)
		}
	}
}

// WaitPage waits for a page, as the screens name them with ui.Page.
func (p *Player) WaitPage(page string) Screen {
	p.tb.Helper()
	return p.Wait("the page "+page, func(s Screen) bool { return s.Page == page })
}

// WaitText waits for a text, or a part of one.
func (p *Player) WaitText(text string) Screen {
	p.tb.Helper()
	return p.Wait("the text "+text, func(s Screen) bool { return s.Has(p.text(text)) })
}

// Press taps each key in turn.
func (p *Player) Press(keys ...ebiten.Key) {
	for _, key := range keys {
		p.machine.press(key)
	}
}

// Hold puts a key down until Release.
func (p *Player) Hold(key ebiten.Key) { p.machine.hold(key, true) }

// Release lets go of a key.
func (p *Player) Release(key ebiten.Key) { p.machine.hold(key, false) }

// Push taps each gamepad button in turn.
func (p *Player) Push(buttons ...input.Button) {
	for _, b := range buttons {
		p.machine.push(b)
	}
}

// Click clicks a point of the logical screen.
func (p *Player) Click(at image.Point) { p.machine.click(at) }

// ClickText waits for a text that is no control, such as a hint, and clicks it.
func (p *Player) ClickText(text string) {
	p.tb.Helper()
	items := p.WaitText(text).Items
	i := slices.IndexFunc(items, func(i ui.Item) bool { return strings.Contains(i.Text, p.text(text)) })
	p.Click(items[i].Rect.Min.Add(items[i].Rect.Size().Div(2)))
}

// Type enters text at the end of the field that has the focus: with the keyboard on
// the screen if the Hand is Gamepad, and then only what its first page has.
func (p *Player) Type(text string) {
	p.tb.Helper()
	if p.Hand == Gamepad {
		p.Push(input.A)
		for _, r := range text {
			p.Choose(string(r))
		}
		p.Push(input.B)
		return
	}
	want := len([]rune(p.Screen().Focus().Value + text))
	p.machine.write(text)
	p.Wait("the typed "+text, func(s Screen) bool { return len([]rune(s.Focus().Value)) >= want })
}

// Back goes back. On a touch screen it taps the button for that, which must be there.
func (p *Player) Back() {
	p.tb.Helper()
	if m, ok := p.machine.(*inside); ok && p.Hand == Mouse && m.frame.Window.Touch {
		p.Choose(ui.BackName)
	} else if p.Hand == Gamepad {
		p.Push(input.B)
	} else {
		p.Press(ebiten.KeyEscape)
	}
}

// Choose waits for a control, and activates it. A chooser steps forward.
func (p *Player) Choose(label string) {
	p.tb.Helper()
	switch p.Hand {
	case Mouse:
		r := p.reach(label).Rect
		p.Click(image.Pt(r.Max.X-ui.Pad, (r.Min.Y+r.Max.Y)/2))
	case Gamepad:
		p.Focus(label)
		p.Push(input.A)
	default:
		p.Focus(label)
		p.Press(ebiten.KeyEnter)
	}
}

// Pick waits for a row of the list that is in view, and chooses it.
func (p *Player) Pick(list, row string) {
	p.tb.Helper()
	place := p.reach(list).Rect
	var at image.Point
	p.Wait("the row "+row, func(s Screen) bool {
		i := slices.IndexFunc(s.Items, func(i ui.Item) bool { return i.Text == p.text(row) && i.Rect.In(place) })
		if i >= 0 {
			at = s.Items[i].Rect.Min.Add(image.Pt(4, 4))
		}
		return i >= 0
	})
	if p.Hand == Mouse {
		p.Click(at)
		return
	}
	for p.Focus(list); ; {
		s := p.Screen()
		i := slices.IndexFunc(s.Items, func(i ui.Item) bool { return i.Selected && i.Rect.In(place) })
		switch {
		case at.In(s.Items[i].Rect):
			p.Choose(list)
			return
		case at.Y < s.Items[i].Rect.Min.Y:
			p.Arrow(input.Up)
		default:
			p.Arrow(input.Down)
		}
	}
}

func (p *Player) find(label string) (item ui.Item) {
	p.tb.Helper()
	p.Wait("the control "+label, func(s Screen) (ok bool) {
		item, ok = s.Control(p.text(label))
		return ok && (item.Target || s.Focus().Control)
	})
	return item
}

// reach is find, and then scrolls to the control if the Hand is Mouse.
func (p *Player) reach(label string) ui.Item {
	p.tb.Helper()
	const enough = 20 // drags
	for range enough {
		i := p.find(label)
		if _, in := p.machine.(*inside); !in || p.Hand != Mouse || i.View.Empty() || i.Rect.In(i.View) {
			return i
		}
		from, by := i.View.Min.Add(image.Pt(1, i.View.Dy()/2)), i.View.Dy()/3
		if i.Rect.Max.Y > i.View.Max.Y {
			by = -by
		}
		p.Drag(from, from.Add(image.Pt(0, by)))
	}
	p.tb.Fatalf("dragging does not lead to %s on %v", label, p.Screen())
	return ui.Item{}
}

// Arrow presses input.Up, Down, Left or Right, on the gamepad if that is the Hand.
func (p *Player) Arrow(a input.Action) {
	if p.Hand == Gamepad {
		p.Push(input.PadUp + input.Button(a-input.Up))
	} else {
		p.Press([...]ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight}[a-input.Up])
	}
}

// Focus waits for a control, and moves the focus to it: by the arrows, unless the Hand is Mouse.
func (p *Player) Focus(label string) {
	p.tb.Helper()
	const enough = 60 // presses
	if p.Hand == Mouse {
		p.Click(p.reach(label).Rect.Max.Sub(image.Pt(ui.Pad, ui.Pad)))
		return
	}
	for range enough {
		target := p.find(label)
		if target.Focused {
			return
		}
		arrow, ok := Routes(p.Screen())[target.Place]
		if !ok {
			break
		}
		p.Arrow(arrow)
	}
	p.tb.Fatalf("the arrows do not lead to %s on %v", label, p.Screen())
}
