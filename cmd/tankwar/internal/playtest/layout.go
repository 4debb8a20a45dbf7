package playtest

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

// Shape is a window that every screen must suit.
type Shape struct {
	input.Window

	Name string
}

// Shapes returns the windows from the smallest phone's to a wide monitor's.
func Shapes() []Shape {
	return []Shape{
		{input.Window{Width: 320, Height: 568, Density: 3, Touch: true}, "320x568"},
		{input.Window{Width: 390, Height: 664, Density: 3, Touch: true, Covered: input.Edges{Bottom: 20}}, "390x664"},
		{input.Window{Width: 844, Height: 390, Density: 3, Touch: true, Covered: input.Edges{Left: 47, Right: 47, Bottom: 20}}, "844x390"},
		{input.Window{Width: 960, Height: 600, Density: 1}, "960x600"},
		{input.Window{Width: 1920, Height: 1080, Density: 1}, "1920x1080"},
	}
}

// CheckLayout fails the test for each of the screen's Faults.
func (p *Player) CheckLayout() {
	p.tb.Helper()
	s, metrics := p.Screen(), ui.Measure(input.Window{})
	if m, ok := p.machine.(*inside); ok {
		metrics = m.app.Metrics()
	}
	for _, fault := range Faults(s, metrics) {
		p.tb.Errorf("%s at %v px: %s", s.Page, metrics.Screen.Max, fault)
	}
}

// CheckShapes is CheckLayout in each of the Shapes, for a player of Inside. If it has a
// display and TANKWAR_SHOTS names a folder, it saves a picture of each there, under that name.
func (p *Player) CheckShapes(display *gfxtest.Display, name string) {
	p.tb.Helper()
	m := p.machine.(*inside)
	defer p.Resize(m.frame.Window)
	for _, shape := range Shapes() {
		p.Resize(shape.Window)
		p.CheckLayout()
		if dir := os.Getenv("TANKWAR_SHOTS"); dir != "" && display != nil {
			p.save(filepath.Join(dir, name+"-"+shape.Name+".png"), display.Picture(p.tb, m.app.Metrics().Screen, m.app.Paint))
		}
	}
}

func (p *Player) save(path string, picture image.Image) {
	p.tb.Helper()
	file, err := os.Create(path)
	if err != nil {
		p.tb.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, picture); err != nil {
		p.tb.Fatal(err)
	}
}

// Faults lists the texts and targets of a screen that are too small, cut off, outside
// the safe area or on top of one another, and the controls that the arrows cannot reach.
func Faults(s Screen, m ui.Metrics) (faults []string) {
	const rounding = 1e-6
	routes := Routes(s)
	for n, i := range s.Items {
		fault := func(format string, args ...any) {
			faults = append(faults, fmt.Sprintf("%q %q at %v ", i.Text, i.Value, i.Rect)+fmt.Sprintf(format, args...))
		}
		if points := float64(i.Scale*ui.FontSize) * m.Zoom; i.Scale > 0 && points+rounding < ui.MinText {
			fault("has text of %.1f points", points)
		}
		if points := float64(min(i.Rect.Dx(), i.Rect.Dy())) * m.Zoom; m.Touch && isTarget(i) && points+rounding < ui.MinTarget {
			fault("is a target of %.1f points", points)
		}
		if i.Cut {
			fault("is cut off")
		}
		if whole := i.Rect.Union(i.Ink); !seen(i, whole).In(m.Safe) || !i.View.Empty() && (whole.Min.X < i.View.Min.X || whole.Max.X > i.View.Max.X) {
			fault("is outside the safe area or its pane")
		}
		if _, reached := routes[i.Place]; i.Control && !reached {
			fault("is beyond the arrows")
		}
		for _, other := range s.Items[:n] {
			if i.Toast == other.Toast && collide(i, other) {
				fault("overlaps %q at %v", other.Text, other.Rect)
			}
		}
	}
	return faults
}

func isTarget(i ui.Item) bool { return i.Control || i.Target }

// seen returns the part of r, which belongs to i, that is not scrolled out of view.
func seen(i ui.Item, r image.Rectangle) image.Rectangle {
	if i.View.Empty() {
		return r
	}
	return r.Intersect(i.View)
}

// collide reports whether two targets or two texts overlap, or a text lies across a target's edge.
func collide(a, b ui.Item) bool {
	if a.View != b.View {
		a.Rect, a.Ink, b.Rect, b.Ink = seen(a, a.Rect), seen(a, a.Ink), seen(b, b.Rect), seen(b, b.Ink)
	}
	across := func(text, target ui.Item) bool {
		return isTarget(target) && text.Ink.Overlaps(target.Rect) && !text.Ink.In(target.Rect)
	}
	return isTarget(a) && isTarget(b) && a.Rect.Overlaps(b.Rect) || a.Ink.Overlaps(b.Ink) || across(a, b) || across(b, a)
}
