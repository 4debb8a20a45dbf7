package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
)

const (
	endless   = 1 << 20 // the height of the room in a Scroll
	friction  = 0.93    // what a tick leaves of a flick's speed
	wheelStep = 48      // px for a notch
)

// Flow lays widgets out from the top of room down, and takes off it what they use, as Row and Text do.
type Flow func(room *image.Rectangle)

// pane is the state of a Scroll. It is known from tick to tick by its turn among the page's.
type pane struct {
	view          image.Rectangle
	width, height int // of the contents
	offset        int // how much of them is above the view

	held, dragged bool    // the pointer went down in the view, and has since moved far enough to scroll
	grabY         int     // where it went down
	onBar         bool    // it went down on the scroll bar
	speed         float64 // px a tick
}

// Scroll shows what flow lays out in r. What does not fit scrolls: by a drag, by the
// wheel, and after the focus. The room has no bottom. Scrolls do not nest. When the
// page opens or changes its width, flow is first called once more, with no input.
func (u *UI) Scroll(r image.Rectangle, flow Flow) {
	u.scroll(r.Dx(), func(int) image.Rectangle { return r }, flow)
}

// scroll is Scroll in a view whose place depends on the height of the contents.
func (u *UI) scroll(width int, place func(height int) image.Rectangle, flow Flow) {
	if u.panesUsed == len(u.panes) {
		u.panes = append(u.panes, &pane{})
	}
	p := u.panes[u.panesUsed]
	u.panesUsed++
	if p.width != width {
		p.width, p.view = width, gfx.Rect(0, 0, width, 0)
		u.rehearse(func() { u.fill(p, flow) })
	}
	p.view = place(p.height)
	u.slide(p)
	shown, controls := len(u.shown), len(u.controls)
	var outer image.Rectangle
	view := p.view
	u.Paint(func(c *gfx.Canvas) { outer = c.Clip(image.Rect(0, view.Min.Y, endless, view.Max.Y)) })
	u.fill(p, flow)
	u.Paint(func(c *gfx.Canvas) { c.Unclip(outer) })
	for i := shown; i < len(u.shown); i++ {
		u.shown[i].View = p.view
	}
	for _, c := range u.controls[controls:] {
		u.shown[c.item].Place = p.squeeze(u.shown[c.item].Rect)
	}
	u.ScrollBar(p.bar(), p.offset, p.view.Dy(), p.height)
}

// fill lays out the contents of p, and measures them.
func (u *UI) fill(p *pane, flow Flow) {
	room := gfx.Rect(p.view.Min.X, p.view.Min.Y-p.offset, p.width, endless)
	top := room.Min.Y
	u.pane = p
	flow(&room)
	u.pane, p.height = nil, max(0, room.Min.Y-top-Gap)
}

// rehearse calls build with no input, and forgets what it laid out.
func (u *UI) rehearse(build func()) {
	marks, shown, controls := len(u.marks), len(u.shown), len(u.controls)
	in, disabled, prefer, grab := u.In, u.Disabled, u.prefer, u.grab
	u.In = u.idle(in)
	build()
	u.marks, u.shown, u.controls = u.marks[:marks], u.shown[:shown], u.controls[:controls]
	u.In, u.Disabled, u.prefer, u.grab = in, disabled, prefer, grab
}

// KeepDrag keeps the drag that is under way from scrolling. A control that follows
// the pointer calls it while it is Held.
func (u *UI) KeepDrag() { u.dragTaken = true }

// bar returns the place of the scroll bar, which is in the margin beside the view.
func (p *pane) bar() image.Rectangle {
	return gfx.Rect(p.view.Max.X, p.view.Min.Y, barWidth, p.view.Dy())
}

// squeeze returns where r would be if all the contents were pressed into the view. The arrows go by that.
func (p *pane) squeeze(r image.Rectangle) image.Rectangle {
	at := func(y int) int {
		return p.view.Min.Y + (y+p.offset-p.view.Min.Y)*p.view.Dy()/max(p.height, p.view.Dy(), 1)
	}
	return image.Rect(r.Min.X, at(r.Min.Y), r.Max.X, at(r.Max.Y))
}

// slide moves the contents of p by the pointer, the wheel and the page keys.
func (u *UI) slide(p *pane) {
	in, hidden := u.In, max(0, p.height-p.view.Dy())
	over := hidden > 0 && in.Pointer.In(p.view.Union(p.bar()))
	switch {
	case in.MousePressed(ebiten.MouseButtonLeft):
		p.held, p.dragged, p.grabY, p.speed = over, false, in.Pointer.Y, 0
		p.onBar = in.Device != input.Touch && in.Pointer.In(p.bar())
	case !in.MouseHeld(ebiten.MouseButtonLeft) || u.dragTaken:
		p.held, p.speed = false, p.speed*friction
		p.offset += int(p.speed)
	case p.held && p.onBar:
		p.offset = (in.Pointer.Y-p.view.Min.Y)*p.height/max(1, p.view.Dy()) - p.view.Dy()/2
	case p.held && (p.dragged || math.Abs(float64(in.Pointer.Y-p.grabY)) > dragSlop):
		p.dragged, u.pressed = true, spot{}
		p.offset -= in.PointerDelta.Y
		p.speed = (p.speed - float64(in.PointerDelta.Y)) / 2
	}
	if over && u.wheelTick != u.tick-1 {
		p.offset -= in.Notches * wheelStep
	}
	p.offset = min(max(p.offset, 0), hidden)
}

// show scrolls the least that brings r into view, with a glimpse of what lies beyond it.
func (p *pane) show(r image.Rectangle, glimpse int) {
	glimpse = min(glimpse, max(0, p.view.Dy()-r.Dy())/2)
	p.offset += min(max(0, r.Max.Y+glimpse-p.view.Max.Y), r.Min.Y-glimpse-p.view.Min.Y)
	p.speed = 0
}

// page scrolls by most of a view: up for -1, and down for 1.
func (p *pane) page(way int) { p.offset += way * p.view.Dy() * 2 / 3 }
