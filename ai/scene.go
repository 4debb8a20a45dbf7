// Package ai drives tanks. Each driver looks at a [game.View] and the terrain,
// as a player does, and answers with the same keys that a player presses.
// [Enemies] drives the computer's ground tanks, and a [Bot] takes a player's seat,
// on the host or behind a network client.
//
// Like package game, it is deterministic: the same seed and views give the same keys.
package ai

import (
	"math/rand/v2"

	"tankwar/game"
	"tankwar/maps"
)

const (
	quarter = game.CellSize / 2 // px: walls break, and lanes lie, this far apart

	shellReach = 3 // px beside its line within which a shell meets a wall
)

// scene is what the driver of one tank sees in this tick.
type scene struct {
	rules   *game.Rules
	view    *game.View
	terrain *game.Terrain
	slot    int
	me      *game.Tank
	dice    *rand.Rand
}

func newScene(r *game.Rules, slot int, seed uint64) scene {
	return scene{rules: r, slot: slot, dice: rand.New(rand.NewPCG(seed, uint64(slot)))}
}

func (s *scene) look(v *game.View, t *game.Terrain) {
	s.view, s.terrain, s.me = v, t, &v.Tanks[s.slot]
}

func (s *scene) team() game.Team { return s.rules.TeamOf(s.slot) }

func (s *scene) chance(percent int) bool { return s.dice.IntN(100) < percent }

// seesFoe reports whether a slot holds a living foe that no grass hides.
func (s *scene) seesFoe(slot int) bool {
	tank := &s.view.Tanks[slot]
	return tank.Life == game.Alive && s.rules.TeamOf(slot) != s.team() && !s.view.Conceals(s.terrain, slot)
}

// bearing returns how far p lies ahead of the tank along d, and how far to the side of that line.
func (s *scene) bearing(p game.Point, d game.Direction) (ahead, aside int) {
	to, step := p.Sub(s.me.Pos), d.Step(1)
	return to.Dot(step), abs(to.X*step.Y - to.Y*step.X)
}

// sighting is the first thing that a look along a line meets.
type sighting struct {
	distance int        // px to its near edge; the look's limit if it met nothing
	at       game.Point // a pixel in it
	cell     maps.Cell  // 0 if it met nothing; Steel for the map's edge
}

// scan looks from a point along d, spread px to either side, for up to limit px.
func (s *scene) scan(from game.Point, d game.Direction, spread, limit int, stops func(maps.Cell) bool) sighting {
	// A pixel lies east and south of its coordinates, so the other side needs one more.
	near, far := game.Point{X: spread}, game.Point{X: -spread - 1}
	if d == game.East || d == game.West {
		near, far = game.Point{Y: spread}, game.Point{Y: -spread - 1}
	}
	if d == game.South || d == game.West {
		near, far = far, near // the right-hand side first, whichever way the tank faces
	}
	for distance := (quarter - from.Dot(d.Step(1))%quarter) % quarter; distance < limit; distance += quarter {
		row := from.Add(d.Step(distance + quarter/2))
		if cell := s.terrain.Standing(row.Add(near)); cell != maps.Ground && stops(cell) {
			return sighting{distance, row.Add(near), cell}
		}
		if cell := s.terrain.Standing(row.Add(far)); cell != maps.Ground && stops(cell) {
			return sighting{distance, row.Add(far), cell}
		}
	}
	return sighting{distance: limit}
}

// wallInLine returns the first wall that a shell fired along d would meet within limit px.
func (s *scene) wallInLine(d game.Direction, limit int) sighting {
	return s.scan(s.me.Pos, d, shellReach, limit, maps.Cell.StopsShots)
}

// wallAhead returns the first thing in the terrain that would stop the tank
// within limit px of its front, if it drove along d in the nearest lane.
func (s *scene) wallAhead(d game.Direction, limit int) sighting {
	lane := s.me.Pos
	if d == game.North || d == game.South {
		lane.X = (lane.X + quarter/2) / quarter * quarter
	} else {
		lane.Y = (lane.Y + quarter/2) / quarter * quarter
	}
	wall := s.scan(lane, d, quarter/2, limit+game.TankRadius, maps.Cell.StopsTanks)
	wall.distance = max(wall.distance-game.TankRadius, 0)
	return wall
}

// room returns how far the tank can drive along d, up to limit px.
func (s *scene) room(d game.Direction, limit int) int {
	room := s.wallAhead(d, limit).distance
	for slot := range s.view.Tanks {
		if other := &s.view.Tanks[slot]; span(other.Pos, s.me.Pos) < limit+2*(game.TankRadius+max(other.Radius, game.TankRadius)) && other.Solid() && slot != s.slot {
			ahead, aside := s.bearing(other.Pos, d)
			bulk := game.TankRadius + max(other.Radius, game.TankRadius)
			if ahead <= 0 || aside >= bulk-2 || other.Unit != 0 && other.Pos.Within(s.me.Pos, bulk) {
				continue
			}
			gap := ahead - bulk
			if other.Radius > game.TankRadius {
				gap += aside * aside / (2 * bulk) // it is round, and large enough for that to matter
			}
			// A hidden foe is found only by bumping into it.
			if gap <= 2 || s.rules.TeamOf(slot) == s.team() || s.seesFoe(slot) {
				room = min(room, max(gap, 0))
			}
		}
	}
	return room
}

// canBreak reports whether the tank's gun breaks a kind of wall.
func (s *scene) canBreak(c maps.Cell) bool {
	return s.me.Kind.HasGun() && (c.Object().Gives() || c.Object().Hard && s.me.Gun == game.MaxGun)
}

// standing reports whether a base has not fallen.
func (s *scene) standing(b game.BaseSite) bool { return s.terrain.At(b.Cell()).Broken == 0 }

// nearestBase returns the nearest base that stands and is, or is not, of the tank's team.
func (s *scene) nearestBase(own bool) (at game.Point, found bool) {
	for _, b := range s.rules.Bases {
		p := game.Centre(b.Cell())
		if (b.Team == s.team()) == own && s.standing(b) && (!found || span(p, s.me.Pos) < span(at, s.me.Pos)) {
			at, found = p, true
		}
	}
	return at, found
}

// span returns the px that a tank drives between two points on open ground.
func span(p, q game.Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

func abs(n int) int { return max(n, -n) }
