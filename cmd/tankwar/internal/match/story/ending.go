package story

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// lapTicks is how long the tank takes from stage to stage on its lap of honour.
const lapTicks = 32

// endingPage follows a campaign's last stage: first the summary of the run, and then the credits.
type endingPage struct {
	*Pages

	run    *protocol.Run
	crew   []string // the names of those who won the last stage
	awards *Awards
	grace  func(*ui.UI) bool

	leaving bool // this player has asked for the lobby
	credits bool
	ticks   int // for which the summary has been shown, and then the credits
	height  int // of the panel's contents, as last laid out
}

func newEndingPage(p *Pages, m *client.Match, grace func(*ui.UI) bool) *endingPage {
	pg := &endingPage{Pages: p, run: m.Result.Run, awards: NewAwards(m), grace: grace}
	for _, player := range m.Roster {
		pg.crew = append(pg.crew, player.Name)
	}
	return pg
}

func (pg *endingPage) show(u *ui.UI) {
	page, title, flow, stop := "ending", u.T("results.campaign_done"), pg.showSummary, pg.run.Stages
	if pg.ticks++; pg.credits {
		page, title, flow, stop = "credits", u.T("ending.credits"), pg.showCredits, min(pg.ticks/lapTicks+1, stop)
		pg.App.Sound.Music(sound.Title)
	}
	u.Page(page)
	sky, panel, main := arrange(u, pg.height)
	pg.showMap(u, sky, pg.run, stop, stop)
	if !pg.credits && !pg.App.Settings.Value.Display.LessFlashing {
		session.ShowConfetti(u, pg.ticks)
	}
	u.Disabled = pg.grace(u)
	pg.showBar(u, title, main)
	u.Panel(panel)
	u.Scroll(contents(panel, main), func(room *image.Rectangle) {
		top := room.Min.Y
		flow(u, room)
		pg.height = room.Min.Y - ui.Gap - top
	})
	u.Prefer()
	if pg.credits {
		pg.showOnward(u, main)
	} else if u.Primary(main, u.T("ending.credits")) {
		pg.credits, pg.ticks, pg.view = true, 0, nil
	}
	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "match.leave"))
	if !u.Disabled && u.Back() {
		pg.Leave(u)
	}
}

// showOnward shows the way out: for the leader to the lobby, and for a guest to wait for what comes next.
func (pg *endingPage) showOnward(u *ui.UI, r image.Rectangle) {
	switch c := pg.Client; {
	case pg.Solo:
		if u.Primary(r, u.T("menu.done")) {
			pg.Leave(u)
		}
	case c.Match() == nil: // the leader has gone ahead
		if u.Primary(r, u.T("results.to_lobby")) {
			pg.Close()
		}
	case c.Me().Leader && c.Lobby().StartAt == 0:
		if u.Primary(r, u.T("results.to_lobby")) {
			c.ToLobby()
			pg.leaving = true
		}
	default:
		pg.ShowReady(u, r)
	}
}

func (pg *endingPage) showSummary(u *ui.UI, room *image.Rectangle) {
	story := u.T("ending.story")
	if pg.run.Campaign != "" {
		story = u.T("ending.own_story", "Name", pg.run.Campaign)
	}
	u.Text(room, story, ui.Body(sprite.White))
	pg.awards.Show(u, room, pg.App.Sound)
	figures := pg.figures(u)
	least := 120 * u.MinScale
	for i, cell := range ui.Grid(room, len(figures), least, ui.LinePitch(u.MinScale)+ui.LinePitch(2)+ui.Gap) {
		u.Well(cell)
		cell = cell.Inset(ui.Gap / 2)
		u.Label(ui.CutBottom(&cell, ui.LinePitch(u.MinScale)), figures[i].name, ui.Aligned(u.Small(sprite.Steel), gfx.Centre))
		cell.Max.Y += ui.Gap
		u.Fitted(cell, figures[i].value, ui.Aligned(ui.Heading(), gfx.Centre))
	}
	pg.ShowSaving(u, room, pg.run)
}

// figure is one line of the summary.
type figure struct{ name, value string }

func (pg *endingPage) figures(u *ui.UI) []figure {
	points, totals := 0, pg.run.Totals
	for _, seat := range pg.run.Seats {
		points += seat.Score
	}
	won, all := pg.Book(pg.run).CountMedals(pg.run)
	time := setup.Clock(totals.Seconds)
	if hours := totals.Seconds / 3600; hours > 0 {
		time = fmt.Sprintf("%d:%05s", hours, setup.Clock(totals.Seconds%3600))
	}
	return []figure{
		{u.T("ending.medals"), u.T("worldmap.medals", "Won", won, "All", all)},
		{u.T("scoring.points"), strconv.Itoa(points)},
		{u.T("ending.time"), time},
		{u.T("results.kills"), strconv.Itoa(totals.Kills)},
		{u.T("results.deaths"), strconv.Itoa(totals.Deaths)},
		{u.T("ending.defeats"), strconv.Itoa(totals.Defeats)},
	}
}

func (pg *endingPage) showCredits(u *ui.UI, room *image.Rectangle) {
	centred := func(text string, style gfx.Style) { u.Text(room, text, ui.Aligned(style, gfx.Centre)) }
	for credit := range slices.Chunk([]string{
		u.T("ending.crew"), strings.Join(pg.crew, " · "),
		u.T("ending.made"), u.T("ending.made_by"),
		u.T("ending.built"), u.T("ending.built_with"),
	}, 2) {
		centred(credit[0], u.Small(sprite.Steel))
		room.Min.Y -= ui.Gap
		centred(credit[1], ui.Body(sprite.White))
	}
	centred(u.T("ending.thanks"), ui.Heading())
}
