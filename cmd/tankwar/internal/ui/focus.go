package ui

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
)

// Response is what the player does with a control during one tick.
type Response struct {
	Focused  bool
	Hovered  bool
	Held     bool // the pointer went down on it and is still down
	Clicked  bool // the pointer went down on it and has come up on it
	Accepted bool // by key or button, while it has the focus
}

// Activated reports whether the control was clicked or accepted.
func (r Response) Activated() bool { return r.Clicked || r.Accepted }

// Control makes r a place that can take the focus and be clicked. It draws
// nothing: every widget is built on it, and a screen can build its own. One that
// uses the arrows keeps the focus by taking them, with u.In.Take.
func (u *UI) Control(r image.Rectangle, name string) Response {
	prefer, grab := u.prefer, u.grab
	u.prefer, u.grab, u.last = false, false, Response{}
	u.shown = append(u.shown, Item{Text: name, Rect: r, Place: r, Control: !u.Disabled})
	if u.Disabled {
		return u.last
	}
	c := control{u.spotOf(r), title{name, 0}, r, len(u.shown) - 1}
	for _, earlier := range u.controls {
		if earlier.title.name == name {
			c.title.namesakes++
		}
	}
	u.controls = append(u.controls, c)
	if prefer {
		u.preferred = c.spot
	}
	res := u.point(r)
	pointedAt := res.Hovered && u.In.PointerDelta != image.Point{} && !u.In.MouseHeld(ebiten.MouseButtonLeft) && !u.In.Typing()
	kept := c.spot == u.focus.spot
	if u.reshaped {
		kept = u.focus.known && c.title == u.focus.title
	}
	pressed := res.Held
	if u.pane != nil && u.In.Device == input.Touch { // the finger may be about to scroll
		pressed, pointedAt = res.Clicked || res.Held && u.dragTaken, false
	}
	if grab || pressed || pointedAt || kept {
		u.reveal = u.reveal || grab && !kept || u.reshaped
		u.focus = c
	}
	res.Focused = u.focus == c
	res.Accepted = res.Focused && !u.In.Alt() && u.In.Take(input.Accept)
	u.last = res
	return res
}

// spot tells a widget from the others: it is its top left corner, on the screen or
// among the contents of a pane. The zero value is no widget's.
type spot struct {
	known  bool
	pane   *pane
	corner image.Point
}

// control is a widget that can take the focus.
type control struct {
	spot

	title title
	rect  image.Rectangle
	item  int // its index in shown
}

// title tells a control from the others when it has moved.
type title struct {
	name      string
	namesakes int // how many controls before it have that name
}

func (u *UI) spotOf(r image.Rectangle) spot {
	if p := u.pane; p != nil {
		r = r.Sub(p.view.Min).Add(image.Pt(0, p.offset))
	}
	return spot{true, u.pane, r.Min}
}

// point follows the pointer over r.
func (u *UI) point(r image.Rectangle) Response {
	at := u.spotOf(r)
	hovered := u.In.Pointer.In(r) && !u.In.Pointer.In(u.docked) && (u.pane == nil || u.In.Pointer.In(u.pane.view))
	if hovered && u.In.MousePressed(ebiten.MouseButtonLeft) {
		u.pressed = at
	}
	return Response{
		Hovered: hovered,
		Held:    u.pressed == at && u.In.MouseHeld(ebiten.MouseButtonLeft),
		Clicked: u.pressed == at && hovered && u.In.MouseReleased(ebiten.MouseButtonLeft),
	}
}

// Target makes r a place for the pointer alone, as for something that keys and
// gamepads have a button for. Like Control, it draws nothing.
func (u *UI) Target(r image.Rectangle, name string) Response {
	u.shown = append(u.shown, Item{Text: name, Rect: r, Target: true})
	return u.point(r)
}

// Prefer makes the next control the one that has the focus when the page opens.
// Otherwise that is the first.
func (u *UI) Prefer() { u.prefer = true }

// Grab gives the focus to the next control now.
func (u *UI) Grab() { u.grab = true }

// Focused reports whether the control just laid out has the focus.
func (u *UI) Focused() bool { return u.last.Focused }

// Tip explains the control just laid out: Hints shows the text while that has the focus.
func (u *UI) Tip(text string) {
	if u.last.Focused {
		u.tip = text
	}
}

func (u *UI) navigate() {
	before := u.focus
	find := func(is func(control) bool) int { return slices.IndexFunc(u.controls, is) }
	at := find(func(c control) bool { return c == before })
	moved := find(func(c control) bool { return c.title == before.title })
	switch {
	case len(u.controls) == 0:
	case at >= 0:
		if u.focus = u.controls[u.destination(at)]; u.focus != before {
			u.reveal = true
			u.sound(Moved)
		}
	case before.known && moved >= 0:
		u.focus = u.controls[moved]
	case before.known && !u.reshaped: // it has gone
		u.focus = slices.MinFunc(u.controls, func(a, b control) int {
			return distance(a.rect.Min, before.rect.Min) - distance(b.rect.Min, before.rect.Min)
		})
	default: // A page opens at its top, unless it prefers a control further down.
		u.focus = u.controls[max(0, find(func(c control) bool { return c.spot == u.preferred }))]
		u.reveal = u.preferred.known
	}
	if p := u.focus.pane; p != nil && u.reveal {
		p.show(u.focus.rect, u.RowHeight)
	}
	u.reveal = false
	u.turnPages()
}

// turnPages lets keys and gamepads reach the parts of a Scroll that have no control:
// by the page keys, and by an arrow that leads nowhere.
func (u *UI) turnPages() {
	for _, p := range u.panes[:u.panesUsed] {
		if u.In.Did(input.PageUp) || u.In.Did(input.Up) {
			p.page(-1)
		} else if u.In.Did(input.PageDown) || u.In.Did(input.Down) {
			p.page(1)
		}
	}
}

func distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// destination returns the index of the control that this tick's keys lead to from another.
func (u *UI) destination(at int) int {
	n := len(u.controls)
	switch {
	case u.In.Take(input.Next):
		return (at + 1) % n
	case u.In.Take(input.Previous):
		return (at + n - 1) % n
	}
	for a := input.Up; a <= input.Right; a++ {
		if u.In.Did(a) {
			places := make([]image.Rectangle, n)
			for i, c := range u.controls {
				places[i] = u.shown[c.item].Place
			}
			if to := Neighbour(places, places[at], a); to != places[at] {
				u.In.Take(a)
				return slices.Index(places, to)
			}
		}
	}
	return at
}

// Neighbour returns the control that an arrow leads to: the nearest that way, much
// preferring one in line. Up and down wrap round the screen.
func Neighbour(controls []image.Rectangle, from image.Rectangle, arrow input.Action) image.Rectangle {
	const far = 4096 // px: more than a screen
	// Turn the screen so that the arrow points down.
	turn := func(r image.Rectangle) image.Rectangle {
		if arrow == input.Left || arrow == input.Right {
			r = image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
		}
		if arrow == input.Up || arrow == input.Left {
			r = image.Rect(r.Min.X, -r.Max.Y, r.Max.X, -r.Min.Y)
		}
		return r
	}
	best, least, f := from, math.MaxInt, turn(from)
	for _, control := range controls {
		c := turn(control)
		ahead, aside := c.Min.Y-f.Max.Y, max(0, c.Min.X-f.Max.X+1, f.Min.X-c.Max.X+1)
		if ahead < 0 {
			if arrow == input.Left || arrow == input.Right || c.Max.Y > f.Min.Y {
				continue
			}
			ahead += 8 * far
		}
		cost := 16*ahead + 32*aside + max(c.Min.X-f.Min.X, f.Min.X-c.Min.X)/8
		if aside > 0 {
			cost += 16 * far
		}
		if cost < least {
			best, least = control, cost
		}
	}
	return best
}
