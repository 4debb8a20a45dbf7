package match

import (
	"image"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

const lobbyRow = 32 // px; the lobby and the battle's menu have more rows than other screens

func (s *screen) showLobby(u *ui.UI) {
	u.Page("lobby")
	l := s.client.Lobby()
	room := u.Header(l.Name)
	left := ui.CutLeft(&room, 440)

	s.showPlayers(u, u.Panel(ui.CutTop(&left, s.playersHeight(l)+2*ui.Gap)).Inset(-ui.Gap), l)
	s.chat.team = false
	s.chat.show(u, u.Panel(left).Inset(-ui.Gap), s.client)
	u.Tip(u.T("chat.tip"))

	top := u.Panel(ui.CutTop(&room, 116)).Inset(-ui.Gap)
	if s.Invite != nil {
		s.Invite(u, top)
	} else {
		s.showConnection(u, top, l)
	}
	foot := ui.CutBottom(&room, 44)
	s.showSettings(u, u.Panel(room).Inset(-ui.Gap), l)
	s.showStart(u, foot, l)

	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Left, "menu.change"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "match.leave"))
	if u.Back() {
		s.leave(u)
	}
}

// showConnection is what a guest has in place of the hosting player's invitation.
func (s *screen) showConnection(u *ui.UI, room image.Rectangle, l *protocol.Lobby) {
	foot := ui.CutBottom(&room, lobbyRow)
	room.Min.X += ui.Gap
	rtt, icmp := s.latency()
	measure := u.T("lobby.by_game")
	if icmp {
		measure = u.T("lobby.by_icmp")
	}
	u.Label(ui.CutTop(&room, gfx.LineHeight), u.T("lobby.connected", "Address", s.Address, "Room", l.Room), ui.Small(sprite.Steel))
	u.Label(room, u.T("lobby.latency", "Millis", rtt.Milliseconds(), "Measure", measure), ui.Body(sprite.White))
	if m := s.client.Preview(); s.mayKeep(m) && u.Button(foot, u.T("lobby.keep_map")) {
		s.keep(m)
	} else if !s.mayKeep(m) {
		foot.Min.X += ui.Gap
		u.Label(foot, s.nextStep(u, l), ui.Body(sprite.Silver))
	}
}

// nextStep tells a guest what the match is waiting for.
func (s *screen) nextStep(u *ui.UI, l *protocol.Lobby) string {
	switch me := s.client.Me(); {
	case me.Waiting:
		return u.T("lobby.you_wait")
	case me.Watching:
		return u.T("lobby.you_watch")
	case me.Leader && l.StartAt == 0:
		return u.T("lobby.you_lead")
	case !me.Ready:
		return u.T("lobby.press_ready")
	}
	return u.T("lobby.others_next")
}

func (s *screen) showSettings(u *ui.UI, room image.Rectangle, l *protocol.Lobby) {
	c, set := s.client, l.Settings
	row := func(r *image.Rectangle) image.Rectangle {
		defer func() { r.Min.Y -= ui.Gap / 2 }()
		return ui.CutTop(r, lobbyRow)
	}
	head := ui.CutTop(&room, 152)
	s.preview.Show(s.app, u, ui.CutLeft(&head, 152), s.subject(set))

	u.Disabled = !c.Me().Leader
	defer func() { u.Disabled = false }()
	s.showMode(u, row(&head), l)
	changed := false
	switch {
	case s.ruledOut != nil:
		u.Paragraph(head.Inset(4), whyRuledOut(u, *s.ruledOut, l), ui.Body(sprite.Orange))
	case set.Stage > 0:
		changed = setup.Stage(u, row(&head), "", &set.Stage, s.app.Progress.Value.Campaign.Reached) || changed
	case set.Mode.HasMap() && l.Map != "" && u.Opener(row(&head), "", setup.Title(u.Catalog, l.Map)):
		s.app.Push(setup.NewChooser(s.app, set.Mode, l.Map, s.chooseMap))
	}
	if s.ruledOut == nil {
		if set.Mode.Versus() {
			changed = u.Toggle(row(&head), u.T("lobby.whole_map"), &set.WholeMap) || changed
			u.Tip(u.T("lobby.whole_map_tip"))
		}
		u.Paragraph(head.Inset(4), setup.ModeAbout(u.Catalog, set.Mode), ui.Small(sprite.Silver))
	}

	label := u.T("setup.difficulty")
	if set.Mode.Versus() {
		label = u.T("setup.bot_skill")
	}
	changed = setup.Difficulty(u, row(&room), label, &set.Difficulty) || changed
	fewest, _, most := set.Mode.Seats()
	seats := row(&room)
	changed = u.Toggle(ui.CutLeft(&seats, 256), u.T("lobby.fill"), &set.Fill) || changed
	u.Tip(u.T("lobby.fill_tip"))
	changed = u.Count(seats, u.T("lobby.seats"), &set.Seats, max(fewest, people(l)), mostSeats(l, set.Mode)) || changed
	if names := l.Lacking(set.Mode.Needs(most)); names != nil {
		u.Tip(u.T("lobby.seats_limited", "Names", strings.Join(names, ", "), "Seats", mostSeats(l, set.Mode)))
	}
	if set.Mode.Versus() {
		changed = setup.Limits(u, row(&room), row(&room), &set) || changed
	}
	if changed {
		s.configure(set)
	}
}

func (s *screen) configure(set protocol.Settings) {
	if set.Mode != s.client.Lobby().Settings.Mode {
		s.Chosen = setup.Choice{} // a new mode brings its own map
	}
	s.client.Configure(set)
}

// subject returns what the preview shows: the room's map and, if this player chose it, its script.
func (s *screen) subject(set protocol.Settings) setup.Subject {
	shown := s.client.Preview()
	if mine := s.Chosen.Map; mine == nil || shown != nil && slices.Equal(mine.Cells, shown.Cells) {
		choice := s.Chosen
		choice.Map = shown
		return choice.Subject(set.Mode, set.Stage)
	}
	return setup.Choice{Map: shown}.Subject(set.Mode, set.Stage)
}

func (s *screen) chooseMap(choice setup.Choice) {
	if s.client.Lobby().Settings.Mode.Versus() {
		choice.Script = nil
	}
	if choice.Script != nil && s.Choose == nil {
		s.app.Toast(s.app.Lang.T("lobby.script_not_sent"))
		choice.Script = nil
	}
	if choice.Script == nil {
		s.Chosen = choice
		s.client.ChooseMap(choice.Map)
		return
	}
	set := s.client.Lobby().Settings
	if err := s.Choose(game.Setup{Mode: set.Mode, Difficulty: set.Difficulty, Map: choice.Map, Script: choice.Script}); err != nil {
		s.app.Alert(s.app.Lang.T("setup.bad_map"), s.app.Lang.Explain(err))
		return
	}
	s.Chosen = choice
}

// Drop makes a dropped map the next match's.
func (s *screen) Drop(u *ui.UI, files fs.FS, name string) {
	if u.PageName() != "lobby" {
		s.app.Toast(u.T("app.no_drop"))
		return
	}
	setup.LoadDropped(s.app, files, name, s.chooseMap)
}

func (s *screen) showStart(u *ui.UI, row image.Rectangle, l *protocol.Lobby) {
	c, me := s.client, s.client.Me()
	side := ui.CutLeft(&row, 152+ui.Gap)
	if me.Watching {
		u.Prefer()
		if me.Waiting {
			if u.Button(row, u.T("join.watch")) {
				c.SetWatching(true)
			}
		} else if u.Primary(row, u.T("lobby.take_seat")) {
			c.SetWatching(false)
		}
		if me.Leader && u.Button(side, u.T("lobby.start")) {
			c.Start()
		}
		return
	}
	if u.Button(side, u.T("lobby.watch")) {
		c.SetWatching(true)
	}
	u.Tip(u.T("lobby.watch_tip"))
	u.Prefer()
	if !me.Leader || l.StartAt > 0 {
		s.showReady(u, row)
		if l.StartAt > 0 {
			u.Tip(u.T("lobby.starts_at", "Count", l.StartAt))
		}
		return
	}
	if u.Primary(row, u.T("lobby.start")) {
		c.Start()
	}
	if waiting := s.unready(l); waiting > 0 {
		u.Tip(u.T("lobby.waiting", "Count", waiting))
	}
}

// showReady shows the button that marks the players at this machine as ready, or as not.
func (s *screen) showReady(u *ui.UI, r image.Rectangle) {
	if s.client.Me().Ready {
		if u.Button(r, u.T("lobby.unready")) {
			s.client.SetReady(false)
		}
	} else if u.Primary(r, u.T("lobby.ready")) {
		s.client.SetReady(true)
	}
}

func (s *screen) unready(l *protocol.Lobby) int {
	n := 0
	for _, p := range l.Players {
		if !p.Ready && !p.Bot && !p.Watching && !p.Away && !s.mine(p) {
			n++
		}
	}
	return n
}

func millis(n int) string { return strconv.Itoa(n) + " ms" }
