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
	u.shown = append(u.shown, Item{Text: name, Rect: r, Control: !u.Disabled})
	if u.Disabled {
		return u.last
	}
	u.controls = append(u.controls, r)
	if prefer {
		u.preferred = r
	}
	res := u.point(r)
	pointedAt := res.Hovered && u.In.PointerDelta != image.Point{} && u.pressed.Empty() && !u.In.Typing()
	if grab || res.Held || pointedAt || !u.focus.Empty() && u.focus.Min == r.Min {
		u.focus = r
	}
	res.Focused = u.focus == r
	res.Accepted = res.Focused && !u.In.Alt() && u.In.Take(input.Accept)
	u.last = res
	return res
}

// point follows the pointer over r.
func (u *UI) point(r image.Rectangle) Response {
	hovered := u.In.Pointer.In(r)
	if hovered && u.In.MousePressed(ebiten.MouseButtonLeft) {
		u.pressed = r
	}
	return Response{
		Hovered: hovered,
		Held:    u.pressed == r && u.In.MouseHeld(ebiten.MouseButtonLeft),
		Clicked: u.pressed == r && hovered && u.In.MouseReleased(ebiten.MouseButtonLeft),
	}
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
	if len(u.controls) == 0 {
		return
	}
	at := slices.Index(u.controls, u.focus)
	switch {
	case u.focus.Empty() && !u.preferred.Empty():
		u.focus = u.preferred
	case u.focus.Empty():
		u.focus = u.controls[0]
	case at < 0: // it has gone
		u.focus = slices.MinFunc(u.controls, func(a, b image.Rectangle) int {
			return distance(a.Min, u.focus.Min) - distance(b.Min, u.focus.Min)
		})
	default:
		if to := u.destination(at); to != u.focus {
			u.focus = to
			u.sound(Moved)
		}
	}
}

func distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

func (u *UI) destination(at int) image.Rectangle {
	n := len(u.controls)
	switch {
	case u.In.Take(input.Next):
		return u.controls[(at+1)%n]
	case u.In.Take(input.Previous):
		return u.controls[(at+n-1)%n]
	}
	for a := input.Up; a <= input.Right; a++ {
		if u.In.Take(a) {
			return Neighbour(u.controls, u.focus, a)
		}
	}
	return u.focus
}

// Neighbour returns the control that an arrow leads to: the nearest that way, much
// preferring one in line. Up and down wrap round the screen.
func Neighbour(controls []image.Rectangle, from image.Rectangle, arrow input.Action) image.Rectangle {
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
			ahead += 8 * Height
		}
		cost := 16*ahead + 32*aside + max(c.Min.X-f.Min.X, f.Min.X-c.Min.X)/8
		if aside > 0 {
			cost += 16 * Height
		}
		if cost < least {
			best, least = control, cost
		}
	}
	return best
}
