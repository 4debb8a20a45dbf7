package ui

import (
	"image"

	"tankwar/cmd/tankwar/internal/gfx"
)

// Mark is some drawing and what it needs, recorded for later. If Draw captures no
// variable it costs no allocation, so all that a battle shows is made of marks.
type Mark struct {
	Draw func(c *gfx.Canvas, m *Mark)

	Rect  image.Rectangle
	Text  string
	Style gfx.Style
	Count int

	paint func(c *gfx.Canvas) // of Paint
}

// Mark adds drawing of the screen's own, above the widgets so far and below those to come.
func (u *UI) Mark(m Mark) { u.marks = append(u.marks, m) }

// Paint is Mark for a closure, which may need anything but is allocated on each tick.
func (u *UI) Paint(paint func(c *gfx.Canvas)) {
	u.Mark(Mark{paint: paint, Draw: func(c *gfx.Canvas, m *Mark) { m.paint(c) }})
}
