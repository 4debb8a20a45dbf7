package camera

import (
	"image"
	"testing"

	"tankwar/game"
)

func TestEveryScreenShowsAContestantTheSameAreaOfTheMap(t *testing.T) {
	screens := []image.Point{{320, 432}, {390, 616}, {390, 796}, {568, 320}, {844, 390}, {760, 600}, {760, 720}, {1100, 600}, {2400, 600}}
	for _, cells := range []image.Point{{21, 21}, {45, 45}, {13, 40}, {40, 9}, {20, 15}, {99, 99}} {
		rules := &game.Rules{Mode: game.Deathmatch, Width: cells.X, Height: cells.Y, Teams: []game.Team{0, 1}}
		v, world := game.NewView(rules), image.Rectangle{Max: cells.Mul(game.CellSize)}
		v.Tanks[0] = game.Tank{Life: game.Alive, Pos: game.Point{X: 100, Y: 100}}
		usual := Sight.Intersect(world).Size()
		for _, size := range screens {
			var rig Rig
			area := image.Rectangle{Max: size}.Add(image.Pt(7, 48))
			pane := rig.Aim(area, rules, v, []int{0})[0]
			seen := pane.World.Intersect(world).Size()
			if percent := 100 * float64(seen.X*seen.Y) / float64(usual.X*usual.Y); percent < 99.5 || percent > 100 {
				t.Errorf("%v on %v cells shows %v, which is %.1f%% of the usual", size, cells, seen, percent)
			}
			if seen.X < min(leastSight, usual.X) || seen.Y < min(leastSight, usual.Y) {
				t.Errorf("%v on %v cells shows only %v", size, cells, seen)
			}
			if s := pane.Screen; !s.In(area) || s.Dx() != size.X && s.Dy() != size.Y {
				t.Errorf("%v on %v cells is drawn in %v", size, cells, s)
			}
		}
	}
}

func TestAgainstTheComputerAWideScreenShowsMoreAndASmallOneNoLess(t *testing.T) {
	rules := &game.Rules{Mode: game.Classic, Width: 45, Height: 45, Teams: []game.Team{0}}
	var rig Rig
	wide, small := image.Rect(0, 0, 1100, 600), image.Rect(0, 0, 380, 300)
	if pane := rig.Aim(wide, rules, game.NewView(rules), []int{0})[0]; pane.World.Size() != wide.Size() {
		t.Errorf("a wide screen shows %v", pane.World)
	}
	if pane := rig.Aim(small, rules, game.NewView(rules), []int{0})[0]; pane.World.Size() != Sight.Size() {
		t.Errorf("a small screen shows %v", pane.World)
	}
}
