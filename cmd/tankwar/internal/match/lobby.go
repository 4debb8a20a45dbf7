package match

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

const lobbyRow = 32 // px; the lobby and the battle's menu have more rows than other screens

// lobbyPage is where the people in a room gather, and its leader sets up the next match.
type lobbyPage struct {
	*session.Session

	options  *Options
	keeper   *keeper
	chosen   setup.Choice // the map and script that this player has last given the room
	preview  setup.Preview
	ruledOut *game.Mode // that the leader has stepped to, but cannot choose
}

func (pg *lobbyPage) show(u *ui.UI) {
	u.Page("lobby")
	l := pg.Client.Lobby()
	room := u.Header(l.Name)
	left := ui.CutLeft(&room, 440)

	pg.showPlayers(u, u.Panel(ui.CutTop(&left, pg.playersHeight(l)+2*ui.Gap)).Inset(-ui.Gap), l)
	pg.Chat.Team = false
	pg.Chat.Show(u, u.Panel(left).Inset(-ui.Gap), pg.Client)
	u.Tip(u.T("chat.tip"))

	top := u.Panel(ui.CutTop(&room, 116)).Inset(-ui.Gap)
	if pg.options.Invite != nil {
		pg.options.Invite(u, top)
	} else {
		pg.showConnection(u, top, l)
	}
	foot := ui.CutBottom(&room, 44)
	pg.showSettings(u, u.Panel(room).Inset(-ui.Gap), l)
	pg.showStart(u, foot, l)

	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Left, "menu.change"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "match.leave"))
	if u.Back() {
		pg.Leave(u)
	}
}

// showConnection is what a guest has in place of the hosting player's invitation.
func (pg *lobbyPage) showConnection(u *ui.UI, room image.Rectangle, l *protocol.Lobby) {
	foot := ui.CutBottom(&room, lobbyRow)
	room.Min.X += ui.Gap
	rtt, icmp := pg.Latency()
	measure := u.T("lobby.by_game")
	if icmp {
		measure = u.T("lobby.by_icmp")
	}
	u.Label(ui.CutTop(&room, gfx.LineHeight), u.T("lobby.connected", "Address", pg.options.Address, "Room", l.Room), ui.Small(sprite.Steel))
	u.Label(room, u.T("lobby.latency", "Millis", rtt.Milliseconds(), "Measure", measure), ui.Body(sprite.White))
	if m := pg.Client.Preview(); pg.keeper.mayKeep(m) && u.Button(foot, u.T("lobby.keep_map")) {
		pg.keeper.keep(m)
	} else if !pg.keeper.mayKeep(m) {
		foot.Min.X += ui.Gap
		u.Label(foot, pg.nextStep(u, l), ui.Body(sprite.Silver))
	}
}

// nextStep tells a guest what the match is waiting for.
func (pg *lobbyPage) nextStep(u *ui.UI, l *protocol.Lobby) string {
	switch me := pg.Client.Me(); {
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

func (pg *lobbyPage) showSettings(u *ui.UI, room image.Rectangle, l *protocol.Lobby) {
	c, set := pg.Client, l.Settings
	row := func(r *image.Rectangle) image.Rectangle {
		defer func() { r.Min.Y -= ui.Gap / 2 }()
		return ui.CutTop(r, lobbyRow)
	}
	head := ui.CutTop(&room, 152)
	pg.preview.Show(pg.App, u, ui.CutLeft(&head, 152), pg.subject(set))

	u.Disabled = !c.Me().Leader
	defer func() { u.Disabled = false }()
	pg.showMode(u, row(&head), l)
	changed := false
	switch {
	case pg.ruledOut != nil:
		u.Paragraph(head.Inset(4), whyRuledOut(u, *pg.ruledOut, l), ui.Body(sprite.Orange))
	case set.Stage > 0:
		changed = setup.Stage(u, row(&head), "", &set.Stage, pg.App.Progress.Value.Campaign.Reached) || changed
	case set.Mode.HasMap() && l.Map != "" && u.Opener(row(&head), "", setup.Title(u.Catalog, l.Map)):
		pg.App.Push(setup.NewChooser(pg.App, set.Mode, l.Map, pg.chooseMap))
	}
	if pg.ruledOut == nil {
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
		pg.configure(set)
	}
}

func (pg *lobbyPage) configure(set protocol.Settings) {
	if set.Mode != pg.Client.Lobby().Settings.Mode {
		pg.chosen = setup.Choice{} // a new mode brings its own map
	}
	pg.Client.Configure(set)
}

// subject returns what the preview shows: the room's map and, if this player chose it, its script.
func (pg *lobbyPage) subject(set protocol.Settings) setup.Subject {
	shown := pg.Client.Preview()
	if mine := pg.chosen.Map; mine == nil || shown != nil && slices.Equal(mine.Cells, shown.Cells) {
		choice := pg.chosen
		choice.Map = shown
		return choice.Subject(set.Mode, set.Stage)
	}
	return setup.Choice{Map: shown}.Subject(set.Mode, set.Stage)
}

func (pg *lobbyPage) chooseMap(choice setup.Choice) {
	if pg.Client.Lobby().Settings.Mode.Versus() {
		choice.Script = nil
	}
	if choice.Script != nil && pg.options.Choose == nil {
		pg.App.Toast(pg.App.Lang.T("lobby.script_not_sent"))
		choice.Script = nil
	}
	if choice.Script == nil {
		pg.chosen = choice
		pg.Client.ChooseMap(choice.Map)
		return
	}
	set := pg.Client.Lobby().Settings
	if err := pg.options.Choose(game.Setup{Mode: set.Mode, Difficulty: set.Difficulty, Map: choice.Map, Script: choice.Script}); err != nil {
		pg.App.Alert(pg.App.Lang.T("setup.bad_map"), pg.App.Lang.Explain(err))
		return
	}
	pg.chosen = choice
}

func (pg *lobbyPage) showStart(u *ui.UI, row image.Rectangle, l *protocol.Lobby) {
	c, me := pg.Client, pg.Client.Me()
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
		pg.ShowReady(u, row)
		if l.StartAt > 0 {
			u.Tip(u.T("lobby.starts_at", "Count", l.StartAt))
		}
		return
	}
	if u.Primary(row, u.T("lobby.start")) {
		c.Start()
	}
	if waiting := pg.unready(l); waiting > 0 {
		u.Tip(u.T("lobby.waiting", "Count", waiting))
	}
}

func (pg *lobbyPage) unready(l *protocol.Lobby) int {
	n := 0
	for _, p := range l.Players {
		if !p.Ready && !p.Bot && !p.Watching && !p.Away && !pg.Mine(p) {
			n++
		}
	}
	return n
}

func millis(n int) string { return strconv.Itoa(n) + " ms" }
