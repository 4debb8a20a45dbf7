package editor

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/ui"
)

const (
	swatchGap    = 5 // px between square buttons
	stripButtons = 6 // as many as the smallest phone has room for
)

// layout is where the parts of the editor lie on a screen.
type layout struct {
	canvas   image.Rectangle
	commands image.Rectangle // a bar along the top, or on a compact screen a strip
	panel    image.Rectangle
	folded   bool // the panel is a strip of buttons that open its parts
}

func arrange(u *ui.UI) (l layout) {
	room, strip := u.Room(), u.RowHeight+ui.Gap
	cut := func(side func(*image.Rectangle, int) image.Rectangle, size int) image.Rectangle {
		part := side(&room, size)
		side(&room, -2*ui.Gap) // The parts meet with no gap.
		return part
	}
	columns := 7
	if u.MinScale > 1 {
		columns = 6
	}
	panelWidth := columns*(u.RowHeight+swatchGap) - swatchGap + 2*ui.Gap
	upright := room.Dy() > room.Dx()
	if upright || !u.Compact {
		l.commands = cut(ui.CutTop, strip)
	} else {
		l.commands = cut(ui.CutLeft, strip)
	}
	switch l.folded = room.Dx()-panelWidth < ui.MinSide; {
	case !l.folded:
		l.panel = cut(ui.CutRight, panelWidth)
	case upright:
		l.panel = cut(ui.CutBottom, strip)
	default:
		l.panel = cut(ui.CutRight, strip)
	}
	l.canvas = room
	return l
}

// plate paints the ground of a bar or a panel, with a line along its edge.
func plate(u *ui.UI, r image.Rectangle) {
	u.Fill(r, sprite.Slate)
	u.Fill(r.Inset(1), sprite.Night)
}

// strip returns the places of a row or a column of buttons that fills r.
func strip(r image.Rectangle) (places [stripButtons]image.Rectangle) {
	r = r.Inset(ui.Gap / 2)
	for i := range places {
		if r.Dx() > r.Dy() {
			places[i] = ui.Column(r, i, stripButtons)
		} else {
			pitch := (r.Dy() + swatchGap) / stripButtons
			places[i] = gfx.Rect(r.Min.X, r.Min.Y+i*pitch, r.Dx(), pitch-swatchGap)
		}
	}
	return places
}

// swatches takes the places of n square buttons off the top of room.
func swatches(u *ui.UI, room *image.Rectangle, n int) []image.Rectangle {
	pitch := u.RowHeight + swatchGap
	columns := (room.Dx() + swatchGap) / pitch
	left := room.Min.X + (room.Dx()+swatchGap-columns*pitch)/2
	places := make([]image.Rectangle, n)
	for i := range places {
		places[i] = gfx.Rect(left+i%columns*pitch, room.Min.Y+i/columns*pitch, u.RowHeight, u.RowHeight)
	}
	room.Min.Y += (n + columns - 1) / columns * pitch
	return places
}

// line takes the place for a line of small print off the top of room.
func line(u *ui.UI, room *image.Rectangle) image.Rectangle {
	r := ui.CutTop(room, ui.LinePitch(u.MinScale)+2)
	room.Min.Y -= ui.Gap
	return r
}

// caption takes a line off the top of room, for a name and a value.
func caption(u *ui.UI, room *image.Rectangle, name, value string) {
	r, style := line(u, room), u.Small(sprite.Steel)
	u.Label(ui.CutLeft(&r, u.TextWidth(name, style)), name, style)
	u.Label(r, value, ui.Aligned(u.Small(sprite.White), gfx.Right))
}

// slimRow is Row, but lower where the pointer is a mouse.
func slimRow(u *ui.UI, room *image.Rectangle) image.Rectangle {
	if u.RowHeight > ui.RowHeight {
		return u.Row(room)
	}
	r := ui.CutTop(room, 26)
	room.Min.Y -= ui.Gap - swatchGap
	return r
}
