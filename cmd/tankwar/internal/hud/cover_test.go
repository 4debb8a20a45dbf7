package hud

import (
	"fmt"
	"image"
	"testing"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/camera"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/game"
	"tankwar/maps"
)

// unheardOf is a colour that the game never draws.
const unheardOf sprite.Color = 0xff00ffff

// crowded returns a battle with every overlay up, and a tank standing under each.
func crowded(t *testing.T) *battle {
	b := newBattle(t, game.Setup{Teams: make([]game.Team, 4)}, "en")
	rules := b.scene.Rules
	rules.EnemySlots, rules.Banners, rules.Bases = 8, []string{"A banner"}, nil
	v := game.NewView(rules)
	b.scene.View, b.scene.Terrain = v, game.NewTerrain(maps.New(rules.Width, rules.Height))
	v.Tick, v.Banner = 1000, 1
	for slot, at := range []game.Point{
		{X: 380, Y: 170}, {X: 380, Y: 210}, {X: 700, Y: 40}, {X: 820, Y: 40}, {X: 380, Y: 20}, {X: 100, Y: 80},
		{X: 726, Y: 80}, {X: 380, Y: 300}, {X: 380, Y: 130}, {X: 200, Y: 170}, {X: 640, Y: 60}, {X: 340, Y: 170},
	} {
		v.Tanks[slot] = game.Tank{Life: game.Alive, Pos: at, Radius: game.TankRadius, HP: 1, MaxHP: 2}
		if !b.scene.IsSeat(slot) {
			v.Tanks[slot].Kind = game.Scout + game.Kind((slot+3)%4)
		}
	}
	kill := game.Event{Tick: v.Tick, Kind: game.Killed, Actor: 0, Target: 1}
	b.hud.Update(&b.scene, []game.Event{kill, kill, kill, {Kind: game.BaseGrazed}})
	v.Tick += 20
	return b
}

func TestNothingDrawnOverTheFieldHidesATank(t *testing.T) {
	for _, whole := range []bool{false, true} {
		for players := range camera.MaxPanes + 1 {
			t.Run(fmt.Sprint("whole map ", whole, ", players ", players), func(t *testing.T) {
				b := crowded(t)
				b.scene.Local, b.renderer.Options.WholeMap = []int{0, 1, 2, 3}[:players], whole
				b.update()
				b.renderer.Options.NoTags = true
				bare := display.Shot(t, func() { b.renderer.Draw(field) })
				b.renderer.Options.NoTags = false
				overlaid := display.Shot(t, func() { b.draw(); b.hud.DrawScoreboard(); b.hud.DrawNetGraph() })
				buried := display.Shot(t, func() { b.draw(); b.hud.canvas.Fill(field, unheardOf) })

				rig, seen := camera.Rig{WholeMap: whole}, 0
				for _, pane := range rig.Aim(field, b.scene.Rules, b.scene.View, b.scene.Local) {
					for slot, tank := range b.scene.View.Tanks {
						hull := pane.ProjectRect(gfx.Rect(tank.Pos.X-10, tank.Pos.Y-8, 20, 20)).Intersect(pane.Screen)
						seen += hull.Dx() * hull.Dy()
						if differ(bare, overlaid, hull) || differ(bare, buried, hull) {
							t.Errorf("the tank in slot %d is covered at %v", slot, hull)
						}
					}
				}
				if shown := field.Dx()*field.Dy() - gfxtest.Count(buried, field, unheardOf); seen == 0 || shown > 8*seen {
					t.Errorf("%d pixels show through, for %d of hulls", shown, seen)
				}
			})
		}
	}
}

func TestTheOverlayOfASmallScreenHidesNoTank(t *testing.T) {
	for _, size := range screens[1:] {
		b := crowded(t)
		b.resize(size)
		b.update()
		field := b.hud.Layout.Field
		b.renderer.Options.NoTags = true
		bare := display.Shot(t, func() { b.renderer.Draw(field) })
		overlaid := display.Shot(t, func() { b.draw(); b.hud.DrawScoreboard() })
		var rig camera.Rig
		pane, seen := rig.Aim(field, b.scene.Rules, b.scene.View, b.scene.Local)[0], 0
		for slot, tank := range b.scene.View.Tanks {
			hull := pane.ProjectRect(gfx.Rect(tank.Pos.X-8, tank.Pos.Y-6, 16, 16)).Intersect(pane.Screen)
			if seen += hull.Dx(); differ(bare, overlaid, hull) {
				t.Errorf("on %v the tank in slot %d is covered at %v", size, slot, hull)
			}
		}
		if seen == 0 {
			t.Errorf("on %v no tank is in view", size)
		}
	}
}

func differ(a, b *image.RGBA, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				return true
			}
		}
	}
	return false
}

func TestOnlyTanksInSightShowThroughAndNotThroughAMenu(t *testing.T) {
	b := crowded(t)
	covered := func(area image.Rectangle) bool {
		b.update()
		shot := display.Shot(t, func() { b.draw(); b.hud.canvas.Fill(field, sprite.Pink) })
		return gfxtest.Count(shot, area, sprite.Pink) == area.Dx()*area.Dy()
	}
	cell := gfx.Rect(360, 280, 40, 40)
	if covered(cell) {
		t.Error("a foe in the open is covered")
	}
	b.scene.Terrain.Apply(game.CellChange{Index: 7*b.scene.Rules.Width + 9, Tile: game.Tile{Cell: maps.Grass}})
	if !covered(cell) {
		t.Error("an overlay gives away a foe in the grass")
	}
	if b.renderer.UnderMenu = true; !covered(field) {
		t.Error("tanks show through a menu")
	}
}
