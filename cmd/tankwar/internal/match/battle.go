package match

import (
	"image"
	"slices"
	"time"

	"tankwar/cmd/tankwar/internal/clip"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
)

// passingRows is how many rows of chat stay up over a battle, where there is room.
const passingRows = 6

// battlePage plays one match, and goes on drawing it behind the pages that follow.
type battlePage struct {
	*session.Session
	*client.Match
	*display

	scene    render.Scene
	status   hud.Status
	labelled playerKeys // what status.Keys was made from
	view     viewChoice
	director *sound.Director
	directed []int                        // the seats that it takes to be this machine's
	held     [input.MaxPlayers]game.Input // by each player here
	used     game.Input                   // every key that has been pressed in play
	pause    pausePage
	recorder *clip.Recorder

	touch      touchPad
	choice     game.Input // the key of the upgrade that the first player has pointed at
	hintTicks  int
	chatting   bool
	scoreboard bool
	pinned     bool // the scoreboard, by a click on its hint
}

// display draws battles. One serves a screen's every match.
type display struct {
	renderer  *render.Renderer
	hud       *hud.HUD
	tiles     int
	graph     bool
	projector bool // a spectator has asked for its view
	gifs      clip.Saver
}

func newBattlePage(shared *session.Session, m *client.Match, d *display) *battlePage {
	if a := shared.App; d.renderer == nil {
		d.renderer = render.New(a.Canvas)
		d.hud = hud.New(a.Canvas, d.renderer, a.Lang)
	}
	pg := &battlePage{
		Session: shared, Match: m, display: d, recorder: clip.NewRecorder(m),
		// Later, the lobby's settings may be those of the next match.
		view: viewChoice{rules: m.Rules, inRoom: !shared.Solo, roomWhole: shared.Client.Lobby().Settings.WholeMap},
	}
	pg.pause = pausePage{Session: shared, Match: m, battle: pg}
	return pg
}

// keys returns what each player at this machine holds: nothing in a menu or in chat.
func (pg *battlePage) keys(u *ui.UI) []game.Input {
	if u.PageName() != "battle" {
		pg.touch = touchPad{}
		return nil
	}
	touched := pg.touch.read(u.In.Touches, &pg.hud.Layout)
	players := min(len(pg.Seats), input.MaxPlayers)
	for player := range players {
		keys := u.In.Drive(&pg.App.Settings.Value.Bindings, player, len(pg.Seats))
		if player == 0 && pg.choice != 0 {
			keys = pg.choice
		} else if player == 0 && pg.hud.Offers() == nil {
			keys |= touched
		}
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
	pg.recorder.Record()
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
	pg.scene = render.Scene{Rules: pg.Rules, View: frame.View, Terrain: frame.Terrain, Players: players, Local: pg.Seats, Biome: pg.Map.Biome}
	if pg.tiles != pg.App.TilesChanged {
		pg.tiles = pg.App.TilesChanged
		pg.renderer.SetTiles(pg.App.Tiles)
	}
	metrics := pg.App.Metrics()
	pg.renderer.Options = pg.App.RenderOptions()
	pg.renderer.Options.TextScale = metrics.MinScale
	pg.renderer.Options.WholeMap = pg.view.wholeMap(&pg.App.Settings.Value.Play, len(pg.Seats))
	pg.hud.Layout, pg.renderer.Options.Projector = hud.Arrange(metrics, pg.Rules.Mode), pg.projecting()
	if pg.projecting() {
		pg.hud.Layout, pg.renderer.Options.NoTags = hud.Project(metrics, pg.Rules), false
	}
	pg.renderer.Update(&pg.scene, frame.Events)
	pg.hud.Update(&pg.scene, frame.Events)
	n := pg.Client.Network()
	pg.hud.Sample(hud.NetSample{RTT: n.RTT, Jitter: n.Jitter, Loss: n.Loss, Down: n.Down, Up: n.Up, Path: pathOf(n)})

	pg.pause.follow()
	if pg.director == nil || !slices.Equal(pg.directed, pg.Seats) { // a spectator can take a seat
		pg.director, pg.directed = sound.NewDirector(pg.App.Sound, pg.Rules, pg.Seats), slices.Clone(pg.Seats)
		pg.director.Biome = pg.Map.Biome
	}
	if pg.Result == nil {
		pg.director.Frame(frame.View, frame.Events, pg.renderer.Centre())
	}
}

// mayProject reports whether a projector's view is open to this screen.
func (pg *battlePage) mayProject() bool { return len(pg.Seats) == 0 && !pg.App.Metrics().Narrow }

func (pg *battlePage) projecting() bool { return pg.projector && pg.mayProject() }

// saveGIF saves the last seconds as this screen showed them.
func (pg *battlePage) saveGIF() {
	pg.gifs.SaveLast(pg.recorder, clip.Angle{
		Seats: slices.Clone(pg.Seats), Followed: pg.renderer.Followed(), WholeMap: pg.renderer.Options.WholeMap || pg.projecting(),
	})
}

func (pg *battlePage) draw() {
	rtt, icmp := pg.Latency()
	page := pg.App.UI().PageName()
	pg.status.Latency, pg.status.ICMP, pg.status.Solo, pg.status.Path = rtt, icmp, pg.Solo, pathOf(pg.Client.Network())
	pg.renderer.UnderMenu = page != "battle" && page != "chat" || pg.hud.Offers() != nil
	pg.renderer.Draw(pg.hud.Layout.Field)
	pg.hud.Draw(pg.status)
	if pg.graph {
		pg.hud.DrawNetGraph()
	}
	if pg.scoreboard && page == "battle" {
		pg.hud.DrawScoreboard()
	}
}

func (pg *battlePage) show(u *ui.UI) {
	pg.noteStatus(u)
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

// noteStatus tells the HUD what it cannot see in the scene: the players' keys, and the place in a party.
func (pg *battlePage) noteStatus(u *ui.UI) {
	pg.status.Touch, pg.status.UseKeys = u.ByTouch(), pg.status.UseKeys[:0]
	for player := range min(len(pg.Seats), input.MaxPlayers) {
		pg.status.UseKeys = append(pg.status.UseKeys, controlKeys(u.In, &pg.App.Settings.Value.Bindings, player, len(pg.Seats)).use)
	}
	var keys playerKeys
	if pg.Rules.Goals && !pg.status.Touch {
		keys = controlKeys(u.In, &pg.App.Settings.Value.Bindings, 0, max(len(pg.Seats), 1))
	}
	if keys != pg.labelled {
		pg.labelled, pg.status.Keys = keys, hud.Keys{Move: keys.drive(), Fire: keys.fire, Use: keys.use}
	}
	if party := pg.Client.Party(); party != nil && pg.status.Billing == "" {
		key := "battle.match_of"
		if party.Played+1 == party.Length {
			key = "battle.final"
		}
		pg.status.Billing = u.T(key, "Number", party.Played+1, "Length", party.Length, "Mode", setup.ModeName(u.Catalog, pg.Rules.Mode))
		pg.status.Series = u.T("party.after", "Number", party.Played+1, "Length", party.Length)
	}
}

func (pg *battlePage) showChat(u *ui.UI) {
	const width, height = 440, 220
	u.Page("chat")
	room := session.ChatRoom(u)
	if !u.Compact {
		room = image.Rect(room.Min.X, room.Max.Y-height, room.Min.X+width, room.Max.Y)
	}
	room.Min.Y = max(room.Min.Y, room.Max.Y-u.Rows(5), min(pg.hud.Layout.Clear.Min.Y, room.Max.Y-u.RowHeight))
	sent, closed := pg.Chat.ShowAlone(u, room, pg.Client, pg.Rules.Mode.HasTeams() && len(pg.Seats) > 0)
	pg.chatting = !sent && !closed
}

func (pg *battlePage) showPlay(u *ui.UI) {
	u.Page("battle")
	layout := &pg.hud.Layout
	foot := layout.Clear.Inset(ui.Gap) // for the chat
	if pg.Lesson && pg.showSkip(u, foot) {
		pg.App.Pop()
		return
	}
	pg.obey(u, pg.showCommands(u))
	switch {
	case pg.showOffers(u), pg.scoreboard && layout.Compact():
		return
	case pg.projecting():
	case pg.watching():
		pg.showFollow(u, &foot)
	case u.ByTouch():
		pg.touch.show(u, layout, &pg.View.Tanks[pg.Seats[0]], pg.held[0])
	}
	if !pg.watching() && !pg.scoreboard && !pg.Lesson {
		pg.showFirstHint(u, &foot)
	}
	if !pg.Solo {
		foot.Min.Y, foot.Max.X = foot.Max.Y-passingRows*ui.LinePitch(1), min(foot.Max.X, foot.Min.X+440*u.MinScale)
		pg.Chat.ShowPassing(u, foot, pg.Client)
	}
}

// showOffers lets a pointer choose among the upgrades that the HUD shows, and reports whether there are any.
func (pg *battlePage) showOffers(u *ui.UI) bool {
	offers := pg.hud.Offers()
	if offers == nil || len(pg.Seats) == 0 {
		pg.choice = 0
		return false
	}
	for i, offer := range offers {
		if u.Target(offer.Place, hud.ItemName(u.Catalog, offer.Item)).Clicked {
			u.Sound(ui.Clicked)
			pg.choice = offer.Key
		} else if pg.choice == offer.Key && pg.View.Seats[pg.Seats[0]].Choice == i { // the host has it
			pg.choice = 0
		}
	}
	return true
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

// showFollow lets a spectator, or a player who is out, choose whom to watch. It takes its place off the foot of room.
func (pg *battlePage) showFollow(u *ui.UI, room *image.Rectangle) {
	var clicked bool
	h := u.Hint(input.Right, "battle.follow")
	room.Max.Y -= ui.LinePitch(u.MinScale) + ui.Pad // where the HUD says who is watched
	if row := ui.CutBottom(room, u.RowHeight); u.ByTouch() {
		clicked = session.PointerButton(u, ui.Centred(row, gfx.Width(h.Text, 2)+2*ui.Pad, row.Dy()), h.Text)
	} else {
		r := ui.Centred(row, u.HintWidth(h)+2*ui.Gap, 22+10*u.MinScale)
		u.Well(r)
		_, clicked = u.KeyHint(r.Min.Add(image.Pt(ui.Gap, 6)), h)
	}
	if u.In.Take(input.Left) {
		pg.renderer.FollowNext(-1)
	} else if u.In.Take(input.Right) || clicked {
		pg.renderer.FollowNext(1)
	}
}
