package smooth

import (
	"math"

	"tankwar/game"
)

// The most px a tick that a slot's content is taken to have moved. Anything farther
// has teleported, or is something new in the same slot, and must not glide there.
const (
	maxSpeed       = 20
	maxPlayerSpeed = 10 // in a dash, on a belt, and easing onto a lane
)

// Blend makes dst the view at a tick that lies from a's to b's, and need not be
// whole. Positions are interpolated. All else is a's until the tick rounds to b's.
func Blend(dst, a, b *game.View, at float64) {
	shown := uint32(math.Round(at))
	if shown >= b.Tick {
		dst.CopyFrom(b)
	} else {
		dst.CopyFrom(a)
		dst.Tick = shown
	}
	if b.Tick <= a.Tick {
		return
	}
	gap := b.Tick - a.Tick
	part := (at - float64(a.Tick)) / float64(gap)
	ticks := int(min(gap, game.TicksPerSecond))
	for i := range dst.Tanks {
		from, to := &a.Tanks[i], &b.Tanks[i]
		if from.Life == game.Alive && to.Life >= game.Alive && from.Kind == to.Kind && from.Pos.Within(to.Pos, topSpeed(from)*ticks) {
			dst.Tanks[i].Pos = between(from.Pos, to.Pos, part)
		}
	}
	for i := range dst.Shots {
		from, to := &a.Shots[i], &b.Shots[i]
		if dst.Shots[i].State == game.InFlight && sameShot(from, to) && from.Pos.Within(to.Pos, maxSpeed*ticks) {
			dst.Shots[i].Pos = between(from.Pos, to.Pos, part)
		}
	}
	carryFlags(dst)
}

func topSpeed(t *game.Tank) int {
	if t.Kind == game.Player {
		return maxPlayerSpeed
	}
	return maxSpeed
}

// carryFlags keeps each carried flag on its carrier, wherever that is shown.
func carryFlags(v *game.View) {
	for i, flag := range v.Objective.Flags {
		if flag.State == game.FlagCarried && flag.Carrier < len(v.Tanks) && v.Tanks[flag.Carrier].Life == game.Alive {
			v.Objective.Flags[i].Pos = v.Tanks[flag.Carrier].Pos
		}
	}
}

// sameShot reports whether a shot in flight can have become the other.
func sameShot(from, to *game.Shot) bool {
	switch {
	case from.State != game.InFlight || to.State == game.NoShot || from.Kind != to.Kind || from.Kind == game.Mine:
		return false
	case from.Kind == game.Bouncer: // it may have turned any way
		return true
	case from.Kind == game.Orb || from.Kind == game.LargeOrb:
		return from.Facing == to.Facing
	}
	return from.Facing == to.Facing && to.Pos.Sub(from.Pos).Dot(from.Facing.Step(1)) >= 0
}

func between(from, to game.Point, part float64) game.Point {
	return from.Add(scale(to.Sub(from), part))
}

func scale(p game.Point, by float64) game.Point {
	return game.Point{X: int(math.Round(float64(p.X) * by)), Y: int(math.Round(float64(p.Y) * by))}
}
