package party

import (
	"slices"

	"tankwar/net/protocol"
)

// A party gives usualAwards, or one for each of its people if they are more, as far as they have been earned.
const usualAwards = 6

// The least that counts as a feat.
const (
	fewestShots  = 5 // for an aim
	fewestStreak = 3
	fewestClimb  = 2
)

// contest is one way to stand out.
type contest struct {
	feat      protocol.Feat
	eachMatch bool // it also earns a point in every match
	fewest    bool // the lowest figure wins, among those who played the most matches
	least     int  // the figure that it takes otherwise
	figure    func(st *protocol.Standing, place int) int
}

// contests is in the order that awards are handed out.
var contests = []contest{
	{feat: protocol.BestClimb, least: fewestClimb, figure: func(st *protocol.Standing, place int) int { return st.Worst - place }},
	{feat: protocol.MostKills, least: 1, figure: func(st *protocol.Standing, _ int) int { return st.Kills }},
	{feat: protocol.BestAim, eachMatch: true, least: 1, figure: aim},
	{feat: protocol.MostDeaths, least: 1, figure: func(st *protocol.Standing, _ int) int { return st.Deaths }},
	{feat: protocol.BestStreak, eachMatch: true, least: fewestStreak, figure: func(st *protocol.Standing, _ int) int { return st.Streak }},
	{feat: protocol.MostRevenges, eachMatch: true, least: 1, figure: func(st *protocol.Standing, _ int) int { return st.Revenges }},
	{feat: protocol.MostMisses, least: fewestShots, figure: func(st *protocol.Standing, _ int) int { return st.Shots - st.Hits }},
	{feat: protocol.FewestDeaths, fewest: true, figure: func(st *protocol.Standing, _ int) int { return st.Deaths }},
	{feat: protocol.FewestKills, fewest: true, figure: func(st *protocol.Standing, _ int) int { return st.Kills }},
	{feat: protocol.MostWins, least: 2, figure: func(st *protocol.Standing, _ int) int { return st.Wins }},
}

func aim(st *protocol.Standing, _ int) int {
	if st.Shots < fewestShots {
		return 0
	}
	return 100 * st.Hits / st.Shots
}

// leaders returns the indexes of those who lead the contest, and their figure. Whoever
// has played no match takes no part. If several take part and all are level, nobody leads.
func (c contest) leaders(field []protocol.Standing) (leaders []int, best int) {
	needed, entrants := 1, 0
	for _, st := range field {
		if c.fewest {
			needed = max(needed, st.Matches)
		}
	}
	for i := range field {
		if field[i].Matches < needed {
			continue
		}
		entrants++
		switch figure := c.figure(&field[i], i+1); {
		case figure < c.least:
		case leaders == nil || figure != best && figure < best == c.fewest:
			leaders, best = []int{i}, figure
		case figure == best:
			leaders = append(leaders, i)
		}
	}
	if len(leaders) == entrants {
		return nil, 0
	}
	return leaders, best
}

// awards goes round the players, giving each the next contest that they lead, so
// that as many as possible take one home. Bots take part only beside a lone person.
func (s *Series) awards() (awards []protocol.Award) {
	field := slices.Clone(s.Standings)
	var people, bots []int
	for i, st := range field {
		if st.Bot {
			bots = append(bots, i)
		} else if st.Matches > 0 {
			people = append(people, i)
		}
	}
	if len(people) > 1 {
		for _, i := range bots {
			field[i].Matches = 0
		}
	}
	open, limit := slices.Clone(contests), max(usualAwards, len(people))
	slices.Reverse(people) // those off the podium first
	for range contests {
		for _, i := range slices.Concat(people, bots) {
			for n, c := range open {
				if leaders, figure := c.leaders(field); len(awards) < limit && slices.Contains(leaders, i) {
					awards = append(awards, protocol.Award{For: c.feat, Figure: figure, Player: field[i].Player})
					open = slices.Delete(open, n, n+1)
					break
				}
			}
		}
	}
	return awards
}
