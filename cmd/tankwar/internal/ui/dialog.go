package ui

import (
	"image"

	"tankwar/assets/sprite"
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
	u.modal = &modal{&UI{Catalog: u.Catalog, Metrics: u.Metrics, sound: u.sound, toast: u.toast}, build}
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
			layer.Fill(layer.Screen, sprite.Ink.Alpha(0xb0))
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

// Dialog is a Sheet under a title. On a touch screen it has a BackButton.
func (u *UI) Dialog(width int, title string, flow Flow) {
	u.Sheet(width, func(room *image.Rectangle) {
		head := *room
		if u.Touch {
			back := CutLeft(&head, u.RowHeight)
			u.BackButton(u.Row(&back))
		}
		height := u.TextHeight(title, head.Dx(), Heading())
		strip := CutTop(room, max(height, u.RowHeight))
		strip.Min.X = head.Min.X
		u.Paragraph(Centred(strip, strip.Dx(), height), title, Heading())
		flow(room)
	})
}

// Choice is an answer to a dialog. Do may be nil.
type Choice struct {
	Label string
	Do    func()
}

// Ask opens a dialog. The first choice has the focus, and Back picks the last, so
// that should be the one that changes nothing. With no choices there is an OK.
func (u *UI) Ask(title, text string, choices ...Choice) {
	if len(choices) == 0 {
		choices = []Choice{{Label: u.T("menu.ok")}}
	}
	labels := make([]string, len(choices))
	for i, choice := range choices {
		labels[i] = choice.Label
	}
	u.Modal(func(m *UI) bool {
		picked := -1
		m.Dialog(640, title, func(room *image.Rectangle) {
			m.Text(room, text, Body(sprite.Silver))
			room.Min.Y += Gap
			picked = m.Buttons(room, labels...)
		})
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
		var entered, cancelled bool
		m.Dialog(640, title, func(room *image.Rectangle) {
			m.Prefer()
			entered = m.Field(m.Row(room), "", &f)
			room.Min.Y += Gap
			ok, cancel := m.T("menu.ok"), m.T("menu.cancel")
			cells := m.buttonCells(room, ok, cancel)
			entered = m.Primary(cells[0], ok) || entered
			cancelled = m.Button(cells[1], cancel)
		})
		m.Hints(m.Hint(input.Accept, "menu.ok"), m.Hint(input.Back, "menu.cancel"))
		if entered {
			done(f.Text)
		}
		return !entered && !cancelled && !m.Back()
	})
}
