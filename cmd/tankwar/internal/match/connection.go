package match

import (
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// connectingPage makes the connection, and is what the player sees until it is made and when it ends.
type connectingPage struct {
	*session.Session

	options   *Options
	connected bool // the host has let the client in
	asked     bool // for the password
}

func (pg *connectingPage) dial(password string) {
	pg.Use(pg.options.Dial(password))
	pg.connected, pg.asked = false, false
}

// welcome does what is due once, when the host has let the client in.
func (pg *connectingPage) welcome() {
	if pg.connected || pg.Client.State() != client.Connected {
		return
	}
	pg.connected = true
	if pg.options.Address != "" {
		pg.App.Progress.Value.Remember(pg.options.Address)
		pg.App.Progress.Save()
	}
	if pg.options.Ping != nil {
		pg.Meter = pg.options.Ping(pg.Client.Network().Host)
	}
	if pg.options.Connected != nil {
		pg.options.Connected(pg.Client)
	}
}

// Explain returns why a connection failed or ended, in the player's language.
func Explain(texts *lang.Catalog, err *protocol.Error, address string) string {
	text := texts.Or(err.Text, "code."+string(err.Code), "Cause", session.Translated(texts, err.Text, err.Cause))
	if address != "" {
		text = address + "\n" + text
	}
	return text
}

// ended asks for the password if that is what the host wants, and otherwise leaves.
func (pg *connectingPage) ended(u *ui.UI) {
	err := pg.Client.Err()
	if err != nil && (err.Code == protocol.NeedPassword || err.Code == protocol.WrongPassword) {
		pg.askPassword(u, Explain(u.Catalog, err, ""))
		return
	}
	pg.App.Pop()
	if err == nil || pg.App.Done() {
		return
	}
	title := u.T("match.cannot_join")
	if pg.connected {
		title = u.T("match.disconnected")
	}
	why := Explain(u.Catalog, err, pg.options.Address)
	if err.Code == protocol.RoomFull && pg.options.Watch != nil {
		pg.App.UI().Ask(title, why, ui.Choice{Label: u.T("lobby.watch"), Do: pg.options.Watch}, ui.Choice{Label: u.T("menu.cancel")})
		return
	}
	pg.App.Alert(title, why)
}

func (pg *connectingPage) askPassword(u *ui.UI, why string) {
	switch {
	case u.PageName() != "password":
		u.Page("password")
	case !pg.asked:
		pg.asked = true
		u.Prompt(why, ui.Field{Secret: true}, func(password string) {
			pg.dial(password)
		})
	case !u.Busy(): // the player backed out
		pg.App.Pop()
	}
}

func (pg *connectingPage) show(u *ui.UI) {
	u.Page("connecting")
	if !pg.Solo || u.Tick() > game.TicksPerSecond/2 { // solo is there before anyone could read it
		text := u.T("match.loading")
		if !pg.connected && pg.options.Address != "" {
			text = u.T("match.connecting", "Address", pg.options.Address)
		}
		if Waiting(u, text) {
			pg.App.Pop()
		}
	}
}

// Waiting shows a tank driving on the spot, and reports whether the player gave up.
func Waiting(u *ui.UI, text string) bool {
	room := u.Panel(ui.Centred(ui.Screen(), 640, 184))
	session.ShowTank(u, ui.CutTop(&room, 52), 0, u.Tick())
	u.Label(ui.Row(&room), text, ui.Aligned(ui.Body(sprite.White), gfx.Centre))
	cancelled := u.Button(ui.Centred(room, 200, ui.RowHeight), u.T("menu.cancel"))
	u.Hints(u.Hint(input.Back, "menu.cancel"))
	return cancelled || u.Back()
}

// trouble returns what to tell the player if the host has gone quiet, and otherwise "".
func (pg *connectingPage) trouble(u *ui.UI) string {
	const noticeable = 600 * time.Millisecond
	switch {
	case pg.Solo, pg.Hosting: // the host is in this process
	case pg.Client.State() == client.Reconnecting:
		return u.T("match.reconnecting")
	case pg.Client.State() == client.Connected && pg.Client.Network().Silence > noticeable:
		return u.T("match.silence")
	}
	return ""
}

// showTrouble puts the trouble, if there is any, over the top of the screen.
func (pg *connectingPage) showTrouble(u *ui.UI) {
	text := pg.Trouble
	if text == "" {
		return
	}
	r := ui.Centred(gfx.Rect(0, 6, ui.Width, 44), gfx.Width(text, 2)+64, 44)
	u.Panel(r)
	u.Paint(func(c *gfx.Canvas) { c.Border(r, 2, sprite.Orange) })
	room := r.Inset(ui.Gap)
	u.Icon(ui.CutLeft(&room, 28), "ui.warn", sprite.Orange)
	u.Label(room, text, ui.Body(sprite.White))
}
