package hud

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/camera"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
)

// The measures of the side panel, in px.
const (
	leastPanel  = 200
	mostPanel   = 340
	titleHeight = 38
	goalHeight  = 62
	seatsHeight = 238
	hintsHeight = 52
)

// Layout says where the parts of the battle screen lie.
type Layout struct {
	Field image.Rectangle // for the renderer
	Panel image.Rectangle // at the side; empty on a small screen, which has an overlay instead
	// Hints is left free for the screen's keys, or in the overlay for three buttons.
	Hints image.Rectangle
	// Latency is the panel's line above the hints, which is free when there is no link.
	Latency image.Rectangle
	// Over is the part of the field that no notch or rounded corner cuts into.
	Over image.Rectangle
	// Stick and Fire are the overlay's corners for the thumbs, on a touch screen.
	Stick, Fire image.Rectangle
	// Clear is the part of Over that is under neither the overlay's bar nor a thumb.
	Clear image.Rectangle
	// Projected says that the panel is a projector's board, and that nobody is followed.
	Projected bool

	scale   int // of the smallest text that can be read
	screen  image.Rectangle
	strip   image.Rectangle // the overlay's score and health
	minimap image.Rectangle
	notices image.Rectangle // the column down which they are stacked
}

// Arrange lays a battle out on a screen. A panel is as wide as is left beside the view that the mode calls for.
func Arrange(m ui.Metrics, mode game.Mode) Layout {
	if m.Compact {
		return overlaid(m)
	}
	screen, safe := m.Screen, m.Safe
	view := maps.StandardSide * game.CellSize
	if mode.Versus() {
		view = camera.Sight.Dx()
	}
	edge := safe.Max.X - min(max(safe.Dx()-view, leastPanel), mostPanel)
	l := Layout{Field: screen, Panel: screen, scale: 1}
	l.Field.Max.X, l.Panel.Min.X = edge, edge
	l.Over = l.Field.Intersect(safe)
	l.Clear, l.notices = l.Over, l.Over.Inset(4)
	l.Hints = image.Rect(edge, safe.Max.Y-hintsHeight, safe.Max.X, safe.Max.Y)
	l.Latency = image.Rect(edge+10, l.Hints.Min.Y-22, safe.Max.X-6, l.Hints.Min.Y-2)
	l.minimap = image.Rect(l.Latency.Min.X, safe.Min.Y+titleHeight+goalHeight+4, l.Latency.Max.X, l.Latency.Min.Y-seatsHeight-8)
	return l
}

// overlaid gives the field all that no notch cuts into, but for a bar along the top of an upright one.
func overlaid(m ui.Metrics) Layout {
	const gap = 2
	safe, k := m.Safe, m.MinScale
	l := Layout{Field: safe, Over: safe, Clear: safe, screen: m.Screen, scale: k}
	l.Field.Max.Y = m.Screen.Max.Y // a system bar there hides nothing, unlike a notch
	l.Hints = gfx.Rect(safe.Max.X-3*(m.RowHeight+gap), safe.Min.Y+gap, 3*(m.RowHeight+gap)-gap, m.RowHeight)
	l.strip = gfx.Rect(safe.Min.X+gap, l.Hints.Min.Y, min(l.Hints.Min.X-safe.Min.X-2*gap, 100+120*k), max(m.RowHeight, 20+24*k))
	l.Clear.Min.Y = l.strip.Max.Y + gap
	if m.Touch {
		stick, fire := m.RowHeight*11/4, m.RowHeight*2
		l.Stick = gfx.Rect(safe.Min.X+ui.Gap, safe.Max.Y-ui.Gap-stick, stick, stick)
		l.Fire = image.Rect(safe.Max.X-ui.Gap-fire, l.Stick.Min.Y-m.RowHeight/2, safe.Max.X-ui.Gap, l.Stick.Max.Y)
	}
	side := (4 + 2*(k-1)) * maps.StandardSide
	l.minimap = gfx.Rect(safe.Min.X+2*gap, safe.Max.Y-side-2*gap, side, side)
	if safe.Dx() < safe.Dy() {
		l.Field.Min.Y, l.Over.Min.Y = l.Clear.Min.Y, l.Clear.Min.Y
		l.Clear.Max.Y = l.minimap.Min.Y
		if m.Touch {
			l.minimap.Min.X, l.minimap.Max.X = l.Stick.Max.X+2*gap, l.Fire.Min.X-2*gap
			l.Clear.Max.Y = l.Fire.Min.Y
		}
		l.notices = l.Clear.Inset(gap)
		return l
	}
	l.minimap = l.minimap.Add(image.Pt(0, l.Clear.Min.Y+gap-l.minimap.Min.Y))
	l.minimap.Max.X += side / 3
	l.Clear.Min.X = max(l.minimap.Max.X, l.Stick.Max.X) + gap
	l.Clear.Max.X -= l.Fire.Dx()
	if l.notices = image.Rect(l.strip.Max.X+gap, l.strip.Min.Y, l.Hints.Min.X-gap, safe.Max.Y); l.notices.Dx() < 230*k {
		l.notices = l.Clear
	}
	return l
}

// Compact reports whether there is an overlay in place of the panel.
func (l *Layout) Compact() bool { return l.Panel.Empty() }

// glance returns the scale of text that must be read at a glance.
func (l *Layout) glance() int {
	if l.Compact() {
		return l.scale
	}
	return l.scale + 1
}

// small returns the style of the smallest text that can be read.
func (l *Layout) small(color sprite.Color, align gfx.Align) gfx.Style {
	return gfx.Style{Color: color, Align: align, Scale: l.scale}
}

// middle returns the centre of r.
func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// usual is the layout of a HUD that has not been given another.
func usual() Layout { return Arrange(ui.Measure(input.Window{}), 0) }
