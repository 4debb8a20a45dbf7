package match

import (
	"testing"

	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

func TestTheResultsSayWhoDestroyedTheBase(t *testing.T) {
	const enemy = 5 // a slot past the seats
	lost, redWon := game.Outcome{Result: game.Lost, Winner: game.EnemyTeam}, game.Outcome{Result: game.Finished, Winner: 1}
	for _, c := range []struct {
		outcome game.Outcome
		here    []int
		actor   int
		want    string
	}{
		{lost, []int{0}, 0, "Your own shot destroyed your base."},
		{lost, []int{0, 1}, 0, "Ann destroyed their own base."},
		{lost, []int{0}, 1, "Bo destroyed their own base."},
		{lost, []int{0}, enemy, "An enemy tank destroyed the base."},
		{lost, []int{0}, game.NoSlot, "An enemy tank destroyed the base."},
		{redWon, []int{0}, 0, "Your own shot destroyed your base."},
		{redWon, nil, 0, "Ann destroyed their own base."},
		{redWon, []int{0}, 1, "Bo destroyed the base."},
	} {
		for _, hostSays := range []bool{true, false} {
			m := &client.Match{Rules: &game.Rules{Teams: []game.Team{0, 1}}, Seats: c.here, Result: &client.Result{Outcome: c.outcome}}
			if m.Result.Outcome.BaseFell = true; hostSays {
				m.Result.Outcome.Breaker = &c.actor
			} else {
				m.Events = []game.Event{{Kind: game.BaseFell, Actor: c.actor}, {Kind: game.Killed, Actor: 1}}
			}
			var fall lastFall
			fall.watch(m)
			e := &ending{m, []protocol.Player{{Name: "Ann"}, {Name: "Bo"}}, fall}
			if got, _ := e.reason(ui.New(lang.New("en"), nil)); got != c.want {
				t.Errorf("%+v, host says %v: %q", c, hostSays, got)
			}
		}
	}
}

func TestTheHeadlineOfEndlessWavesIsTheLastOne(t *testing.T) {
	e := &ending{Match: &client.Match{
		Rules: &game.Rules{Rounds: 255}, View: &game.View{Objective: game.Objective{Round: 7}},
		Result: &client.Result{Outcome: game.Outcome{Result: game.Lost}},
	}}
	if got, _ := e.headline(ui.New(lang.New("en"), nil)); got != "You reached wave 7" {
		t.Errorf("the headline is %q", got)
	}
}
