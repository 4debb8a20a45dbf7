package screen

import (
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/options"
	"tankwar/cmd/tankwar/internal/ui"
)

// guest is the screen that joins the Site: a name, and a way in.
type guest struct {
	*Menus

	name ui.Field
}

func newGuest(m *Menus) *guest { return &guest{m, options.NameField(m.App)} }

func (s *guest) Update(u *ui.UI) {
	u.Page("guest")
	room := u.Header(u.T("guest.join"))
	room = u.Panel(ui.Centred(room, 460, 4*ui.RowHeight+3*ui.Gap+2*ui.Pad))
	entered := u.In.Did(input.Accept) && u.In.Device != input.Gamepad // which opens a keyboard instead
	options.Name(s.App, u, ui.Row(&room), &s.name)
	entered = entered && u.Focused()
	s.playersRow(u, ui.Row(&room))
	if s.name.Text != "" {
		u.Prefer()
	}
	if u.Primary(ui.Row(&room), u.T("join.join")) || entered {
		s.enter(u, Target{Address: s.Site.Address})
	}
	if u.Button(ui.Row(&room), u.T("guest.watch")) {
		s.enter(u, Target{Address: s.Site.Address, Watch: true})
	}
	u.Hints()
	if u.Back() {
		s.App.Pop()
	}
}
