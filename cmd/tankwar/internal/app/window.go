package app

import (
	"context"
	"image"
	"log/slog"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/cmd/tankwar/internal/webpage"
)

const (
	fadeTicks    = 10 // that one screen takes to melt into the next
	densityTicks = 15 // between two looks at which monitor the window is on
)

// window joins an App to Ebitengine.
type window struct {
	*App

	ctx        context.Context
	devices    input.Devices
	metrics    ui.Metrics
	size       settings.Size // of the window, as last set
	density    float64       // of the monitor's pixels, to a point
	densityDue int           // the tick at which that is next asked for
	fullScreen fullScreen
	cursorIdle int // ticks
	logged     []ui.Item
	typing     bool // as last logged
	presses    int  // how many ticks have had a key, button or click

	pace           pace
	paced          ui.Metrics // at the last tick
	napping        bool       // between the frames that are not drawn
	updates, draws frameTiming

	faded    int // App.pageChanges when the fade began
	fade     int // ticks left
	previous *ebiten.Image

	final ebiten.DrawImageOptions // here, since a variable would be allocated for each frame
}

// Run opens the window and returns when the program ends or ctx does.
func (a *App) Run(ctx context.Context) error {
	w := &window{App: a, ctx: ctx, updates: frameTiming{part: "update"}, draws: frameTiming{part: "draw"}}
	ebiten.SetWindowTitle("Tank War")
	ebiten.SetWindowIcon([]image.Image{a.Canvas.Sheet().Image.SubImage(a.Canvas.Sheet().Frame("icon", 0))})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(settings.MinWidth, settings.MinHeight, -1, -1)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false) // a fade starts from the last frame
	w.applyDisplay()
	defer a.Close()
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "tankwar", X11InstanceName: "tankwar"})
}

// Layout makes the logical screen follow the window.
func (w *window) Layout(outsideWidth, outsideHeight int) (width, height int) {
	// Asking for the monitor waits for the main thread.
	if w.fullScreen.size != image.Pt(outsideWidth, outsideHeight) || w.pace.tick >= w.densityDue {
		w.density, w.densityDue = ebiten.Monitor().DeviceScaleFactor(), w.pace.tick+densityTicks
	}
	w.fullScreen.resize(outsideWidth, outsideHeight)
	w.metrics = ui.Measure(w.devices.Resize(float64(outsideWidth), float64(outsideHeight), w.density, w.projecting()))
	return w.metrics.Screen.Dx(), w.metrics.Screen.Dy()
}

func (w *window) projecting() bool {
	if w.Done() {
		return false
	}
	p, ok := w.Top().(Projector)
	return ok && p.Projecting() && !w.UI().Busy()
}

// DrawFinalScreen scales the picture to the window's real pixels, keeping its own square and sharp.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, place ebiten.GeoM) {
	scale := w.metrics.Zoom * w.density
	if fontPixel := 2 * scale; w.metrics.Zoom >= 1 || math.Abs(fontPixel-math.Round(fontPixel)) > 1e-3 {
		ebiten.DefaultDrawFinalScreen(screen, picture, place)
		return
	}
	// Here the font's pixels are whole ones of the screen, and any blending would blur them.
	// The hair's breadth keeps a pixel's middle off the line between two of the picture's.
	const hair = 0.125
	w.final.GeoM.Reset()
	w.final.GeoM.Scale(scale, scale)
	w.final.GeoM.Translate(hair, hair)
	screen.DrawImage(picture, &w.final)
}

func (w *window) Update() error {
	if w.Sound == nil { // only now is it certain that there is a window to make a sound for
		w.Sound = sound.Open()
		w.ApplyVolumes()
	}
	began := time.Now()
	w.devices.Poll(&w.Input)
	if in := &w.Input; in.KeyPressed(ebiten.KeyF11) || in.Alt() && in.KeyPressed(ebiten.KeyEnter) {
		w.fullScreen.toggle(&w.Settings.Value.Display.FullScreen)
		in.Release()
	}
	if files := ebiten.DroppedFiles(); files != nil {
		w.Drop(files)
	}
	if ebiten.IsWindowBeingClosed() {
		w.RequestQuit()
	}
	_, button := w.Input.PressedButton()
	pressed := button || len(w.Input.Struck) > 0 || w.Input.MouseReleased(ebiten.MouseButtonLeft)
	w.keepPace(began, pressed)
	w.Step()
	if w.Done() && w.mayEnd() || w.ctx.Err() != nil {
		w.keepSize()
		return ebiten.Termination
	}
	w.applyDisplay()
	w.hideIdleCursor()
	w.fade = max(0, w.fade-1)
	w.updates.since(began)
	w.logShown(pressed)
	return nil
}

// keepPace notes the tick that is about to run.
func (w *window) keepPace(now time.Time, pressed bool) {
	in := &w.Input
	show, isShow := w.Top().(Show)
	playing := isShow && show.Playing()
	active := pressed || len(in.Keys) > 0 || in.PointerDelta != (image.Point{}) || in.Wheel != 0 || in.Typed != "" || in.Composing != "" ||
		playing || w.faded != w.pageChanges || w.metrics != w.paced || len(w.offScreen) > 0
	w.paced = w.metrics
	w.pace.step(now, active, in.Minimised && len(w.offScreen) == 0)
	w.resting, w.Canvas.Now = w.pace.resting(), gfx.Moment{Tick: w.pace.tick}
	// Keys wait in a queue, but a gamepad's tap could come and go within a nap.
	w.napping = w.resting && !playing && (in.Minimised || len(in.Pads) == 0) && !webpage.InBrowser
}

func (w *window) applyDisplay() {
	display := &w.Settings.Value.Display
	if display.Window != w.size {
		w.size = display.Window
		ebiten.SetWindowSize(w.size.Width, w.size.Height)
	}
	w.fullScreen.follow(&display.FullScreen)
}

// keepSize puts a size that the player has dragged the window to in the settings.
func (w *window) keepSize() {
	width, height := ebiten.WindowSize()
	if !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() && width >= settings.MinWidth && height >= settings.MinHeight {
		w.Settings.Value.Display.Window = settings.Size{Width: width, Height: height}
	}
}

// hideIdleCursor keeps a mouse that nobody is using from covering a tank.
func (w *window) hideIdleCursor() {
	const idleTicks = 180
	if w.Input.PointerDelta != (image.Point{}) || w.Input.Mouse != [3]bool{} {
		if w.cursorIdle >= idleTicks {
			ebiten.SetCursorMode(ebiten.CursorModeVisible)
		}
		w.cursorIdle = 0
	} else if w.cursorIdle++; w.cursorIdle == idleTicks {
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	}
}

// logShown writes what is on the screen to the debug log whenever it changes or
// the player presses something. The tests that drive a real window wait on these lines.
func (w *window) logShown(pressed bool) {
	if !debugging() {
		return
	}
	if pressed {
		w.presses++
	}
	if shown := w.Shown(); pressed || w.typing != w.Input.Typing() || !slices.Equal(shown, w.logged) {
		w.logged, w.typing = shown, w.Input.Typing()
		slog.Debug("shown", "page", w.UI().PageName(), "presses", w.presses, "typing", w.typing,
			"width", w.metrics.Screen.Dx(), "height", w.metrics.Screen.Dy(), "items", shown)
	}
}

// BeforePaint calls draw once, at the start of the next Paint, when it may use the Canvas on an image of its own.
func (a *App) BeforePaint(draw func()) { a.offScreen = append(a.offScreen, draw) }

// Paint draws the top screen as the last Step laid it out.
func (a *App) Paint(screen *ebiten.Image) {
	between := a.Canvas.Now.Part
	a.Canvas.Now.Part = 0 // those show whole ticks
	for _, draw := range a.offScreen {
		draw()
	}
	a.offScreen, a.Canvas.Now.Part = nil, between
	c := a.Canvas
	screen.Fill(sprite.Ink)
	c.Begin(screen)
	if p, ok := a.Top().(Painter); ok {
		p.Draw(c)
	} else if a.Backdrop != nil {
		a.Backdrop.Draw(c)
	}
	a.UI().Draw(c)
	a.overlay.Draw(c)
	c.End()
}

func (w *window) Draw(screen *ebiten.Image) {
	moment, draw := w.pace.frame(time.Now())
	if !draw && w.napping {
		time.Sleep(napTime)
	}
	if !draw || w.showing.screen == nil || w.Done() {
		return // Ebitengine then leaves the graphics card alone too
	}
	w.Canvas.Now = moment
	defer w.draws.since(time.Now())
	if w.faded != w.pageChanges {
		if size := screen.Bounds().Size(); w.previous == nil || w.previous.Bounds().Size() != size {
			w.previous = ebiten.NewImage(size.X, size.Y)
		}
		w.previous.DrawImage(screen, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
		w.faded, w.fade = w.pageChanges, fadeTicks
	}
	w.Paint(screen)
	if w.fade > 0 {
		var options ebiten.DrawImageOptions
		options.ColorScale.ScaleAlpha(float32(w.fade) / (fadeTicks + 1))
		screen.DrawImage(w.previous, &options)
	}
}
