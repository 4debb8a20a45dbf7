package camera

import (
	"image"

	"tankwar/game"
)

// MaxPanes is the most players who can share a screen.
const MaxPanes = 4

// How many times smaller than life a whole map may be drawn.
const (
	EasyShrink = 2 // and still be easy to play on
	MaxShrink  = 4
)

// gutter is the gap between panes, in px.
const gutter = 4

// Pane is one part of the screen and what it shows.
type Pane struct {
	Screen image.Rectangle
	World  image.Rectangle // of another size than Screen when it is scaled to fit
	Seat   int             // whom it follows, or game.NoSlot when it shows the whole map
}

// Project returns where on the screen a point of the world lies.
func (p Pane) Project(at image.Point) image.Point {
	return at.Sub(p.World.Min).Mul(p.Screen.Dx()).Div(p.World.Dx()).Add(p.Screen.Min)
}

// ProjectRect returns where on the screen a part of the world lies.
func (p Pane) ProjectRect(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: p.Project(r.Min), Max: p.Project(r.Max)}
}

// Rig holds the cameras of one screen. The zero value is ready to use.
type Rig struct {
	Margin   int  // in tank radii; 0 means DefaultMargin
	WholeMap bool // show all of a map that needs no more than MaxShrink, and follow no tank

	cameras [MaxPanes]Camera
	panes   [MaxPanes]Pane
	spot    image.Point // what every pane looks at instead of a tank; zero for nothing
	watched int         // the seat to follow when there is no tank of one's own
}

// Reset makes the cameras start afresh on their tanks, without a glide.
func (r *Rig) Reset() { r.cameras, r.spot = [MaxPanes]Camera{}, image.Point{} }

// Show turns every camera from its tank to a point, until Reset.
func (r *Rig) Show(spot game.Point) { r.spot = image.Point(spot) }

// Ease moves every glide on by one frame.
func (r *Rig) Ease() {
	for i := range r.cameras {
		r.cameras[i].Ease()
	}
}

// Watch chooses whom a spectator, or a player who is out, follows.
func (r *Rig) Watch(seat int) { r.watched = seat }

// WatchNext moves on to the next (1) or previous (-1) seat that is still in the match.
func (r *Rig) WatchNext(v *game.View, step int) {
	seats := len(v.Seats)
	for i := 1; i <= seats; i++ {
		if seat := ((r.watched+i*step)%seats + seats) % seats; v.Tanks[seat].Life != game.Gone {
			r.watched = seat
			return
		}
	}
}

// Subject returns whom the player in a seat follows: their own tank while it is
// in the match, and otherwise the watched one. A spectator's seat is game.NoSlot.
func (r *Rig) Subject(v *game.View, seat int) int {
	if seat != game.NoSlot && v.Tanks[seat].Life != game.Gone {
		return seat
	}
	if r.watched < 0 || r.watched >= len(v.Seats) {
		r.watched = 0
	}
	if v.Tanks[r.watched].Life == game.Gone {
		r.WatchNext(v, 1)
	}
	if seat != game.NoSlot && v.Tanks[r.watched].Life == game.Gone {
		return seat // nobody is left, so stay where the tank fell
	}
	return r.watched
}

// Aim divides area among the local seats and points each pane at its tank. The
// result is valid until the next call.
func (r *Rig) Aim(area image.Rectangle, rules *game.Rules, v *game.View, local []int) []Pane {
	world := image.Pt(rules.Width, rules.Height).Mul(game.CellSize)
	local = local[:min(len(local), MaxPanes)]
	if showsWhole(rules, r.WholeMap) {
		r.panes[0] = whole(area, world)
		return r.panes[:1]
	}
	margin := r.Margin
	if margin <= 0 {
		margin = DefaultMargin
	}
	count, contest := max(len(local), 1), rules.Mode.Versus() && len(local) > 0
	if contest && count > 1 {
		area = centred(area, Sight.Size())
	}
	for i := range count {
		seat := game.NoSlot
		if i < len(local) {
			seat = local[i]
		}
		pane, camera := &r.panes[i], &r.cameras[i]
		pane.Screen, pane.Seat = split(area, i, count), r.Subject(v, seat)
		view := pane.Screen.Size()
		if count == 1 {
			pane.Screen, view = frame(area, world, contest)
		}
		target := camera.target
		switch tank := &v.Tanks[pane.Seat]; {
		case r.spot != image.Point{}:
			target = r.spot
		case tank.Life >= game.Appearing:
			target = image.Point(tank.Pos)
		case camera.size == image.Point{}:
			target = world.Div(2)
		}
		pane.World = camera.Track(target, view, world, margin*game.TankRadius)
	}
	return r.panes[:count]
}

// Shrink returns how many times smaller a map must be drawn to fit in area, rounded up.
func Shrink(area image.Rectangle, rules *game.Rules) int {
	times := func(cells, room int) int { return (cells*game.CellSize + room - 1) / room }
	return max(times(rules.Width, area.Dx()), times(rules.Height, area.Dy()))
}

// AlwaysWhole reports whether a match shows its whole map whatever the player chooses.
func AlwaysWhole(area image.Rectangle, rules *game.Rules) bool {
	shrink := Shrink(area, rules)
	return shrink == 1 || rules.Mode.Strafes() && shrink <= EasyShrink
}

// showsWhole reports whether a match shows its whole map, to a player who has asked for that or not.
func showsWhole(rules *game.Rules, asked bool) bool {
	return AlwaysWhole(Sight, rules) || asked && Shrink(Sight, rules) <= MaxShrink
}

// Picture returns bounds, no larger than Sight, that a Rig fills without a border.
func Picture(rules *game.Rules, wholeMap bool) image.Rectangle {
	world := image.Pt(rules.Width, rules.Height).Mul(game.CellSize)
	if showsWhole(rules, wholeMap) {
		return image.Rectangle{Max: whole(Sight, world).Screen.Size()}
	}
	return Sight.Intersect(image.Rectangle{Max: world})
}

// whole returns a pane that shows all of a world in the middle of area, at life size if it fits.
func whole(area image.Rectangle, world image.Point) Pane {
	screen := centred(area, world)
	if screen.Size() != world {
		screen = Fit(area, world)
	}
	return Pane{Screen: screen, World: image.Rectangle{Max: world}, Seat: game.NoSlot}
}

// split returns pane i of count: side by side for two, and in two rows for more.
func split(area image.Rectangle, i, count int) image.Rectangle {
	middle := area.Min.Add(area.Size().Div(2))
	if count > 2 {
		if i < 2 {
			area.Max.Y = middle.Y - gutter/2
		} else {
			area.Min.Y = middle.Y + gutter/2
		}
	}
	switch {
	case i%2 == 1:
		area.Min.X = middle.X + gutter/2
	case i < count-1:
		area.Max.X = middle.X - gutter/2
	}
	return area
}
