package replays

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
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

// field is the part of the screen above the timeline that shows the match.
var field = image.Rect(0, 0, hud.Field.Max.X, hud.Hints.Min.Y)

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
	p.scene = render.Scene{Rules: r.Rules, View: p.playback.View(), Terrain: p.playback.Terrain()}
	if len(r.Seats) > 0 {
		p.renderer.Follow(r.Seats[0])
	}
	return p
}

func (p *player) Close() { p.app.Sound.Music(sound.Title) }

func (p *player) Update(u *ui.UI) {
	u.Page("replay")
	p.readKeys(u.In)
	p.chooseView(u)
	var events []game.Event
	if scrubbing := p.controls(u); !scrubbing {
		events = p.playback.frame()
	}
	p.scene.Players = p.scene.Players[:0]
	for seat, who := range p.replay.PlayersAt(p.scene.View.Tick) {
		p.scene.Players = append(p.scene.Players, render.Player{Name: playerName(u.Catalog, who, seat), Paint: who.Colour, Bot: who.Bot})
	}
	p.renderer.Update(&p.scene, events)
	p.hud.Update(&p.scene, events)
	p.director.Frame(p.scene.View, events, p.renderer.Centre())

	toggle := "replays.play"
	if p.playback.playing() {
		toggle = "replays.pause"
	} else if p.playback.Ended() {
		toggle = "replays.again"
		verdict, color := result(u.Catalog, &p.replay.Summary)
		place := ui.Centred(gfx.Rect(0, ui.Gap, hud.Field.Dx(), 56), gfx.Width(verdict, 3)+4*ui.Pad, 56) // above the scoreboard
		u.Panel(place)
		u.Label(place, verdict, gfx.Style{Color: color, Scale: 3, Bold: true, Align: gfx.Centre})
	}
	kills := u.Hint(input.PageDown, "replays.kills")
	kills.Key = input.PageUp.Label(u.In.Device) + " " + kills.Key
	follow := ui.Hint{
		Key: input.Extra.Label(u.In.Device), Action: input.Extra,
		Text: u.T("replays.follow", "Name", p.scene.Player(p.renderer.Followed()).Name),
	}
	u.Hints(u.Hint(input.Accept, toggle), u.Hint(input.Left, "replays.skip"), u.Hint(input.Up, "replays.speed"), kills,
		u.Hint(input.Remove, "replays.scores"), u.Hint(input.Back, "menu.back"), follow)
	if u.Back() {
		p.app.Pop()
	}
}

// chooseView lets the viewer switch between the whole map and a following camera.
func (p *player) chooseView(u *ui.UI) {
	s, rules := &p.app.Settings.Value, p.replay.Rules
	if !camera.AlwaysWhole(field, rules) && camera.Shrink(field, rules) <= camera.MaxShrink {
		hint := ui.Hint{Key: s.Label(input.WholeMap, u.In.Device), Text: u.T("battle.map")}
		if _, clicked := u.KeyHint(hud.Latency.Min, hint); clicked || u.In.Gave(&s.Bindings, input.WholeMap) {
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

// controls lays out the strip above the hints, and reports whether the pointer holds the timeline.
func (p *player) controls(u *ui.UI) (scrubbing bool) {
	strip := image.Rect(0, hud.Hints.Min.Y, ui.Width, ui.Height-ui.HintsHeight)
	u.Fill(strip, sprite.Ink)
	strip = image.Rect(ui.Pad, strip.Min.Y+2, ui.Width-ui.Pad, strip.Max.Y)
	icon, name := "ui.play", "replays.play"
	if p.playback.playing() {
		icon, name = "ui.pause", "replays.pause"
	}
	if u.IconButton(ui.CutLeft(&strip, 36), icon, u.T(name), false) {
		p.playback.toggle()
	}
	p.playback.faster(u.Stepper(ui.CutRight(&strip, 104), "", speeds[p.playback.speed].name))
	u.Label(ui.CutRight(&strip, 84), clock(p.scene.View.Tick)+" / "+clock(p.replay.LastTick), ui.Aligned(ui.Small(sprite.White), gfx.Centre))
	return p.timeline(u, strip)
}

func (p *player) timeline(u *ui.UI, r image.Rectangle) (held bool) {
	if u.In.Pointer.Y < r.Min.Y { // else a button that the pointer has left would stay lit
		u.Grab()
	}
	res := u.Control(r, u.T("replays.timeline"))
	track := ui.Centred(r, r.Dx()-ui.Gap, 6)
	first, length := p.playback.first, max(float64(p.replay.LastTick)-p.playback.first, 1)
	if res.Held {
		p.playback.Seek(first + length*float64(u.In.Pointer.X-track.Min.X)/float64(track.Dx()))
	}
	x := func(tick float64) int { return track.Min.X + int((tick-first)/length*float64(track.Dx())) }
	u.Paint(func(c *gfx.Canvas) {
		head := x(p.playback.Tick())
		c.Fill(track, sprite.Slate)
		c.Fill(image.Rect(track.Min.X, track.Min.Y, head, track.Max.Y), sprite.Steel)
		// A player's kill stands above the line, and a player's death hangs below it.
		var marked [2]int // the last column drawn in each row, so that a long match costs no more than the line's width
		for _, kill := range p.playback.kills {
			for y, slot := range [...]int{kill.Actor, kill.Target} {
				if at := x(float64(kill.Tick)); p.scene.IsSeat(slot) && at > marked[y] {
					marked[y] = at
					c.Fill(gfx.Rect(at-1, track.Min.Y-7+14*y, 2, 6), sprite.PlayerColor(p.scene.Paint(slot)))
				}
			}
		}
		c.Panel(gfx.Rect(head-4, r.Min.Y+2, 8, r.Dy()-4), sprite.White)
	})
	return res.Held
}

func (p *player) Draw(*gfx.Canvas) {
	p.renderer.UnderMenu = p.playback.Ended()
	p.renderer.Draw(field)
	p.hud.Draw(hud.Status{Solo: true})
	if p.scores || p.playback.Ended() && p.replay.Outcome != nil {
		p.hud.DrawScoreboard()
	}
}
