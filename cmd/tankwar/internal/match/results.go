package match

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/daily"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/match/story"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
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

	story  *story.Pages
	awards *story.Awards
	daily  *dayResult // nil unless the match was the daily challenge
	toMap  bool       // the world map is where the player came from
	keeper *keeper
	ranks  map[int]int // by seat: the place that it took in the high scores
	ticks  int
	height int // of the account, as last laid out
	grace  grace
}

// newResultsPage plays the closing tune.
func newResultsPage(shared *session.Session, e *ending, s *story.Pages, k *keeper) *resultsPage {
	song := sound.Defeat
	if e.Result.Won {
		song = sound.Victory
	}
	shared.App.Sound.Music(song)
	return &resultsPage{Session: shared, ending: e, story: s, awards: story.NewAwards(e.Match), keeper: k}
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
	pg.awards.Show(u, room, pg.App.Sound)
	newStandings(u, pg.ending, pg.ranks, pg.ticks, room.Dx()).show(u, room)
	session.ShowHonours(u, room, pg.Rules.Mode, &pg.Result.Outcome, pg.roster)
	if d := pg.daily; d != nil && d.isNew {
		u.Text(room, u.T("daily.new_best"), ui.Aligned(ui.Heading(), gfx.Centre))
	} else if d != nil {
		u.Text(room, u.T("daily.best", "Result", daily.Describe(u, d.best)), ui.Aligned(ui.Body(sprite.Silver), gfx.Centre))
	}
	if run := pg.Result.Run; run != nil {
		u.Disabled = dead
		pg.story.ShowSaving(u, room, run)
		u.Disabled = false
	}
}

// retriesAtCheckpoint reports whether another try would start at the stage's checkpoint.
func (pg *resultsPage) retriesAtCheckpoint() bool {
	return pg.Result.Outcome.Result == game.Lost && pg.AtCheckpoint()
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
	restart, columns := pg.retriesAtCheckpoint() && pg.Client.Me().Leader, 3
	if restart && pg.Solo || u.Narrow && !keepable && !restart {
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
	if restart && u.Button(ui.Column(row, columns-2, columns), u.T("briefing.from_start")) {
		pg.DropCheckpoint()
		pg.Client.Start()
	}
	leave := u.T("match.leave")
	if pg.toMap {
		leave = u.T("worldmap.title")
	}
	if u.Button(ui.Column(row, columns-1, columns), leave) {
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
	case pg.retriesAtCheckpoint():
		again = u.T("briefing.from_checkpoint")
	case pg.Result.Outcome.Result == game.Lost:
		again = u.T("results.retry")
	case !pg.Rules.Mode.Versus():
		again = u.T("results.play_again")
	}
	u.Prefer()
	switch {
	case pg.Result.NextStage > 0 && c.Lobby().Run != nil:
		if u.Primary(first, again) {
			pg.story.Brief()
		}
	case me.Leader && c.Lobby().StartAt == 0:
		if u.Primary(first, again) {
			c.Start()
		}
		if ready, guests := session.ReadyGuests(c.Lobby()); guests > 0 {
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
