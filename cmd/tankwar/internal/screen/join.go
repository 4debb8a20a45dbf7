//go:build !js

package screen

import (
	"errors"
	"image"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/options"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/discovery"
	"tankwar/net/protocol"
)

// join is the screen that finds a game: on the LAN, among the recent ones, or by its address.
type join struct {
	*Menus

	search             *discovery.Search // nil while nobody is looking
	found, recent      ui.List
	nameField, address ui.Field
	watch              bool
	offered            bool // the list of games has had the focus given to it
}

func newJoin(m *Menus) *join {
	return &join{
		Menus: m, nameField: options.NameField(m.App), address: ui.Field{Name: "address", Placeholder: "192.168.1.20"},
		found: ui.List{Name: "games", RowHeight: gameRowHeight}, recent: ui.List{Name: "recent"},
	}
}

// Idle stops broadcasting while a match is on.
func (s *join) Idle() {
	if s.search != nil {
		s.search.Close()
		s.search = nil
	}
}

func (s *join) Close() {
	s.Idle()
	s.App.Settings.Save()
}

func (s *join) Update(u *ui.UI) {
	u.Page("join")
	room := u.Header(u.T("title.join"))
	left := ui.CutLeft(&room, 540)
	direct := ui.CutBottom(&left, 100)
	s.showGames(u, u.Panel(left))

	direct = u.Panel(direct)
	u.Label(ui.CutTop(&direct, 24), u.T("join.by_address"), ui.Heading())
	button := ui.CutRight(&direct, 132)
	u.Prefer()
	entered := u.Field(direct, "", &s.address)
	u.Tip(u.T("join.address_tip"))
	if u.Primary(button, u.T("join.join")) || entered {
		s.ask(u, strings.TrimSpace(s.address.Text))
	}

	you := u.Panel(ui.CutTop(&room, 3*(ui.RowHeight+ui.Gap)-ui.Gap+2*ui.Pad))
	options.Name(s.App, u, ui.Row(&you), &s.nameField)
	s.playersRow(u, ui.Row(&you))
	u.Toggle(ui.Row(&you), u.T("join.watch"), &s.watch)
	hints := []ui.Hint{u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "menu.back")}
	if s.showRecent(u, u.Panel(room)) {
		hints = append(hints, u.Hint(input.Remove, "join.forget"))
	}
	u.Hints(hints...)
	if u.Back() {
		s.App.Pop()
	}
}

func (s *join) showGames(u *ui.UI, room image.Rectangle) {
	if s.search == nil && s.Discovery != nil {
		s.search = s.Discovery.Search()
	}
	var games []discovery.Game
	var err error
	s.found.Empty = u.T("join.search_off")
	if s.search != nil {
		games, err, s.found.Empty = s.search.Games(), s.search.Err(), u.T("join.searching")
	}
	u.Label(ui.CutTop(&room, 24), u.T("join.on_lan"), ui.Heading())
	switch {
	case errors.Is(err, discovery.ErrLANDenied) && len(games) == 0: // too long for the list to say
		u.Paragraph(room, u.T("code.lan_denied"), ui.Body(sprite.Orange))
		return
	case err != nil:
		s.found.Empty = u.T("join.search_failed")
	}
	if len(games) > 0 && !s.offered { // then Enter joins, unless the player has begun on something else
		if s.offered = true; s.address.Text == "" && u.Tick() < 120 {
			u.Grab()
		}
	}
	if u.List(room, &s.found, len(games), func(i int, r image.Rectangle) {
		g := &games[i]
		note := u.T("join.latency", "Address", g.Address.String(), "Millis", g.Latency.Milliseconds())
		if g.Version != protocol.Version {
			note = u.T("join.other_version")
		}
		showGame(u, r, g.Summary, note)
	}) {
		s.ask(u, games[s.found.Selected].Address.String())
	}
}

// showRecent reports whether its list has the focus.
func (s *join) showRecent(u *ui.UI, room image.Rectangle) bool {
	recent := s.App.Progress.Value.Recent
	u.Label(ui.CutTop(&room, 24), u.T("join.recent"), ui.Heading())
	s.recent.Empty = u.T("join.no_recent")
	if u.List(room, &s.recent, len(recent), func(i int, r image.Rectangle) { u.Label(r, recent[i], ui.Body(sprite.White)) }) {
		s.ask(u, recent[s.recent.Selected])
	}
	if u.Focused() && u.In.Take(input.Remove) {
		s.App.Progress.Value.Forget(recent[s.recent.Selected])
		s.App.Progress.Save()
	}
	return u.Focused()
}

// ask joins the host at an address, if there is an address.
func (s *join) ask(u *ui.UI, address string) {
	if address == "" {
		s.App.Toast(u.T("join.address_tip"))
		return
	}
	s.enter(u, Target{Address: address, Watch: s.watch})
}
