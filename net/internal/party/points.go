package party

import (
	"cmp"
	"slices"

	"tankwar/game"
	"tankwar/net/protocol"
)

// placePoints is what a match without teams pays, from first place on. Any later place gets the last.
var placePoints = []int{10, 7, 5, 4, 3, 2, 1}

// What a match with teams pays. The best of the winners gets as much as a first place.
const (
	wonPoints  = 7
	drewPoints = 4
	lostPoints = 2
	bestPoints = 3
)

const (
	honourPoints = 1
	finalFactor  = 2 // for the last match, so that it can still turn the party
)

// Score adds a match that has ended, whose roster is by seat. It then opens the next
// ballot or, after the last match, gives the awards.
func (s *Series) Score(rules *game.Rules, ground string, roster []protocol.PlayerID, outcome *game.Outcome) {
	s.Played++
	s.Seen = append(s.Seen, rules.Mode.String(), ground, rules.Mutator.String())
	for i := range s.Standings {
		st := &s.Standings[i]
		if st.Gains, st.Was = nil, 0; st.Matches > 0 {
			st.Was = i + 1
		}
	}
	for seat, gains := range gainsOf(rules, outcome) {
		st := s.standing(roster[seat])
		if st == nil {
			continue // has left since the match was decided
		}
		if s.Over() && s.Length > 1 {
			for i := range gains {
				gains[i].Points *= finalFactor
			}
		}
		st.Gains = gains
		st.Points += st.Gained()
		if rules.TeamOf(seat) == outcome.Winner {
			st.Wins++
		}
		add(st, outcome.Seats[seat])
	}
	s.rank()
	for i := range s.Standings {
		s.Standings[i].Worst = max(s.Standings[i].Worst, i+1)
	}
	if s.Over() {
		s.Awards = s.awards()
	} else {
		s.Ballot = s.ballot(rules.Mode, len(roster))
		for _, offer := range s.Ballot {
			s.Seen = append(s.Seen, offer.Map.Name)
		}
	}
}

// add counts a match into a player's totals.
func add(st *protocol.Standing, t game.Tally) {
	st.Matches++
	st.Kills += t.Kills[game.Player]
	st.Deaths += t.Deaths
	st.Shots += t.Shots
	st.Hits += t.Hits
	st.Streak = max(st.Streak, t.Streak)
	st.Revenges += t.Revenges
}

// gainsOf returns what a match pays each seat.
func gainsOf(rules *game.Rules, outcome *game.Outcome) [][]protocol.Gain {
	gains := make([][]protocol.Gain, len(outcome.Seats))
	tallies := make([]protocol.Standing, len(outcome.Seats))
	for seat, t := range outcome.Seats {
		if add(&tallies[seat], t); rules.Mode.HasTeams() {
			gains[seat] = teamGains(rules, outcome, seat)
		} else {
			place := placeOf(outcome.Seats, seat)
			gains[seat] = []protocol.Gain{{For: protocol.Placed, Figure: place, Points: placePoints[min(place, len(placePoints))-1]}}
		}
	}
	for _, c := range contests {
		if leaders, figure := c.leaders(tallies); c.eachMatch && len(leaders) == 1 {
			gains[leaders[0]] = append(gains[leaders[0]], protocol.Gain{For: c.feat, Figure: figure, Points: honourPoints})
		}
	}
	return gains
}

// better reports whether a did more than b: by score, and then by kills.
func better(a, b game.Tally) bool {
	return cmp.Or(a.Score-b.Score, a.Kills[game.Player]-b.Kills[game.Player]) > 0
}

// placeOf returns a seat's place, from 1. All with the top score share the first, as the match is then a draw.
func placeOf(seats []game.Tally, seat int) int {
	place, mine := 1, seats[seat]
	if !slices.ContainsFunc(seats, func(t game.Tally) bool { return t.Score > mine.Score }) {
		return place
	}
	for _, t := range seats {
		if better(t, mine) {
			place++
		}
	}
	return place
}

func teamGains(rules *game.Rules, outcome *game.Outcome, seat int) []protocol.Gain {
	team, mine := rules.TeamOf(seat), outcome.Seats[seat]
	gains := []protocol.Gain{{For: protocol.TeamLost, Points: lostPoints}}
	switch outcome.Winner {
	case team:
		gains[0] = protocol.Gain{For: protocol.TeamWon, Points: wonPoints}
	case game.NoTeam:
		gains[0] = protocol.Gain{For: protocol.TeamDrew, Points: drewPoints}
	}
	best := better(mine, game.Tally{})
	for other, t := range outcome.Seats {
		best = best && (rules.TeamOf(other) != team || !better(t, mine))
	}
	if best {
		gains = append(gains, protocol.Gain{For: protocol.TeamBest, Points: bestPoints})
	}
	return gains
}
