package game

import "math"

// versusDeck is the deck of the first versus modes. It stays as it is.
var versusDeck = []Item{GunItem, GunItem, GunItem, GunItem, ShieldItem, ShieldItem, LifeItem, FreezeItem, BombItem}

// versusReferee runs a match in which players fight one another for kills.
type versusReferee struct{}

func (versusReferee) open(*World) {}

func (versusReferee) tick(*World) {}

func (versusReferee) kill(*World, int, int) int { return 1 }

// judge ends a match at its score limit or its time limit. The team with the
// highest score wins; a tie is a draw.
func (versusReferee) judge(w *World) (Result, Team) {
	var scores [lastTeam + 1]int
	for seat, team := range w.rules.Teams {
		scores[team] += w.view.Seats[seat].Score
	}
	leader, best := NoTeam, 0
	for team, score := range scores {
		if score > best {
			leader, best = Team(team), score
		} else if score == best {
			leader = NoTeam
		}
	}
	if r := &w.rules; r.ScoreLimit > 0 && best >= r.ScoreLimit || r.TimeLimit > 0 && w.view.TimeLeft(r) == 0 {
		return Finished, leader
	}
	return Running, NoTeam
}

// spawn chooses whichever of the side's starts is farthest from danger.
func (versusReferee) spawn(w *World, seat int) Point {
	best, bestSafety := w.sites.home[seat], -1
	team, offset := w.rules.Teams[seat], w.dice.IntN(len(w.sites.starts))
	for n := range w.sites.starts {
		i := (n + offset) % len(w.sites.starts)
		if w.mode.teams && Team(i%2) != team {
			continue
		}
		if safety := w.safety(w.sites.starts[i], team); safety > bestSafety {
			best, bestSafety = w.sites.starts[i], safety
		}
	}
	return best
}

// safety grows with the distance from a spot to a team's nearest foe or foe's
// shot. It is 0 for a spot that a tank has taken.
func (w *World) safety(spot Point, team Team) int {
	safety := math.MaxInt32
	for slot := range w.view.Tanks {
		switch tank := &w.view.Tanks[slot]; {
		case tank.Life != Alive && tank.Life != Appearing:
		case tank.Pos.Within(spot, 2*TankRadius):
			return 0
		case w.rules.TeamOf(slot) != team:
			safety = min(safety, distanceSquared(spot, tank.Pos))
		}
	}
	for i := range w.view.Shots {
		if shot := &w.view.Shots[i]; shot.State == InFlight && w.shots[i].team != team {
			safety = min(safety, distanceSquared(spot, shot.Pos))
		}
	}
	return safety
}
