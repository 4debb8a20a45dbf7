package replays

import (
	"github.com/hajimehoshi/ebiten/v2"
	"image"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/camera"
	"tankwar/cmd/tankwar/internal/clip"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/replay"
)

// digitKeys is how many seats have a key of their own: 1 to 9.
const digitKeys = 9

// player shows a replay as a spectator would see the match, above a timeline.
type player struct {
	app      *app.App
	replay   *replay.Replay
	playback *playback
	scene    render.Scene
	renderer *render.Renderer
	hud      *hud.HUD
	director *sound.Director
	scores   bool
	mark     mark
	gifs     clip.Saver

	projector bool // the viewer has asked for its view
	idleTicks int  // since the viewer last did anything
}

// NewPlayer returns the screen that plays r.
func NewPlayer(a *app.App, r *replay.Replay) app.Screen {
	p := &player{app: a, replay: r, playback: newPlayback(r), renderer: a.NewRenderer(), gifs: clip.Saver{App: a}}
	p.hud, p.director = hud.New(a.Canvas, p.renderer, a.Lang), sound.NewDirector(a.Sound, r.Rules, r.Seats)
	p.scene = render.Scene{Rules: r.Rules, View: p.playback.View(), Terrain: p.playback.Terrain(), Biome: r.Map.Biome}
	p.director.Biome = r.Map.Biome
	if len(r.Seats) > 0 {
		p.renderer.Follow(r.Seats[0])
	}
	return p
}

func (p *player) Close() { p.app.Sound.Music(sound.Title) }

// Projecting reports whether the projector's view is up.
func (p *player) Projecting() bool { return p.projector && mayProject(p.app.Metrics()) }

// Playing reports whether the replay is running.
func (p *player) Playing() bool { return p.playback.playing() }

// mayProject reports whether a screen has room for the projector's view beside the player's controls.
func mayProject(m ui.Metrics) bool { return !m.Compact }

// unattended reports whether a projector has been left to play, so that the controls can make way.
func (p *player) unattended(in *input.State) bool {
	const patience = 3 * game.TicksPerSecond
	_, button := in.PressedButton()
	if p.idleTicks++; button || len(in.Struck) > 0 || in.PointerDelta != (image.Point{}) || in.Mouse != [3]bool{} || !p.playback.playing() {
		p.idleTicks = 0
	}
	return p.Projecting() && p.idleTicks > patience
}

func (p *player) Update(u *ui.UI) {
	u.Page("replay")
	p.readKeys(u.In)
	bare := p.unattended(u.In)
	strip := p.arrange(u, bare)
	if !bare {
		p.chooseView(u, u.Compact && p.corner(u))
	}
	var events []game.Event
	if scrubbing := !bare && p.controls(u, strip); !scrubbing {
		events = p.playback.frame()
	}
	p.scene.Players = p.scene.Players[:0]
	for seat, who := range p.replay.PlayersAt(p.scene.View.Tick) {
		p.scene.Players = append(p.scene.Players, render.Player{Name: playerName(u.Catalog, who, seat), Paint: who.Colour, Bot: who.Bot})
	}
	p.renderer.Update(&p.scene, events)
	p.hud.Update(&p.scene, events)
	p.director.Frame(p.scene.View, events, p.renderer.Centre())

	if p.playback.Ended() {
		p.showVerdict(u)
	}
	if !u.ByTouch() && !bare {
		p.hints(u)
	}
	if _, pressed := p.markKey(u.In); pressed {
		p.markOrSave(u)
	}
	if back := u.Back(); back && p.mark.set {
		p.mark = mark{}
	} else if back {
		p.app.Pop()
	}
}

// showVerdict says how the match ended, above the scoreboard.
func (p *player) showVerdict(u *ui.UI) {
	verdict, color := result(u.Catalog, &p.replay.Summary)
	style, free := gfx.Style{Color: color, Scale: 3, Bold: true, Align: gfx.Centre}, p.hud.Layout.Over.Inset(ui.Gap)
	if u.Compact {
		style.Scale, free.Min.Y = 2, p.hud.Layout.Clear.Min.Y
	}
	line := ui.CutTop(&free, ui.LinePitch(style.Scale)+ui.Pad)
	place := ui.Centred(line, min(gfx.Width(verdict, style.Scale)+4*ui.Pad, line.Dx()), line.Dy())
	u.Panel(place)
	u.Label(place, verdict, style)
}

func (p *player) hints(u *ui.UI) {
	toggle := "replays.play"
	if p.playback.playing() {
		toggle = "replays.pause"
	} else if p.playback.Ended() {
		toggle = "replays.again"
	}
	kills := u.Hint(input.PageDown, "replays.kills")
	kills.Key = input.PageUp.Label(u.In.Device) + " " + kills.Key
	follow := ui.Hint{Key: input.Extra.Label(u.In.Device), Action: input.Extra, Text: p.following(u)}
	if p.Projecting() {
		follow = ui.Hint{}
	}
	markKey, _ := p.markKey(u.In)
	gif, back := ui.Hint{Key: markKey, Text: u.T("clip.gif")}, u.Hint(input.Back, "menu.back")
	if p.mark.set {
		gif.Text, back.Text = u.T("clip.save"), u.T("menu.cancel")
	}
	u.Hints(u.Hint(input.Accept, toggle), u.Hint(input.Left, "replays.skip"), u.Hint(input.Up, "replays.speed"), kills,
		u.Hint(input.Remove, "replays.scores"), gif, back, follow)
}

func (p *player) following(u *ui.UI) string {
	return u.T("replays.follow", "Name", p.scene.Player(p.renderer.Followed()).Name)
}

// chooseView goes on to the next view at a key, or if asked to.
func (p *player) chooseView(u *ui.UI, asked bool) {
	s, options := &p.app.Settings.Value, &p.renderer.Options
	if !u.Compact {
		_, asked = u.KeyHint(p.hud.Layout.Latency.Min, ui.Hint{Key: s.Label(input.WholeMap, u.In.Device), Text: u.T("projector.next_view")})
	}
	if asked || u.In.Gave(&s.Bindings, input.WholeMap) {
		camera.NextView(p.replay.Rules, mayProject(u.Metrics), &s.Play.WholeMapAlone, &p.projector)
	}
	options.WholeMap, options.Projector, options.TextScale = s.Play.WholeMapAlone, p.Projecting(), u.MinScale
	options.NoTags = !s.Play.NameTags && !p.Projecting()
}

// readKeys takes the arrows before the widgets can, so that they never move the focus.
func (p *player) readKeys(in *input.State) {
	if way := axis(in, input.Left, input.Right); way != 0 {
		p.playback.Seek(p.playback.Tick() + float64(way*skipTicks))
	}
	if way := axis(in, input.PageUp, input.PageDown); way != 0 {
		p.playback.toKill(way)
	}
	p.playback.faster(axis(in, input.Down, input.Up))
	if way := axis(in, input.Previous, input.Next); way != 0 {
		p.renderer.FollowNext(way)
	}
	for seat := range min(len(p.replay.Players), digitKeys) {
		if in.KeyPressed(ebiten.KeyDigit1 + ebiten.Key(seat)) {
			p.renderer.Follow(seat)
		}
	}
	switch {
	case in.Take(input.Accept):
		p.playback.toggle()
	case in.Take(input.Extra):
		p.renderer.FollowNext(1)
	case in.Take(input.Remove):
		p.scores = !p.scores
	case in.KeyPressed(ebiten.KeyHome):
		p.playback.Seek(0)
	case in.KeyPressed(ebiten.KeyEnd):
		p.playback.Seek(float64(p.replay.LastTick))
	}
}

func axis(in *input.State, less, more input.Action) int {
	switch {
	case in.Take(less):
		return -1
	case in.Take(more):
		return 1
	}
	return 0
}

func (p *player) Draw(*gfx.Canvas) {
	p.renderer.UnderMenu = p.playback.Ended()
	p.renderer.Draw(p.hud.Layout.Field)
	p.hud.Draw(hud.Status{Solo: true})
	if p.scores || p.playback.Ended() && p.replay.Outcome != nil {
		p.hud.DrawScoreboard()
	}
}
