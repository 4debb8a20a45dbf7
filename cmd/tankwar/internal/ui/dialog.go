package ui

import (
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
)

type modal struct {
	ui    *UI
	build func(*UI) (open bool)
}

// Modal opens a layer over the dimmed screen, which gets no input meanwhile. On
// each tick build lays the layer out, until it returns false. It replaces any
// layer that is open, and build may itself open the next.
func (u *UI) Modal(build func(m *UI) (open bool)) {
	u.modal = &modal{&UI{Catalog: u.Catalog, sound: u.sound, toast: u.toast}, build}
}

// Busy reports whether a dialog or another Modal is open.
func (u *UI) Busy() bool { return u.modal != nil }

// Dismiss closes the dialog or other Modal, if one is open.
func (u *UI) Dismiss() { u.modal = nil }

func (u *UI) runModal(in *input.State) {
	for m := u.modal; m != nil; m = u.modal {
		if m.ui.tick == 0 { // the key that opened it must not also answer it
			in.Release()
		}
		open := true
		m.ui.Run(in, func(layer *UI) {
			layer.Fill(Screen(), sprite.Ink.Alpha(0xb0))
			open = m.build(layer)
		})
		if open && u.modal == m {
			return
		}
		in.Release()
		if u.modal == m {
			u.modal = nil
		}
	}
}

// Choice is an answer to a dialog. Do may be nil.
type Choice struct {
	Label string
	Do    func()
}

// Ask opens a dialog. The first choice has the focus, and Back picks the last, so
// that should be the one that changes nothing. With no choices there is an OK.
func (u *UI) Ask(title, text string, choices ...Choice) {
	const width, maxLines = 640, 12
	if len(choices) == 0 {
		choices = []Choice{{Label: u.T("menu.ok")}}
	}
	height := LinePitch(2) * min(maxLines, len(gfx.Wrap(nil, text, width-2*Pad, 2)))
	u.Modal(func(m *UI) bool {
		room := m.Panel(Centred(Screen(), width, height+2*RowHeight+3*Gap+2*Pad))
		m.Label(Row(&room), title, Heading())
		row := CutBottom(&room, RowHeight)
		m.Paragraph(room, text, Body(sprite.Silver))
		picked, columns := -1, max(len(choices), 3)
		for i, choice := range choices {
			if m.Button(Column(row, columns-len(choices)+i, columns), choice.Label) {
				picked = i
			}
		}
		m.Hints(m.Hint(input.Accept, "menu.select"), m.Hint(input.Back, "menu.back"))
		if m.Back() {
			picked = len(choices) - 1
		}
		if picked >= 0 && choices[picked].Do != nil {
			choices[picked].Do()
		}
		return picked < 0
	})
}

// Prompt opens a dialog that asks for a line of text, and calls done unless the player backs out.
func (u *UI) Prompt(title string, f Field, done func(text string)) {
	f.Name = "text"
	u.Modal(func(m *UI) bool {
		room := m.Panel(Centred(Screen(), 640, 3*RowHeight+3*Gap+2*Pad))
		m.Label(Row(&room), title, Heading())
		entered := m.Field(Row(&room), "", &f)
		row := CutBottom(&room, RowHeight)
		entered = m.Primary(Column(row, 1, 3), m.T("menu.ok")) || entered
		cancelled := m.Button(Column(row, 2, 3), m.T("menu.cancel"))
		m.Hints(m.Hint(input.Accept, "menu.ok"), m.Hint(input.Back, "menu.cancel"))
		if entered {
			done(f.Text)
		}
		return !entered && !cancelled && !m.Back()
	})
}
