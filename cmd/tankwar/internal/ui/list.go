package ui

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
)

const (
	barWidth = 8
	dragSlop = 10 // px that a finger may slip during a tap
)

// List is the state of a scrolling list. The zero value has its first row selected.
type List struct {
	Name      string // says which list this is in Shown
	Selected  int
	RowHeight int    // 0 for the usual; never too low for a finger
	Empty     string // shown when there are no rows
	// TwoStep makes a click select a row and a second click choose it. Otherwise
	// pointing selects and a click chooses.
	TwoStep bool

	top      int // the first row in view
	followed int // the selection that top last moved for
	grabY    int // where a drag began, and top at that time
	grabTop  int
	dragged  bool
}

// List shows count rows, calling row to lay out each one in view, with Label and
// the like. It reports whether the player chose the selected row.
func (u *UI) List(r image.Rectangle, l *List, count int, row func(i int, r image.Rectangle)) bool {
	u.Well(r)
	if count == 0 {
		l.Selected, u.last, u.prefer, u.grab = 0, Response{}, false, false
		style := Aligned(Body(sprite.Steel), gfx.Centre)
		u.Paragraph(Centred(r, r.Dx()-2*Pad, min(r.Dy(), u.TextHeight(l.Empty, r.Dx()-2*Pad, style))), l.Empty, style)
		return false
	}
	res := u.Control(r, l.Name)
	rows, height := r.Inset(4), cmp.Or(l.RowHeight, u.RowHeight)
	if u.RowHeight > RowHeight {
		height = max(height, u.RowHeight)
	}
	visible := max(1, rows.Dy()/height)
	if count > visible {
		rows.Max.X -= barWidth + 2
		u.dragTaken = u.dragTaken || res.Held
		if res.Hovered {
			u.wheelTick = u.tick
		}
	}
	before := l.Selected
	if res.Focused {
		l.steer(u.In, count, visible)
	}
	chosen := l.point(u.In, res, rows, height, count) || res.Accepted
	l.Selected = min(max(l.Selected, 0), count-1)
	if l.Selected != l.followed {
		l.top, l.followed = min(max(l.top, l.Selected-visible+1), l.Selected), l.Selected
	}
	l.top = max(0, min(l.top, count-visible))
	if l.Selected != before && !chosen {
		u.sound(Moved)
	}

	for i := l.top; i < min(count, l.top+visible); i++ {
		place := gfx.Rect(rows.Min.X, rows.Min.Y+(i-l.top)*height, rows.Dx(), height)
		if i == l.Selected {
			u.Paint(func(c *gfx.Canvas) { c.Plate(place, sprite.Slate) })
			u.Ring(place, res)
			u.shown = append(u.shown, Item{Rect: place, Selected: true})
		}
		row(i, image.Rect(place.Min.X+Gap, place.Min.Y, place.Max.X-Gap, place.Max.Y))
	}
	u.ScrollBar(r.Inset(4), l.top, visible, count)
	u.last = res
	return u.click(chosen)
}

// steer moves the selection by keys. At either end it leaves the arrow to move the focus.
func (l *List) steer(in *input.State, count, visible int) {
	switch {
	case l.Selected > 0 && in.Take(input.Up):
		l.Selected--
	case l.Selected < count-1 && in.Take(input.Down):
		l.Selected++
	case in.Take(input.PageUp):
		l.Selected -= visible
	case in.Take(input.PageDown):
		l.Selected += visible
	case in.KeyPressed(ebiten.KeyHome):
		l.Selected = 0
	case in.KeyPressed(ebiten.KeyEnd):
		l.Selected = count - 1
	}
}

// point scrolls and selects by the pointer, and reports whether a click chose a row.
func (l *List) point(in *input.State, res Response, rows image.Rectangle, height, count int) bool {
	visible := rows.Dy() / height
	if res.Hovered {
		l.top -= in.Notches
	}
	switch {
	case res.Held && in.Pointer.X >= rows.Max.X: // the scroll bar
		l.top, l.dragged = (in.Pointer.Y-rows.Min.Y)*count/rows.Dy()-visible/2, true
	case res.Held && in.MousePressed(ebiten.MouseButtonLeft):
		l.grabY, l.grabTop, l.dragged = in.Pointer.Y, l.top, false
	case res.Held && (l.dragged || max(in.Pointer.Y-l.grabY, l.grabY-in.Pointer.Y) > dragSlop):
		l.top, l.dragged = l.grabTop+(l.grabY-in.Pointer.Y)/height, true
	}
	l.top = max(0, min(l.top, count-visible))
	under := l.top + (in.Pointer.Y-rows.Min.Y)/height
	if !in.Pointer.In(rows) || under >= min(count, l.top+visible) {
		return false
	}
	clicked := res.Clicked && !l.dragged
	chosen := clicked && (!l.TwoStep || under == l.Selected)
	if clicked || !l.TwoStep && !res.Held && in.PointerDelta != (image.Point{}) {
		l.Selected = under
	}
	return chosen
}

// ScrollBar shows, at the right of r, which part of count rows is in view, unless all are.
func (u *UI) ScrollBar(r image.Rectangle, top, visible, count int) {
	if count <= visible {
		return
	}
	track := CutRight(&r, barWidth)
	length := max(2*barWidth, track.Dy()*visible/count)
	u.Fill(track, sprite.Night)
	u.Fill(gfx.Rect(track.Min.X, track.Min.Y+(track.Dy()-length)*top/(count-visible), barWidth, length), sprite.Steel)
}
