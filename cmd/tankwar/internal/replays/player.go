package replays

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/camera"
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
}

// NewPlayer returns the screen that plays r.
func NewPlayer(a *app.App, r *replay.Replay) app.Screen {
	p := &player{app: a, replay: r, playback: newPlayback(r), renderer: a.NewRenderer()}
	p.hud, p.director = hud.New(a.Canvas, p.renderer, a.Lang), sound.NewDirector(a.Sound, r.Rules, r.Seats)
	p.scene = render.Scene{Rules: r.Rules, View: p.playback.View(), Terrain: p.playback.Terrain(), Biome: r.Map.Biome}
	p.director.Biome = r.Map.Biome
	if len(r.Seats) > 0 {
		p.renderer.Follow(r.Seats[0])
	}
	return p
}

func (p *player) Close() { p.app.Sound.Music(sound.Title) }

func (p *player) Update(u *ui.UI) {
	u.Page("replay")
	p.readKeys(u.In)
	strip := p.arrange(u)
	p.chooseView(u, u.Compact && p.corner(u))
	var events []game.Event
	if scrubbing := p.controls(u, strip); !scrubbing {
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
	if !u.ByTouch() {
		p.hints(u)
	}
	if u.Back() {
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
	u.Hints(u.Hint(input.Accept, toggle), u.Hint(input.Left, "replays.skip"), u.Hint(input.Up, "replays.speed"), kills,
		u.Hint(input.Remove, "replays.scores"), u.Hint(input.Back, "menu.back"), follow)
}

func (p *player) following(u *ui.UI) string {
	return u.T("replays.follow", "Name", p.scene.Player(p.renderer.Followed()).Name)
}

// hasTwoViews reports whether the viewer can switch between the whole map and a following camera.
func (p *player) hasTwoViews() bool {
	rules := p.replay.Rules
	return !camera.AlwaysWhole(camera.Sight, rules) && camera.Shrink(camera.Sight, rules) <= camera.MaxShrink
}

// chooseView switches between those two at a key, or if asked to.
func (p *player) chooseView(u *ui.UI, asked bool) {
	s := &p.app.Settings.Value
	if p.hasTwoViews() {
		if !u.Compact {
			_, asked = u.KeyHint(p.hud.Layout.Latency.Min, ui.Hint{Key: s.Label(input.WholeMap, u.In.Device), Text: u.T("battle.map")})
		}
		if asked || u.In.Gave(&s.Bindings, input.WholeMap) {
			s.Play.WholeMapAlone = !s.Play.WholeMapAlone
		}
	}
	p.renderer.Options.WholeMap = s.Play.WholeMapAlone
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
