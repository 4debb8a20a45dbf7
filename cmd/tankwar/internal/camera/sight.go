package camera

import (
	"image"
	"math"

	"tankwar/game"
)

// Sight is how much of the world one screen shows, in px. A screen of another shape shows
// the same area in its own shape, and a smaller one shows it shrunk. It is never changed.
var Sight = image.Rect(0, 0, 760, 600)

// leastSight is the shortest side of a view, in px: it leaves the usual margin on both
// sides of a tank, so that the same distance ahead is in view on every screen.
const leastSight = 2*DefaultMargin*game.TankRadius + 2*game.CellSize

// frame returns the part of area in which a lone camera's view is drawn, and the size of that
// view. With exact set a large screen shows no more than Sight, as in a contest it must not.
func frame(area image.Rectangle, world image.Point, exact bool) (screen image.Rectangle, view image.Point) {
	seen := func(view image.Point) int { return min(view.X, world.X) * min(view.Y, world.Y) }
	due := seen(Sight.Size())
	if area.Size() == Sight.Size() || !exact && seen(area.Size()) >= due {
		return area, area.Size()
	}
	width := int(math.Sqrt(float64(due) * float64(area.Dx()) / float64(area.Dy())))
	width = min(max(width, leastSight), due/min(leastSight, world.Y)) // neither side too short
	width = min(max(width, (due+world.Y-1)/world.Y), world.X)         // and none of it off the map
	view = image.Pt(width, due/width)
	return Fit(area, view), view
}

// Fit returns the largest rectangle of a shape that lies in the middle of area.
func Fit(area image.Rectangle, shape image.Point) image.Rectangle {
	size := image.Pt(area.Dx(), shape.Y*area.Dx()/shape.X)
	if size.Y > area.Dy() {
		size = image.Pt(shape.X*area.Dy()/shape.Y, area.Dy())
	}
	if spare := area.Size().Sub(size); spare.X+spare.Y <= 2 { // from rounding
		return area
	}
	return centred(area, size)
}

// centred returns a rectangle of a size in the middle of area, and no larger than that.
func centred(area image.Rectangle, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(area.Min).Add(area.Size().Sub(size).Div(2)).Intersect(area)
}
