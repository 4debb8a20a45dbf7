package match

import (
	"image"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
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

// results is the state of the page that follows a match.
type results struct {
	roster []protocol.Player // as at the end, whoever leaves afterwards
	ranks  map[int]int       // by seat: the place that it took in the high scores
	ticks  int
	grace  grace
}

// conclude plays the closing tune, and saves what the match has earned.
func (s *screen) conclude(b *battle) *results {
	song := sound.Defeat
	if b.Result.Won {
		song = sound.Victory
	}
	s.app.Sound.Music(song)
	r := &results{roster: slices.Clone(b.Roster)}
	if !s.Practice && !b.Rules.Mode.Versus() && len(b.Seats) > 0 && len(b.Result.Outcome.Seats) == len(b.Roster) {
		r.ranks = s.record.add(&s.app.Progress.Value, b, s.Solo)
		s.app.Progress.Save()
	}
	return r
}

func (s *screen) showResults(u *ui.UI) {
	u.Page("results")
	b := s.battle
	b.scoreboard = false
	b.results.ticks++
	table, rival := newStandings(u, b), s.record.rival(&s.app.Progress.Value.Campaign)
	width, height := resultsWidth, 2*ui.Pad+headlineHeight+reasonHeight+table.height()+onwardHeight+3*ui.Gap
	if table.split {
		width = ui.Width - 2*ui.Gap
	}
	below := 0 // the height of a second panel
	if !s.Solo {
		below = min(resultsChat, ui.Height-ui.HintsHeight-height-3*ui.Gap)
	} else if rival != nil {
		below = 2*ui.LinePitch(2) + ui.Pad
	}
	u.Fill(ui.Screen(), sprite.Ink.Alpha(0x98))
	column := ui.Centred(gfx.Rect(0, 0, ui.Width, ui.Height-ui.HintsHeight), width, height+ui.Gap+below)
	room := u.Panel(ui.CutTop(&column, height))

	headline, color := b.headline(u)
	u.Fitted(ui.CutTop(&room, headlineHeight), headline, gfx.Style{Color: color, Scale: 4, Bold: true, Edge: gfx.Shadow, Align: gfx.Centre})
	reason, color := b.reason(u, s.fall)
	u.Fitted(ui.CutTop(&room, reasonHeight), reason, ui.Aligned(ui.Body(color), gfx.Centre))
	foot := ui.CutBottom(&room, onwardHeight)
	table.show(u, room)

	u.Disabled = s.stillDead(u, &b.results.grace)
	s.showOnward(u, foot, b)
	if !s.Solo {
		s.showResultsChat(u, u.Panel(column).Inset(-ui.Gap))
	} else if rival != nil {
		s.showUnsaved(u, u.Panel(column).Inset(-ui.Gap), rival)
	}
	u.Hints(u.Hint(input.Left, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "match.leave"))
	if !u.Disabled && u.Back() {
		s.leave(u)
	}
}

// showResultsChat shows the chat, and over its oldest lines any trouble with the connection.
func (s *screen) showResultsChat(u *ui.UI, room image.Rectangle) {
	s.chat.team = false
	s.chat.show(u, room, s.client)
	if trouble := s.trouble(u); trouble != "" {
		line := ui.CutTop(&room, reasonHeight)
		u.Well(line)
		u.Fitted(line, trouble, ui.Aligned(ui.Body(sprite.Orange), gfx.Centre))
	}
}

// showUnsaved says that this campaign run is not saved, and offers to save it in place of the rival.
func (s *screen) showUnsaved(u *ui.UI, room image.Rectangle, rival *progress.Run) {
	room.Min.X, room.Max.X = room.Min.X+ui.Gap, room.Max.X-ui.Gap
	describe := func(run *progress.Run) string {
		return u.T("results.run", "Stage", run.Stage, "Difficulty", setup.DifficultyName(u.Catalog, run.Difficulty), "Points", run.Points())
	}
	if button := ui.CutRight(&room, 200); u.Button(ui.Centred(button, button.Dx(), ui.RowHeight), u.T("results.save_run")) {
		replace := func() {
			s.record.replace(&s.app.Progress.Value.Campaign, rival)
			s.app.Progress.Save()
		}
		u.Ask(u.T("results.save_run"), u.T("results.replace_ask", "Saved", describe(rival), "This", describe(s.record.next)),
			ui.Choice{Label: u.T("results.replace"), Do: replace}, ui.Choice{Label: u.T("menu.cancel")})
	}
	u.Paragraph(room, u.T("results.unsaved", "Stage", rival.Stage), ui.Body(sprite.Orange))
}

// showOnward shows the ways on from the results.
func (s *screen) showOnward(u *ui.UI, row image.Rectangle, b *battle) {
	c, me := s.client, s.client.Me()
	again := u.T("results.rematch")
	switch {
	case b.Result.NextStage > 0:
		again = u.T("results.next_stage")
	case b.Result.Outcome.Result == game.Lost:
		again = u.T("results.retry")
	case !b.Rules.Mode.Versus():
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
		s.showReady(u, first)
		if c.Lobby().StartAt == 0 {
			u.Tip(u.T("results.host_starts"))
		} else {
			u.Tip(u.T("results.ready_tip"))
		}
	}
	if u.Button(ui.Column(row, 2, 3), u.T("match.leave")) {
		s.leave(u)
	}
	switch place := ui.Column(row, 0, 3); {
	case !b.Result.Until.IsZero():
		u.Label(place, u.T("results.next_in", "Time", setup.Clock(secondsUntil(b.Result.Until))), ui.Aligned(ui.Body(sprite.Steel), gfx.Centre))
	case me.Leader && !s.Solo && u.Button(place, u.T("results.to_lobby")):
		c.ToLobby()
	}
	if b.Rules.Mode.DefaultMap() != "" && s.mayKeep(b.Map) && u.Button(ui.Column(row, 1, 3), u.T("results.keep_map")) {
		s.keep(b.Map)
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
