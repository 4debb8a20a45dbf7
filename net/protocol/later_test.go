package protocol

import (
	"reflect"
	"testing"

	"tankwar/game"
)

func TestAResultMayNameTanksOfALaterRelease(t *testing.T) {
	got, err := ParseFromHost([]byte(`VK_LOSE {"seconds":9,"outcome":{"ticks":5,"seats":[` +
		`{"score":7,"kills":{"scout":1,"sapper":2,"boss":4},"points":{"sapper":800}}]}}`))
	want := &Lose{Result{Seconds: 9, Outcome: game.Outcome{Ticks: 5, Seats: []game.Tally{{
		Carry: game.Carry{Score: 7},
		Kills: map[game.Kind]int{game.Scout: 3, game.Boss: 4}, Points: map[game.Kind]int{game.Scout: 800},
	}}}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
}
