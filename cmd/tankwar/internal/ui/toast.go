package ui

import (
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
)

const (
	toastTicks = 240
	toastWidth = 720
	maxToasts  = 3
)

// Toasts is a few short notices that come and go at the top of the screen. The zero value is ready for use.
type Toasts struct{ list []toast }

type toast struct {
	text string
	age  int
}

// Add shows a notice for four seconds.
func (t *Toasts) Add(text string) {
	t.list = slices.DeleteFunc(t.list, func(old toast) bool { return old.text == text })
	t.list = append(t.list[max(0, len(t.list)-maxToasts+1):], toast{text: text})
}

// Toasts shows the notices, and makes them one tick older.
func (u *UI) Toasts(t *Toasts) {
	t.list = slices.DeleteFunc(t.list, func(old toast) bool { return old.age >= toastTicks })
	y, widest := u.TitleBar().Max.Y+2+Gap, min(toastWidth, u.Safe.Dx()-2*Pad-2*Gap)
	for i := range t.list {
		n := &t.list[i]
		n.age++
		lines := len(gfx.Wrap(nil, n.text, widest, 2))
		width := min(widest, gfx.Width(n.text, 2))
		slide := max(0, 6-n.age, n.age+6-toastTicks)
		r := gfx.Rect(u.Safe.Min.X+(u.Safe.Dx()-width)/2-Pad, y-slide*slide, width+2*Pad, lines*LinePitch(2)+2*Gap)
		u.Paint(func(c *gfx.Canvas) {
			c.Panel(r, sprite.Slate)
			c.Fill(gfx.Rect(r.Min.X+2, r.Min.Y+2, 4, r.Dy()-4), sprite.Yellow)
		})
		u.Paragraph(gfx.Rect(r.Min.X+Pad, r.Min.Y+Gap, width, lines*LinePitch(2)), n.text, Body(sprite.White))
		u.shown[len(u.shown)-1].Toast = true
		y += r.Dy() + Gap
	}
}
