package ui

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
)

// keyRows holds the keyboard on the screen, plain and shifted.
var keyRows = [2][4]string{
	{"1234567890.", "qwertyuiop:", "asdfghjkl-_", "zxcvbnm,!?'"},
	{`[]#$%&*()+=`, `QWERTYUIOP;`, `ASDFGHJKL/\`, `ZXCVBNM<>@"`},
}

// openKeyboard lets a gamepad type into f.
func (u *UI) openKeyboard(label string, f *Field) {
	shift := 0
	u.Modal(func(m *UI) bool {
		m.Sheet(max(600, 11*(m.RowHeight+Gap)+2*Pad), func(room *image.Rectangle) {
			head := m.Row(room)
			if label != "" {
				m.Label(CutLeft(&head, min(gfx.Width(label, 2), head.Dx()/2)), label, Body(sprite.Yellow))
			}
			m.Well(head)
			m.paintField(gfx.Rect(head.Min.X+inset, head.Min.Y, head.Dx()-2*inset, head.Dy()), f, true)
			for _, keys := range keyRows[shift] {
				for i, cell := range Grid(room, len(keys), m.RowHeight, m.RowHeight) {
					if key := keys[i : i+1]; m.Button(cell, key) {
						f.insert(key)
					}
				}
			}
			row := m.Row(room)
			if m.Button(Column(row, 0, 4), m.T("menu.shift")) || m.In.Take(input.PageUp) {
				shift ^= 1
			}
			if m.Button(Column(row, 1, 4), m.T("menu.space")) || m.In.Take(input.Extra) {
				f.insert(" ")
			}
			if m.Button(Column(row, 2, 4), m.T("menu.erase")) || m.In.Take(input.Remove) {
				f.erase(f.behind(input.ByChar))
			}
			f.sent = m.Primary(Column(row, 3, 4), m.T("menu.done")) || m.In.ButtonPressed(input.Start)
		})
		m.Hints(m.Hint(input.Accept, "menu.type"), m.Hint(input.Remove, "menu.erase"), m.Hint(input.Extra, "menu.space"),
			m.Hint(input.PageUp, "menu.shift"), Hint{Key: input.Start.String(), Text: m.T("menu.done")}, m.Hint(input.Back, "menu.back"))
		return !f.sent && !m.Back()
	})
}
