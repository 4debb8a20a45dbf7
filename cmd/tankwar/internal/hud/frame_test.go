package hud

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"tankwar/ai"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
)

// battle is a match between bots, drawn as the battle screen draws it.
type battle struct {
	match    *ai.Match
	scene    render.Scene
	renderer *render.Renderer
	hud      *HUD
}

func newBattle(t testing.TB, setup game.Setup, language string) *battle {
	t.Helper()
	match, err := ai.NewMatch(setup, game.Hard)
	if err != nil {
		t.Fatal(err)
	}
	c, w := display.Canvas(t), match.World
	b := &battle{match: match, renderer: render.New(c)}
	b.hud = New(c, b.renderer, lang.New(language))
	b.scene = render.Scene{Rules: w.Rules(), View: w.View(), Terrain: w.Terrain(), Local: []int{0}}
	for seat := range setup.Teams {
		b.scene.Players = append(b.scene.Players, render.Player{Name: fmt.Sprint("Player ", seat), Paint: seat, Latency: time.Millisecond})
	}
	return b
}

func (b *battle) update() {
	b.renderer.Update(&b.scene, b.match.World.Events())
	b.hud.Update(&b.scene, b.match.World.Events())
	b.hud.Sample(NetSample{RTT: 20 * time.Millisecond, Path: Path{"relay", "kcp"}})
}

// The parts of the usual layout.
var field, latency, hints = usual().Field, usual().Latency, usual().Hints

// screens are the sizes of a desktop window and of phones held either way.
var screens = []image.Point{{960, 600}, {320, 400}, {568, 320}}

func (b *battle) resize(size image.Point) {
	window := input.Window{Width: float64(size.X), Height: float64(size.Y), Density: 2, Touch: size != screens[0]}
	b.hud.Layout = Arrange(ui.Measure(window), b.scene.Rules.Mode)
}

func (b *battle) draw() {
	b.renderer.Draw(b.hud.Layout.Field)
	b.hud.Draw(Status{Latency: 20 * time.Millisecond})
}

// busiestRaid returns a raid for four and a function that moves it on a tick. It is
// busier than any script makes it: every slot is in use and on screen, and an
// aircraft blows up four times a second.
func busiestRaid(t testing.TB) (*battle, func()) {
	b := newBattle(t, game.Setup{Mode: game.Raid, Teams: make([]game.Team, 4)}, "en")
	b.scene.Rules.EnemySlots, b.scene.Rules.EnemyShots = game.MaxEnemies, game.MaxEnemyShots
	v := game.NewView(b.scene.Rules)
	b.scene.View, v.Tick = v, 1000
	return b, func() {
		v.Tick++
		tick := int(v.Tick)
		spot := func(n int) game.Point { return game.Point{X: 20 + n*97%720, Y: 20 + (n*61+tick)%560} }
		for i := range v.Tanks {
			v.Tanks[i] = game.Tank{Life: game.Alive, Pos: spot(i), Radius: game.TankRadius, HP: 3, MaxHP: 10, Firing: tick%8 < 4}
			if tank := &v.Tanks[i]; i == 4 {
				tank.Kind, tank.Flying, tank.Radius = game.Gunship, true, 48
			} else if i > 4 {
				tank.Kind, tank.Flying, tank.Radius = game.Flyer, true, 16
			}
		}
		v.Tanks[5+tick/15%20].Life = game.Exploding
		for i := range v.Shots {
			v.Shots[i] = game.Shot{State: game.InFlight, Kind: game.Orb, Pos: spot(3 * i)}
			if i < 4*game.MaxSeatShots {
				v.Shots[i].Kind = game.Shell
			}
		}
		v.Shots[tick/2%32].State = game.Burst
	}
}

func TestTheBusiestFrameAllocatesNothing(t *testing.T) {
	b, step := busiestRaid(t)
	frame := func() {
		step()
		b.update()
		b.draw()
		b.hud.DrawScoreboard()
		b.hud.DrawNetGraph()
	}
	allocations := 1.0
	for round := 0; round < 12 && allocations != 0; round++ { // until Ebitengine's own queues and pools have grown
		display.Do(t, func() {
			for range 100 {
				step()
				b.update()
			}
			// Many frames in one would make Ebitengine's queue grow, so nearly all is clipped away.
			display.Frame(func() {
				defer b.hud.canvas.Unclip(b.hud.canvas.Clip(image.Rect(0, 0, 960, 1)))
				allocations = testing.AllocsPerRun(50, frame) // Ebitengine keeps 1,024 commands, which is under 100 frames
			})
		})
	}
	if allocations != 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

// measure reports the time that frame takes, up to and including handing its
// triangles to Ebitengine. The driver draws them between the timed parts.
func measure(b *testing.B, step, frame func()) {
	c := display.Canvas(b)
	var spent time.Duration
	var frames []time.Duration
	for b.Loop() {
		step()
		display.Do(b, func() {
			start := time.Now()
			display.Frame(frame)
			frames = append(frames, time.Since(start))
		})
		spent += frames[len(frames)-1]
	}
	b.ReportMetric(float64(spent.Nanoseconds())/float64(b.N), "ns/op")
	slices.Sort(frames)
	b.ReportMetric(float64(frames[len(frames)/2]), "median-ns") // steadier than the mean on a busy machine
	b.ReportMetric(float64(c.Stats().Batches), "batches")
	b.ReportMetric(float64(c.Stats().Quads), "quads")
}

// tiled returns a map of that side on which the standard map repeats, so that
// only the size differs between two of them.
func tiled(side int) *maps.Map {
	m := maps.New(side, side)
	unit, _ := maps.Builtin("crossfire")
	for i := range m.Cells {
		x, y := i%side, i/side
		if c := unit.At(maps.Point{X: x % unit.Width, Y: y % unit.Height}); c < maps.FirstStart || x < unit.Width && y < unit.Height {
			m.Cells[i] = c
		}
	}
	return m
}

func BenchmarkFrame(b *testing.B) {
	play := func(b *testing.B, battle *battle, step func()) {
		for range 300 {
			step()
			battle.update()
		}
		measure(b, step, func() { battle.update(); battle.draw() })
	}
	b.Run("raid", func(b *testing.B) {
		battle, step := busiestRaid(b)
		play(b, battle, step)
	})
	for _, side := range []int{maps.StandardSide, maps.MaxSide} {
		b.Run(fmt.Sprint("deathmatch-", side), func(b *testing.B) {
			// Both sizes show the same match, so the size is all that differs.
			battle := newBattle(b, game.Setup{Mode: game.Deathmatch, Map: tiled(maps.StandardSide), Teams: make([]game.Team, 8), ScoreLimit: game.MaxScoreLimit}, "en")
			rules := *battle.scene.Rules
			rules.Width, rules.Height = side, side
			battle.scene.Rules, battle.scene.Terrain = &rules, game.NewTerrain(tiled(side))
			play(b, battle, func() {
				battle.match.Step()
				for _, c := range battle.match.World.Changes() {
					c.Index = c.Index/maps.StandardSide*side + c.Index%maps.StandardSide
					battle.scene.Terrain.Apply(c)
				}
			})
		})
		b.Run(fmt.Sprint("editor-", side), func(b *testing.B) {
			view, m, edits := render.NewMapView(display.Canvas(b)), tiled(side), 0
			draw := func() { view.Draw(field, m, image.Point{}, 2, 0) }
			display.Shot(b, draw)
			measure(b, func() { edits++; m.Cells[edits%len(m.Cells)] = maps.Cell(1 + edits%4) }, draw)
		})
	}
}
