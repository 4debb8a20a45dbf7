package gfx

import (
	"image"

	"tankwar/assets/sprite"
)

// Plain is the tint that leaves a sprite's colours as they are.
const Plain sprite.Color = 0xffffffff

// Rect returns the rectangle with that top left corner and size.
func Rect(x, y, width, height int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+width, y+height)}
}

// Fill paints r. A translucent colour blends with what is there.
func (c *Canvas) Fill(r image.Rectangle, color sprite.Color) {
	c.quad(c.atlas, r, Rect(1, patchTop+1, patchSide-2, patchSide-2), tintOf(color))
}

// Border paints a frame of that thickness just inside r.
func (c *Canvas) Border(r image.Rectangle, thickness int, color sprite.Color) {
	side := r.Dy() - 2*thickness
	c.Fill(Rect(r.Min.X, r.Min.Y, r.Dx(), thickness), color)
	c.Fill(Rect(r.Min.X, r.Max.Y-thickness, r.Dx(), thickness), color)
	c.Fill(Rect(r.Min.X, r.Min.Y+thickness, thickness, side), color)
	c.Fill(Rect(r.Max.X-thickness, r.Min.Y+thickness, thickness, side), color)
}

// Plate paints r with its corners cut off by one art pixel.
func (c *Canvas) Plate(r image.Rectangle, color sprite.Color) {
	const cut = 2
	c.Fill(Rect(r.Min.X+cut, r.Min.Y, r.Dx()-2*cut, cut), color)
	c.Fill(Rect(r.Min.X, r.Min.Y+cut, r.Dx(), r.Dy()-2*cut), color)
	c.Fill(Rect(r.Min.X+cut, r.Max.Y-cut, r.Dx()-2*cut, cut), color)
}

// Panel paints an outlined plate that is lit from the top left, as the art is.
func (c *Canvas) Panel(r image.Rectangle, color sprite.Color) {
	c.Plate(r, sprite.Ink)
	face := r.Inset(2)
	c.Fill(face, color)
	light, shade := sprite.White.Alpha(0x28), sprite.Ink.Alpha(0x60)
	c.Fill(Rect(face.Min.X, face.Min.Y, face.Dx(), 2), light)
	c.Fill(Rect(face.Min.X, face.Min.Y+2, 2, face.Dy()-4), light)
	c.Fill(Rect(face.Min.X, face.Max.Y-2, face.Dx(), 2), shade)
	c.Fill(Rect(face.Max.X-2, face.Min.Y+2, 2, face.Dy()-4), shade)
}

// Frame draws a part of the sheet with its top left corner at (x, y), and its
// colours multiplied by color.
func (c *Canvas) Frame(src image.Rectangle, x, y, scale int, color sprite.Color) {
	c.Stretch(src, Rect(x, y, src.Dx()*scale, src.Dy()*scale), color)
}

// Stretch draws a part of the sheet over dst, with its colours multiplied by color.
func (c *Canvas) Stretch(src, dst image.Rectangle, color sprite.Color) {
	c.quad(c.atlas, dst, src, tintOf(color))
}

// Brighten draws a part of the sheet over dst with its colours multiplied by
// gain. From about 12 up, all that is left is a white shape.
func (c *Canvas) Brighten(src, dst image.Rectangle, gain float32) {
	c.quad(c.atlas, dst, src, tint{gain, gain, gain, 1})
}
