package match

import (
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// pagesWithTrouble say themselves what is wrong with the connection.
var pagesWithTrouble = []string{"results", "stranded", "last_results"}

// trouble returns what to tell the player if the host has gone quiet, and otherwise "".
func (pg *connectingPage) trouble(u *ui.UI) string {
	const noticeable = 600 * time.Millisecond
	switch n := pg.Client.Network(); {
	case pg.Solo:
	case n.Silence <= noticeable && time.Until(n.RejoinBy) > protocol.RejoinTime-noticeable: // a change of host is over sooner
	case pg.Client.Succession().Waiting && pg.Client.State() == client.Connected:
		return u.T("standby.waiting")
	case pg.Hosting: // the host is in this process
	case pg.Client.State() == client.Reconnecting:
		return u.T("match.reconnecting") + " " + setup.Clock(session.SecondsUntil(n.RejoinBy))
	case pg.Client.State() == client.Connected && n.Silence > noticeable:
		return u.T("match.silence")
	}
	return ""
}

// showTrouble puts the trouble, if there is any, over the screen from top down. Once the
// connection is lost it adds advice and a button to leave. That is for the pointer alone,
// since the fire key also selects; keys and gamepads leave by the page's own menu.
func (pg *connectingPage) showTrouble(u *ui.UI, top int) {
	if pg.Trouble == "" {
		return
	}
	const iconWidth, buttonWidth = 28, 120
	lost := pg.Client.State() == client.Reconnecting
	advice, style, small := u.T("outage.advice"), ui.Body(sprite.White), u.Small(sprite.Silver)
	beside := 3*ui.Gap + iconWidth
	width := u.TextWidth(pg.Trouble, style)
	if lost {
		width, beside = max(width, u.TextWidth(advice, small)), beside+buttonWidth+ui.Gap
	}
	width = min(width, u.Safe.Dx()-2*ui.Gap-beside)
	headline := u.TextHeight(pg.Trouble, width, style)
	height := headline
	if lost {
		height = max(u.RowHeight, headline+ui.Gap+u.TextHeight(advice, width, small))
	}
	banner := gfx.Rect(u.Safe.Min.X+(u.Safe.Dx()-width-beside)/2, top+6, width+beside, height+2*ui.Gap)
	u.Panel(banner)
	u.Paint(func(c *gfx.Canvas) { c.Border(banner, 2, sprite.Orange) })
	room := banner.Inset(ui.Gap)
	u.Icon(ui.CutLeft(&room, iconWidth), "ui.warn", sprite.Orange)
	u.Disabled = false // whatever the page beneath has set
	if lost && session.PointerButton(u, ui.Centred(ui.CutRight(&room, buttonWidth), buttonWidth, u.RowHeight), u.T("match.leave")) {
		pg.App.Pop()
	}
	u.Paragraph(ui.CutTop(&room, headline), pg.Trouble, style)
	if lost {
		u.Paragraph(room, advice, small)
	}
}

// belowBar returns the first y that is clear of the bar which a small screen has along its top.
func (s *screen) belowBar(u *ui.UI) int {
	switch {
	case s.battle != nil:
		return s.battle.hud.Layout.Clear.Min.Y
	case u.Narrow:
		return u.TitleBar().Max.Y
	}
	return u.Safe.Min.Y
}

// Suspend tells the top screen, if it is a match, that the browser has hidden the page
// and draws no frames. The host in this process would go on, so a solo match pauses.
func Suspend(a *app.App) {
	s, ok := a.Top().(*screen)
	if !ok {
		return
	}
	s.connecting.hidden = true
	if b := s.battle; s.Solo && b != nil && b.View.Result == game.Running {
		b.pause.open(len(b.Seats) > 0)
	}
}
