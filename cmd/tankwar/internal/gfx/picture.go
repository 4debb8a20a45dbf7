package gfx

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
)

// Picture is an image that is not part of the art, such as a map's preview.
// Going from the atlas to a picture and back can cost two draw calls, so draw
// pictures one after another. The garbage collector frees a picture.
type Picture struct{ image *ebiten.Image }

// NewPicture returns a picture that holds a copy of img, which must not be empty.
func NewPicture(img image.Image) *Picture {
	return &Picture{ebiten.NewImageFromImage(img)}
}

// Size returns the picture's width and height.
func (p *Picture) Size() image.Point { return p.image.Bounds().Size() }

// Write replaces the part of the picture that img's bounds cover.
func (p *Picture) Write(img *image.RGBA) {
	if img.Stride != 4*img.Rect.Dx() {
		packed := image.NewRGBA(img.Rect)
		draw.Draw(packed, img.Rect, img, img.Rect.Min, draw.Src)
		img = packed
	}
	write(p.image, img.Rect, img.Pix[:img.Stride*img.Rect.Dy()])
}

// Picture stretches all of p over dst.
func (c *Canvas) Picture(p *Picture, dst image.Rectangle) {
	c.PicturePart(p, p.image.Bounds(), dst, Plain)
}

// PicturePart stretches a part of p over dst, with its colours multiplied by color.
func (c *Canvas) PicturePart(p *Picture, src, dst image.Rectangle, color sprite.Color) {
	c.quad(p.image, dst, src, tintOf(color))
}
