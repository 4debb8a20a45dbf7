package match

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// The measures of the results page, in px.
const (
	resultsWidth   = 800
	headlineHeight = 48
	reasonHeight   = 28
	onwardHeight   = 44
	resultsChat    = 148 // the chat's panel, where there is room
)

// resultsPage follows a match.
type resultsPage struct {
	*session.Session
	*ending

	record *record
	keeper *keeper
	ranks  map[int]int // by seat: the place that it took in the high scores
	ticks  int
	grace  grace
}

// newResultsPage plays the closing tune, and saves what the match has earned.
func newResultsPage(shared *session.Session, e *ending, r *record, k *keeper) *resultsPage {
	pg, song := &resultsPage{Session: shared, ending: e, record: r, keeper: k}, sound.Defeat
	if e.Result.Won {
		song = sound.Victory
	}
	pg.App.Sound.Music(song)
	if !pg.Practice && !e.Rules.Mode.Versus() && len(e.Seats) > 0 && len(e.Result.Outcome.Seats) == len(e.Roster) {
		pg.ranks = r.add(&pg.App.Progress.Value, e.Match, pg.Solo)
		pg.App.Progress.Save()
	}
	return pg
}

func (pg *resultsPage) show(u *ui.UI) {
	u.Page("results")
	pg.ticks++
	table, rival := newStandings(u, pg.ending, pg.ranks, pg.ticks), pg.record.rival(&pg.App.Progress.Value.Campaign)
	width, height := resultsWidth, 2*ui.Pad+headlineHeight+reasonHeight+table.height()+onwardHeight+3*ui.Gap
	if table.split {
		width = ui.Width - 2*ui.Gap
	}
	below := 0 // the height of a second panel
	if !pg.Solo {
		below = min(resultsChat, ui.Height-ui.HintsHeight-height-3*ui.Gap)
	} else if rival != nil {
		below = 2*ui.LinePitch(2) + ui.Pad
	}
	u.Fill(ui.Screen(), sprite.Ink.Alpha(0x98))
	column := ui.Centred(gfx.Rect(0, 0, ui.Width, ui.Height-ui.HintsHeight), width, height+ui.Gap+below)
	room := u.Panel(ui.CutTop(&column, height))

	headline, color := pg.headline(u)
	u.Fitted(ui.CutTop(&room, headlineHeight), headline, gfx.Style{Color: color, Scale: 4, Bold: true, Edge: gfx.Shadow, Align: gfx.Centre})
	reason, color := pg.reason(u)
	u.Fitted(ui.CutTop(&room, reasonHeight), reason, ui.Aligned(ui.Body(color), gfx.Centre))
	foot := ui.CutBottom(&room, onwardHeight)
	table.show(u, room)

	u.Disabled = pg.grace.holds(u, &pg.App.Settings.Value.Bindings, len(pg.Seats))
	pg.showOnward(u, foot)
	if !pg.Solo {
		pg.showChat(u, u.Panel(column).Inset(-ui.Gap))
	} else if rival != nil {
		pg.showUnsaved(u, u.Panel(column).Inset(-ui.Gap), rival)
	}
	u.Hints(u.Hint(input.Left, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "match.leave"))
	if !u.Disabled && u.Back() {
		pg.Leave(u)
	}
}

// showChat shows the chat, and over its oldest lines any trouble with the connection.
func (pg *resultsPage) showChat(u *ui.UI, room image.Rectangle) {
	pg.Chat.Team = false
	pg.Chat.Show(u, room, pg.Client)
	if trouble := pg.Trouble; trouble != "" {
		line := ui.CutTop(&room, reasonHeight)
		u.Well(line)
		u.Fitted(line, trouble, ui.Aligned(ui.Body(sprite.Orange), gfx.Centre))
	}
}

// showUnsaved says that this campaign run is not saved, and offers to save it in place of the rival.
func (pg *resultsPage) showUnsaved(u *ui.UI, room image.Rectangle, rival *progress.Run) {
	room.Min.X, room.Max.X = room.Min.X+ui.Gap, room.Max.X-ui.Gap
	describe := func(run *progress.Run) string {
		return u.T("results.run", "Stage", run.Stage, "Difficulty", setup.DifficultyName(u.Catalog, run.Difficulty), "Points", run.Points())
	}
	if button := ui.CutRight(&room, 200); u.Button(ui.Centred(button, button.Dx(), ui.RowHeight), u.T("results.save_run")) {
		replace := func() {
			pg.record.replace(&pg.App.Progress.Value.Campaign, rival)
			pg.App.Progress.Save()
		}
		u.Ask(u.T("results.save_run"), u.T("results.replace_ask", "Saved", describe(rival), "This", describe(pg.record.next)),
			ui.Choice{Label: u.T("results.replace"), Do: replace}, ui.Choice{Label: u.T("menu.cancel")})
	}
	u.Paragraph(room, u.T("results.unsaved", "Stage", rival.Stage), ui.Body(sprite.Orange))
}

// showOnward shows the ways on from the results.
func (pg *resultsPage) showOnward(u *ui.UI, row image.Rectangle) {
	c, me := pg.Client, pg.Client.Me()
	again := u.T("results.rematch")
	switch {
	case pg.Result.NextStage > 0:
		again = u.T("results.next_stage")
	case pg.Result.Outcome.Result == game.Lost:
		again = u.T("results.retry")
	case !pg.Rules.Mode.Versus():
		again = u.T("results.play_again")
	}
	u.Prefer()
	switch first := ui.CutLeft(&row, 232); {
	case me.Leader && c.Lobby().StartAt == 0:
		if u.Primary(first, again) {
			c.Start()
		}
		if ready, guests := readyGuests(c.Lobby()); guests > 0 {
			u.Tip(u.T("results.ready_count", "Ready", ready, "Guests", guests))
		}
	case me.Watching:
		if u.Primary(first, u.T("lobby.take_seat")) {
			c.SetWatching(false)
		}
	default:
		pg.ShowReady(u, first)
		if c.Lobby().StartAt == 0 {
			u.Tip(u.T("results.host_starts"))
		} else {
			u.Tip(u.T("results.ready_tip"))
		}
	}
	if u.Button(ui.Column(row, 2, 3), u.T("match.leave")) {
		pg.Leave(u)
	}
	switch place := ui.Column(row, 0, 3); {
	case !pg.Result.Until.IsZero():
		u.Label(place, u.T("results.next_in", "Time", setup.Clock(session.SecondsUntil(pg.Result.Until))), ui.Aligned(ui.Body(sprite.Steel), gfx.Centre))
	case me.Leader && !pg.Solo && u.Button(place, u.T("results.to_lobby")):
		c.ToLobby()
	}
	if pg.Rules.Mode.DefaultMap() != "" && pg.keeper.mayKeep(pg.Map) && u.Button(ui.Column(row, 1, 3), u.T("results.keep_map")) {
		pg.keeper.keep(pg.Map)
	}
}

// readyGuests counts the people whom the leader might wait for, and those of them who are ready.
func readyGuests(lobby *protocol.Lobby) (ready, guests int) {
	for _, p := range lobby.Players {
		if p.Bot || p.Leader || p.Watching || p.Away {
			continue
		}
		if guests++; p.Ready {
			ready++
		}
	}
	return ready, guests
}
