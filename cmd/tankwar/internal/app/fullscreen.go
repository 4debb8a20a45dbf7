package app

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/webpage"
)

const (
	// fullScreenSettleTicks is how long a system may take to enter or leave full screen.
	fullScreenSettleTicks = 90
	// fullScreenCheckTicks is how often the system is asked, which waits for the main thread.
	fullScreenCheckTicks = 12
)

// fullScreen keeps the setting and the window in step. Either can change first: the
// system has its own ways to leave full screen, as Escape does in a browser.
type fullScreen struct {
	on      bool        // as last asked for or seen
	wait    int         // ticks until the system is next asked
	size    image.Point // of the window
	largest image.Point // that it has been since full screen was asked for
}

// resize notes the window's size.
func (f *fullScreen) resize(width, height int) {
	f.size, f.largest = image.Pt(width, height), image.Pt(max(f.largest.X, width), max(f.largest.Y, height))
}

// toggle is what F11 does.
func (f *fullScreen) toggle(setting *bool) {
	f.on = f.look()
	*setting = !f.on
}

// follow is called on each tick.
func (f *fullScreen) follow(setting *bool) {
	if *setting != f.on {
		setFullScreen(*setting)
		f.on, f.wait, f.largest = *setting, fullScreenSettleTicks, image.Point{}
		return
	}
	if f.wait--; f.wait <= 0 {
		f.on, f.wait = f.look(), fullScreenCheckTicks
		*setting = f.on
	}
}

func setFullScreen(on bool) {
	if webpage.InBrowser { // Ebitengine would enlarge the canvas alone, and leave the text input behind
		webpage.SetFullScreen(on)
	} else {
		ebiten.SetFullscreen(on)
	}
}

// look reports whether the window is in full screen.
func (f *fullScreen) look() bool {
	if webpage.InBrowser {
		return webpage.FullScreen()
	}
	if on := ebiten.IsFullscreen(); !on || runtime.GOOS != "linux" {
		return on
	}
	// Ebitengine does not notice when an X11 window manager ends full screen, but the window shrinks.
	const rounding = 2 // px
	width, height := ebiten.Monitor().Size()
	fills := func(size image.Point) bool { return size.X+rounding >= width && size.Y+rounding >= height }
	if fills(f.largest) && !fills(f.size) {
		ebiten.SetFullscreen(false)
		return false
	}
	return true
}
