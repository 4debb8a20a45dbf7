package render

import (
	"image"
	"strconv"
	"testing"

	"tankwar/ai"
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/game"
	"tankwar/maps"
)

var minimap = image.Rect(770, 0, 950, 180)

func at(x, y int) game.Point { return game.Centre(maps.Point{X: x, Y: y}) }

// difference adds up how much two pictures differ in an area.
func difference(a, b *image.RGBA, area image.Rectangle) (sum int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for i := a.PixOffset(area.Min.X, y); i < a.PixOffset(area.Max.X, y); i++ {
			sum += max(int(a.Pix[i])-int(b.Pix[i]), int(b.Pix[i])-int(a.Pix[i]))
		}
	}
	return sum
}

// looks fails a test when two things look alike.
type looks map[string]string

func (l looks) add(t *testing.T, name string, picture *image.RGBA) {
	t.Helper()
	if other, ok := l[string(picture.Pix)]; ok {
		t.Errorf("%v looks like %v", name, other)
	}
	l[string(picture.Pix)] = name
}

func TestEachWeaponAndEachShotHasItsOwnLook(t *testing.T) {
	r, seen := rehearse(t, 5, 5), looks{}
	carrier := r.stand(friend, game.Player, 3, 3)
	seen.add(t, "nothing", r.still())
	for _, item := range game.Items() {
		if carrier.Weapon = item; item.IsWeapon() {
			seen.add(t, item.String(), r.still())
		}
	}
	for kind := range game.Mine + 1 {
		r.View.Shots[0] = game.Shot{State: game.InFlight, Kind: kind, Pos: at(3, 1)}
		seen.add(t, "shot "+strconv.Itoa(int(kind)), r.still())
	}
}

func TestAFoesMineIsFaintAndGrassHidesIt(t *testing.T) {
	for _, biome := range maps.Biomes() {
		r := rehearse(t, 19, 15)
		r.Biome, r.Rules.Teams[friend] = biome, 1
		r.lay(maps.Grass, 9, 7)
		empty := r.still()
		shows := func(seat int, where game.Point) int {
			clear(r.View.Shots)
			r.View.Shots[seat] = game.Shot{State: game.InFlight, Kind: game.Mine, Pos: where}
			return difference(empty, r.still(), square(image.Point(where), game.CellSize))
		}
		if own, foes := shows(me, at(5, 5)), shows(friend, at(5, 5)); foes < own/5 || foes > own/2 {
			t.Errorf("%v: one's own mine shows by %d, and a foe's by %d", biome, own, foes)
		}
		if own, foes := shows(me, at(9, 7)), shows(friend, at(9, 7)); own == 0 || foes != 0 {
			t.Errorf("%v: under grass one's own mine shows by %d, and a foe's by %d", biome, own, foes)
		}
	}
}

func TestALasersLineShowsItsTrueReachWhereverItsTankIs(t *testing.T) {
	r := rehearse(t, 60, 60)
	r.Rules.Teams[friend] = 1
	r.lay(maps.Grass, 22, 5)
	r.lay(maps.Brick, 16, 5)
	r.lay(maps.Steel, 12, 5)
	tank := r.stand(friend, game.Player, 22, 5) // off screen, and hidden
	before := r.still()
	tank.Facing, tank.Charge = game.West, game.AimTicks+game.BeamTicks
	want := image.Rect(13*game.CellSize, tank.Pos.Y-game.BeamWidth, field.Max.X, tank.Pos.Y+game.BeamWidth)
	if line := gfxtest.Changed(before, r.still()); line != want {
		t.Errorf("the line covers %v, want %v", line, want)
	}
}

func TestABlastShowsItsReachAndNoScoreAndHidesNoTank(t *testing.T) {
	for _, reach := range []int{game.RocketBlast, game.BarrelBlast} {
		r := rehearse(t, 19, 15)
		r.Options.Calm = true
		turret := square(image.Point(r.stand(friend, game.Player, 9, 7).Pos), 12)
		before := r.shot(0)
		first := r.shot(1, game.Event{Kind: game.Exploded, Actor: me, Points: reach, Pos: at(9, 7)})
		if got, want := gfxtest.Changed(before, first).Max, square(image.Point(at(9, 7)), 2*reach).Max; got != want {
			t.Errorf("a blast of %d px reaches %v, want %v", reach, got, want)
		}
		if difference(before, r.shot(12), turret) != 0 || r.effects.points[0].points != 0 {
			t.Errorf("a blast of %d px covers a tank, or shows as a score", reach)
		}
	}
}

func TestEachStateOfAnObjectiveShowsInTheFieldAndOnTheMinimap(t *testing.T) {
	r := rehearse(t, 19, 15)
	r.lay(maps.Grass, 12, 12)
	zone := func(kind game.ZoneKind, team game.Team) game.Objective {
		return game.Objective{Zones: []game.Zone{{Kind: kind, Team: team, Min: maps.Point{X: 5, Y: 5}, Max: maps.Point{X: 8, Y: 8}}}}
	}
	states := []game.Objective{
		{}, zone(game.HoldZone, game.NoTeam), zone(game.HoldZone, 0), zone(game.HoldZone, 1), zone(game.NextHoldZone, game.NoTeam),
		zone(game.HomeZone, 0), zone(game.HomeZone, 1),
		{Flags: []game.Flag{{Pos: at(5, 5)}}}, {Flags: []game.Flag{{Team: 1, Pos: at(5, 5)}}},
		{Flags: []game.Flag{{State: game.FlagLying, Pos: at(12, 12)}}},
	}
	var pictures []*image.RGBA
	for i, state := range states {
		r.View.Objective = state
		picture := r.still()
		for j, other := range pictures {
			if difference(picture, other, field) == 0 || difference(picture, other, minimap) == 0 {
				t.Errorf("%+v looks like %+v", states[i], states[j])
			}
		}
		pictures = append(pictures, picture)
	}
}

func TestEachBiomeHasWeatherThatCalmTurnsOff(t *testing.T) {
	r, corner := rehearse(t, 19, 15), image.Rect(200, 200, 760, 600)
	for _, r.Biome = range maps.Biomes() {
		for _, r.Options.Calm = range []bool{false, true} {
			if moves := difference(r.shot(0), r.shot(5), corner) > 0; moves == r.Options.Calm {
				t.Errorf("%v, calm %v: the air moves: %v", r.Biome, r.Options.Calm, moves)
			}
		}
	}
}

func TestTheEditorPairsTeleportersAnewAndFollowsTheBiome(t *testing.T) {
	c, m := display.Canvas(t), maps.New(9, 9)
	view := NewMapView(c)
	for i := range 5 {
		m.Cells[11*i], m.Biome = maps.Teleporter, maps.Biome(i/4)
		for _, cell := range []int{10, 40} {
			kept := display.Shot(t, func() { view.Draw(field, m, image.Point{}, cell, 0) })
			if !same(kept, display.Shot(t, func() { NewMapView(c).Draw(field, m, image.Point{}, cell, 0) })) {
				t.Errorf("with %d teleporters, at %d px a cell, the view is stale", i+1, cell)
			}
		}
	}
}

func TestAFightWithEveryWeaponAllocatesNothingToObserveOrDraw(t *testing.T) {
	c := display.Canvas(t)
	for _, mode := range []game.Mode{game.Flags, game.Hill} {
		m, err := ai.NewMatch(game.Setup{Mode: mode, Mutator: game.Loaded, Teams: []game.Team{0, 1, 0, 1, 0, 1, 0, 1}, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		r, s := New(c), Scene{Rules: m.World.Rules(), View: m.World.View(), Terrain: m.World.Terrain(), Biome: maps.SnowBiome}
		r.UnderMenu = true
		var allocations float64
		display.Do(t, func() {
			display.Frame(func() {
				defer c.Unclip(c.Clip(image.Rectangle{})) // what the graphics card is handed is gfx's affair
				// The mean is rounded down, which forgives the few caches that the runtime fills at random.
				allocations = testing.AllocsPerRun(5, func() {
					for range 300 {
						m.Step()
						r.Update(&s, m.World.Events())
						r.Draw(field)
					}
				})
			})
		})
		if allocations > 0 {
			t.Errorf("%v: %v allocations in 300 frames", mode, allocations)
		}
	}
}

func TestTanksOfEveryPaintStandOutOnEveryGround(t *testing.T) {
	const leastDistance = 50 // between red, green and blue from 0 to 255
	r := rehearse(t, 19, 15)
	r.Options.Calm = true
	for _, r.Biome = range maps.Biomes() {
		ground := r.still()
		for paint := range sprite.Paints {
			tank, alike := sprite.PlayerColor(paint).NRGBA(), 0
			for x := range field.Dx() {
				g := ground.RGBAAt(x, 303)
				dr, dg, db := int(g.R)-int(tank.R), int(g.G)-int(tank.G), int(g.B)-int(tank.B)
				if dr*dr+dg*dg+db*db < leastDistance*leastDistance {
					alike++
				}
			}
			if alike > field.Dx()/20 {
				t.Errorf("%s is lost on the ground of the %v", sprite.PlayerColorName(paint), r.Biome)
			}
		}
	}
}
