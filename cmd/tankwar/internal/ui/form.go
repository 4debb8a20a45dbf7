package ui

import (
	"image"

	"tankwar/cmd/tankwar/internal/gfx"
)

// Form fills r with a panel for each section: side by side if each can be minWidth
// wide, and otherwise one under another. It is a Scroll.
func (u *UI) Form(r image.Rectangle, minWidth int, sections ...Flow) {
	u.Scroll(r, func(room *image.Rectangle) {
		if len(sections) > 1 && Column(r, 0, len(sections)).Dx() < minWidth {
			for _, section := range sections {
				u.Group(room, section)
			}
			return
		}
		bottom := room.Min.Y + r.Dy()
		for i, section := range sections {
			column := Column(*room, i, len(sections))
			u.Paint(func(c *gfx.Canvas) { paintPanel(c, image.Rect(column.Min.X, column.Min.Y, column.Max.X, bottom)) })
			inner := column.Inset(u.Margin())
			section(&inner)
			bottom = max(bottom, inner.Min.Y-Gap+u.Margin())
		}
		room.Min.Y = bottom + Gap
	})
}

// Group takes a panel off the top of room, as high as what flow lays out in it.
func (u *UI) Group(room *image.Rectangle, flow Flow) {
	var panel image.Rectangle
	u.Paint(func(c *gfx.Canvas) { paintPanel(c, panel) })
	inner := room.Inset(u.Margin())
	flow(&inner)
	panel = CutTop(room, inner.Min.Y-Gap+u.Margin()-room.Min.Y)
}

// Grid takes the places for n cells of a height off the top of room, in as many
// columns as can be minWidth wide, and with the rows as even as can be.
func Grid(room *image.Rectangle, n, minWidth, height int) []image.Rectangle {
	most := max(1, (room.Dx()+Gap)/(minWidth+Gap))
	rows := (n + most - 1) / most
	cells := make([]image.Rectangle, 0, n)
	for range rows {
		row, columns := CutTop(room, height), (n+rows-1)/rows
		for i := range min(columns, n-len(cells)) {
			cells = append(cells, Column(row, i, columns))
		}
	}
	return cells
}

// Sheet shows a panel in the middle of the screen, as wide as asked if the screen
// allows, and as high as what flow lays out. It is a Scroll.
func (u *UI) Sheet(width int, flow Flow) { u.Card(u.Room().Inset(Gap), width, flow) }

// MainPlace returns the place for a screen's main button, which never scrolls away: the
// right of the title bar on a low screen, and otherwise the foot of room, which it takes.
func (u *UI) MainPlace(room *image.Rectangle) image.Rectangle {
	if bar := u.TitleBar(); u.Compact && !u.Narrow {
		return Centred(CutRight(&bar, 280), 280, u.RowHeight)
	}
	return CutBottom(room, max(48, u.RowHeight))
}

// Card is a Sheet in the middle of r, for a screen that has little to show.
func (u *UI) Card(r image.Rectangle, width int, flow Flow) {
	space := r.Inset(Pad)
	if above := space.Intersect(u.Clear.Inset(Pad)); above.Dy() >= u.RowHeight {
		space = above
	}
	width = min(width-2*Pad, space.Dx())
	u.scroll(width, func(height int) image.Rectangle {
		return u.Panel(Centred(space, width, min(height, space.Dy())).Inset(-Pad))
	}, flow)
}

// Text takes a paragraph off the top of room.
func (u *UI) Text(room *image.Rectangle, text string, style gfx.Style) {
	u.Paragraph(CutTop(room, u.TextHeight(text, room.Dx(), style)), text, style)
}

// Buttons takes a row of buttons off the top of room, or several rows if their labels
// need that. It returns the index of the one that the player pressed, or -1.
func (u *UI) Buttons(room *image.Rectangle, labels ...string) int {
	pressed := -1
	for i, cell := range u.buttonCells(room, labels...) {
		if u.Button(cell, labels[i]) {
			pressed = i
		}
	}
	return pressed
}

// buttonCells takes the places for Buttons. One or two keep to the right of a wide room.
func (u *UI) buttonCells(room *image.Rectangle, labels ...string) []image.Rectangle {
	width := u.RowHeight
	for _, label := range labels {
		width = max(width, gfx.Width(label, 2)+2*Gap)
	}
	if n := len(labels); n < 3 && !u.Narrow && Column(*room, 0, 3).Dx() >= width {
		return Grid(room, 3, width, u.RowHeight)[3-n:]
	}
	return Grid(room, len(labels), width, u.RowHeight)
}
