package ui

import (
	"strings"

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
		room := m.Panel(Centred(Screen(), 600, 7*(RowHeight+Gap)+2*Pad-Gap))
		m.Label(Row(&room), label, Body(sprite.Yellow))
		line := Row(&room)
		m.Well(line)
		m.paintField(gfx.Rect(line.Min.X+inset, line.Min.Y, line.Dx()-2*inset, line.Dy()), f, true)
		for _, keys := range keyRows[shift] {
			row := Row(&room)
			for i, key := range strings.Split(keys, "") {
				if m.Button(Column(row, i, len(keys)), key) {
					f.insert(key)
				}
			}
		}
		row := Row(&room)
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
		m.Hints(m.Hint(input.Accept, "menu.type"), m.Hint(input.Remove, "menu.erase"), m.Hint(input.Extra, "menu.space"),
			m.Hint(input.PageUp, "menu.shift"), Hint{Key: input.Start.String(), Text: m.T("menu.done")}, m.Hint(input.Back, "menu.back"))
		return !f.sent && !m.Back()
	})
}
