package ui

import (
	"image"

	"tankwar/cmd/tankwar/internal/gfx"
)

// Centred returns a rectangle of that size in the middle of r.
func Centred(r image.Rectangle, width, height int) image.Rectangle {
	return gfx.Rect(r.Min.X+(r.Dx()-width)/2, r.Min.Y+(r.Dy()-height)/2, width, height)
}

// CutTop takes a strip and a Gap off the top of r, and returns the strip.
func CutTop(r *image.Rectangle, height int) image.Rectangle {
	strip := gfx.Rect(r.Min.X, r.Min.Y, r.Dx(), height)
	r.Min.Y += height + Gap
	return strip
}

// CutBottom is CutTop for the bottom.
func CutBottom(r *image.Rectangle, height int) image.Rectangle {
	strip := gfx.Rect(r.Min.X, r.Max.Y-height, r.Dx(), height)
	r.Max.Y -= height + Gap
	return strip
}

// CutLeft is CutTop for the left side.
func CutLeft(r *image.Rectangle, width int) image.Rectangle {
	strip := gfx.Rect(r.Min.X, r.Min.Y, width, r.Dy())
	r.Min.X += width + Gap
	return strip
}

// CutRight is CutTop for the right side.
func CutRight(r *image.Rectangle, width int) image.Rectangle {
	strip := gfx.Rect(r.Max.X-width, r.Min.Y, width, r.Dy())
	r.Max.X -= width + Gap
	return strip
}

// Column returns column i of n equal ones, a Gap apart, in r.
func Column(r image.Rectangle, i, n int) image.Rectangle {
	pitch := r.Dx() + Gap
	return image.Rect(r.Min.X+i*pitch/n, r.Min.Y, r.Min.X+(i+1)*pitch/n-Gap, r.Max.Y)
}
