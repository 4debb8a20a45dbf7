// Package clip shows parts of a match again: its deciding moment in slow motion, and any part as a GIF.
package clip

import (
	"cmp"
	"image"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
	"tankwar/net/replay"
)

// reel plays a replay for a spectator, on a renderer of its own.
type reel struct {
	*replay.Cursor

	renderer *render.Renderer
	scene    render.Scene
}

// newReel returns a reel that stands at a tick.
func newReel(a *app.App, r *replay.Replay, tick float64) *reel {
	l := &reel{Cursor: r.Play(), renderer: a.NewRenderer()}
	l.renderer.UnderMenu, l.renderer.Options.NoTags = true, false
	l.scene = render.Scene{Rules: r.Rules, View: l.View(), Terrain: l.Terrain(), Biome: r.Map.Biome}
	l.Seek(tick)
	for seat, p := range r.PlayersAt(l.View().Tick) {
		name := cmp.Or(p.Name, a.Lang.T("hud.player", "Number", seat+1))
		l.scene.Players = append(l.scene.Players, render.Player{Name: name, Paint: p.Colour, Bot: p.Bot})
	}
	l.renderer.Update(&l.scene, nil)
	return l
}

// play moves on by so many ticks, and returns the events that it passed.
func (l *reel) play(ticks float64) []game.Event {
	events := l.Advance(ticks)
	l.renderer.Update(&l.scene, events)
	return events
}

// world returns the size of the map, in px.
func (l *reel) world() image.Point {
	return image.Pt(l.scene.Rules.Width, l.scene.Rules.Height).Mul(game.CellSize)
}
