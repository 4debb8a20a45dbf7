package ui

import (
	"cmp"
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
)

const iconSide = 18 // a 9 px icon at scale 2

// Body returns the style of ordinary text.
func Body(color sprite.Color) gfx.Style { return gfx.Style{Color: color, Scale: 2, Edge: gfx.Shadow} }

// Heading returns the style of a panel's title.
func Heading() gfx.Style { return gfx.Style{Color: sprite.Yellow, Scale: 2, Bold: true} }

// Aligned returns a style with another alignment.
func Aligned(style gfx.Style, align gfx.Align) gfx.Style {
	style.Align = align
	return style
}

// Label shows one line, in the middle of r's height. What does not fit is cut off.
// Like every widget, it enlarges a style that is too small to read on this screen.
func (u *UI) Label(r image.Rectangle, text string, style gfx.Style) {
	u.shown = append(u.shown, Item{Text: text, Rect: r})
	u.print(r, text, style)
}

// Fitted is Label, in smaller print if that keeps the text whole.
func (u *UI) Fitted(r image.Rectangle, text string, style gfx.Style) {
	for style.Scale > u.MinScale && gfx.Width(text, style.Scale) > r.Dx() {
		style.Scale--
	}
	u.Label(r, text, style)
}

// print draws a text that belongs to the item last added.
func (u *UI) print(r image.Rectangle, text string, style gfx.Style) {
	style.Scale = max(style.Scale, u.MinScale)
	short, item := gfx.Shorten(text, r.Dx(), style.Scale), &u.shown[len(u.shown)-1]
	x := r.Min.X + r.Dx()*int(style.Align)/2
	y := r.Min.Y + (r.Dy()-gfx.LineHeight*style.Scale)/2
	width := gfx.Width(short, style.Scale)
	item.Cut = item.Cut || short != text
	item.Scale = min(cmp.Or(item.Scale, style.Scale), style.Scale)
	item.Ink = item.Ink.Union(Centred(gfx.Rect(x-width*int(style.Align)/2, y, width, gfx.LineHeight*style.Scale), width, FontSize*style.Scale))
	u.Mark(Mark{Rect: gfx.Rect(x, y, 0, 0), Text: short, Style: style, Draw: func(c *gfx.Canvas, m *Mark) {
		c.Text(m.Text, m.Rect.Min.X, m.Rect.Min.Y, m.Style)
	}})
}

// printFitted is print for a widget's text. One that is too long takes smaller print,
// or a second line if the widget is high enough.
func (u *UI) printFitted(r image.Rectangle, text string, style gfx.Style) {
	if r.Dy() < LinePitch(style.Scale) || gfx.Width(text, style.Scale) > r.Dx() {
		style.Scale, style.Edge = u.MinScale, gfx.Bare
	}
	lines, pitch := gfx.Wrap(nil, text, r.Dx(), style.Scale), FontSize*style.Scale+2
	if len(lines) == 1 || len(lines)*pitch > r.Dy() {
		u.print(r, text, style)
		return
	}
	r = Centred(r, r.Dx(), len(lines)*pitch)
	for i, line := range lines {
		u.print(gfx.Rect(r.Min.X, r.Min.Y+i*pitch, r.Dx(), pitch), line, style)
	}
}

// LinePitch returns the distance between the lines of a paragraph at a scale.
func LinePitch(scale int) int { return 4 + 12*max(scale, 1) }

// Paragraph shows wrapped text from the top of r, and returns the height that it takes.
func (u *UI) Paragraph(r image.Rectangle, text string, style gfx.Style) int {
	style.Scale = max(style.Scale, u.MinScale)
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
	u.Sprite(r, name, 2, color)
}

// Sprite is Icon at any scale.
func (u *UI) Sprite(r image.Rectangle, name string, scale int, color sprite.Color) {
	u.Mark(Mark{Rect: r, Text: name, Style: gfx.Style{Color: color, Scale: scale}, Draw: func(c *gfx.Canvas, m *Mark) {
		src := c.Sheet().Frame(m.Text, 0)
		c.Stretch(src, Centred(m.Rect, m.Style.Scale*src.Dx(), m.Style.Scale*src.Dy()), m.Style.Color)
	}})
}

// Fill paints r in one colour.
func (u *UI) Fill(r image.Rectangle, color sprite.Color) {
	u.Mark(Mark{Rect: r, Style: gfx.Style{Color: color}, Draw: func(c *gfx.Canvas, m *Mark) { c.Fill(m.Rect, m.Style.Color) }})
}

// Well paints a sunken plate, as behind a list.
func (u *UI) Well(r image.Rectangle) {
	u.Mark(Mark{Rect: r, Draw: func(c *gfx.Canvas, m *Mark) { c.Plate(m.Rect, sprite.Ink) }})
}

// Panel paints a panel and returns the room inside it.
func (u *UI) Panel(r image.Rectangle) image.Rectangle {
	u.Paint(func(c *gfx.Canvas) { paintPanel(c, r) })
	return r.Inset(Pad)
}

func paintPanel(c *gfx.Canvas, r image.Rectangle) {
	c.Plate(r.Add(image.Pt(4, 6)), sprite.Shadow)
	c.Panel(r, sprite.Night)
}

// Header shows a screen's title along the top, with a button that goes back, and
// dims what is behind the screen. It returns the room between itself and the Hints.
func (u *UI) Header(title string) image.Rectangle {
	u.Fill(u.Screen, sprite.Ink.Alpha(0x98))
	bar := u.Bar()
	u.Fitted(bar, title, gfx.Style{Color: sprite.Yellow, Scale: 3, Bold: true})
	space := 12
	if u.Compact {
		space = Gap
	}
	return image.Rect(u.Safe.Min.X+u.Margin(), bar.Max.Y+2+space, bar.Max.X, u.Room().Max.Y-space)
}

// Bar shows an empty title bar with its button that goes back, and returns the room beside that.
func (u *UI) Bar() image.Rectangle {
	bar := u.TitleBar()
	u.Fill(image.Rect(0, 0, u.Screen.Max.X, bar.Max.Y), sprite.Ink)
	u.Fill(gfx.Rect(0, bar.Max.Y, u.Screen.Max.X, 2), sprite.Slate)
	u.BackButton(Centred(CutLeft(&bar, u.RowHeight), u.RowHeight, u.RowHeight))
	bar.Min.X += Gap
	return bar
}

// TitleBar returns the strip that Header takes. Its right end is free for a screen's own button.
func (m Metrics) TitleBar() image.Rectangle {
	return gfx.Rect(m.Safe.Min.X+m.Margin(), m.Safe.Min.Y, m.Safe.Dx()-2*m.Margin(), max(54, m.RowHeight+Gap))
}
