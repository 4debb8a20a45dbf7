package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
)

// layer is an image off screen, and what to go back to after drawing on it.
type layer struct {
	image  *ebiten.Image
	target *ebiten.Image
	clip   image.Rectangle
	filter ebiten.Filter
}

// BeginLayer sends drawing to an image of that size until EndLayer. The caller
// must paint all of it. Layers do not nest.
func (c *Canvas) BeginLayer(size image.Point) {
	c.flush()
	bounds := image.Rectangle{Max: size}
	if c.layer.image == nil || c.layer.image.Bounds() != bounds {
		c.layer.image = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	}
	c.layer.target, c.layer.clip = c.target, c.clip
	c.target, c.clip = c.layer.image, bounds
}

// EndLayer fits the layer into dst: smoothly if smaller, and sharply if larger. Scaling sprites one by one
// would drop different pixels each time that they moved.
func (c *Canvas) EndLayer(dst image.Rectangle) {
	c.flush()
	c.target, c.clip = c.layer.target, c.layer.clip
	if c.layer.filter = ebiten.FilterLinear; dst.Dx() > c.layer.image.Bounds().Dx() {
		c.layer.filter = ebiten.FilterPixelated
	}
	c.Fill(dst, sprite.Ink) // either filter leaves the edge half clear
	c.quad(c.layer.image, dst, c.layer.image.Bounds(), tintOf(Plain))
}
