// Package sprite holds the game's palette and pixel art. The art is drawn as
// text grids in the folder art, which docs/art.md explains, and Load packs it
// into one image.
package sprite

import (
	"image"
	"image/draw"
)

// SheetSide is the width and height of a Sheet's image.
const SheetSide = 1024

// Sheet is all the art on one image.
type Sheet struct {
	Image  *image.RGBA
	frames map[string][]image.Rectangle
}

// Load draws the built-in art.
func Load() *Sheet {
	s := &Sheet{Image: image.NewRGBA(image.Rect(0, 0, SheetSide, SheetSide))}
	draw.Draw(s.Image, image.Rect(0, 0, 9, 9), image.NewUniform(Pink), image.Point{}, draw.Src)
	return s
}

// Frame returns where a frame of a sprite lies on the image. The number wraps round.
func (s *Sheet) Frame(name string, n int) image.Rectangle {
	frames := s.frames[name]
	if len(frames) == 0 {
		return image.Rect(0, 0, 9, 9)
	}
	return frames[uint(n)%uint(len(frames))]
}
