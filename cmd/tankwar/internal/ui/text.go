package ui

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
)

const (
	iconSide     = 18 // a 9 px icon at scale 2
	headerHeight = 56
)

// Body returns the style of ordinary text.
func Body(color sprite.Color) gfx.Style { return gfx.Style{Color: color, Scale: 2, Edge: gfx.Shadow} }

// Heading returns the style of a panel's title.
func Heading() gfx.Style { return gfx.Style{Color: sprite.Yellow, Scale: 2, Bold: true} }

// Small returns the style of small print.
func Small(color sprite.Color) gfx.Style { return gfx.Style{Color: color, Scale: 1} }

// Aligned returns a style with another alignment.
func Aligned(style gfx.Style, align gfx.Align) gfx.Style {
	style.Align = align
	return style
}

// Label shows one line, in the middle of r's height. What does not fit is cut off.
func (u *UI) Label(r image.Rectangle, text string, style gfx.Style) {
	u.shown = append(u.shown, Item{Text: text, Rect: r})
	u.print(r, text, style)
}

// Fitted is Label, in smaller print if that keeps the text whole.
func (u *UI) Fitted(r image.Rectangle, text string, style gfx.Style) {
	for style.Scale > 1 && gfx.Width(text, style.Scale) > r.Dx() {
		style.Scale--
	}
	u.Label(r, text, style)
}

// print draws a text that belongs to the item last added.
func (u *UI) print(r image.Rectangle, text string, style gfx.Style) {
	short := gfx.Shorten(text, r.Dx(), style.Scale)
	if short != text {
		u.shown[len(u.shown)-1].Cut = true
	}
	x := r.Min.X + r.Dx()*int(style.Align)/2
	y := r.Min.Y + (r.Dy()-gfx.LineHeight*max(style.Scale, 1))/2
	u.Paint(func(c *gfx.Canvas) { c.Text(short, x, y, style) })
}

// LinePitch returns the distance between the lines of a paragraph at a scale.
func LinePitch(scale int) int { return 4 + 12*max(scale, 1) }

// Paragraph shows wrapped text from the top of r, and returns the height that it takes.
func (u *UI) Paragraph(r image.Rectangle, text string, style gfx.Style) int {
	lines, pitch := gfx.Wrap(nil, text, r.Dx(), style.Scale), LinePitch(style.Scale)
	fit := min(len(lines), r.Dy()/pitch)
	u.shown = append(u.shown, Item{Text: text, Rect: r, Cut: fit < len(lines)})
	for i, line := range lines[:fit] {
		u.print(gfx.Rect(r.Min.X, r.Min.Y+i*pitch, r.Dx(), pitch), line, style)
	}
	return fit * pitch
}

// Icon shows a sprite at scale 2 in the middle of r. A color of gfx.Plain leaves it untinted.
func (u *UI) Icon(r image.Rectangle, name string, color sprite.Color) {
	u.Paint(func(c *gfx.Canvas) {
		src := c.Sheet().Frame(name, 0)
		c.Stretch(src, Centred(r, 2*src.Dx(), 2*src.Dy()), color)
	})
}

// Fill paints r in one colour.
func (u *UI) Fill(r image.Rectangle, color sprite.Color) {
	u.Paint(func(c *gfx.Canvas) { c.Fill(r, color) })
}

// Well paints a sunken plate, as behind a list.
func (u *UI) Well(r image.Rectangle) {
	u.Paint(func(c *gfx.Canvas) { c.Plate(r, sprite.Ink) })
}

// Panel paints a panel and returns the room inside it.
func (u *UI) Panel(r image.Rectangle) image.Rectangle {
	u.Paint(func(c *gfx.Canvas) {
		c.Plate(r.Add(image.Pt(4, 6)), sprite.Shadow)
		c.Panel(r, sprite.Night)
	})
	return r.Inset(Pad)
}

// Header shows a screen's title along the top, with a button that goes back, and
// dims what is behind the screen. It returns the room between itself and the Hints.
func (u *UI) Header(title string) image.Rectangle {
	u.Fill(Screen(), sprite.Ink.Alpha(0x98))
	u.Fill(gfx.Rect(0, 0, Width, headerHeight), sprite.Ink)
	u.Fill(gfx.Rect(0, headerHeight-2, Width, 2), sprite.Slate)
	u.backButton(gfx.Rect(Pad, 9, RowHeight, RowHeight))
	u.Label(image.Rect(2*Pad+RowHeight, 0, Width-Pad, headerHeight-2), title,
		gfx.Style{Color: sprite.Yellow, Scale: 3, Bold: true})
	return image.Rect(Pad, headerHeight+12, Width-Pad, Height-HintsHeight-12)
}
