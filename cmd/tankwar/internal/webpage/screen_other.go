//go:build !js

package webpage

// These have their meaning in screen_js.go.

// Insets returns zeros.
func Insets() (left, top, right, bottom int) { return 0, 0, 0, 0 }

// Keyboard returns 0.
func Keyboard() int { return 0 }

// TouchScreen returns false.
func TouchScreen() bool { return false }

// CanFullScreen returns false.
func CanFullScreen() bool { return false }

// FullScreen returns false.
func FullScreen() bool { return false }

// SetFullScreen does nothing.
func SetFullScreen(bool) {}
