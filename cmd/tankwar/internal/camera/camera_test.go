package camera

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"tankwar/game"
)

var (
	screen = image.Rect(0, 0, 760, 600)
	wide   = image.Pt(4000, 4000)
)

func TestTheViewStaysStillUntilTheTankReachesTheMargin(t *testing.T) {
	for _, margin := range []int{95, 190} {
		for d := range game.Direction(4) {
			var c Camera
			tank, step := image.Pt(2000, 2000), image.Point(d.Step(1))
			start := c.Track(tank, screen.Size(), wide, margin)
			free := (screen.Dx()*step.X*step.X+screen.Dy()*step.Y*step.Y)/2 - margin
			for driven := 1; driven < 500; driven++ {
				got := c.Track(tank.Add(step.Mul(driven)), screen.Size(), wide, margin)
				if want := start.Add(step.Mul(max(driven-free, 0))); got != want {
					t.Fatalf("margin %d, direction %d, after %d px: the view is %v, want %v", margin, d, driven, got, want)
				}
			}
		}
	}
}

func TestTheViewIgnoresATankThatLeavesTheMargin(t *testing.T) {
	var c Camera
	c.Track(image.Pt(2000, 2000), screen.Size(), wide, 0)
	for x := 2000; x <= 2370; x += 10 {
		c.Track(image.Pt(x, 2000), screen.Size(), wide, 0)
	}
	before := c.Track(image.Pt(2370, 2000), screen.Size(), wide, 190)
	if after := c.Track(image.Pt(2368, 2000), screen.Size(), wide, 190); after != before {
		t.Errorf("the view moved from %v to %v", before, after)
	}
}

func TestTheViewGlidesToATankThatReappears(t *testing.T) {
	var c Camera
	view := c.Track(image.Pt(2000, 2000), screen.Size(), wide, 190)
	for range 30 {
		next := c.Track(image.Pt(2500, 1600), screen.Size(), wide, 190)
		if step := next.Min.X - view.Min.X; step < 0 || step > 100 {
			t.Fatalf("the view jumped by %d px", step)
		}
		view = next
		c.Ease()
	}
	if want := screen.Add(image.Pt(2500-380, 1600-300)); view != want {
		t.Errorf("the view ended at %v, want %v", view, want)
	}
}

func match(mode game.Mode, width, height, seats int) (*game.Rules, *game.View) {
	rules := &game.Rules{Mode: mode, Width: width, Height: height, Teams: make([]game.Team, seats), SeatShots: 1}
	v := game.NewView(rules)
	for seat := range seats {
		v.Tanks[seat] = game.Tank{Life: game.Alive, Pos: game.Point{X: 20 + 40*seat, Y: 20}}
	}
	return rules, v
}

func TestEveryLocalTankIsOnScreenAndNoPaneShowsPastTheMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(5, 60)
		rules, v := match(game.Classic, side.Draw(t, "width"), side.Draw(t, "height"), 4)
		world := image.Rect(0, 0, rules.Width*game.CellSize, rules.Height*game.CellSize)
		local := []int{0, 1, 2, 3}[:rapid.IntRange(1, 4).Draw(t, "players")]
		rig := Rig{Margin: rapid.IntRange(0, 30).Draw(t, "margin"), WholeMap: rapid.Bool().Draw(t, "whole")}
		for range 60 {
			for _, seat := range local {
				to := v.Tanks[seat].Pos.Add(game.Direction(rapid.IntRange(0, 3).Draw(t, "way")).Step(jump))
				if image.Point(to).In(world) {
					v.Tanks[seat].Pos = to
				}
			}
			panes := rig.Aim(screen, rules, v, local)
			for i, seat := range local {
				pane := panes[i%len(panes)]
				if !pane.Project(image.Point(v.Tanks[seat].Pos)).In(pane.Screen) || !pane.Screen.In(screen) {
					t.Fatalf("seat %d at %v is off %+v", seat, v.Tanks[seat].Pos, pane)
				}
				seen := pane.World.Intersect(world)
				if seen.Dx() < min(pane.World.Dx(), world.Dx()) || seen.Dy() < min(pane.World.Dy(), world.Dy()) {
					t.Fatalf("%+v shows past %v", pane, world)
				}
				if i > 0 && len(panes) > 1 && pane.Screen.Overlaps(panes[i-1].Screen) {
					t.Fatalf("panes overlap: %+v", panes)
				}
			}
		}
	})
}

func TestWhatIsShownWhole(t *testing.T) {
	for name, c := range map[string]struct {
		mode          game.Mode
		width, height int
		local         []int
		want          image.Rectangle
	}{
		"a small map is centred":        {game.Classic, 5, 5, []int{0}, image.Rect(280, 200, 480, 400)},
		"a raid fills the view":         {game.Raid, 19, 15, []int{0, 1}, screen},
		"a raid on a larger map fits":   {game.Raid, 21, 21, []int{0}, image.Rect(80, 0, 680, 600)},
		"one sees the standard map":     {game.Classic, 21, 21, []int{0}, image.Rect(80, 0, 680, 600)},
		"two share the standard map":    {game.Classic, 21, 21, []int{0, 1}, image.Rect(80, 0, 680, 600)},
		"a huge map is split after all": {game.Classic, 99, 99, []int{0, 1}, image.Rect(0, 0, 378, 600)},
	} {
		rules, v := match(c.mode, c.width, c.height, 2)
		rig := Rig{WholeMap: true}
		if got := rig.Aim(screen, rules, v, c.local)[0].Screen; got != c.want {
			t.Errorf("%s: the pane is %v, want %v", name, got, c.want)
		}
	}
}

func TestAPlayerWhoIsOutWatchesThoseWhoAreNot(t *testing.T) {
	_, v := match(game.Classic, 21, 21, 4)
	var rig Rig
	expect := func(seat, want int) {
		t.Helper()
		if got := rig.Subject(v, seat); got != want {
			t.Errorf("seat %d follows %d, want %d", seat, got, want)
		}
	}
	rig.Watch(99)
	expect(2, 2)
	expect(game.NoSlot, 0)
	v.Tanks[0].Life, v.Tanks[2].Life = game.Gone, game.Gone
	expect(2, 1)
	rig.WatchNext(v, 1)
	expect(2, 3)
	rig.WatchNext(v, -1)
	expect(game.NoSlot, 1)
	v.Tanks[1].Life, v.Tanks[3].Life = game.Gone, game.Gone
	expect(2, 2)
}
