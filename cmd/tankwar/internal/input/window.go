package input

import "tankwar/cmd/tankwar/internal/webpage"

// Window is the shape of the window or the browser's page. Its lengths are in points,
// which are CSS px in a browser. The zero value stands for a new player's window.
type Window struct {
	Width, Height float64
	Density       float64 // of the screen's own pixels, to a point
	Covered       Edges   // by a notch, round corners or the system's bars
	Keyboard      float64 // how much of the bottom a phone's keyboard covers
	Touch         bool    // fingers are the main way to point
	Fine          bool    // the screen on show wants twice the px, if the window has them
}

// Edges holds a length for each side of a rectangle.
type Edges struct{ Top, Right, Bottom, Left float64 }

// Resize notes the window's size for the frames to come, and returns its whole shape.
func (d *Devices) Resize(width, height, density float64, fine bool) Window {
	left, top, right, bottom := webpage.Insets()
	d.frame.Window = Window{
		Width: width, Height: height, Density: density, Fine: fine,
		Covered:  Edges{float64(top), float64(right), float64(bottom), float64(left)},
		Keyboard: float64(webpage.Keyboard()), Touch: webpage.TouchScreen(),
	}
	return d.frame.Window
}
