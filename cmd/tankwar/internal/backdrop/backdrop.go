// Package backdrop plays a match of bots behind the menus, on a random map that just fills the window.
package backdrop

import (
	"image"
	"math/rand/v2"

	"tankwar/ai"
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
	"tankwar/maps"
)

const (
	// The backdrop's match starts after its countdown, and gives way to another
	// before its walls are all shot away.
	firstTick = game.CountdownTicks + game.TicksPerSecond
	lastTick  = 75 * game.TicksPerSecond
	fadeTicks = 30

	bots = 8
)

type backdrop struct {
	app      *app.App
	match    *ai.Match
	size     image.Point // of its map, in cells
	renderer *render.Renderer
	scene    render.Scene
}

// New returns the backdrop. Its first match begins at its first Update.
func New(a *app.App) app.Backdrop { return &backdrop{app: a} }

// mapSize returns the cells that cover the screen.
func (b *backdrop) mapSize() image.Point {
	cells := func(px int) int { return min(max((px+game.CellSize-1)/game.CellSize, maps.MinSide), maps.MaxSide) }
	screen := b.app.Metrics().Screen
	return image.Pt(cells(screen.Dx()), cells(screen.Dy()))
}

func (b *backdrop) begin(size image.Point) error {
	seed := rand.Uint64()
	open := [...]maps.Style{maps.Rivers, maps.Field, maps.Glacier} // where the fighting is easy to see
	m, err := maps.Generate(maps.Recipe{
		Seed: seed, Style: open[seed%uint64(len(open))], Purpose: maps.Arena,
		Width: size.X, Height: size.Y, Lively: true,
	})
	if err != nil {
		return err
	}
	teams := make([]game.Team, bots)
	match, err := ai.NewMatch(game.Setup{Mode: game.Deathmatch, Map: m, Teams: teams, ScoreLimit: game.MaxScoreLimit, Seed: seed})
	if err != nil {
		return err
	}
	match.Play(firstTick)
	b.match, b.size = match, size
	b.scene = render.Scene{Rules: match.World.Rules(), Terrain: match.World.Terrain(), Biome: m.Biome}
	for seat := range teams {
		b.scene.Players = append(b.scene.Players, render.Player{Paint: seat, Bot: true})
	}
	if b.renderer == nil {
		b.renderer = render.New(b.app.Canvas)
		b.renderer.Options = render.Options{NoShake: true, Calm: true, NoTags: true}
		b.renderer.UnderMenu = true
	}
	return nil
}

func (b *backdrop) Update() {
	size := b.mapSize()
	if (b.match == nil || b.scene.View.Tick >= lastTick || size != b.size) && b.begin(size) != nil {
		return // the next tick tries another seed
	}
	b.match.Step()
	b.scene.View = b.match.World.View()
	b.renderer.Update(&b.scene, b.match.World.Events())
}

func (b *backdrop) Draw(c *gfx.Canvas) {
	if b.match == nil {
		return
	}
	const dim = 0x58
	b.renderer.Draw(c.Bounds())
	tick := int(b.scene.View.Tick)
	fade := max(0, fadeTicks-min(tick-firstTick, lastTick-tick))
	c.Fill(c.Bounds(), sprite.Ink.Alpha(uint8(dim+(0xff-dim)*min(fade, fadeTicks)/fadeTicks)))
}
