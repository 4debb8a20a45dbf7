package render

import (
	"image"
	"slices"
	"testing"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/game"
	"tankwar/maps"
)

var display gfxtest.Display

func TestMain(m *testing.M) { display.Main(m) }

var field = image.Rect(0, 0, 760, 600)

// The slots of a rehearsal.
const (
	me = iota
	friend
	foe
)

// rehearsal is a match that a test arranges by hand.
type rehearsal struct {
	*Renderer
	Scene
	t *testing.T
}

func rehearse(t *testing.T, width, height int) *rehearsal {
	rules := &game.Rules{Width: width, Height: height, Teams: []game.Team{0, 0}, EnemySlots: 1, SeatShots: 1, PickupSlots: 1, PlayerHP: 2}
	r := &rehearsal{New(display.Canvas(t)), Scene{Rules: rules, View: game.NewView(rules), Local: []int{me}}, t}
	r.Terrain, r.View.Tick = game.NewTerrain(maps.New(width, height)), 1000
	r.stand(me, game.Player, 1, 1)
	return r
}

func (r *rehearsal) stand(slot int, kind game.Kind, x, y int) *game.Tank {
	r.View.Tanks[slot] = game.Tank{Life: game.Alive, Kind: kind, Pos: game.Centre(maps.Point{X: x, Y: y}), Radius: game.TankRadius, HP: 2, MaxHP: 2}
	return &r.View.Tanks[slot]
}

func (r *rehearsal) lay(c maps.Cell, x, y int) {
	r.Terrain.Apply(game.CellChange{Index: y*r.Rules.Width + x, Tile: game.Tile{Cell: c}})
}

// shot lets time pass, and returns the field with the minimap beside it.
func (r *rehearsal) shot(ticks uint32, events ...game.Event) *image.RGBA {
	r.View.Tick += ticks
	return display.Shot(r.t, func() {
		r.Update(&r.Scene, events)
		r.Draw(field)
		r.DrawMinimap(minimap)
	})
}

// still returns the picture with no effects left over from earlier ones.
func (r *rehearsal) still() *image.RGBA {
	r.Reset()
	return r.shot(0)
}

func same(a, b *image.RGBA) bool { return slices.Equal(a.Pix, b.Pix) }

func TestGrassHidesFoesAndShowsFriends(t *testing.T) {
	r := rehearse(t, 19, 15)
	r.lay(maps.Grass, 9, 7)
	empty := r.still()
	tank := r.stand(foe, game.Boss, 9, 7)
	tank.HP, tank.Carrier, tank.Shield = 1, true, game.On
	if !same(r.still(), empty) {
		t.Error("something gives a hidden foe away")
	}
	tank.Firing = true
	if same(r.still(), empty) {
		t.Error("a foe that fires stays hidden")
	}
	tank.Firing, r.Local = false, nil
	if gfxtest.Changed(r.still(), empty).Max.Y < tank.Pos.Y {
		t.Error("a spectator cannot see into grass")
	}
	*tank, r.Local, r.Options.NoTags = game.Tank{}, []int{me}, true
	cell := image.Rect(365, 285, 395, 315)
	r.stand(friend, game.Player, 9, 7)
	if shot := r.still(); gfxtest.Count(shot, cell, sprite.Green) == gfxtest.Count(empty, cell, sprite.Green) {
		t.Error("a friend does not show through grass")
	}
}

func TestEachStateOfATankHasItsOwnLook(t *testing.T) {
	r, seen := rehearse(t, 5, 5), looks{}
	for name, change := range map[string]func(*game.Tank){
		"plain":     func(*game.Tank) {},
		"east":      func(t *game.Tank) { t.Facing = game.East },
		"gun 1":     func(t *game.Tank) { t.Gun = 1 },
		"gun 2":     func(t *game.Tank) { t.Gun = 2 },
		"gun 3":     func(t *game.Tank) { t.Gun = 3 },
		"hurt":      func(t *game.Tank) { t.HP = 1 },
		"hit":       func(t *game.Tank) { t.Flash = true },
		"firing":    func(t *game.Tank) { t.Firing = true },
		"stunned":   func(t *game.Tank) { t.Stunned = true },
		"carrier":   func(t *game.Tank) { t.Carrier = true },
		"shielded":  func(t *game.Tank) { t.Shield = game.On },
		"appearing": func(t *game.Tank) { t.Life = game.Appearing },
		"racer":     func(t *game.Tank) { t.Kind = game.Racer },
		"flying":    func(t *game.Tank) { t.Kind, t.Flying = game.Racer, true },
		"large":     func(t *game.Tank) { t.Kind, t.Flying, t.Radius = game.Racer, true, 50 },
		"armour":    func(t *game.Tank) { t.Armour = 1 },
		"engine":    func(t *game.Tank) { t.Engine = 1 },
		"aiming":    func(t *game.Tank) { t.Charge = game.BeamTicks + 1 },
		"beaming":   func(t *game.Tank) { t.Charge = game.BeamTicks },
		"frozen":    func(*game.Tank) { r.View.Freeze, r.View.FreezeTeam = game.On, 1 },
	} {
		r.View.Freeze = game.Off
		change(r.stand(me, game.Player, 2, 2))
		seen.add(t, name, r.still())
	}
}

func TestWhatIsRunningOutBlinksUnlessCalm(t *testing.T) {
	for _, calm := range []bool{false, true} {
		tints := map[sprite.Color]bool{}
		for tick := range 60 {
			tints[Waning(true, calm, tick)] = true
		}
		if blinks := len(tints) > 1; blinks == calm || calm && tints[Waning(false, calm, 0)] {
			t.Errorf("calm %v: the tints are %v", calm, tints)
		}
	}
}

func TestEffectsPlayOutAndASeekClearsThem(t *testing.T) {
	for name, cause := range map[string]func(*rehearsal) []game.Event{
		"explosion": func(r *rehearsal) []game.Event { r.stand(foe, game.Scout, 3, 3).Life = game.Exploding; return nil },
		"debris":    func(r *rehearsal) []game.Event { r.lay(maps.Ground, 3, 1); return nil },
		"burst": func(r *rehearsal) []game.Event {
			r.View.Shots[0] = game.Shot{State: game.Burst, Pos: game.Point{X: 99, Y: 99}}
			return nil
		},
		"points": func(*rehearsal) []game.Event {
			return []game.Event{{Kind: game.Killed, Actor: me, Target: foe, Points: 100, Pos: game.Point{X: 99, Y: 99}}}
		},
	} {
		r := rehearse(t, 5, 5)
		r.lay(maps.Brick, 3, 1)
		r.shot(0)
		r.shot(1, cause(r)...)
		during := r.shot(4)
		if !same(r.shot(0), during) {
			t.Errorf("%s goes on in a pause", name)
		}
		r.View.Tick -= 500
		r.shot(0)
		if r.View.Tick += 500; same(r.shot(0), during) {
			t.Errorf("%s never showed, or outlived a seek", name)
		}
	}
}

func TestOnlyTheFullSettingShakes(t *testing.T) {
	for options, want := range map[Options]bool{{}: true, {NoShake: true}: false, {Calm: true}: false} {
		r := rehearse(t, 60, 60)
		r.Options = options
		r.stand(me, game.Player, 30, 30)
		before := r.shot(0)
		r.stand(foe, game.Boss, 32, 32).Life = game.Exploding
		if shook := gfxtest.Changed(before, r.shot(0)).Min.X < 100; shook != want {
			t.Errorf("%+v: the picture shook: %v", options, shook)
		}
	}
}

func TestOnlyTeammatesAndBossesAreMarkedOffScreen(t *testing.T) {
	for _, c := range []struct {
		slot   int
		kind   game.Kind
		marked bool
	}{{friend, game.Player, true}, {foe, game.Boss, true}, {foe, game.Hunter, false}} {
		r := rehearse(t, 60, 60)
		before := r.still()
		r.stand(c.slot, c.kind, 50, 5)
		if marked := r.still().At(726, 220) != before.At(726, 220); marked != c.marked {
			t.Errorf("a %v has a marker: %v", c.kind, marked)
		}
	}
}

func TestAMarkerNeverHidesABase(t *testing.T) {
	// The view starts at the map's corner, so these cells lie on its right and lower edges.
	for _, c := range []struct{ base, friend maps.Point }{
		{maps.Point{X: 18, Y: 5}, maps.Point{X: 50, Y: 5}},
		{maps.Point{X: 17, Y: 1}, maps.Point{X: 50, Y: 0}},
		{maps.Point{X: 9, Y: 14}, maps.Point{X: 9, Y: 50}},
		{maps.Point{X: 18, Y: 14}, maps.Point{X: 30, Y: 50}},
	} {
		r := rehearse(t, 60, 60)
		r.Rules.Bases = []game.BaseSite{{X: c.base.X, Y: c.base.Y}}
		r.lay(maps.Base, c.base.X, c.base.Y)
		before := r.still()
		r.stand(friend, game.Player, c.friend.X, c.friend.Y)
		after := r.still()
		marker := gfxtest.Changed(before.SubImage(field).(*image.RGBA), after)
		if marker.Empty() || marker.Overlaps(square(image.Point(game.Centre(c.base)), game.CellSize)) {
			t.Errorf("the marker for %v is missing, or lies on the base at %v", c.friend, c.base)
		}
	}
}

func TestTheCameraTurnsToABaseOnlyIfItsFallEndsTheMatch(t *testing.T) {
	base := game.Point{X: 1220, Y: 1220}
	for result, want := range map[game.Result]bool{game.Lost: true, game.Running: false} {
		r := rehearse(t, 60, 60)
		r.shot(0)
		r.View.Result = result
		r.shot(1, game.Event{Tick: r.View.Tick, Kind: game.BaseFell, Actor: foe, Pos: base})
		r.shot(80)
		r.View.Result = game.Lost
		r.shot(1)
		if turned := r.Centre() == base; turned != want {
			t.Errorf("the match was %v, and the camera is at %v", result, r.Centre())
		}
	}
}

func TestTheEditorShowsWhatThePainterPaints(t *testing.T) {
	c := display.Canvas(t)
	tiles := map[maps.Cell]image.Image{maps.FirstDecor: c.Sheet().Image.SubImage(c.Sheet().Frame("steel", 0))}
	view, painter := NewMapView(c), terrain.NewPainter(c.Sheet(), tiles)
	view.SetTiles(tiles)
	for _, cell := range []int{4, 10, 20, 40} {
		m := maps.New(9, 9)
		for i, edit := range []maps.Cell{maps.Brick, maps.Water, maps.FirstStart, maps.FirstDecor} {
			m.Cells[11*i] = edit
			got, want := display.Shot(t, func() { view.Draw(field, m, image.Point{}, cell, 0) }), painter.Paint(m, cell)
			for j := range want.Pix {
				// The graphics card rounds a blend in its own way.
				if d := int(want.Pix[j]) - int(got.Pix[j/want.Stride*got.Stride+j%want.Stride]); d < -3 || d > 3 {
					t.Fatalf("at %d px a cell, after code %d, the pixel (%d, %d) differs", cell, edit, j%want.Stride/4, j/want.Stride)
				}
			}
		}
	}
}

func TestNeitherAPowerUpNorAnAircraftHidesATank(t *testing.T) {
	for name, cover := range map[string]func(*rehearsal, game.Point){
		"power-up": func(r *rehearsal, at game.Point) { r.View.Pickups[0] = game.Pickup{Item: game.BombItem, Pos: at} },
		"aircraft": func(r *rehearsal, at game.Point) {
			r.View.Tanks[foe] = game.Tank{Life: game.Alive, Kind: game.Gunship, Flying: true, Pos: at, Radius: 50, HP: 1, MaxHP: 1}
		},
	} {
		r := rehearse(t, 19, 15)
		r.Options.NoTags = true
		tank := r.stand(friend, game.Player, 9, 7)
		cover(r, tank.Pos)
		with := r.still()
		*tank = game.Tank{}
		if turret := image.Pt(374, 308); with.At(turret.X, turret.Y) == r.still().At(turret.X, turret.Y) {
			t.Errorf("the %s hides a tank", name)
		}
	}
}

func TestPlayersWhoShareAScreenKeepTheirNames(t *testing.T) {
	for players, want := range map[int]bool{1: false, 2: true} {
		r := rehearse(t, 19, 15)
		r.Local = []int{me, friend}[:players]
		r.shot(0)
		nameless := r.shot(0)
		r.Players = []Player{{Name: "Ada"}}
		if tagged := !same(nameless, r.shot(0)); tagged != want {
			t.Errorf("one of %d players has a tag: %v", players, tagged)
		}
	}
}

func TestNoEnemyWearsAPlayersColourOnTheMinimap(t *testing.T) {
	r := rehearse(t, 19, 15)
	before := r.still()
	for _, kind := range game.Kinds()[1:] {
		r.stand(foe, kind, 9, 7)
		after := r.still()
		for paint := range sprite.Paints {
			if color := sprite.PlayerColor(paint); gfxtest.Count(after, minimap, color) > gfxtest.Count(before, minimap, color) {
				t.Errorf("a %v is %s", kind, sprite.PlayerColorName(paint))
			}
		}
	}
}

func TestTheGroundShowsWhereTheArenaHasClosedAndWillClose(t *testing.T) {
	r := rehearse(t, 19, 15)
	open := r.still()
	r.View.Objective.Zones = []game.Zone{
		{Kind: game.SafeZone, Min: maps.Point{X: 3, Y: 3}, Max: maps.Point{X: 16, Y: 12}},
		{Kind: game.NextZone, Min: maps.Point{X: 6, Y: 6}, Max: maps.Point{X: 13, Y: 9}},
	}
	closing := r.still()
	for x, want := range map[int]bool{60: true, 180: true, 380: false} {
		if changed := open.At(x, 300) != closing.At(x, 300); changed != want {
			t.Errorf("the ground at x = %d is marked: %v", x, changed)
		}
	}
}

func TestAPlayerWhoIsOutSeesIntoTheGrass(t *testing.T) {
	r := rehearse(t, 19, 15)
	r.lay(maps.Grass, 9, 7)
	r.View.Tanks[me] = game.Tank{}
	empty := r.still()
	if r.stand(foe, game.Scout, 9, 7); same(r.still(), empty) {
		t.Error("the tank stays hidden")
	}
}

func TestAFlyerIsDrawnAboutAsLargeAsItIs(t *testing.T) {
	for radius := 4; radius <= game.MaxRadius; radius++ {
		for _, side := range []int{16, 18, 52} {
			span := fitted(image.Rect(0, 0, side, side), image.Point{}, radius).Dx() * (side - 2) / side
			if miss := span - 2*radius; max(miss, -miss) > radius/3+1 {
				t.Errorf("a sprite of side %d spans %d px at radius %d", side, span, radius)
			}
		}
	}
}
