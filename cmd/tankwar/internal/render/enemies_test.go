package render

import (
	"image"
	"testing"

	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/game"
	"tankwar/maps"
)

func TestAWarningShowsAboveGrassEvenFromAnEnemyOffScreen(t *testing.T) {
	spot := game.Centre(maps.Point{X: 12, Y: 7})
	for name, warn := range map[string]func(*rehearsal){
		"laser": func(r *rehearsal) { r.View.Tanks[foe].Charge = game.MaxEnemyCharge / 2 },
		"rush":  func(r *rehearsal) { r.View.Tanks[foe].Ramming = true },
		"lob":   func(r *rehearsal) { r.View.Shots[foe] = game.Shot{State: game.InFlight, Kind: game.Lob, Pos: spot} },
		"mine":  func(r *rehearsal) { r.View.Shots[foe] = game.Shot{State: game.InFlight, Kind: game.Mine, Pos: spot} },
	} {
		r := rehearse(t, 40, 15)
		r.Rules.EnemyShots, r.View.Shots = 1, append(r.View.Shots, game.Shot{})
		r.lay(maps.Grass, 12, 7)
		r.stand(foe, game.Scout, 22, 7).Facing = game.West
		before := r.still()
		if warn(r); before.At(spot.X, spot.Y) == r.still().At(spot.X, spot.Y) {
			t.Errorf("a %s is not marked", name)
		}
	}
}

func TestEveryLookIsDrawnAsLargeAsItsUnitAndUnlikeTheOthers(t *testing.T) {
	r := rehearse(t, 19, 15)
	empty, seen := r.still().SubImage(field).(*image.RGBA), map[string]string{}
	for _, look := range game.Looks() {
		r.Rules.Units = []game.Unit{{Look: look}}
		unit := r.stand(foe, game.Boss, 9, 7)
		unit.Unit, unit.Radius = 1, 60
		shot := r.still()
		if box := gfxtest.Changed(shot.SubImage(field).(*image.RGBA), empty); max(box.Dx(), box.Dy()) < 100 || max(box.Dx(), box.Dy()) > 160 {
			t.Errorf("%s covers %v", look, box)
		}
		if other := seen[string(shot.Pix)]; other != "" {
			t.Errorf("%s looks like %s", look, other)
		}
		seen[string(shot.Pix)] = look
	}
}
