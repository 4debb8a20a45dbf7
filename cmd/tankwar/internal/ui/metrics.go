package ui

import (
	"cmp"
	"image"
	"math"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
)

// The least sizes, in points, at which a text can be read and a finger can hit a target.
const (
	MinText   = 12
	MinTarget = 44
)

// FontSize is the size of text at scale 1, in px.
const FontSize = 12

// MinSide is the least width and height of the logical screen, in px.
const MinSide = 480

// leastFine is how many of the screen's own pixels a px must take before it is worth dividing.
const leastFine = 1.5

// Metrics is the logical screen that a window gets, and the measures that follow from it, in px.
type Metrics struct {
	Screen image.Rectangle // all of it, for backgrounds
	Safe   image.Rectangle // what no notch or system bar covers, for texts and controls
	Clear  image.Rectangle // what a phone's keyboard leaves of Safe

	Zoom    float64 // points to a px
	Touch   bool    // targets must suit a finger
	Compact bool    // a layout made for Width by Height with a mouse does not fit
	Narrow  bool    // nor do two columns

	RowHeight int // of a button or any other one-line widget, and the least side of a target
	MinScale  int // the smallest text that can be read
}

// Measure returns the metrics of a window.
func Measure(w input.Window) Metrics {
	w.Width, w.Height, w.Density = cmp.Or(w.Width, Width), cmp.Or(w.Height, Height), cmp.Or(w.Density, 1)
	m := Metrics{Zoom: zoom(w), Touch: w.Touch, RowHeight: RowHeight}
	fine := w.Fine && !w.Touch && m.Zoom*w.Density >= leastFine
	if fine {
		m.Zoom = max(m.Zoom/2, 1/w.Density)
	}
	const rounding = 1e-6
	px := func(points float64) int { return int(math.Ceil(points/m.Zoom - rounding)) }
	m.Screen = image.Rect(0, 0, px(w.Width), px(w.Height))
	m.Safe = image.Rect(px(w.Covered.Left), px(w.Covered.Top), px(w.Width-w.Covered.Right), px(w.Height-w.Covered.Bottom))
	m.Clear = m.Safe.Intersect(image.Rect(0, 0, m.Screen.Max.X, px(w.Height-w.Keyboard)))
	m.MinScale = (px(MinText) + FontSize - 1) / FontSize
	if fine { // small text stays about as large as it was
		m.MinScale = 2
	} else if m.MinScale > 1 { // a text that is too long cannot shrink, so it needs a second line
		m.RowHeight = 2 * LinePitch(m.MinScale)
	}
	if w.Touch {
		m.RowHeight = max(m.RowHeight, px(MinTarget))
	}
	m.Compact = m.Safe.Dx() < Width || m.Safe.Dy() < Height || m.RowHeight > RowHeight
	m.Narrow = m.Safe.Dx() < 840
	return m
}

// zoom returns how many points a px takes. A large window magnifies the picture until
// one side is as in a new player's. On a phone Body text is from 12 to 19 points,
// with a whole number of the screen's own pixels to each of the font's if any fits.
func zoom(w input.Window) float64 {
	const bodyScale, largest = 2, 0.8
	side := min(w.Width, w.Height)
	if side >= MinSide {
		return max(1, min(w.Width/Width, w.Height/Height))
	}
	pixels := math.Floor(bodyScale * w.Density * min(largest, side/MinSide))
	if pixels >= w.Density {
		return pixels / (bodyScale * w.Density)
	}
	return max(side/MinSide, 1.0/bodyScale)
}

// Row takes the place for a one-line widget off the top of r.
func (m Metrics) Row(r *image.Rectangle) image.Rectangle { return CutTop(r, m.RowHeight) }

// Rows returns the height of so many rows, with the gaps between them.
func (m Metrics) Rows(n int) int { return n*(m.RowHeight+Gap) - Gap }

// Small returns the style of the smallest print that can be read.
func (m Metrics) Small(color sprite.Color) gfx.Style {
	return gfx.Style{Color: color, Scale: m.MinScale}
}

// TextWidth returns the width that Label needs for a text.
func (m Metrics) TextWidth(text string, style gfx.Style) int {
	return gfx.Width(text, max(style.Scale, m.MinScale))
}

// TextHeight returns the height that Paragraph needs for a text at a width.
func (m Metrics) TextHeight(text string, width int, style gfx.Style) int {
	scale := max(style.Scale, m.MinScale)
	return len(gfx.Wrap(nil, text, width, scale)) * LinePitch(scale)
}

// Margin returns the space to leave between a panel and the edge of the screen.
func (m Metrics) Margin() int {
	if m.Narrow {
		return Gap
	}
	return Pad
}
