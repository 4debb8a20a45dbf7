package match

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
)

// battle is the screen's state during one match and its results.
type battle struct {
	*client.Match

	scene    render.Scene
	view     viewChoice
	director *sound.Director
	directed []int                        // the seats that it takes to be this machine's
	held     [input.MaxPlayers]game.Input // by each player here
	used     game.Input                   // every key that has been pressed in play
	results  *results                     // nil until the match is over

	hintTicks  int
	chatting   bool
	menu       bool // the player has opened it
	askedPause bool // and asked the host to pause
	resuming   bool // has asked the host to go on
	paused     bool
	pauseGrace grace
	scoreboard bool
	pinned     bool // the scoreboard, by a click on its hint
}

// display draws battles. One serves a screen's every match.
type display struct {
	renderer *render.Renderer
	hud      *hud.HUD
	tiles    int
	graph    bool
}

func (s *screen) newBattle(m *client.Match) *battle {
	if s.renderer == nil {
		s.renderer = render.New(s.app.Canvas)
		s.hud = hud.New(s.app.Canvas, s.renderer, s.app.Lang)
	}
	// Later, the lobby's settings may be those of the next match.
	return &battle{Match: m, view: viewChoice{rules: m.Rules, inRoom: !s.Solo, roomWhole: s.client.Lobby().Settings.WholeMap}}
}

// keys returns what each player at this machine holds: nothing in a menu or in chat.
func (s *screen) keys(u *ui.UI) []game.Input {
	b := s.battle
	if b == nil || u.PageName() != "battle" {
		return nil
	}
	players := min(len(b.Seats), input.MaxPlayers)
	for player := range players {
		keys := u.In.Drive(&s.app.Settings.Value.Bindings, player, len(b.Seats))
		if b.View.Tanks[b.Seats[player]].Life == game.Gone && !b.watching() { // the arrows may be another player's
			s.steerWatching(keys &^ b.held[player])
		}
		b.held[player] = keys
		if b.View.InPlay() {
			b.used |= keys
		}
	}
	return b.held[:players]
}

// advance brings the picture and the sound up to date with the client.
func (s *screen) advance(b *battle) {
	frame := b.Frame()
	if frame.View == nil {
		frame.View, frame.Terrain = b.View, b.Terrain
	}
	players := b.scene.Players[:0]
	for _, p := range b.Roster {
		players = append(players, render.Player{
			Name: p.Name, Paint: int(p.Colour), Bot: p.Bot, Away: p.Away, Latency: time.Duration(p.Latency) * time.Millisecond,
		})
	}
	b.scene = render.Scene{Rules: b.Rules, View: frame.View, Terrain: frame.Terrain, Players: players, Local: b.Seats}
	if s.tiles != s.app.TilesChanged {
		s.tiles = s.app.TilesChanged
		s.renderer.SetTiles(s.app.Tiles)
	}
	s.renderer.Options = s.app.RenderOptions()
	s.renderer.Options.WholeMap = b.view.wholeMap(&s.app.Settings.Value.Play, len(b.Seats))
	s.renderer.Update(&b.scene, frame.Events)
	s.hud.Update(&b.scene, frame.Events)
	n := s.client.Network()
	s.hud.Sample(hud.NetSample{RTT: n.RTT, Jitter: n.Jitter, Loss: n.Loss, Down: n.Down, Up: n.Up, Transport: s.transport()})

	if paused := b.Pause != nil; paused != b.paused {
		b.paused, b.pauseGrace, b.resuming = paused, 0, false
		s.app.Sound.Play(sound.Pause)
		if !paused && b.askedPause {
			b.menu, b.askedPause = false, false
		}
	}
	if b.director == nil || !slices.Equal(b.directed, b.Seats) { // a spectator can take a seat
		b.director, b.directed = sound.NewDirector(s.app.Sound, b.Rules, b.Seats), slices.Clone(b.Seats)
	}
	if b.Result == nil {
		b.director.Frame(frame.View, frame.Events, s.renderer.Centre())
	} else if b.results == nil {
		b.results = s.conclude(b)
	}
}

func (s *screen) drawBattle() {
	rtt, icmp := s.latency()
	page := s.app.UI().PageName()
	s.renderer.UnderMenu = page != "battle" && page != "chat"
	s.renderer.Draw(hud.Field)
	s.hud.Draw(hud.Status{Latency: rtt, ICMP: icmp, Solo: s.Solo, Transport: s.transport()})
	if s.graph {
		s.hud.DrawNetGraph()
	}
	if s.battle.scoreboard {
		s.hud.DrawScoreboard()
	}
}

func (s *screen) showBattle(u *ui.UI) {
	b := s.battle
	b.scoreboard = false
	switch {
	case b.chatting:
		s.showChat(u, b)
	case b.menu || b.paused && !b.resuming:
		s.showMenu(u, b)
	default:
		s.showPlay(u, b)
	}
	if b.chatting { // the field must come up in this very tick, or the first letters are lost
		u.Page("chat")
	}
}

func chatPlace() image.Rectangle { return gfx.Rect(ui.Gap, ui.Height-ui.Gap-176, 440, 176) }

func (s *screen) showChat(u *ui.UI, b *battle) {
	u.Page("chat")
	teams := b.Rules.Mode.HasTeams() && len(b.Seats) > 0
	s.chat.team = teams && s.chat.team != u.In.Take(input.Extra)
	place := chatPlace().Sub(image.Pt(0, ui.HintsHeight))
	place.Min.Y = max(place.Min.Y, place.Max.Y-s.chat.height()) // hide no more of the battle than need be
	u.Grab()
	sent := s.chat.show(u, place, s.client)
	hints := []ui.Hint{u.Hint(input.Accept, "chat.send"), u.Hint(input.PageUp, "chat.scroll"), u.Hint(input.Back, "menu.back")}
	if teams {
		hints = append(hints, u.Hint(input.Extra, "chat.switch"))
	}
	u.Hints(hints...)
	b.chatting = !sent && !u.Back()
}

func (s *screen) showPlay(u *ui.UI, b *battle) {
	u.Page("battle")
	bindings := &s.app.Settings.Value.Bindings
	room := hud.Hints.Inset(2).Add(image.Pt(4, 0))
	at := room.Min
	// hint shows a command's key at the foot of the side panel, and reports whether it was clicked.
	hint := func(key, text string) bool {
		if key == "" {
			return false
		}
		const capAndGap, space, pitch = 16, 6, 24
		if at.X+gfx.Width(key+u.T(text), 1)+capAndGap > room.Max.X-space && at.Y == room.Min.Y {
			at = room.Min.Add(image.Pt(0, pitch))
		}
		width, clicked := u.KeyHint(at, ui.Hint{Key: key, Text: u.T(text)})
		at.X += width + space
		return clicked
	}
	command := func(c input.Command, text string) bool {
		return hint(bindings.Label(c, u.In.Device), text) || u.In.Gave(bindings, c)
	}

	menuKey := input.Back.Label(input.Keyboard)
	if u.In.Device == input.Gamepad {
		menuKey = bindings.Label(input.Pause, input.Gamepad)
	}
	if hint(menuKey, "battle.menu") || u.In.KeyPressed(ebiten.KeyEscape) {
		s.openMenu(b, s.Solo)
	}
	if u.In.Gave(bindings, input.Pause) || s.Solo && u.In.Blurred && b.View.Result == game.Running {
		s.openMenu(b, len(b.Seats) > 0)
	}
	b.pinned = b.pinned != hint(bindings.Label(input.Scores, u.In.Device), "battle.scores")
	b.scoreboard = b.pinned || u.In.Holds(bindings, input.Scores)
	if why := b.view.fixed(len(b.Seats)); why == "" && command(input.WholeMap, "battle.map") {
		b.view.toggle(&s.app.Settings.Value.Play, len(b.Seats))
	} else if why != "" && u.In.Gave(bindings, input.WholeMap) {
		s.app.Toast(u.T(why))
	}
	if !s.Solo {
		b.chatting = command(input.Chat, "battle.chat")
		s.graph = s.graph != command(input.Network, "battle.network")
		s.chat.showPassing(u, chatPlace(), s.client)
	}
	if b.watching() {
		s.showFollow(u)
	} else if !b.scoreboard {
		s.showFirstHint(u, b)
	}
}

// watching reports whether nobody at this machine has a tank left to drive.
func (b *battle) watching() bool {
	for _, seat := range b.Seats {
		if b.View.Tanks[seat].Life != game.Gone {
			return false
		}
	}
	return b.View.InPlay() || len(b.Seats) == 0
}

// steerWatching lets a player who is out, while others here play on, choose whom to watch.
func (s *screen) steerWatching(pressed game.Input) {
	if pressed&game.KeyLeft != 0 {
		s.renderer.FollowNext(-1)
	} else if pressed&game.KeyRight != 0 {
		s.renderer.FollowNext(1)
	}
}

// showFollow lets a spectator, or a player who is out, choose whom to watch.
func (s *screen) showFollow(u *ui.UI) {
	h := u.Hint(input.Right, "battle.follow")
	r := gfx.Rect(hud.Field.Max.X-gfx.Width(h.Text, 1)-64, hud.Field.Max.Y-40, gfx.Width(h.Text, 1)+56, 32)
	u.Well(r)
	_, clicked := u.KeyHint(r.Min.Add(image.Pt(6, 6)), h)
	if u.In.Take(input.Left) {
		s.renderer.FollowNext(-1)
	} else if u.In.Take(input.Right) || clicked {
		s.renderer.FollowNext(1)
	}
}
