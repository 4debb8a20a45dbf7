// Package camera decides which part of the map each part of the screen shows.
// It is plain state: nothing here draws.
package camera

import (
	"image"

	"tankwar/game"
)

// DefaultMargin is the usual distance, in tank radii, from the edge of the view
// at which the camera starts to follow.
const DefaultMargin = 10

// jump is the distance, in px, past which a tank has not driven but reappeared.
const jump = 2 * game.CellSize

// Camera follows one point with a dead zone. The zero value is ready to use.
type Camera struct {
	corner image.Point // of the view, once any glide has ended
	lag    image.Point // what is left of a glide
	size   image.Point // of the view; zero before the first Track
	target image.Point
}

// Track returns the part of a world that a view of that size shows. The view stays
// still until target is within margin px of an edge and moving toward it, and it
// never shows past the world; a world that is smaller lies in its middle. When
// target jumps, the view glides to it as Ease is called.
func (c *Camera) Track(target, size, world image.Point, margin int) image.Rectangle {
	centred := confine(target.Sub(size.Div(2)), size, world)
	switch moved := target.Sub(c.target); {
	case size != c.size:
		c.corner, c.lag = centred, image.Point{}
	case max(moved.X, -moved.X, moved.Y, -moved.Y) > jump:
		c.corner, c.lag = centred, c.corner.Add(c.lag).Sub(centred)
		if max(c.lag.X, -c.lag.X) > size.X || max(c.lag.Y, -c.lag.Y) > size.Y {
			c.lag = image.Point{} // too far to glide without a blur
		}
	default:
		c.corner = confine(image.Pt(
			push(c.corner.X, size.X, target.X, moved.X, margin),
			push(c.corner.Y, size.Y, target.Y, moved.Y, margin)), size, world)
	}
	c.size, c.target = size, target
	return image.Rectangle{Max: size}.Add(confine(c.corner.Add(c.lag), size, world))
}

// Ease moves a glide on by one frame.
func (c *Camera) Ease() { c.lag = c.lag.Mul(4).Div(5) }

// push returns where a view starts along one axis after its target has moved.
func push(start, length, target, moved, margin int) int {
	margin = min(margin, length/2)
	switch {
	case moved < 0:
		return min(start, target-margin)
	case moved > 0:
		return max(start, target+margin-length)
	}
	return start
}

// confine returns the corner nearest to the given one that keeps a view on the world.
func confine(corner, size, world image.Point) image.Point {
	axis := func(start, spare int) int {
		if spare < 0 {
			return spare / 2
		}
		return min(max(start, 0), spare)
	}
	return image.Pt(axis(corner.X, world.X-size.X), axis(corner.Y, world.Y-size.Y))
}
