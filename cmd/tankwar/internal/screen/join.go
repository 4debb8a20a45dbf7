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

// join is the screen that finds a game: on the LAN, among the recent ones, or by its address or invite.
type join struct {
	*Menus

	search        *discovery.Search // nil while nobody is looking
	found, recent ui.List
	name          options.NameRow
	address       ui.Field
	watch         bool
	offered       bool // the list of games has had the focus given to it
}

func newJoin(m *Menus) *join {
	return &join{
		Menus: m, address: ui.Field{Name: "address", Placeholder: m.App.Lang.T("join.placeholder")},
		found: ui.List{Name: "games"}, recent: ui.List{Name: "recent"},
	}
}

// Idle stops broadcasting while a match is on.
func (s *join) Idle() {
	if s.search != nil {
		s.search.Close()
		s.search = nil
	}
}

func (s *join) Close() { s.Idle() }

func (s *join) Update(u *ui.UI) {
	u.Page("join")
	room := u.Header(u.T("title.join"))
	hints := []ui.Hint{u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "menu.back")}
	// Side by side, the lists take what the other rows leave.
	spare := room.Dy() - 2*u.Margin() - 2*(headingHeight+ui.Gap)
	games, recent := max(spare-u.RowHeight-ui.Gap, 2*gameRowHeight(u)+ui.Gap), max(spare-u.Rows(3)-ui.Gap, u.Rows(2))
	if u.Narrow {
		games, recent = 3*gameRowHeight(u)+ui.Gap, u.Rows(2)
	}
	u.Form(room, 400, func(room *image.Rectangle) {
		heading(u, room, "join.on_lan")
		s.showGames(u, ui.CutTop(room, games))
		heading(u, room, "join.by_address")
		s.showAddress(u, u.Row(room))
	}, func(room *image.Rectangle) {
		heading(u, room, "join.you")
		s.name.Show(s.App, u, u.Row(room))
		s.playersRow(u, u.Row(room))
		u.Toggle(u.Row(room), u.T("join.watch"), &s.watch)
		heading(u, room, "join.recent")
		if s.showRecent(u, ui.CutTop(room, recent)) {
			hints = append(hints, u.Hint(input.Remove, "join.forget"))
		}
	})
	u.Hints(hints...)
	if u.Back() {
		s.App.Pop()
	}
}

const headingHeight = 24

func heading(u *ui.UI, room *image.Rectangle, key string) {
	u.Label(ui.CutTop(room, headingHeight), u.T(key), ui.Heading())
}

func (s *join) showAddress(u *ui.UI, row image.Rectangle) {
	button := ui.CutRight(&row, 112)
	u.Prefer()
	entered := u.Field(row, "", &s.address)
	u.Tip(u.T("join.address_tip"))
	if u.Primary(button, u.T("join.join")) || entered {
		s.ask(u, strings.TrimSpace(s.address.Text))
	}
}

func (s *join) showGames(u *ui.UI, room image.Rectangle) {
	if s.search == nil && s.Discovery != nil {
		s.search = s.Discovery.Search()
	}
	var games []discovery.Game
	var err error
	s.found.RowHeight, s.found.Empty = gameRowHeight(u), u.T("join.search_off")
	if s.search != nil {
		games, err, s.found.Empty = s.search.Games(), s.search.Err(), u.T("join.searching")
	}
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
		if g.Version != protocol.Version {
			u.Label(ui.CutTop(&r, r.Dy()/2), g.Name, ui.Body(sprite.Steel))
			u.Label(r.Sub(image.Pt(0, ui.Gap/2)), u.T("join.other_version"), u.Small(sprite.Orange))
			return
		}
		showGame(u, r, g.Summary, u.T("join.latency", "Address", g.Address.String(), "Millis", g.Latency.Milliseconds()))
	}) {
		s.ask(u, games[s.found.Selected].Address.String())
	}
}

// showRecent reports whether its list has the focus.
func (s *join) showRecent(u *ui.UI, room image.Rectangle) bool {
	recent := s.App.Progress.Value.Recent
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
