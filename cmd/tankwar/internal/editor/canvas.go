package editor

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

const (
	stride       = 5  // cells that the cursor moves at once, with Shift or a gamepad held long
	padStrideAt  = 75 // ticks
	edgePanSpeed = 12 // px a tick at most, while a stroke is dragged out of the frame
)

// canvas is the control that the map is drawn in.
func (s *screen) canvas(u *ui.UI) {
	if s.focus.toCanvas {
		s.focus.toCanvas = false
		u.Grab()
	}
	res := u.Control(s.view.Frame, u.T("editor.map"))
	s.focus.onCanvas = res.Focused
	s.point(u.In, res)
	if res.Focused {
		s.steer(u.In)
		s.press(u.In, res)
	}
	if _, stroking := s.draft.Stroking(); stroking {
		s.draft.Drag(s.cursor)
		if u.Busy() || !s.held() {
			s.draft.End()
		}
	}
}

// point pans, zooms and draws by the mouse.
func (s *screen) point(in *input.State, res ui.Response) {
	_, stroking := s.draft.Stroking()
	left, right := in.MousePressed(ebiten.MouseButtonLeft), in.MousePressed(ebiten.MouseButtonRight)
	if stroking && s.byMouse {
		s.view.Pan(pull(in.Pointer, s.view.Frame))
	} else if !res.Hovered && !res.Held {
		return
	}
	if in.Wheel != 0 {
		s.view.Zoom(min(max(ui.Notches(in.Wheel), -1), 1), in.Pointer)
	}
	if !stroking && (in.MouseHeld(ebiten.MouseButtonMiddle) || res.Held && in.Shift()) {
		if !left && !in.MousePressed(ebiten.MouseButtonMiddle) {
			s.view.Pan(in.PointerDelta)
		}
		return
	}
	if !stroking && (left || right || in.PointerDelta != image.Point{}) {
		s.byMouse = true
	}
	cell := s.view.Cell(in.Pointer)
	if s.byMouse {
		s.cursor = draft.Clamp(s.draft.Map(), cell)
	}
	switch {
	case stroking || !s.draft.Map().Contains(cell):
	case left && in.Control():
		s.pick()
	case left:
		s.begin(s.brush, func() bool { return in.MouseHeld(ebiten.MouseButtonLeft) })
	case right:
		s.begin(s.erasing(), func() bool { return in.MouseHeld(ebiten.MouseButtonRight) })
	}
}

// pull returns how far to pan towards a pointer that has left the frame.
func pull(p image.Point, frame image.Rectangle) image.Point {
	along := func(at, low, high int) int {
		return min(max(min(max(at, low+4), high-4)-at, -edgePanSpeed), edgePanSpeed)
	}
	return image.Pt(along(p.X, frame.Min.X, frame.Max.X), along(p.Y, frame.Min.Y, frame.Max.Y))
}

// steer moves the cursor by keys or a gamepad.
func (s *screen) steer(in *input.State) {
	moving := false
	for b := input.PadUp; b <= input.StickRight; b++ {
		moving = moving || in.ButtonHeld(b)
	}
	if s.padTicks++; !moving {
		s.padTicks = 0
	}
	step := 1
	if m := s.draft.Map(); in.Shift() || s.padTicks > padStrideAt && max(m.Width, m.Height) > 2*maps.StandardSide {
		step = stride
	}
	for i, way := range [...]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
		if in.Take(input.Up + input.Action(i)) {
			s.show(maps.Point{X: s.cursor.X + way.X*step, Y: s.cursor.Y + way.Y*step})
		}
	}
}

// press draws and erases by keys or a gamepad.
func (s *screen) press(in *input.State, res ui.Response) {
	holding := func(b input.Button, keys ...ebiten.Key) func() bool {
		return func() bool { return in.ButtonHeld(b) || slices.ContainsFunc(keys, in.KeyHeld) }
	}
	switch {
	case res.Accepted:
		s.show(s.cursor)
		s.begin(s.brush, holding(input.A, ebiten.KeySpace, ebiten.KeyEnter, ebiten.KeyNumpadEnter))
	case in.Take(input.Remove):
		s.show(s.cursor)
		s.begin(s.erasing(), holding(input.X, ebiten.KeyDelete, ebiten.KeyBackspace))
	}
}

func (s *screen) begin(b draft.Brush, held func() bool) {
	if b.Tool == draft.Picker {
		s.pick()
		return
	}
	s.held = held
	s.draft.Begin(b, s.cursor)
}

// erasing returns the brush that draws ground in the shape of the chosen tool.
func (s *screen) erasing() draft.Brush {
	b := s.brush
	if b.Cell = maps.Ground; b.Tool == draft.Picker {
		b.Tool = draft.Pencil
	}
	return b
}

func (s *screen) pick() { s.choose(s.draft.Map().At(s.cursor)) }

// choose makes c the cell to draw, and so puts down a tool that draws none.
func (s *screen) choose(c maps.Cell) {
	s.brush.Cell = c
	if c.IsDecor() {
		s.decor = c
	}
	if s.brush.Tool == draft.Eraser || s.brush.Tool == draft.Picker {
		s.brush.Tool = draft.Pencil
	}
}

// zoom goes closer or farther, about the cursor if that is in view.
func (s *screen) zoom(steps int) {
	r := s.view.Rect(s.cursor)
	if !r.In(s.view.Frame) {
		r = s.view.Frame
	}
	s.view.Zoom(steps, r.Min.Add(r.Max).Div(2))
}
