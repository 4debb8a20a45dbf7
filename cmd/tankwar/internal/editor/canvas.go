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
	pinchTicks   = 20 // within which a second finger means that the first was not drawing
	edgePanSpeed = 12 // px a tick at most, while a stroke is dragged out of the frame
)

// canvas is the control that the map is drawn in: it moves the cursor and the view, and makes strokes.
type canvas struct {
	doc       *document
	tools     *toolbox
	selection *selection

	view     draft.Viewport
	hideGrid bool
	cursor   maps.Point
	held     func() bool                     // whether what began the stroke is still down
	spanning bool                            // the stroke is the select tool's
	byMouse  bool                            // the cursor follows the pointer
	asking   func(p maps.Point, chosen bool) // takes the next press, in place of a stroke
	pinch    pinch
	strokeAt int // the tick on which the stroke began
	padTicks int // how long a gamepad has been moving the cursor

	focused, wantsFocus bool
}

// reset shows the whole of a map that has just been opened.
func (c *canvas) reset() {
	m := c.doc.draft.Map()
	c.cursor, c.wantsFocus = maps.Point{X: m.Width / 2, Y: m.Height / 2}, true
	c.selection.drop()
	c.asking = nil
	c.fit()
}

func (c *canvas) fit() { c.view.Fit(c.doc.draft.Map()) }

// show puts the cursor on a cell and brings that into view.
func (c *canvas) show(p maps.Point) {
	c.cursor, c.byMouse = draft.Clamp(c.doc.draft.Map(), p), false
	c.view.Reveal(c.cursor)
}

// ask has the player choose a cell, starting at one, or go back without.
func (c *canvas) ask(from maps.Point, then func(p maps.Point, chosen bool)) {
	c.selection.drop()
	c.show(from)
	c.asking, c.wantsFocus = then, true
}

// answer ends what ask began, and reports false if nothing was being asked.
func (c *canvas) answer(chosen bool) bool {
	then := c.asking
	if c.asking = nil; then != nil {
		then(c.cursor, chosen)
	}
	return then != nil
}

func (c *canvas) update(u *ui.UI, frame image.Rectangle) {
	c.view.Reframe(frame, c.doc.draft.Map())
	c.view.Track(c.doc.draft.Map())
	c.cursor = draft.Clamp(c.doc.draft.Map(), c.cursor)
	if c.wantsFocus {
		c.wantsFocus = false
		u.Grab()
	}
	res := u.Control(c.view.Frame, u.T("editor.map"))
	c.focused = res.Focused
	if c.asking != nil {
		u.Tip(u.T("editor.waves.choose_place"))
	} else if u.ByTouch() {
		u.Tip(u.T(c.touchTip()))
	}
	if !c.gesture(u, res) {
		c.point(u.In, res)
	}
	if res.Focused {
		c.steer(u.In)
		c.press(u.In, res)
	}
	if from, stroking := c.doc.draft.Stroking(); stroking {
		c.doc.draft.Drag(c.cursor)
		if u.Busy() || !c.held() {
			if c.doc.draft.End(); c.spanning {
				c.selection.area = draft.Area(from, c.cursor)
			}
		}
	}
}

// touchTip returns the key of the message that says what a finger does now.
func (c *canvas) touchTip() string {
	switch {
	case c.selection.pasting:
		return "editor.touch_paste"
	case c.selection.inUse():
		return "editor.touch_select"
	}
	return "editor.touch"
}

// gesture pans and zooms by two fingers, and reports whether they are doing so.
func (c *canvas) gesture(u *ui.UI, res ui.Response) bool {
	fingers := u.In.Touches
	began := len(fingers) > 1 && (res.Held || fingers[0].In(c.view.Frame))
	if !began && !c.pinch.active {
		if _, stroking := c.doc.draft.Stroking(); !stroking {
			c.strokeAt = u.Tick()
		}
		return false
	}
	if u.Tick()-c.strokeAt < pinchTicks {
		c.doc.draft.Cancel()
	}
	c.doc.draft.End()
	c.pinch.follow(fingers, &c.view)
	return true
}

// point pans, zooms and draws by the mouse, and draws by a finger.
func (c *canvas) point(in *input.State, res ui.Response) {
	_, stroking := c.doc.draft.Stroking()
	left, right := in.MousePressed(ebiten.MouseButtonLeft), in.MousePressed(ebiten.MouseButtonRight)
	if stroking && c.byMouse {
		c.view.Pan(pull(in.Pointer, c.view.Frame))
	} else if !res.Hovered && !res.Held {
		return
	}
	if in.Notches != 0 {
		c.view.Zoom(min(max(in.Notches, -1), 1), in.Pointer)
	}
	if !stroking && (in.MouseHeld(ebiten.MouseButtonMiddle) || res.Held && in.Shift()) {
		if !left && !in.MousePressed(ebiten.MouseButtonMiddle) {
			c.view.Pan(in.PointerDelta)
		}
		return
	}
	if !stroking && (left || right || in.PointerDelta != image.Point{}) {
		c.byMouse = true
	}
	cell := c.view.Cell(in.Pointer)
	if c.byMouse {
		c.cursor = draft.Clamp(c.doc.draft.Map(), cell)
	}
	switch {
	case stroking || !c.doc.draft.Map().Contains(cell):
	case left && in.Control():
		c.pick()
	case left:
		c.begin(c.tools.brush, func() bool { return in.MouseHeld(ebiten.MouseButtonLeft) })
	case right && (c.answer(false) || c.selection.drop()):
	case right:
		c.begin(c.tools.erasing(), func() bool { return in.MouseHeld(ebiten.MouseButtonRight) })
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
func (c *canvas) steer(in *input.State) {
	moving := false
	for b := input.PadUp; b <= input.StickRight; b++ {
		moving = moving || in.ButtonHeld(b)
	}
	if c.padTicks++; !moving {
		c.padTicks = 0
	}
	step := 1
	if m := c.doc.draft.Map(); in.Shift() || c.padTicks > padStrideAt && max(m.Width, m.Height) > 2*maps.StandardSide {
		step = stride
	}
	for i, way := range [...]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
		if in.Take(input.Up + input.Action(i)) {
			c.show(maps.Point{X: c.cursor.X + way.X*step, Y: c.cursor.Y + way.Y*step})
		}
	}
}

// press draws and erases by keys or a gamepad.
func (c *canvas) press(in *input.State, res ui.Response) {
	holding := func(b input.Button, keys ...ebiten.Key) func() bool {
		return func() bool { return in.ButtonHeld(b) || slices.ContainsFunc(keys, in.KeyHeld) }
	}
	switch {
	case res.Accepted:
		c.show(c.cursor)
		c.begin(c.tools.brush, holding(input.A, ebiten.KeySpace, ebiten.KeyEnter, ebiten.KeyNumpadEnter))
	case !c.selection.inUse() && in.Take(input.Remove):
		c.show(c.cursor)
		c.begin(c.tools.erasing(), holding(input.X, ebiten.KeyDelete, ebiten.KeyBackspace))
	}
}

func (c *canvas) begin(b draft.Brush, held func() bool) {
	if c.answer(true) {
		return
	}
	if b.Tool == draft.Picker {
		c.pick()
		return
	}
	c.held, c.spanning = held, b.Tool == draft.Select && !c.selection.pasting
	switch {
	case c.selection.pasting:
		c.doc.draft.BeginPaste(c.selection.piece, b.Symmetry, c.cursor)
	case c.tools.second:
		c.doc.draft.BeginSecond(b, c.cursor)
	default:
		c.doc.draft.Begin(b, c.cursor)
	}
}

func (c *canvas) pick() { c.tools.choose(c.doc.draft.Map().At(c.cursor)) }

// zoom goes closer or farther, about the cursor if that is in view.
func (c *canvas) zoom(steps int) {
	r := c.view.Rect(c.cursor)
	if !r.In(c.view.Frame) {
		r = c.view.Frame
	}
	c.view.Zoom(steps, r.Min.Add(r.Max).Div(2))
}
