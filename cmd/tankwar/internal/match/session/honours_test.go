package session

import (
	"testing"

	"tankwar/game"
)

func TestAnHonourGoesToTheBestSeatThatHasEarnedIt(t *testing.T) {
	seats := []game.Tally{
		{Shots: 2, Hits: 2, Streak: 1, Revenges: 2},
		{Shots: 20, Hits: 9, Streak: 1, Revenges: 2, Carry: game.Carry{Score: 5}},
		{Shots: 10, Hits: 5},
	}
	for i, want := range [len(honours)]int{2, game.NoSlot, 1} {
		if got := honours[i].winner(seats); got != want {
			t.Errorf("%s goes to seat %d, want %d", honours[i].key, got, want)
		}
	}
}
