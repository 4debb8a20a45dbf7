package worldmap

import (
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// Camp is the stop before stage 1, where the lesson is.
const Camp = 0

const (
	scale      = 2  // px for an art pixel
	targetSide = 44 // px round a stop that a mouse can click
	dragSlop   = 12 // px that a click may stray
	wheelStep  = 80 // px for a notch
)

// Trail is how far a run has come.
type Trail struct {
	Open   int           // the last stage that can be played
	Medals []game.Medals // by stage, from the first; it may be short
	Paint  int           // of the tank
}

func (t Trail) medals(stage int) game.Medals {
	if stage < 1 || stage > len(t.Medals) {
		return 0
	}
	return t.Medals[stage-1]
}

// View shows a part of the map, and a tank that drives along its road.
type View struct {
	// HasCamp says whether the camp is a stop.
	HasCamp bool

	app      *app.App
	land     *Land
	picture  *gfx.Picture // nil until it has been painted
	painting bool

	goal   int // the stop that the tank drives to
	tank   int // the point of the road where it is
	facing game.Direction

	camera image.Point // the px of the map that is in the middle of the view
	placed bool        // the camera has had a view to go by
	loose  bool        // the player has dragged the camera off the tank

	held    bool // the pointer went down on the map
	dragged int  // px that it has moved since
}

// NewView returns a view of a land, with the tank at a stop.
func NewView(a *app.App, land *Land, at int) *View {
	v := &View{app: a, land: land, facing: game.East}
	v.DriveTo(at)
	v.tank = v.goal * legSteps
	return v
}

// DriveTo sends the tank to a stop, and the camera after it.
func (v *View) DriveTo(stop int) { v.goal, v.loose = min(max(stop, Camp), len(v.land.stages)), false }

// Show draws the map over the whole screen, with the tank in the middle of focus.
func (v *View) Show(u *ui.UI, focus image.Rectangle, trail Trail) {
	v.drive()
	v.aim(focus)
	origin, tick := v.origin(focus), u.Tick()
	if v.app.Settings.Value.Display.LessFlashing {
		tick = 0
	}
	u.Paint(func(c *gfx.Canvas) { drawing{v, c, origin, trail, tick}.draw() })
}

// Pick lets the pointer drag the map that Show has drawn, and returns the open stop in focus that it has clicked, if any.
func (v *View) Pick(u *ui.UI, focus image.Rectangle, trail Trail) (stop int, clicked bool) {
	side, origin := max(targetSide, u.RowHeight), v.origin(focus)
	for n, at := range v.land.stops[:min(trail.Open, len(v.land.stages))+1] {
		at = origin.Add(at.Mul(scale))
		place := gfx.Rect(at.X-side/2, at.Y-side/2, side, side)
		if (n != Camp || v.HasCamp) && place.In(focus) && u.Target(place, strconv.Itoa(n)).Clicked && v.dragged < dragSlop {
			stop, clicked = n, true
		}
	}
	v.drag(u.In, focus)
	return stop, clicked
}

// drag moves the camera by the pointer and the wheel.
func (v *View) drag(in *input.State, focus image.Rectangle) {
	by := image.Pt(in.Notches*wheelStep, 0)
	switch moved := in.PointerDelta; {
	case in.MousePressed(ebiten.MouseButtonLeft):
		v.held, v.dragged = in.Pointer.In(focus), 0
	case v.held && in.MouseHeld(ebiten.MouseButtonLeft):
		if v.dragged += max(moved.X, -moved.X) + max(moved.Y, -moved.Y); v.dragged >= dragSlop {
			by = moved
		}
	}
	if by != (image.Point{}) {
		v.camera, v.loose = v.camera.Sub(by), true
	}
}

// origin returns where on the screen the map's corner is.
func (v *View) origin(focus image.Rectangle) image.Point {
	return focus.Min.Add(focus.Size().Div(2)).Sub(v.camera)
}

// drive moves the tank for one tick, faster the further it has to go.
func (v *View) drive() {
	left := v.goal*legSteps - v.tank
	if left == 0 {
		v.facing = game.East
		return
	}
	step := left / legSteps * 2
	if step == 0 {
		step = min(max(left, -1), 1)
	}
	const glance = 4 // points of the road
	road := v.land.road
	ahead := road[min(v.tank+glance, len(road)-1)].Sub(road[max(v.tank-glance, 0)]).Mul(step)
	v.tank, v.facing = v.tank+step, game.Point(ahead).Heading()
}

// aim eases the camera after the tank, and keeps it over the map.
func (v *View) aim(focus image.Rectangle) {
	const lag = 8 // ticks
	wanted := v.land.road[v.tank].Mul(scale)
	if v.loose {
		wanted = v.camera
	}
	within := func(at, view, size int) int {
		if view >= size {
			return size / 2
		}
		return min(max(at, view/2), size-view/2)
	}
	size := v.land.size().Mul(scale)
	wanted = image.Pt(within(wanted.X, focus.Dx(), size.X), within(wanted.Y, focus.Dy(), size.Y))
	if v.placed && !v.loose {
		wanted = v.camera.Add(wanted.Sub(v.camera).Div(lag))
	}
	v.camera, v.placed = wanted, true
}

// ready returns the map's picture, or nil while that is being painted in the background.
func (v *View) ready() *gfx.Picture {
	switch painted := v.land.painted.Load(); {
	case v.picture == nil && painted != nil:
		v.picture = gfx.NewPicture(painted)
	case painted == nil && !v.painting:
		v.painting = true
		land, sheet := v.land, v.app.Canvas.Sheet()
		v.app.Detach(func() { land.painted.Store(land.paint(sheet)) })
	}
	return v.picture
}
