package party

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/protocol"
)

const (
	offers = 3
	// matchSeconds is the longest that a match lasts.
	matchSeconds = 150
	// cellsPerSeat is the size of map that keeps everyone in the fight. A map is offered
	// if it has from half as many to twice as many.
	cellsPerSeat = 60
)

// scoreLimits make a match last a minute or two. A way of scoring that is not here keeps its mode's limit.
var scoreLimits = map[game.Scoring]int{game.ByRounds: 2, game.ByCaptures: 2, game.BySeconds: 40}

// Needs returns all that a party may offer.
func Needs() game.Features { return game.KnownFeatures().Without(game.ManySeats) }

// Setup returns the match of an offer, with limits that keep it short.
func Setup(offer *protocol.Offer) game.Setup {
	return game.Setup{
		Mode: offer.Mode, Mutator: offer.Mutator, Map: offer.Map.Unpack(),
		ScoreLimit: scoreLimits[offer.Mode.Scoring()], TimeLimit: matchSeconds,
	}
}

// Mode returns that of a party's first match: a plain fight of all against all. It has the seats that a party has.
func Mode() game.Mode {
	plain := slices.IndexFunc(game.Modes(), func(m game.Mode) bool { return m.Versus() && !m.HasTeams() && m.Scoring() == game.ByKills })
	return game.Modes()[plain]
}

// Opener returns the first match, which nobody votes for.
func (s *Series) Opener(seats int) *protocol.Offer {
	return &protocol.Offer{Mode: Mode(), Map: *protocol.PackMap(ground(s.dice(), Mode(), seats, nil))}
}

func (s *Series) dice() *rand.Rand { return rand.New(rand.NewPCG(uint64(s.Seed), uint64(s.Played))) }

// ballot offers the modes that have been played least, but not the last, each on a
// map of its own. The last offer has a mutator.
func (s *Series) ballot(last game.Mode, seats int) (ballot []protocol.Offer) {
	dice, seen := s.dice(), slices.Clone(s.Seen)
	modes := slices.DeleteFunc(game.Modes(), func(m game.Mode) bool { return !m.Versus() || m == last })
	modes = freshestFirst(dice, modes, seen, game.Mode.String)[:offers]
	for _, i := range dice.Perm(offers) {
		m := ground(dice, modes[i], seats, seen)
		seen = append(seen, slices.Repeat([]string{m.Name}, protocol.MaxParty)...) // as stale as can be
		ballot = append(ballot, protocol.Offer{Mode: modes[i], Map: *protocol.PackMap(m)})
	}
	ballot[offers-1].Mutator = freshestFirst(dice, game.Mutators()[1:], seen, game.Mutator.String)[0]
	return ballot
}

// freshestFirst shuffles a list, and then orders it by how often each has been seen.
func freshestFirst[T any](dice *rand.Rand, list []T, seen []string, name func(T) string) []T {
	times := map[string]int{}
	for _, name := range seen {
		times[name]++
	}
	dice.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	slices.SortStableFunc(list, func(a, b T) int { return times[name(a)] - times[name(b)] })
	return list
}

var builtins = sync.OnceValue(func() (all []*maps.Map) {
	for _, name := range maps.Builtins() {
		m, _ := maps.Builtin(name)
		all = append(all, m)
	}
	return all
})

// ground draws a built-in map for a mode, from those of a good size or, if they are
// too few to fill a ballot, from the nearest to it.
func ground(dice *rand.Rand, mode game.Mode, seats int, seen []string) *maps.Map {
	misfit := func(m *maps.Map) float64 {
		ratio := float64(len(m.Cells)) / float64(seats*cellsPerSeat)
		return max(ratio, 1/ratio)
	}
	suited := slices.DeleteFunc(slices.Clone(builtins()), func(m *maps.Map) bool { return !m.Suits(mode.Purpose()) })
	slices.SortStableFunc(suited, func(a, b *maps.Map) int { return cmp.Compare(misfit(a), misfit(b)) })
	for len(suited) > offers && misfit(suited[len(suited)-1]) > 2 {
		suited = suited[:len(suited)-1]
	}
	return freshestFirst(dice, suited, seen, func(m *maps.Map) string { return m.Name })[0]
}

// Vote gives a player's vote to an offer, from 1. It reports whether that is on an open ballot.
func (s *Series) Vote(id protocol.PlayerID, offer int) bool {
	st := s.standing(id)
	if st == nil || !s.Voting() || offer < 1 || offer > len(s.Ballot) {
		return false
	}
	st.Vote = offer
	return true
}

// HasVoted reports whether a player has voted on the ballot.
func (s *Series) HasVoted(id protocol.PlayerID) bool {
	st := s.standing(id)
	return st != nil && st.Vote != 0
}

// CloseVote returns the offer with the most votes. Of several, it is the one that
// the player lowest in the standings voted for; with no votes, any.
func (s *Series) CloseVote() *protocol.Offer {
	votes := make([]int, 1+len(s.Ballot))
	for _, st := range s.Standings {
		votes[st.Vote]++
	}
	s.Chosen = 1 + s.dice().IntN(len(s.Ballot))
	for _, st := range s.Standings {
		if st.Vote != 0 && votes[st.Vote] == slices.Max(votes[1:]) {
			s.Chosen = st.Vote
		}
	}
	return &s.Ballot[s.Chosen-1]
}

// Begin puts the ballot away, as a match begins.
func (s *Series) Begin() {
	s.Ballot, s.Chosen = nil, 0
	for i := range s.Standings {
		s.Standings[i].Vote = 0
	}
}
