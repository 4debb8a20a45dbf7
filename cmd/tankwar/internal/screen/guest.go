package screen

import (
	"errors"
	"image"
	"strings"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/options"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/invite"
	"tankwar/net/protocol"
)

// guest is the screen that joins the Site: a name, and a way in.
type guest struct {
	*Menus

	name   options.NameRow
	code   *ui.Field // at a relay, unless the link had a good one
	atOnce bool      // join without a press
}

func newGuest(m *Menus) *guest {
	s := &guest{Menus: m}
	if m.Site.Relay && codeFault(m.Site.Address) != "" {
		s.code = &ui.Field{Text: strings.TrimPrefix(m.Site.Address, "#")}
	}
	return s
}

// codeFault returns the key of what to tell a player whose code a page cannot use, or "".
func codeFault(text string) string {
	switch code, err := invite.Parse(text); {
	case errors.Is(err, invite.ErrTypo):
		return "code." + string(protocol.InviteTypo)
	case err != nil:
		return "guest.no_code"
	case code.Direct:
		return "guest.direct_code"
	}
	return ""
}

func (s *guest) join(u *ui.UI, watch bool) {
	if s.code != nil {
		if fault := codeFault(s.code.Text); fault != "" {
			s.App.Alert(u.T("match.cannot_join"), u.T(fault))
			return
		}
		s.Site.Address = Target{Address: s.code.Text}.tidied().Address
	}
	s.enter(u, Target{Address: s.Site.Address, Watch: watch})
}

func (s *guest) Update(u *ui.UI) {
	u.Page("guest")
	u.Card(u.Header(u.T("guest.join")), 560, func(room *image.Rectangle) { s.form(u, room) })
	u.Hints()
	if s.atOnce {
		s.atOnce = false
		s.join(u, false)
	}
	if u.Back() {
		s.App.Pop()
	}
}

func (s *guest) form(u *ui.UI, room *image.Rectangle) {
	entered := u.In.Did(input.Accept) && u.In.Device != input.Gamepad // which opens a keyboard instead
	s.name.Show(s.App, u, u.Row(room))
	entered = entered && u.Focused()
	if s.code != nil {
		entered = u.Field(u.Row(room), u.T("guest.code"), s.code) || entered
	}
	s.playersRow(u, u.Row(room))
	if !s.name.Empty() && s.code == nil {
		u.Prefer()
	}
	if u.Primary(u.Row(room), u.T("join.join")) || entered {
		s.join(u, false)
	}
	if u.Button(u.Row(room), u.T("guest.watch")) {
		s.join(u, true)
	}
}
