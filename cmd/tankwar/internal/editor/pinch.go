package editor

import (
	"image"
	"math"

	"tankwar/cmd/tankwar/internal/editor/draft"
)

// pinch pans and zooms by two fingers. It lasts until all have lifted, so that the last one draws nothing.
type pinch struct {
	active  bool
	fingers int         // on the last tick
	middle  image.Point // between the first two, on the last tick
	perSpan float64     // the size of a cell for each px between them
}

func (p *pinch) follow(fingers []image.Point, view *draft.Viewport) {
	before := p.fingers
	p.fingers, p.active = len(fingers), len(fingers) > 1 || p.active && len(fingers) > 0
	if len(fingers) < 2 {
		return
	}
	middle, apart := fingers[0].Add(fingers[1]).Div(2), fingers[0].Sub(fingers[1])
	span := max(1, math.Hypot(float64(apart.X), float64(apart.Y)))
	if before != len(fingers) {
		p.perSpan = float64(view.CellPx) / span
	} else {
		view.Pan(middle.Sub(p.middle))
		view.ZoomNear(p.perSpan*span, middle)
	}
	p.middle = middle
}
