package input

import "math"

// wheelRestTicks is the pause after which the wheel's next movement is a new gesture.
const wheelRestTicks = 12

// wheel adds up a touchpad's fractions of a notch into whole ones.
type wheel struct {
	last    float64 // the latest movement, or 0 after a rest
	pending float64 // notches moved and not yet reported
	still   int     // ticks since the latest movement
}

// turn takes one tick's movement, and returns the whole notches that it completes.
// A gesture's first movement counts as a notch however small it is: a Mac reports one
// slow click of a mouse wheel as a tenth.
func (w *wheel) turn(by float64) int {
	if by == 0 {
		if w.still++; w.still >= wheelRestTicks {
			w.last = 0
		}
		return 0
	}
	if w.last*by > 0 {
		w.pending += by
	} else {
		w.pending = math.Copysign(max(1, math.Abs(by)), by)
	}
	whole := math.Trunc(w.pending)
	w.last, w.still, w.pending = by, 0, w.pending-whole
	return int(whole)
}
