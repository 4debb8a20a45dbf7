package webpage

import (
	"math"
	"syscall/js"
)

var (
	window   = js.Global()
	document = window.Get("document")
	body     = document.Get("body")

	// safeArea is an element that the page's style keeps clear of notches and bars.
	safeArea = document.Call("getElementById", "safe-area")
	coarse   = window.Call("matchMedia", "(pointer: coarse)")
	ignore   = js.FuncOf(func(js.Value, []js.Value) any { return nil })
)

// Insets returns how much of each edge of the canvas lies under a notch or a bar, in CSS px.
func Insets() (left, top, right, bottom int) {
	left, top = safeArea.Get("offsetLeft").Int(), safeArea.Get("offsetTop").Int()
	right = body.Get("clientWidth").Int() - left - safeArea.Get("offsetWidth").Int()
	bottom = body.Get("clientHeight").Int() - top - safeArea.Get("offsetHeight").Int()
	return left, top, max(right, 0), max(bottom, 0)
}

// Keyboard returns how much of the bottom of the canvas a phone's keyboard covers, in CSS px.
func Keyboard() int {
	view := window.Get("visualViewport")
	visible := view.Get("height").Float() * view.Get("scale").Float() // a magnified page shows less, with no keyboard
	return max(body.Get("clientHeight").Int()-int(math.Ceil(visible)), 0)
}

// TouchScreen reports whether a finger is the device's main pointer.
func TouchScreen() bool { return coarse.Get("matches").Bool() }

// CanFullScreen reports whether the browser lets the page fill the screen. An iPhone's does not.
func CanFullScreen() bool {
	return document.Get("fullscreenEnabled").Truthy() && body.Get("requestFullscreen").Truthy()
}

// FullScreen reports whether the page fills the screen.
func FullScreen() bool { return document.Get("fullscreenElement").Truthy() }

// SetFullScreen asks for full screen or its end, which the browser may refuse. It
// enlarges the whole page: Ebitengine would enlarge the canvas alone, and so shut out
// the hidden element that takes typed text.
func SetFullScreen(on bool) {
	switch {
	case !CanFullScreen() || on == FullScreen():
	case on:
		document.Get("documentElement").Call("requestFullscreen").Call("catch", ignore)
	default:
		document.Call("exitFullscreen").Call("catch", ignore)
	}
}
