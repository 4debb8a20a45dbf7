package match

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/protocol"
)

// lobbyPage is where the people in a room gather, and its leader sets up the next match.
type lobbyPage struct {
	*session.Session

	options  *Options
	keeper   *keeper
	settings settingsPanel
}

// closeRow takes a row off room, lower and closer to the next than usual where a
// mouse allows it: the lobby has more rows than other screens.
func closeRow(u *ui.UI, room *image.Rectangle) image.Rectangle {
	height := u.RowHeight
	if !u.Compact {
		height -= ui.Gap / 2
	}
	row := ui.CutTop(room, height)
	room.Min.Y -= ui.Gap / 2
	return row
}

// closePanel takes a panel off room that keeps closer round its flow than a Group does.
func closePanel(u *ui.UI, room *image.Rectangle, flow ui.Flow) {
	var panel image.Rectangle
	u.Paint(func(c *gfx.Canvas) { c.Panel(panel, sprite.Night) })
	inner := room.Inset(ui.Gap)
	flow(&inner)
	panel = ui.CutTop(room, inner.Min.Y-room.Min.Y)
}

func (pg *lobbyPage) show(u *ui.UI) {
	u.Page("lobby")
	if u.Compact {
		pg.showCompact(u)
	} else {
		pg.showWide(u)
	}
	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Left, "menu.change"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "match.leave"))
	if u.Back() {
		pg.Leave(u)
	}
}

// showWide has the players and the chat on the left, and the match on the right.
func (pg *lobbyPage) showWide(u *ui.UI) {
	room := u.Header(pg.Client.Lobby().Name)
	left := ui.CutLeft(&room, room.Dx()/2-24)
	closePanel(u, &left, func(room *image.Rectangle) { pg.showPlayers(u, room) })
	pg.Chat.Show(u, u.Panel(left).Inset(-ui.Gap), pg.Client)
	u.Tip(u.T("chat.tip"))
	foot := ui.CutBottom(&room, 44)
	u.Scroll(room, func(room *image.Rectangle) {
		closePanel(u, room, func(room *image.Rectangle) { pg.showInvitation(u, room) })
		closePanel(u, room, func(room *image.Rectangle) { pg.settings.show(u, room) })
	})
	side := ui.CutLeft(&foot, 160)
	pg.showStart(u, side, foot)
}

// showCompact scrolls all but the main button, and has the chat behind a button.
func (pg *lobbyPage) showCompact(u *ui.UI) {
	const sideWidth = 150
	bar := u.TitleBar()
	bar = ui.Centred(bar, bar.Dx(), u.RowHeight)
	chat, foot := ui.CutRight(&bar, u.RowHeight), image.Rectangle{}
	if !u.Narrow {
		foot = ui.CutRight(&bar, 3*sideWidth)
	}
	room := u.Header("")
	bar.Min.X += u.RowHeight + 2*ui.Gap
	u.Fitted(bar, gfx.Shorten(pg.Client.Lobby().Name, bar.Dx(), 2), ui.Heading())
	if u.Narrow {
		foot = ui.CutBottom(&room, u.RowHeight)
	}
	pg.ChatButton(u, chat)
	u.Form(room, 460, func(room *image.Rectangle) {
		pg.showInvitation(u, room)
		pg.showPlayers(u, room)
	}, func(room *image.Rectangle) { pg.settings.show(u, room) })
	side := ui.CutLeft(&foot, sideWidth)
	pg.showStart(u, side, foot)
}

// showInvitation tells the hosting player how others join, and a guest what the match is waiting for.
func (pg *lobbyPage) showInvitation(u *ui.UI, room *image.Rectangle) {
	if pg.Hosting {
		pg.options.Invite(u, room)
		return
	}
	l := pg.Client.Lobby()
	rtt, icmp := pg.Latency()
	measure := u.T("lobby.by_game")
	if icmp {
		measure = u.T("lobby.by_icmp")
	}
	u.Text(room, u.T("lobby.connected", "Address", pg.options.address(pg.Client), "Room", l.Room)+"\n"+
		u.T("lobby.latency", "Millis", rtt.Milliseconds(), "Measure", measure, "Path", pathOf(pg.Client.Network()).Name(u.Catalog)), u.Small(sprite.Steel))
	u.Text(room, pg.nextStep(u, l), ui.Body(sprite.White))
	if m := pg.Client.Preview(); pg.keeper.mayKeep(m) && u.Button(u.Row(room), u.T("lobby.keep_map")) {
		pg.keeper.keep(m)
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

func (pg *lobbyPage) showStart(u *ui.UI, side, row image.Rectangle) {
	c, l, me := pg.Client, pg.Client.Lobby(), pg.Client.Me()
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
