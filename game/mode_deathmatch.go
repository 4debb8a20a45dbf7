package game

import "tankwar/maps"

// versusItems is the deck that power-ups are drawn from when players fight one another.
var versusItems = []Item{GunItem, GunItem, GunItem, GunItem, ShieldItem, ShieldItem, LifeItem, FreezeItem, BombItem}

// In a deathmatch, every player is a team of one.
var deathmatchMode = modeSpec{
	name:     "deathmatch",
	versus:   true,
	minSeats: 2, seats: 8, maxSeats: 8,
	scoreLimit: 10, timeLimit: 5 * 60,
	purpose:    maps.Arena,
	defaultMap: "crossfire",
	playerHP:   2,
	items:      versusItems,
	judge:      judgeByScore,
}

// judgeByScore ends a match at its score limit or its time limit. The team with
// the most kills wins; a tie is a draw.
func judgeByScore(w *World) (Result, Team) {
	var scores [MaxSeats]int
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
	if w.rules.ScoreLimit > 0 && best >= w.rules.ScoreLimit || w.view.TimeLeft(&w.rules) == 0 {
		return Finished, leader
	}
	return Running, NoTeam
}
