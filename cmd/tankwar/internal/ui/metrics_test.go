package ui

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"tankwar/cmd/tankwar/internal/input"
)

func TestEveryWindowGetsReadableTextAndTargetsThatSuitAFinger(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := input.Window{
			Width: float64(rapid.IntRange(320, 4000).Draw(t, "width")), Height: float64(rapid.IntRange(280, 2400).Draw(t, "height")),
			Density: rapid.SampledFrom([]float64{1, 1.1, 1.25, 1.5, 2, 2.625, 3, 3.5}).Draw(t, "density"), Touch: true,
		}
		const rounding = 1e-3
		switch m := Measure(w); {
		case min(m.Screen.Dx(), m.Screen.Dy()) < MinSide || m.MinScale > 2:
			t.Fatalf("the layouts have too little room: %+v", m)
		case float64(m.MinScale*FontSize)*m.Zoom+rounding < MinText || float64(m.RowHeight)*m.Zoom+rounding < MinTarget:
			t.Fatalf("too small: %+v", m)
		case math.Abs(float64(m.Screen.Dx())-w.Width/m.Zoom) >= 1 || math.Abs(float64(m.Screen.Dy())-w.Height/m.Zoom) >= 1:
			t.Fatalf("the picture does not fill the window: %+v", m)
		}
	})
}

func TestAPhonesFontHasWholePixels(t *testing.T) {
	for _, w := range []input.Window{
		{Width: 320, Height: 568, Density: 2}, {Width: 375, Height: 553, Density: 2}, {Width: 390, Height: 664, Density: 3},
		{Width: 412, Height: 780, Density: 2.625}, {Width: 844, Height: 340, Density: 3}, {Width: 390, Height: 664, Density: 1},
	} {
		if pixels := 2 * Measure(w).Zoom * w.Density; math.Abs(pixels-math.Round(pixels)) > 1e-6 {
			t.Errorf("%+v: a pixel of the font takes %v of the screen's", w, pixels)
		}
	}
}
