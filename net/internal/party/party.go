// Package party holds the rules of a series of matches: who is in it, the points,
// the teams, the ballots and the awards. It does no I/O and reads no clock. All of
// its state is a [protocol.Party], so whoever has been sent that can go on with it.
package party

import (
	"cmp"
	"slices"

	"tankwar/game"
	"tankwar/net/protocol"
)

// Series is a party, with its rules.
type Series struct{ protocol.Party }

// New returns a party of so many matches that nobody is in yet.
func New(length int, seed uint32) *Series {
	return &Series{protocol.Party{Length: length, Seed: seed}}
}

// Voting reports whether a ballot is open.
func (s *Series) Voting() bool { return len(s.Ballot) > 0 && s.Chosen == 0 }

func (s *Series) standing(id protocol.PlayerID) *protocol.Standing {
	if i := slices.IndexFunc(s.Standings, func(st protocol.Standing) bool { return st.Player == id }); i >= 0 {
		return &s.Standings[i]
	}
	return nil
}

// Attend makes these the party's players, unless it is over. A newcomer starts level
// with the last, and someone who comes back under the same name with no less than they had.
func (s *Series) Attend(players []protocol.Player) {
	if s.Over() {
		return
	}
	var floor int
	if len(s.Standings) > 0 {
		floor = s.Standings[len(s.Standings)-1].Points
	}
	s.dismissAllBut(players)
	for _, p := range players {
		if s.standing(p.ID) == nil {
			st := s.recall(p)
			st.Player, st.Points = p.ID, max(st.Points, floor)
			s.Standings = append(s.Standings, st)
		}
		st := s.standing(p.ID)
		st.Name, st.Colour, st.Bot = p.Name, p.Colour, p.Bot
	}
	s.Gone = s.Gone[max(len(s.Gone)-game.MaxPlayers, 0):]
	s.rank()
}

func (s *Series) dismissAllBut(players []protocol.Player) {
	s.Standings = slices.DeleteFunc(s.Standings, func(st protocol.Standing) bool {
		left := !slices.ContainsFunc(players, func(p protocol.Player) bool { return p.ID == st.Player })
		if left && !st.Bot && st.Matches > 0 {
			st.Gains, st.Was, st.Vote = nil, 0, 0
			s.Gone = append(s.Gone, st)
		}
		return left
	})
}

// recall takes a person's standing back from among those who have gone. It is zero for a newcomer.
func (s *Series) recall(p protocol.Player) (st protocol.Standing) {
	if i := slices.IndexFunc(s.Gone, func(st protocol.Standing) bool { return st.Name == p.Name }); i >= 0 && !p.Bot {
		st = s.Gone[i]
		s.Gone = slices.Delete(s.Gone, i, i+1)
	}
	return st
}

// rank orders the standings by points, then wins, then kills.
func (s *Series) rank() {
	slices.SortStableFunc(s.Standings, func(a, b protocol.Standing) int {
		return cmp.Or(b.Points-a.Points, b.Wins-a.Wins, b.Kills-a.Kills)
	})
}

// Teams deals the players onto two teams that are as even as can be: in size, in
// people, and then in points. So the leader gets the weakest partners.
func (s *Series) Teams() map[protocol.PlayerID]game.Team {
	teams := map[protocol.PlayerID]game.Team{}
	var size, points [2]int
	for _, bots := range []bool{false, true} {
		for _, st := range s.Standings {
			if st.Bot != bots {
				continue
			}
			var team game.Team
			if cmp.Or(size[1]-size[0], points[1]-points[0]) < 0 {
				team = 1
			}
			teams[st.Player] = team
			size[team]++
			points[team] += st.Points
		}
	}
	return teams
}
