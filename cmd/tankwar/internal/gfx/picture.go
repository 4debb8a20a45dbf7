package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
)

// Picture is an image that is not part of the art, such as a map's preview.
// Going from the atlas to a picture and back can cost two draw calls, so draw
// pictures one after another. The garbage collector frees a picture.
type Picture struct {
	image *ebiten.Image
	rows  []byte // reused by Write
}

// NewPicture returns a picture that holds a copy of img, which must not be empty.
func NewPicture(img image.Image) *Picture {
	return &Picture{image: ebiten.NewImageFromImage(img)}
}

// Size returns the picture's width and height.
func (p *Picture) Size() image.Point { return p.image.Bounds().Size() }

// Write copies a part of img to the same place in the picture.
func (p *Picture) Write(img *image.RGBA, part image.Rectangle) {
	p.rows = p.rows[:0]
	for y := part.Min.Y; y < part.Max.Y; y++ {
		p.rows = append(p.rows, img.Pix[img.PixOffset(part.Min.X, y):][:4*part.Dx()]...)
	}
	write(p.image, part, p.rows)
}

// Picture stretches all of p over dst.
func (c *Canvas) Picture(p *Picture, dst image.Rectangle) {
	c.PicturePart(p, p.image.Bounds(), dst, Plain)
}

// PicturePart stretches a part of p over dst, with its colours multiplied by color.
func (c *Canvas) PicturePart(p *Picture, src, dst image.Rectangle, color sprite.Color) {
	c.quad(p.image, dst, src, tintOf(color))
}
