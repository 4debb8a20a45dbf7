package screen

import (
	"image"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/options"
	"tankwar/cmd/tankwar/internal/ui"
)

// guest is the screen that joins the Site: a name, and a way in.
type guest struct {
	*Menus

	name options.NameRow
}

func newGuest(m *Menus) *guest { return &guest{Menus: m} }

func (s *guest) Update(u *ui.UI) {
	u.Page("guest")
	u.Card(u.Header(u.T("guest.join")), 560, func(room *image.Rectangle) { s.form(u, room) })
	u.Hints()
	if u.Back() {
		s.App.Pop()
	}
}

func (s *guest) form(u *ui.UI, room *image.Rectangle) {
	entered := u.In.Did(input.Accept) && u.In.Device != input.Gamepad // which opens a keyboard instead
	s.name.Show(s.App, u, u.Row(room))
	entered = entered && u.Focused()
	s.playersRow(u, u.Row(room))
	if !s.name.Empty() {
		u.Prefer()
	}
	if u.Primary(u.Row(room), u.T("join.join")) || entered {
		s.enter(u, Target{Address: s.Site.Address})
	}
	if u.Button(u.Row(room), u.T("guest.watch")) {
		s.enter(u, Target{Address: s.Site.Address, Watch: true})
	}
}
