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
	height int // of the account, as last laid out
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
	u.Fill(u.Screen, sprite.Ink.Alpha(0x98))
	space, width := u.Room().Inset(ui.Gap), resultsWidth
	if len(pg.roster) > maxTableRows || u.Compact {
		width = space.Dx()
	}
	column, chat := ui.Centred(space, min(width, space.Dx()), space.Dy()), image.Rectangle{}
	dead := pg.grace.holds(u, &pg.App.Settings.Value.Bindings, len(pg.Seats))
	foot := max(u.RowHeight, 44)
	if u.Narrow {
		foot = u.Rows(2)
	}
	height := min(pg.height+foot+ui.Gap+2*ui.Pad, column.Dy())
	if below := min(resultsChat, column.Dy()-height-ui.Gap); !pg.Solo && !u.Compact && below >= u.Rows(2) {
		column = ui.Centred(column, column.Dx(), height+ui.Gap+below)
		chat = ui.CutBottom(&column, below)
	} else {
		column = ui.Centred(column, column.Dx(), height)
	}
	room := u.Panel(column)
	onward := ui.CutBottom(&room, foot)
	u.Scroll(room, func(room *image.Rectangle) {
		top := room.Min.Y
		pg.showAccount(u, room, dead)
		pg.height = room.Min.Y - ui.Gap - top
	})
	u.Disabled = dead
	pg.showOnward(u, onward, !pg.Solo && chat.Empty())
	if !chat.Empty() {
		pg.Chat.Show(u, u.Panel(chat).Inset(-ui.Gap), pg.Client)
	}
	if u.ByTouch() {
		u.Hints(u.Hint(input.Accept, "menu.select"))
	} else {
		u.Hints(u.Hint(input.Left, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "match.leave"))
	}
	if !dead && u.Back() {
		pg.Leave(u)
	}
}

// showAccount takes off room who won and why, the standings and the honours.
func (pg *resultsPage) showAccount(u *ui.UI, room *image.Rectangle, dead bool) {
	headline, color := pg.headline(u)
	u.Fitted(ui.CutTop(room, headlineHeight), gfx.Shorten(headline, room.Dx(), 2), gfx.Style{Color: color, Scale: 4, Bold: true, Edge: gfx.Shadow, Align: gfx.Centre})
	reason, color := pg.reason(u)
	if pg.Trouble != "" {
		reason, color = pg.Trouble, sprite.Orange
	}
	u.Text(room, reason, ui.Aligned(ui.Body(color), gfx.Centre))
	newStandings(u, pg.ending, pg.ranks, pg.ticks, room.Dx()).show(u, room)
	session.ShowHonours(u, room, pg.Rules.Mode, &pg.Result.Outcome, pg.roster)
	if rival := pg.record.rival(&pg.App.Progress.Value.Campaign); rival != nil && pg.Solo {
		u.Disabled = dead
		pg.showUnsaved(u, room, rival)
		u.Disabled = false
	}
}

// showUnsaved says that this campaign run is not saved, and offers to save it in place of the rival.
func (pg *resultsPage) showUnsaved(u *ui.UI, room *image.Rectangle, rival *progress.Run) {
	u.Text(room, u.T("results.unsaved", "Stage", rival.Stage), ui.Body(sprite.Orange))
	describe := func(run *progress.Run) string {
		return u.T("results.run", "Stage", run.Stage, "Difficulty", setup.DifficultyName(u.Catalog, run.Difficulty), "Points", run.Points())
	}
	if u.Buttons(room, u.T("results.save_run")) == 0 {
		replace := func() {
			pg.record.replace(&pg.App.Progress.Value.Campaign, rival)
			pg.App.Progress.Save()
		}
		u.Ask(u.T("results.save_run"), u.T("results.replace_ask", "Saved", describe(rival), "This", describe(pg.record.next)),
			ui.Choice{Label: u.T("results.replace"), Do: replace}, ui.Choice{Label: u.T("menu.cancel")})
	}
}

// showOnward shows the ways on from the results, and if asked a button for the chat.
func (pg *resultsPage) showOnward(u *ui.UI, row image.Rectangle, chat bool) {
	var first image.Rectangle
	if u.Narrow {
		first = ui.CutBottom(&row, u.RowHeight)
	} else {
		first = ui.CutLeft(&row, 232)
	}
	if chat && u.Narrow {
		pg.ChatButton(u, ui.CutRight(&first, u.RowHeight))
	} else if chat {
		pg.ChatButton(u, ui.CutRight(&row, row.Dy()))
	}
	pg.showNext(u, first)
	keepable := pg.Rules.Mode.DefaultMap() != "" && pg.keeper.mayKeep(pg.Map)
	columns := 3
	if u.Narrow && !keepable {
		columns = 2
	}
	switch place := ui.Column(row, 0, columns); {
	case !pg.Result.Until.IsZero():
		text, style := u.T("results.next_in", "Time", setup.Clock(session.SecondsUntil(pg.Result.Until))), ui.Aligned(ui.Body(sprite.Steel), gfx.Centre)
		u.Paragraph(ui.Centred(place, place.Dx(), u.TextHeight(text, place.Dx(), style)), text, style)
	case pg.Client.Me().Leader && !pg.Solo && u.Button(place, u.T("results.to_lobby")):
		pg.Client.ToLobby()
	}
	if keepable && u.Button(ui.Column(row, 1, columns), u.T("results.keep_map")) {
		pg.keeper.keep(pg.Map)
	}
	if u.Button(ui.Column(row, columns-1, columns), u.T("match.leave")) {
		pg.Leave(u)
	}
}

// showNext shows the button that leads to the next match.
func (pg *resultsPage) showNext(u *ui.UI, first image.Rectangle) {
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
	switch {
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
