// Package match is the screen that a player sees while connected to a host, in
// this process or another. The client's state picks the page: connecting, lobby,
// battle, pause or results. It imports no host, so the browser's build stays small.
package match

import (
	"image"
	"io/fs"
	"net/netip"
	"slices"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/career"
	"tankwar/cmd/tankwar/internal/clip"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/match/story"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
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
	// Projector shows a spectator's matches in the projector's view.
	Projector bool
	// Run is what the player has chosen on the world map, if anything. The screen has the room take it up, and briefs for it.
	Run *campaign.Pick
	// Book is the folder of stages that this player has given the room, if any.
	Book *campaign.Book
	// Daily is the date whose challenge the matches are, if any.
	Daily string
	// Lesson, unless nil, says that the match is the lesson. It leads on to the campaign, once the screen has closed.
	Lesson func()

	// Hosting, unless nil, reports whether the game is hosted in this process just now.
	// Invite, Choose and HandOver are called only then.
	Hosting func() bool
	// HandOver gives the game to a guest, and reports whether one could take it.
	HandOver func() bool
	// Release, unless nil, is called as the screen closes, and its result before Closed.
	Release func() (stopHosting func())
	// Invite takes off room what tells the hosting player how others join.
	Invite func(u *ui.UI, room *image.Rectangle)
	// Choose sets the next match on a host in this process, which can take a script too.
	Choose func(game.Setup) error
	// Chosen is the map and script that this player has last given the room, for their warnings.
	Chosen setup.Choice
}

func (o *Options) hosting() bool { return o.Hosting != nil && o.Hosting() }

// Meter is a running measurement of latency.
type Meter = session.Meter

// screen runs the client, and shows the page that its state calls for.
type screen struct {
	*session.Session

	connecting connectingPage
	lobby      lobbyPage
	stranded   strandedPage
	last       *lastResultsPage // nil unless the host has gone for good
	moment     momentPage
	story      *story.Pages
	graduation graduationPage
	interludes []session.Interlude
	battle     *battlePage  // nil outside a match
	results    *resultsPage // nil until the battle is over

	options Options
	display display
	keeper  keeper
	record  record
	career  career.Keeper
	fall    lastFall
}

// New returns the screen, and starts connecting. When the connection ends, the
// screen closes itself and tells the player why on the screen beneath.
func New(a *app.App, o Options) app.Screen {
	shared := &session.Session{App: a, Solo: o.Solo, Practice: o.Practice, Hosting: o.hosting(), GiveUpHosting: o.HandOver, Lesson: o.Lesson != nil}
	s := &screen{Session: shared, options: o, keeper: keeper{app: a, practice: o.Practice}}
	s.story = story.New(shared, &s.record.saver, o.Book)
	s.graduation = graduationPage{Session: shared, onward: o.Lesson}
	s.stranded = strandedPage{Session: shared}
	s.connecting = connectingPage{Session: shared, options: &s.options}
	s.lobby = lobbyPage{Session: shared, options: &s.options, keeper: &s.keeper, settings: settingsPanel{Session: shared, story: s.story, choose: o.Choose, chosen: o.Chosen}}
	s.display = display{projector: o.Projector, gifs: clip.Saver{App: a}}
	s.moment = momentPage{Session: shared}
	s.interludes = interludes(shared, &s.moment, s.story)
	s.connecting.dial("")
	if o.Run != nil {
		s.story.Continue(*o.Run)
		s.story.Brief()
	}
	return s
}

func (s *screen) Close() {
	s.Client.Close()
	if s.Meter != nil {
		s.Meter.Close()
	}
	done, stopHosting := s.Client.Done(), func() {}
	if s.options.Release != nil {
		stopHosting = s.options.Release()
	}
	s.App.Detach(func() {
		<-done // the goodbye is sent, and the replay written
		stopHosting()
		if s.options.Closed != nil {
			s.options.Closed()
		}
	})
	s.App.Sound.Music(sound.Title)
}

// Idle keeps the connection alive under the settings or the map chooser, and
// closes those when something needs the player.
func (s *screen) Idle() {
	before := s.battle
	s.exchange(nil)
	if s.battle != before || s.Client.State() == client.Closed || s.stranded.due() {
		s.App.PopTo(s)
	}
}

func (s *screen) Update(u *ui.UI) {
	page := u.PageName()
	var keys []game.Input
	if s.battle != nil {
		keys = s.battle.keys(u)
	}
	s.exchange(keys)
	s.Chat.Large, s.Trouble = s.battle == nil, s.connecting.trouble(u)
	s.showPage(u)
	if u.PageName() != page {
		u.Dismiss() // a dialog about the last page
	}
	if s.battle == nil && s.App.Backdrop != nil {
		s.App.Backdrop.Update()
	}
	if !slices.Contains(pagesWithTrouble, u.PageName()) {
		s.connecting.showTrouble(u, s.belowBar(u))
	}
}

// showPage lays out the page that is due.
func (s *screen) showPage(u *ui.UI) {
	switch {
	case s.last != nil:
		s.showLastResults(u)
	case s.Client.State() == client.Closed:
		s.connecting.ended(u)
	case s.stranded.due():
		s.stranded.show(u)
	case s.battle != nil && s.results == nil:
		s.battle.show(u)
	case !s.connecting.connected:
		s.connecting.show(u)
	default:
		s.showBetweenBattles(u)
	}
}

func (s *screen) showBetweenBattles(u *ui.UI) {
	var first session.Interlude
	for _, page := range s.interludes { // all are asked, so that one that waits its turn keeps up
		if page.Due() && first == nil {
			first = page
		}
	}
	switch {
	case first != nil:
		first.Show(u)
	case s.results != nil && s.Lesson:
		s.graduation.show(u)
	case s.results != nil:
		s.results.show(u)
	case s.Solo, s.Client.Lobby().Phase == protocol.Loading:
		s.connecting.show(u)
	default:
		s.lobby.show(u)
	}
}

// Projecting reports whether the projector's view is up, with no menu over it.
func (s *screen) Projecting() bool {
	return s.battle != nil && s.battle.projecting() && s.App.UI().PageName() == "battle"
}

// Playing reports whether a match is under way.
func (s *screen) Playing() bool {
	return s.battle != nil && s.battle.Result == nil && s.battle.Pause == nil
}

func (s *screen) Draw(c *gfx.Canvas) {
	switch {
	case s.App.UI().PageName() == "moment", s.story.Showing(): // which fill the screen
	case s.battle != nil:
		s.battle.draw()
	case s.App.Backdrop != nil:
		s.App.Backdrop.Draw(c)
	}
}

// exchange sends one tick of keys, and acts on what has arrived.
func (s *screen) exchange(keys []game.Input) {
	c := s.Client
	c.SetPrediction(s.App.Settings.Value.Play.Prediction)
	c.Update(keys...)
	if s.Hosting = s.options.hosting(); s.keepLastResults() {
		return
	}
	if !s.Practice {
		s.career.Watch(s.App, c)
	}
	s.record.ours = s.Solo || s.Hosting // which a guest becomes by taking the game over
	s.fall.watch(c.Match())
	s.connecting.welcome()
	s.Hear(s.battle != nil)
	switch m := c.Match(); {
	case m == nil || m.View == nil && s.battle == nil:
		s.battle, s.results = nil, nil
		s.App.Sound.Music(sound.Title)
	case m.View == nil: // the next stage is loading: keep the last picture
	default:
		if s.battle == nil || s.battle.Match != m {
			s.battle, s.results = newBattlePage(s.Session, m, &s.display), nil
			s.story.Close()
		}
		s.battle.advance()
		if m.Result == nil { // a new host may not have got as far as the last
			s.results = nil
		}
		if m.Result != nil && s.results == nil {
			s.conclude(m)
		}
	}
	s.watchRun()
}

// conclude saves what a match has earned, and makes the pages that follow it.
func (s *screen) conclude(m *client.Match) {
	s.results = newResultsPage(s.Session, newEnding(m, s.fall), s.story, &s.keeper)
	s.results.toMap = s.options.Run != nil
	if !s.Lesson {
		s.moment.open(s.battle)
	}
	var g grace
	s.story.Conclude(m, func(u *ui.UI) bool { return g.holds(u, &s.App.Settings.Value.Bindings, len(m.Seats)) })
	if s.Practice || m.Rules.Mode.Versus() || len(m.Seats) == 0 || len(m.Result.Outcome.Seats) != len(m.Roster) {
		return
	}
	if saved := &s.App.Progress.Value; s.options.Daily != "" {
		s.results.daily = recordDay(saved, s.options.Daily, m)
	} else {
		s.results.ranks = s.record.add(saved, m, s.Client.Lobby(), s.Client.Mine())
	}
	s.App.Progress.Save()
}

// watchRun saves the room's run as it changes. A result comes before the lobby that follows from it, so that one is waited for.
func (s *screen) watchRun() {
	l, m := s.Client.Lobby(), s.Client.Match()
	if s.Practice || s.Client.State() != client.Connected || m != nil && m.Result != nil && l.Phase == protocol.Playing {
		return
	}
	if s.record.watch(&s.App.Progress.Value, l, s.Client.Mine()) {
		s.App.Progress.Save()
	}
}

// Drop makes a dropped map the next match's.
func (s *screen) Drop(u *ui.UI, files fs.FS, name string) {
	if u.PageName() != "lobby" {
		s.App.Toast(u.T("app.no_drop"))
		return
	}
	setup.LoadDropped(s.App, files, name, s.lobby.settings.chooseMap)
}

// MayQuit asks before the hosting player's window takes everybody's game with it.
// Closing the window a second time is an answer.
func (s *screen) MayQuit(u *ui.UI) bool {
	if !s.Hosting || !s.connecting.connected || s.Others() == 0 || s.Successor() != "" || u.Busy() {
		return true
	}
	u.Ask(u.T("title.quit"), u.T("match.leave_host"), ui.Choice{Label: u.T("title.quit"), Do: s.App.Quit}, ui.Choice{Label: u.T("match.stay")})
	return false
}
