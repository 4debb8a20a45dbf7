// Package match is the screen that a player sees while connected to a host, in
// this process or another. The client's state picks the page: connecting, lobby,
// battle, pause or results. It imports no host, so the browser's build stays small.
package match

import (
	"image"
	"net/netip"
	"time"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// Options says where a screen's client comes from, and what kind of game it is. Only Dial is required.
type Options struct {
	// Dial returns a new client. It is called at the start with no password, and
	// again with each one that the player types when the host asks.
	Dial func(password string) *client.Client
	// Address is what the player typed to get here. It is remembered once it works.
	Address string
	// Connected is called once, when the host has let the client in.
	Connected func(*client.Client)
	// Closed is called after the screen has closed, on another goroutine.
	Closed func()
	// Watch joins the same game as a spectator. It is offered to a player who finds no seat.
	Watch func()
	// Ping starts measuring the ICMP latency to a host.
	Ping func(netip.Addr) Meter

	Solo     bool // nobody else can join: no lobby and no chat, and the menu pauses
	Practice bool // a trial of a map or a script, which leaves no score or progress
	// Resumed is the saved campaign run that the first match continues, if any.
	Resumed *progress.Run

	// Invite lays out the hosting player's panel in the lobby.
	Invite func(u *ui.UI, room image.Rectangle)
	// Choose sets the next match on a host in this process, which can take a script too.
	Choose func(game.Setup) error
	// Chosen is the map and script that this player has last given the room, for their warnings.
	Chosen setup.Choice
}

// Meter is a running measurement of latency.
type Meter interface {
	RTT() (rtt time.Duration, ok bool)
	Close()
}

type screen struct {
	Options
	display

	app       *app.App
	client    *client.Client
	connected bool
	asked     bool // for the password
	meter     Meter
	heard     int // the Seq of the last line of the log that was acted on

	chat     chat
	preview  setup.Preview
	ruledOut *game.Mode // that the leader has stepped to, but cannot choose
	judged   *maps.Map  // the map that mayKeep last looked at, and its answer
	novel    bool
	battle   *battle // nil outside a match
	record   record
	fall     lastFall
}

// New returns the screen, and starts connecting. When the connection ends, the
// screen closes itself and tells the player why on the screen beneath.
func New(a *app.App, o Options) app.Screen {
	return &screen{Options: o, app: a, client: o.Dial(""), chat: newChat(), record: resumeRecord(o.Resumed)}
}

func (s *screen) Close() {
	s.client.Close()
	if s.meter != nil {
		s.meter.Close()
	}
	done := s.client.Done()
	s.app.Detach(func() {
		<-done // the goodbye is sent, and the replay written
		if s.Closed != nil {
			s.Closed()
		}
	})
	s.app.Sound.Music(sound.Title)
}

// Idle keeps the connection alive under the settings or the map chooser, and
// closes those when something needs the player.
func (s *screen) Idle() {
	before := s.battle
	s.exchange(nil)
	if s.battle != before || s.client.State() == client.Closed {
		s.app.PopTo(s)
	}
}

func (s *screen) Update(u *ui.UI) {
	page := u.PageName()
	s.exchange(s.keys(u))
	s.chat.large = s.battle == nil
	switch b := s.battle; {
	case s.client.State() == client.Closed:
		s.ended(u)
	case b != nil && b.results != nil:
		s.showResults(u)
	case b != nil:
		s.showBattle(u)
	case s.connected && !s.Solo && s.client.Lobby().Phase != protocol.Loading:
		s.showLobby(u)
	default:
		s.showWaiting(u)
	}
	if u.PageName() != page {
		u.Dismiss() // a dialog about the last page
	}
	if s.battle == nil && s.app.Backdrop != nil {
		s.app.Backdrop.Update()
	}
	if u.PageName() != "results" { // whose headline is there, and which has a line for it
		s.showTrouble(u)
	}
}

func (s *screen) Draw(c *gfx.Canvas) {
	if s.battle != nil {
		s.drawBattle()
	} else if s.app.Backdrop != nil {
		s.app.Backdrop.Draw(c)
	}
}

// exchange sends one tick of keys, and acts on what has arrived.
func (s *screen) exchange(keys []game.Input) {
	c := s.client
	c.SetPrediction(s.app.Settings.Value.Play.Prediction)
	c.Update(keys...)
	s.fall.watch(c.Match())
	if !s.connected && c.State() == client.Connected {
		s.welcome()
	}
	for _, line := range c.Log() {
		if line.Seq > s.heard {
			s.heard = line.Seq
			s.hear(line)
		}
	}
	switch m := c.Match(); {
	case m == nil || m.View == nil && s.battle == nil:
		s.battle = nil
		s.app.Sound.Music(sound.Title)
	case m.View == nil: // the next stage is loading: keep the last picture
	default:
		if s.battle == nil || s.battle.Match != m {
			s.battle = s.newBattle(m)
		}
		s.advance(s.battle)
	}
}

func (s *screen) welcome() {
	s.connected = true
	if s.Address != "" {
		s.app.Progress.Value.Remember(s.Address)
		s.app.Progress.Save()
	}
	if s.Ping != nil {
		s.meter = s.Ping(s.client.Network().Host)
	}
	if s.Connected != nil {
		s.Connected(s.client)
	}
}

func (s *screen) hear(line client.Line) {
	switch {
	case line.Refusal:
		s.app.Sound.Play(sound.Refuse)
		s.app.Toast(lineText(s.app.Lang, line))
	case line.Code == protocol.UDPBlocked, line.Code == protocol.NextMatch, line.Code == protocol.NotRecorded,
		line.Code == protocol.MatchChanged,
		line.Code == protocol.NoSeat && s.battle != nil && (s.client.Me().Leader || s.client.Me().Waiting): // the lobby shows it anyway
		s.app.Toast(lineText(s.app.Lang, line))
	case line.Code == "", line.Code == protocol.Joined && !s.Solo:
		s.app.Sound.Play(sound.Chat)
	}
}
