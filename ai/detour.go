package ai

import "tankwar/game"

const (
	patienceTicks = 80  // in one spot before a tank tries another way
	despairTicks  = 100 // without moving at all, before it does so whatever the danger
	spotRadius    = 18  // px: less than the half cell that one shot digs
	detourTicks   = 24  // at least; up to twice that
)

// detour gets a tank out of any standstill that its plans do not foresee, such
// as two tanks that meet in a lane or cancel each other's every shot.
type detour struct {
	spot   game.Point
	waited int
	left   int // ticks
	way    game.Direction

	last   game.Point
	still  int  // ticks at last
	urgent bool // nothing may interrupt this detour
}

// update notes that so many ticks have passed, and returns the way to drive if a detour is on.
func (d *detour) update(s *scene, ticks int) (game.Direction, bool) {
	if !s.me.Pos.Within(d.spot, spotRadius) {
		d.spot, d.waited = s.me.Pos, 0
	}
	d.left = max(d.left-ticks, 0)
	d.urgent = d.urgent && d.left > 0
	if d.still += ticks; s.me.Pos != d.last {
		d.last, d.still = s.me.Pos, 0
	}
	if d.still >= despairTicks {
		// Looking has not found a way out, so feel for one.
		d.way, d.left, d.urgent = d.way.Turn(1), detourTicks, true
		return d.way, true
	}
	if d.waited += ticks; d.waited < patienceTicks {
		return d.way, d.left > 0
	}
	first := game.Direction(s.dice.IntN(4))
	most := 1
	for turn := range 4 {
		if room := s.room(first.Turn(turn), game.CellSize); room > most {
			d.way, most = first.Turn(turn), room
		}
	}
	if most > 1 {
		d.waited, d.left = 0, detourTicks+s.dice.IntN(detourTicks)
	}
	return d.way, d.left > 0
}
