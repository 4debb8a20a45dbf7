package draft

import (
	"cmp"
	"image"
	"math"
	"slices"

	"tankwar/maps"
)

// zooms are the sizes of a cell on the screen, in px.
var zooms = [...]int{2, 4, 6, 8, 10, 16, 20, 24, 30, 40, 60, 80}

// overscroll is how far past a map's edge the view can go, in px.
const overscroll = 24

// Viewport places a map in a frame on the screen. Call Fit before anything else.
type Viewport struct {
	Frame  image.Rectangle
	Origin image.Point // where the map's top left corner is
	CellPx int

	size image.Point // of the map, in cells
}

// Fit shows all of m, as large as it will go.
func (v *Viewport) Fit(m *maps.Map) {
	v.size, v.CellPx = image.Pt(m.Width, m.Height), zooms[0]
	for _, px := range zooms {
		if m.Width*px <= v.Frame.Dx() && m.Height*px <= v.Frame.Dy() {
			v.CellPx = px
		}
	}
	v.Pan(image.Point{})
}

// Track is Fit if m has another size than the last map shown, and otherwise does nothing.
func (v *Viewport) Track(m *maps.Map) {
	if v.size != image.Pt(m.Width, m.Height) {
		v.Fit(m)
	}
}

// Reframe gives the view another frame. It goes on showing all of m if it did, and otherwise the same middle.
func (v *Viewport) Reframe(frame image.Rectangle, m *maps.Map) {
	if frame == v.Frame {
		return
	}
	whole, shift := v.Frame.Empty() || v.Bounds().In(v.Frame), frame.Min.Add(frame.Max).Sub(v.Frame.Min.Add(v.Frame.Max)).Div(2)
	if v.Frame = frame; whole {
		v.Fit(m)
	} else {
		v.Pan(shift)
	}
}

// Pan moves the map. Along a side that fits in the frame, it stays centred.
func (v *Viewport) Pan(by image.Point) {
	limit := func(origin, length, low, high int) int {
		if length <= high-low {
			return (low + high - length) / 2
		}
		return min(max(origin, high-length-overscroll), low+overscroll)
	}
	v.Origin.X = limit(v.Origin.X+by.X, v.size.X*v.CellPx, v.Frame.Min.X, v.Frame.Max.X)
	v.Origin.Y = limit(v.Origin.Y+by.Y, v.size.Y*v.CellPx, v.Frame.Min.Y, v.Frame.Max.Y)
}

// Zoom goes so many steps closer, or farther if negative, and keeps what lies at a point there.
func (v *Viewport) Zoom(steps int, about image.Point) {
	v.zoomTo(zooms[min(max(slices.Index(zooms[:], v.CellPx)+steps, 0), len(zooms)-1)], about)
}

// ZoomNear is Zoom to the step whose cells are nearest to a size.
func (v *Viewport) ZoomNear(px float64, about image.Point) {
	off := func(zoom int) float64 { return math.Abs(float64(zoom) - px) }
	v.zoomTo(slices.MinFunc(zooms[:], func(a, b int) int { return cmp.Compare(off(a), off(b)) }), about)
}

func (v *Viewport) zoomTo(px int, about image.Point) {
	v.Origin, v.CellPx = about.Sub(about.Sub(v.Origin).Mul(px).Div(v.CellPx)), px
	v.Pan(image.Point{})
}

// Reveal pans just enough to bring a cell, and a margin round it, into the frame.
func (v *Viewport) Reveal(p maps.Point) {
	r := v.Rect(p).Inset(-overscroll)
	v.Pan(image.Pt(
		max(0, v.Frame.Min.X-r.Min.X)+min(0, v.Frame.Max.X-r.Max.X),
		max(0, v.Frame.Min.Y-r.Min.Y)+min(0, v.Frame.Max.Y-r.Max.Y)))
}

// Bounds returns where the whole map is on the screen.
func (v *Viewport) Bounds() image.Rectangle {
	return image.Rectangle{Max: v.size.Mul(v.CellPx)}.Add(v.Origin)
}

// Rect returns where a cell is on the screen.
func (v *Viewport) Rect(p maps.Point) image.Rectangle {
	corner := v.Origin.Add(image.Pt(p.X, p.Y).Mul(v.CellPx))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(v.CellPx, v.CellPx))}
}

// Cell returns the cell at a point of the screen, which may be off the map.
func (v *Viewport) Cell(at image.Point) maps.Point {
	at = at.Sub(v.Origin)
	cell := at.Sub(at.Mod(image.Rect(0, 0, v.CellPx, v.CellPx))).Div(v.CellPx) // Div alone rounds towards 0.
	return maps.Point{X: cell.X, Y: cell.Y}
}
