package ai

import "tankwar/game"

const (
	// fine is the number of units in a pixel where a speed has fractions.
	fine = 16

	topSpeed    = 32 // px a tick: anything that seems faster is a new thing in an old slot
	recallTicks = 2 * game.TicksPerSecond

	trackRange  = 7 * game.CellSize // px within which a cloaked tank's tracks are noticed
	trackLag    = 12                // px behind its centre
	freshTracks = 8                 // ticks
)

// track is what a bot has seen of one tank or shot.
type track struct {
	seen     bool
	bounced  bool
	pos      game.Point
	first    game.Point     // where a shot was first seen, or last bounced; where a cloaked tank last moved to
	facing   game.Direction // of a shot, which changes as it bounces
	straight int            // ticks since then
	velocity game.Point     // fine units a tick
	age      int            // ticks since a shot was first seen, or since a tank was last seen
	warned   int            // ticks for which a tank has shown a laser's line or a rush's lane
}

// memory works out from successive views how things move, since no view says.
type memory struct {
	tanks, shots []track
	flying       []int // the shots that are seen
}

func newMemory(r *game.Rules) memory {
	v := game.NewView(r)
	return memory{tanks: make([]track, len(v.Tanks)), shots: make([]track, len(v.Shots)), flying: make([]int, 0, len(v.Shots))}
}

func (m *memory) watch(s *scene, elapsed int) {
	team, tanks, shots := s.team(), s.view.Tanks[:len(m.tanks)], s.view.Shots[:len(m.shots)]
	for slot := range m.tanks {
		t, tank := &m.tanks[slot], &tanks[slot]
		if t.warned += elapsed; tank.Charge == 0 && !tank.Ramming {
			t.warned = 0
		}
		switch {
		case tank.Cloaked && t.followTracks(s, tank, elapsed):
		case tank.Life == game.Alive && s.rules.TeamOf(slot) != team && !s.view.Conceals(s.terrain, slot):
			velocity := game.Point{}
			if t.seen && t.age == 0 && span(tank.Pos, t.pos) < topSpeed*elapsed {
				now := scale(tank.Pos.Sub(t.pos), fine, 1)
				if elapsed > 1 { // dividing is slow, and seldom needed
					now = scale(now, 1, elapsed)
				}
				velocity = scale(t.velocity.Add(now), 1, 2)
			}
			t.seen, t.pos, t.velocity, t.age = true, tank.Pos, velocity, 0
		case t.seen:
			// A foe that drives into grass is remembered there for a while.
			t.age += elapsed
			t.seen = tank.Life == game.Alive && t.age < recallTicks
		}
	}
	m.flying = m.flying[:0]
	for i := range m.shots {
		t, shot := &m.shots[i], &shots[i]
		switch {
		case shot.State != game.InFlight:
			t.seen = false
			continue
		case !t.seen || span(shot.Pos, t.pos) > topSpeed*min(elapsed, game.TicksPerSecond):
			*t = track{seen: true, pos: shot.Pos, first: shot.Pos, facing: shot.Facing}
		case shot.Kind == game.Bouncer && shot.Facing != t.facing:
			*t = track{seen: true, pos: shot.Pos, first: shot.Pos, facing: shot.Facing, age: t.age / 2, bounced: true}
		default:
			t.pos, t.age, t.straight = shot.Pos, t.age+elapsed, t.straight+elapsed
		}
		m.flying = append(m.flying, i)
	}
}

// followTracks notes where a cloaked tank is by its freshest tracks, if it leaves any near the bot, and reports whether it does.
// Those lie behind it, and say nothing of its speed.
func (t *track) followTracks(s *scene, tank *game.Tank, elapsed int) bool {
	moved := tank.Pos != t.first
	if t.first = tank.Pos; moved {
		t.straight = 0
	}
	if t.straight += elapsed; t.straight > freshTracks || !tank.Pos.Within(s.me.Pos, trackRange) || s.terrain.At(tank.Cell()).Cell.Object().Hides {
		return false
	}
	t.seen, t.pos, t.velocity, t.age = true, tank.Pos.Sub(tank.Facing.Step(trackLag)), game.Point{}, 0
	return true
}

// clock works out the velocity of a shot that has been seen more than once. It is
// left until the shot matters, since most never do.
func (t *track) clock() { t.velocity = scale(t.pos.Sub(t.first), fine, max(t.straight, 1)) }

// after returns where the tracked thing will be in so many ticks.
func (t *track) after(ticks int) game.Point { return t.pos.Add(scale(t.velocity, ticks, fine)) }

func isShell(shot *game.Shot) bool {
	return shot.Kind == game.Shell || shot.Kind == game.HeavyShell || shot.Kind == game.Rocket
}

func scale(p game.Point, times, over int) game.Point {
	return game.Point{X: p.X * times / over, Y: p.Y * times / over}
}
