package game

import "testing"

func TestWhoeverTakesOverASeatStartsATallyOfTheirOwn(t *testing.T) {
	for _, mode := range []Mode{Deathmatch, Teams} {
		a := duel(t, mode, duelGrid)
		a.shoot(East)
		a.shoot(East)
		expect(t, "kills before", a.Outcome().Seats[0].Kills[Player], 1)
		a.Handover(0)
		a.Handover(1)
		seats := a.Outcome().Seats
		expect(t, "kills, shots and deaths", len(seats[0].Kills)+seats[0].Shots+seats[1].Deaths, 0)
		expect(t, "the score stays with a team", a.view.TeamScore(&a.rules, 0) == 1, mode.HasTeams())
	}
}
