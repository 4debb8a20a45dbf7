package render

import (
	"math"
	"slices"

	"tankwar/game"
)

// longestStep is the most px that anything moves in a tick. More is a jump, which does not go on.
const longestStep = 16

// between carries tanks and shots on at their last speed, for the frames that a
// fast screen shows between two ticks. Looking back instead would add delay.
type between struct {
	tick         int          // the window's, at the last note
	tanks, shots []game.Point // their last steps
	view         game.View
}

// note takes the views of two ticks in a row.
func (b *between) note(tick int, was, is *game.View) {
	b.tick, b.tanks, b.shots = tick, b.tanks[:0], b.shots[:0]
	if len(was.Tanks) != len(is.Tanks) || len(was.Shots) != len(is.Shots) {
		return
	}
	for i, tank := range is.Tanks {
		b.tanks = append(b.tanks, stepOf(was.Tanks[i].Pos, tank.Pos, tank.Life == game.Alive))
	}
	for i, shot := range is.Shots {
		b.shots = append(b.shots, stepOf(was.Shots[i].Pos, shot.Pos, shot.State == game.InFlight))
	}
}

func stepOf(from, to game.Point, moving bool) game.Point {
	if !moving || !from.Within(to, longestStep) {
		return game.Point{}
	}
	return to.Sub(from)
}

// after returns the last view as it would be a part of a tick later.
func (b *between) after(v *game.View, part float64) *game.View {
	if !slices.ContainsFunc(b.tanks, isStep) && !slices.ContainsFunc(b.shots, isStep) {
		return v
	}
	carry := func(p *game.Point, step game.Point) {
		*p = p.Add(game.Point{X: int(math.Round(float64(step.X) * part)), Y: int(math.Round(float64(step.Y) * part))})
	}
	b.view.CopyFrom(v)
	for i, step := range b.tanks {
		carry(&b.view.Tanks[i].Pos, step)
	}
	for i, step := range b.shots {
		carry(&b.view.Shots[i].Pos, step)
	}
	for i, flag := range v.Objective.Flags {
		if flag.State == game.FlagCarried && flag.Carrier < len(b.tanks) {
			carry(&b.view.Objective.Flags[i].Pos, b.tanks[flag.Carrier])
		}
	}
	return &b.view
}

func isStep(p game.Point) bool { return p != game.Point{} }
