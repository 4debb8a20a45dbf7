package match

import (
	"cmp"
	"image"
	"net/netip"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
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
	hidden    bool // the browser has hidden the page since the host was last heard from
	pinged    netip.Addr
}

func (pg *connectingPage) dial(password string) {
	pg.Use(pg.options.Dial(password))
	pg.connected, pg.asked = false, false
}

// welcome does what is due once, when the host has let the client in.
func (pg *connectingPage) welcome() {
	if pg.Client.State() != client.Connected {
		return
	}
	pg.followHost()
	if pg.hidden = false; pg.connected {
		return
	}
	pg.connected = true
	if pg.options.Address != "" {
		pg.App.Progress.Value.Remember(pg.options.Address)
		pg.App.Progress.Save()
	}
	if pg.options.Connected != nil {
		pg.options.Connected(pg.Client)
	}
}

// followHost keeps the measurement of latency on whichever machine is the host.
func (pg *connectingPage) followHost() {
	host := pg.Client.Network().Host
	if pg.options.Ping == nil || host == pg.pinged {
		return
	}
	if pg.Meter != nil {
		pg.App.Detach(pg.Meter.Close)
	}
	if pg.Meter, pg.pinged = nil, host; host.IsValid() {
		pg.Meter = pg.options.Ping(host)
	}
}

// address returns where the game is now.
func (o *Options) address(c *client.Client) string { return cmp.Or(c.Succession().Host, o.Address) }

func pathOf(n client.Network) hud.Path { return hud.Path{Route: n.Path, Transport: n.Transport} }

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
	options := *pg.options
	options.Address = options.address(pg.Client)
	again := func() { pg.App.Push(New(pg.App, options)) }
	switch {
	case err.Code == protocol.SeatExpired: // the host is there, and would have a newcomer
		pg.App.Toast(u.T("outage.new_seat"))
		again()
	case err.Code == protocol.HostGone && pg.hidden: // a phone may keep a hidden page off the network
		again()
	default:
		pg.explainEnd(u, err, again)
	}
}

// passing lists the ends of a connection that another try may mend.
var passing = []protocol.Code{
	protocol.HostGone, protocol.NoAnswer, protocol.NoListener, protocol.NoRoute,
	protocol.TooManyClients, protocol.RoomFailed, protocol.DamagedMap,
}

// explainEnd tells the player, on the screen beneath, why the connection ended and what to do next.
func (pg *connectingPage) explainEnd(u *ui.UI, err *protocol.Error, again func()) {
	title := u.T("match.cannot_join")
	if pg.connected {
		title = u.T("match.disconnected")
	}
	why := Explain(u.Catalog, err, pg.options.address(pg.Client))
	if err.Code == protocol.HostGone {
		why += "\n" + u.T("outage.next_step")
	}
	offer := func(key string, do func()) {
		pg.App.UI().Ask(title, why, ui.Choice{Label: u.T(key), Do: do}, ui.Choice{Label: u.T("menu.cancel")})
	}
	switch {
	case err.Code == protocol.RoomFull && pg.options.Watch != nil:
		offer("lobby.watch", pg.options.Watch)
	case slices.Contains(passing, err.Code) && !pg.Solo && !pg.Hosting:
		offer("outage.again", again)
	default:
		pg.App.Alert(title, why)
	}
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
func Waiting(u *ui.UI, text string) (cancelled bool) {
	u.Sheet(640, func(room *image.Rectangle) {
		session.ShowTank(u, ui.CutTop(room, 52), 0, u.Tick())
		u.Text(room, text, ui.Aligned(ui.Body(sprite.White), gfx.Centre))
		cancelled = u.Button(ui.Centred(u.Row(room), 200, u.RowHeight), u.T("menu.cancel"))
	})
	u.Hints(u.Hint(input.Back, "menu.cancel"))
	return cancelled || u.Back()
}
