package party

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tankwar/game"
	"tankwar/net/protocol"
)

// guests makes players with IDs from 1. A name in lower case is a bot's.
func guests(names string) (players []protocol.Player) {
	for i, name := range strings.Fields(names) {
		players = append(players, protocol.Player{ID: protocol.PlayerID(i + 1), Name: name, Bot: name == strings.ToLower(name)})
	}
	return players
}

func partyOf(length int, names string) *Series {
	s := New(length, 1)
	s.Attend(guests(names))
	return s
}

func kills(each ...int) (tallies []game.Tally) {
	for _, n := range each {
		tallies = append(tallies, game.Tally{Carry: game.Carry{Score: n}, Kills: map[game.Kind]int{game.Player: n}})
	}
	return tallies
}

// play scores a match in which seat n is player n+1. With teams, they alternate.
func (s *Series) play(mode game.Mode, winner game.Team, tallies []game.Tally) {
	rules := &game.Rules{Mode: mode}
	var roster []protocol.PlayerID
	for seat := range tallies {
		roster, rules.Teams = append(roster, protocol.PlayerID(seat+1)), append(rules.Teams, game.Team(seat))
		if mode.HasTeams() {
			rules.Teams[seat] %= 2
		}
	}
	s.Begin()
	s.Score(rules, "Yard", roster, &game.Outcome{Result: game.Finished, Winner: winner, Seats: tallies})
}

func (s *Series) expect(t *testing.T, want string) {
	t.Helper()
	var got []string
	for _, st := range s.Standings {
		got = append(got, fmt.Sprint(st.Name, st.Points))
	}
	if got := strings.Join(got, " "); got != want {
		t.Errorf("the standings are %s, want %s", got, want)
	}
}

func TestPoints(t *testing.T) {
	s := partyOf(5, "A B C D")
	s.play(game.Deathmatch, 1, kills(2, 7, 2, 0))
	s.expect(t, "B10 A7 C7 D4")
	s.play(game.Teams, 0, kills(5, 1, 3, 4)) // A and C win; A and D are the best of their teams
	s.expect(t, "A17 C14 B12 D9")
	if a := s.Standings[0]; a.Was != 2 || a.Gained() != 10 || a.Wins != 1 || a.Kills != 7 {
		t.Errorf("A is %+v", a)
	}
	s.play(game.Flags, game.NoTeam, kills(0, 0, 0, 0))
	s.expect(t, "A21 C18 B16 D13")
	honoured := kills(1, 1, 0, 0)
	honoured[2].Streak, honoured[3].Shots, honoured[3].Hits = 3, 10, 4
	honoured[0].Revenges, honoured[1].Revenges = 1, 1 // a shared honour is none
	s.play(game.Deathmatch, game.NoTeam, honoured)
	s.expect(t, "A31 B26 C24 D19")
	s.play(game.Deathmatch, 3, kills(0, 1, 2, 3)) // the final counts double
	s.expect(t, "A39 D39 C38 B36")
	if !s.Over() || s.Ballot != nil {
		t.Errorf("the party goes on: %+v", s.Party)
	}
}

func TestLatecomersAndLeavers(t *testing.T) {
	s, all := partyOf(3, "A B c"), guests("A B c Late A")
	s.play(game.Deathmatch, 0, kills(3, 2, 1))
	s.Attend(all[1:4])
	s.expect(t, "B7 c5 Late5")
	s.Attend([]protocol.Player{all[1], all[3], all[4]})
	s.expect(t, "A10 B7 Late5")
	if len(s.Gone) != 0 {
		t.Errorf("still gone: %+v", s.Gone)
	}
}

func TestTeamsSplitThePeopleAndGiveTheLeaderTheWeakest(t *testing.T) {
	s := partyOf(3, "A B C D e f")
	s.play(game.Deathmatch, 4, kills(4, 3, 2, 1, 6, 5))
	teams := s.Teams()
	if teams[1] != teams[4] || teams[2] != teams[3] || teams[1] == teams[2] || teams[5] == teams[6] {
		t.Errorf("the teams are %v", teams)
	}
}

func TestTheVote(t *testing.T) {
	for votes, want := range map[[3]int]int{{1, 1, 2}: 1, {1, 2, 3}: 3, {3, 2, 0}: 2, {2, 0, 0}: 2} {
		s := partyOf(3, "A B C")
		s.play(game.Deathmatch, 0, kills(3, 2, 1))
		for i, offer := range votes {
			if counted := s.Vote(protocol.PlayerID(i+1), offer); counted != (offer != 0) {
				t.Errorf("a vote for %d counts: %v", offer, counted)
			}
		}
		if s.Vote(1, 4) || s.Vote(9, 1) {
			t.Error("a vote for no offer, or of no player, counts")
		}
		if s.CloseVote(); s.Chosen != want || s.Vote(1, 1) {
			t.Errorf("the votes %v choose %d, want %d", votes, s.Chosen, want)
		}
	}
}

func TestEveryBallotIsVariedAndPlayable(t *testing.T) {
	for seats := 2; seats <= game.MaxPlayers; seats++ {
		s := New(protocol.UsualParty, uint32(seats))
		offer, modes := s.Opener(seats), map[game.Mode]bool{}
		for !s.Over() {
			modes[offer.Mode] = true
			s.play(offer.Mode, 0, make([]game.Tally, seats))
			names := []string{offer.Mode.String()}
			for _, o := range s.Ballot {
				setup := Setup(&o)
				setup.Teams = slices.Repeat([]game.Team{0, 1}, seats)[:seats]
				if _, err := game.NewWorld(setup); err != nil || setup.Needs().Without(Needs().With(game.ManySeats)) != "" {
					t.Errorf("%v on %s for %d needs %q: %v", o.Mode, o.Map.Name, seats, setup.Needs(), err)
				}
				if slices.Contains(names, o.Mode.String()) || slices.Contains(names, o.Map.Name) {
					t.Errorf("%v on %s repeats one of %v", o.Mode, o.Map.Name, names)
				}
				names = append(names, o.Mode.String(), o.Map.Name)
			}
			if !s.Over() {
				offer = s.CloseVote()
			}
		}
		if len(modes) < 4 {
			t.Errorf("a party of %d played only %v", seats, modes)
		}
	}
}

func TestAwardsAreTrueAndGoRoundThePeople(t *testing.T) {
	s := partyOf(1, "A B C d")
	tallies := kills(5, 3, 1, 9)
	tallies[0].Deaths, tallies[1].Deaths, tallies[2].Deaths = 2, 3, 8
	tallies[1].Shots, tallies[1].Hits = 10, 6
	tallies[2].Shots, tallies[2].Hits = 90, 9
	s.play(game.Deathmatch, 3, tallies)
	if got, want := fmt.Sprint(s.Awards), "[{deaths 8 3} {aim 60 2} {kills 5 1} {misses 81 3} {few_deaths 2 1} {few_kills 1 3}]"; got != want {
		t.Errorf("the awards are %s, want %s", got, want)
	}
}

func TestAPartyGoesOnFromWhatWasSent(t *testing.T) {
	s := partyOf(3, "A B C")
	s.play(game.Deathmatch, 0, kills(3, 2, 1))
	s.Attend(guests("A B"))
	heard, err := protocol.ParseFromHost(protocol.Marshal(&protocol.Lobby{Party: &s.Party}))
	if err != nil {
		t.Fatal(err)
	}
	heir := &Series{*heard.(*protocol.Lobby).Party}
	for _, each := range []*Series{s, heir} {
		mode := each.CloseVote().Mode
		each.Attend(guests("A B C"))
		each.play(mode, 1, kills(0, 2, 1))
	}
	if !reflect.DeepEqual(s, heir) {
		t.Errorf("got %+v, want %+v", heir, s)
	}
}
