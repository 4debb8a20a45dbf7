//go:build !js

package screen

import (
	"errors"
	"strconv"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/options"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/host"
	"tankwar/net/protocol"
)

// hostForm is the screen before the hosting player's lobby.
type hostForm struct {
	*Menus

	nameField, port ui.Field
	opening         bool
}

func newHostForm(m *Menus) *hostForm {
	return &hostForm{Menus: m, nameField: options.NameField(m.App), port: ui.Field{Placeholder: strconv.Itoa(protocol.DefaultPort)}}
}

func (s *hostForm) Close() { s.App.Settings.Save() }

func (s *hostForm) Update(u *ui.UI) {
	u.Page("host")
	room := u.Panel(ui.Centred(u.Header(u.T("title.host")), 560, 320))
	u.Paragraph(ui.CutTop(&room, 3*ui.LinePitch(2)), u.T("host.about"), ui.Body(sprite.Silver))
	options.Name(s.App, u, ui.Row(&room), &s.nameField)
	s.playersRow(u, ui.Row(&room))
	entered := u.Field(ui.Row(&room), u.T("host.port"), &s.port)
	u.Tip(u.T("host.port_tip"))
	u.Prefer()
	if (u.Primary(ui.CutBottom(&room, 48), u.T("host.open")) || entered) && !s.opening {
		s.open()
	}
	u.Hints()
	if u.Back() {
		s.App.Pop()
	}
}

func (s *hostForm) open() {
	listen, name := strings.TrimSpace(s.port.Text), s.GameName()
	if _, err := strconv.Atoi(listen); err == nil {
		listen = ":" + listen
	}
	s.opening = true
	app.Go(s.App, func() (*Room, error) { return s.Open(Hosting{Name: name, Listen: listen}) }, func(r *Room, err error) {
		s.opening = false
		switch {
		case s.App.Top() != s && err == nil:
			s.App.Detach(r.Close)
		case errors.Is(err, host.ErrPortInUse):
			s.App.Alert(s.App.Lang.T("host.cannot_host"), s.App.Lang.T("host.port_in_use"))
		case err != nil:
			s.App.Alert(s.App.Lang.T("host.cannot_host"), s.App.Lang.T("host.cannot_listen", "Cause", s.App.Lang.Explain(err)))
		default:
			s.App.Pop()
			r.Enter()
		}
	})
}
