package match

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
)

// battlePage plays one match, and goes on drawing it behind the pages that follow.
type battlePage struct {
	*session.Session
	*client.Match
	*display

	scene    render.Scene
	view     viewChoice
	director *sound.Director
	directed []int                        // the seats that it takes to be this machine's
	held     [input.MaxPlayers]game.Input // by each player here
	used     game.Input                   // every key that has been pressed in play
	pause    pausePage

	hintTicks  int
	chatting   bool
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

func newBattlePage(shared *session.Session, m *client.Match, d *display) *battlePage {
	if a := shared.App; d.renderer == nil {
		d.renderer = render.New(a.Canvas)
		d.hud = hud.New(a.Canvas, d.renderer, a.Lang)
	}
	return &battlePage{
		Session: shared, Match: m, display: d, pause: pausePage{Session: shared, Match: m},
		// Later, the lobby's settings may be those of the next match.
		view: viewChoice{rules: m.Rules, inRoom: !shared.Solo, roomWhole: shared.Client.Lobby().Settings.WholeMap},
	}
}

// keys returns what each player at this machine holds: nothing in a menu or in chat.
func (pg *battlePage) keys(u *ui.UI) []game.Input {
	if u.PageName() != "battle" {
		return nil
	}
	players := min(len(pg.Seats), input.MaxPlayers)
	for player := range players {
		keys := u.In.Drive(&pg.App.Settings.Value.Bindings, player, len(pg.Seats))
		if pg.View.Tanks[pg.Seats[player]].Life == game.Gone && !pg.watching() { // the arrows may be another player's
			pg.steerWatching(keys &^ pg.held[player])
		}
		pg.held[player] = keys
		if pg.View.InPlay() {
			pg.used |= keys
		}
	}
	return pg.held[:players]
}

// advance brings the picture and the sound up to date with the client.
func (pg *battlePage) advance() {
	frame := pg.Frame()
	if frame.View == nil {
		frame.View, frame.Terrain = pg.View, pg.Terrain
	}
	players := pg.scene.Players[:0]
	for _, p := range pg.Roster {
		players = append(players, render.Player{
			Name: p.Name, Paint: int(p.Colour), Bot: p.Bot, Away: p.Away, Latency: time.Duration(p.Latency) * time.Millisecond,
		})
	}
	pg.scene = render.Scene{Rules: pg.Rules, View: frame.View, Terrain: frame.Terrain, Players: players, Local: pg.Seats}
	if pg.tiles != pg.App.TilesChanged {
		pg.tiles = pg.App.TilesChanged
		pg.renderer.SetTiles(pg.App.Tiles)
	}
	pg.renderer.Options = pg.App.RenderOptions()
	pg.renderer.Options.WholeMap = pg.view.wholeMap(&pg.App.Settings.Value.Play, len(pg.Seats))
	pg.renderer.Update(&pg.scene, frame.Events)
	pg.hud.Update(&pg.scene, frame.Events)
	n := pg.Client.Network()
	pg.hud.Sample(hud.NetSample{RTT: n.RTT, Jitter: n.Jitter, Loss: n.Loss, Down: n.Down, Up: n.Up, Transport: pg.Transport()})

	pg.pause.follow()
	if pg.director == nil || !slices.Equal(pg.directed, pg.Seats) { // a spectator can take a seat
		pg.director, pg.directed = sound.NewDirector(pg.App.Sound, pg.Rules, pg.Seats), slices.Clone(pg.Seats)
	}
	if pg.Result == nil {
		pg.director.Frame(frame.View, frame.Events, pg.renderer.Centre())
	}
}

func (pg *battlePage) draw() {
	rtt, icmp := pg.Latency()
	page := pg.App.UI().PageName()
	pg.renderer.UnderMenu = page != "battle" && page != "chat"
	pg.renderer.Draw(hud.Field)
	pg.hud.Draw(hud.Status{Latency: rtt, ICMP: icmp, Solo: pg.Solo, Transport: pg.Transport()})
	if pg.graph {
		pg.hud.DrawNetGraph()
	}
	if pg.scoreboard && page == "battle" {
		pg.hud.DrawScoreboard()
	}
}

func (pg *battlePage) show(u *ui.UI) {
	switch {
	case pg.chatting:
		pg.showChat(u)
	case pg.pause.due():
		pg.chatting = pg.pause.show(u)
	default:
		pg.showPlay(u)
	}
	if pg.chatting { // the field must come up in this very tick, or the first letters are lost
		u.Page("chat")
	}
}

func chatPlace() image.Rectangle { return gfx.Rect(ui.Gap, ui.Height-ui.Gap-176, 440, 176) }

func (pg *battlePage) showChat(u *ui.UI) {
	u.Page("chat")
	teams := pg.Rules.Mode.HasTeams() && len(pg.Seats) > 0
	pg.Chat.Team = teams && pg.Chat.Team != u.In.Take(input.Extra)
	place := chatPlace().Sub(image.Pt(0, ui.HintsHeight))
	place.Min.Y = max(place.Min.Y, place.Max.Y-pg.Chat.Height()) // hide no more of the battle than need be
	u.Grab()
	sent := pg.Chat.Show(u, place, pg.Client)
	hints := []ui.Hint{u.Hint(input.Accept, "chat.send"), u.Hint(input.PageUp, "chat.scroll"), u.Hint(input.Back, "menu.back")}
	if teams {
		hints = append(hints, u.Hint(input.Extra, "chat.switch"))
	}
	u.Hints(hints...)
	pg.chatting = !sent && !u.Back()
}

func (pg *battlePage) showPlay(u *ui.UI) {
	u.Page("battle")
	bindings := &pg.App.Settings.Value.Bindings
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
		pg.pause.open(pg.Solo)
	}
	if u.In.Gave(bindings, input.Pause) || pg.Solo && u.In.Blurred && pg.View.Result == game.Running {
		pg.pause.open(len(pg.Seats) > 0)
	}
	pg.pinned = pg.pinned != hint(bindings.Label(input.Scores, u.In.Device), "battle.scores")
	pg.scoreboard = pg.pinned || u.In.Holds(bindings, input.Scores)
	if why := pg.view.fixed(len(pg.Seats)); why == "" && command(input.WholeMap, "battle.map") {
		pg.view.toggle(&pg.App.Settings.Value.Play, len(pg.Seats))
	} else if why != "" && u.In.Gave(bindings, input.WholeMap) {
		pg.App.Toast(u.T(why))
	}
	if !pg.Solo {
		pg.chatting = command(input.Chat, "battle.chat")
		pg.graph = pg.graph != command(input.Network, "battle.network")
		pg.Chat.ShowPassing(u, chatPlace(), pg.Client)
	}
	if pg.watching() {
		pg.showFollow(u)
	} else if !pg.scoreboard {
		pg.showFirstHint(u)
	}
}

// watching reports whether nobody at this machine has a tank left to drive.
func (pg *battlePage) watching() bool {
	for _, seat := range pg.Seats {
		if pg.View.Tanks[seat].Life != game.Gone {
			return false
		}
	}
	return pg.View.InPlay() || len(pg.Seats) == 0
}

// steerWatching lets a player who is out, while others here play on, choose whom to watch.
func (pg *battlePage) steerWatching(pressed game.Input) {
	if pressed&game.KeyLeft != 0 {
		pg.renderer.FollowNext(-1)
	} else if pressed&game.KeyRight != 0 {
		pg.renderer.FollowNext(1)
	}
}

// showFollow lets a spectator, or a player who is out, choose whom to watch.
func (pg *battlePage) showFollow(u *ui.UI) {
	h := u.Hint(input.Right, "battle.follow")
	r := gfx.Rect(hud.Field.Max.X-gfx.Width(h.Text, 1)-64, hud.Field.Max.Y-40, gfx.Width(h.Text, 1)+56, 32)
	u.Well(r)
	_, clicked := u.KeyHint(r.Min.Add(image.Pt(6, 6)), h)
	if u.In.Take(input.Left) {
		pg.renderer.FollowNext(-1)
	} else if u.In.Take(input.Right) || clicked {
		pg.renderer.FollowNext(1)
	}
}
