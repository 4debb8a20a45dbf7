package match

import (
	"runtime"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps/cause"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// transport names what carries the match. A browser has no UDP to miss, so there TCP is no warning.
func (s *screen) transport() string {
	if runtime.GOOS == "js" {
		return "web"
	}
	return s.client.Network().Transport
}

// latency returns the round trip to the host, and whether ICMP measured it.
func (s *screen) latency() (rtt time.Duration, icmp bool) {
	if s.meter != nil {
		if rtt, ok := s.meter.RTT(); ok {
			return rtt, true
		}
	}
	return s.client.Network().RTT, false
}

// Explain returns why a connection failed or ended, in the player's language.
func Explain(texts *lang.Catalog, err *protocol.Error, address string) string {
	text := texts.Or(err.Text, "code."+string(err.Code), "Cause", translated(texts, err.Text, err.Cause))
	if address != "" {
		text = address + "\n" + text
	}
	return text
}

// translated returns a host's sentence in the player's language, if it came with its cause.
func translated(texts *lang.Catalog, english string, why *cause.Error) string {
	if why == nil {
		return english
	}
	return texts.Explain(why)
}

// ended asks for the password if that is what the host wants, and otherwise leaves.
func (s *screen) ended(u *ui.UI) {
	err := s.client.Err()
	if err != nil && (err.Code == protocol.NeedPassword || err.Code == protocol.WrongPassword) {
		s.askPassword(u, Explain(u.Catalog, err, ""))
		return
	}
	s.app.Pop()
	if err == nil || s.app.Done() {
		return
	}
	title := u.T("match.cannot_join")
	if s.connected {
		title = u.T("match.disconnected")
	}
	why := Explain(u.Catalog, err, s.Address)
	if err.Code == protocol.RoomFull && s.Watch != nil {
		s.app.UI().Ask(title, why, ui.Choice{Label: u.T("lobby.watch"), Do: s.Watch}, ui.Choice{Label: u.T("menu.cancel")})
		return
	}
	s.app.Alert(title, why)
}

func (s *screen) askPassword(u *ui.UI, why string) {
	switch {
	case u.PageName() != "password":
		u.Page("password")
	case !s.asked:
		s.asked = true
		u.Prompt(why, ui.Field{Secret: true}, func(password string) {
			s.client, s.heard, s.connected, s.asked = s.Dial(password), 0, false, false
		})
	case !u.Busy(): // the player backed out
		s.app.Pop()
	}
}

func (s *screen) showWaiting(u *ui.UI) {
	u.Page("connecting")
	if !s.Solo || u.Tick() > game.TicksPerSecond/2 { // solo is there before anyone could read it
		text := u.T("match.loading")
		if !s.connected && s.Address != "" {
			text = u.T("match.connecting", "Address", s.Address)
		}
		if Waiting(u, text) {
			s.app.Pop()
		}
	}
}

// Waiting shows a tank driving on the spot, and reports whether the player gave up.
func Waiting(u *ui.UI, text string) bool {
	room := u.Panel(ui.Centred(ui.Screen(), 640, 184))
	showTank(u, ui.CutTop(&room, 52), game.Player, 0, game.East, u.Tick())
	u.Label(ui.Row(&room), text, ui.Aligned(ui.Body(sprite.White), gfx.Centre))
	cancelled := u.Button(ui.Centred(room, 200, ui.RowHeight), u.T("menu.cancel"))
	u.Hints(u.Hint(input.Back, "menu.cancel"))
	return cancelled || u.Back()
}

// trouble returns what to tell the player if the host has gone quiet, and otherwise "".
func (s *screen) trouble(u *ui.UI) string {
	const noticeable = 600 * time.Millisecond
	switch {
	case s.Solo, s.Invite != nil: // the host is in this process
	case s.client.State() == client.Reconnecting:
		return u.T("match.reconnecting")
	case s.client.State() == client.Connected && s.client.Network().Silence > noticeable:
		return u.T("match.silence")
	}
	return ""
}

// showTrouble puts the trouble, if there is any, over the top of the screen.
func (s *screen) showTrouble(u *ui.UI) {
	text := s.trouble(u)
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

// leave closes the screen, after asking if that would end the game for others or throw a match away.
func (s *screen) leave(u *ui.UI) {
	var question string
	switch {
	case s.Invite != nil && s.others() > 0:
		question = u.T("match.leave_host")
	case s.battle != nil && s.battle.results == nil && !s.Practice:
		question = u.T("match.leave_match")
	case !s.Solo && s.Invite == nil:
		question = u.T("match.leave_room")
	default:
		s.app.Pop()
		return
	}
	u.Ask(u.T("match.leave"), question, ui.Choice{Label: u.T("match.leave"), Do: s.app.Pop}, ui.Choice{Label: u.T("match.stay")})
}

// MayQuit asks before the hosting player's window takes everybody's game with it.
// Closing the window a second time is an answer.
func (s *screen) MayQuit(u *ui.UI) bool {
	if s.Invite == nil || !s.connected || s.others() == 0 || u.Busy() {
		return true
	}
	u.Ask(u.T("title.quit"), u.T("match.leave_host"), ui.Choice{Label: u.T("title.quit"), Do: s.app.Quit}, ui.Choice{Label: u.T("match.stay")})
	return false
}

// others counts the people in the room who are at another machine.
func (s *screen) others() int {
	people := 0
	for _, p := range s.client.Lobby().Players {
		if !p.Bot {
			people++
		}
	}
	return people - len(s.client.Mine())
}
