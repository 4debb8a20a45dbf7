//go:build !js

package screen

import (
	"errors"
	"image"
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

	name           options.NameRow
	port           ui.Field
	party, opening bool
}

func newHostForm(m *Menus) *hostForm {
	return &hostForm{Menus: m, port: ui.Field{Placeholder: strconv.Itoa(protocol.DefaultPort)}}
}

func (s *hostForm) Update(u *ui.UI) {
	u.Page("host")
	room := u.Header(u.T("title.host"))
	var main image.Rectangle
	if u.Compact {
		main = u.MainPlace(&room)
	}
	open := func(r image.Rectangle) bool {
		u.Prefer()
		return u.Primary(r, u.T("host.open"))
	}
	entered := false
	u.Card(room, 560, func(room *image.Rectangle) {
		u.Text(room, u.T("host.about"), ui.Body(sprite.Silver))
		s.name.Show(s.App, u, u.Row(room))
		s.playersRow(u, u.Row(room))
		u.Toggle(u.Row(room), u.T("rules.party"), &s.party)
		u.Tip(u.T("rules.party_about"))
		entered = u.Field(u.Row(room), u.T("host.port"), &s.port)
		u.Tip(u.T("host.port_tip"))
		entered = !u.Compact && open(ui.CutTop(room, 48)) || entered
	})
	if (u.Compact && open(main) || entered) && !s.opening {
		s.open()
	}
	u.Hints()
	if u.Back() {
		s.App.Pop()
	}
}

func (s *hostForm) open() {
	h := Hosting{Name: s.GameName(), Listen: strings.TrimSpace(s.port.Text), NoStandby: !s.App.Settings.Value.Play.Standby}
	if _, err := strconv.Atoi(h.Listen); err == nil {
		h.Listen = ":" + h.Listen
	}
	if s.party {
		h.Party = protocol.UsualParty
	}
	s.opening = true
	app.Go(s.App, func() (*Room, error) { return s.Open(h) }, func(r *Room, err error) {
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
