package playtest

import (
	"image"
	"strings"
	"testing"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/ui"
)

func TestEachKindOfFaultIsFound(t *testing.T) {
	phone, place := ui.Measure(Shapes()[1].Window), gfx.Rect(20, 20, 200, 70)
	text := func(r image.Rectangle) ui.Item { return ui.Item{Rect: r, Ink: r, Scale: 2} }
	for want, items := range map[string][]ui.Item{
		"":                    {{Rect: place, Target: true}, text(place.Inset(8))},
		"has text of 8.0":     {{Rect: place, Scale: 1}},
		"is a target of 24.0": {{Rect: gfx.Rect(20, 20, 200, 36), Target: true}},
		"is cut off":          {{Rect: place, Cut: true}},
		"outside the safe":    {text(gfx.Rect(20, phone.Screen.Max.Y-24, 100, 24))},
		"overlaps":            {text(place), text(place.Add(image.Pt(8, 8)))},
		"beyond the arrows":   {{Rect: place, Place: place, Control: true, Focused: true, Sideways: true}, {Rect: place.Add(image.Pt(210, 0)), Place: place.Add(image.Pt(210, 0)), Control: true}},
	} {
		got := strings.Join(Faults(Screen{Items: items}, phone), "\n")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("wanted %q, got %q", want, got)
		}
	}
}
