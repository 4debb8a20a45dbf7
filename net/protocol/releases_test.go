package protocol

import (
	"reflect"
	"testing"

	"tankwar/game"
)

func TestAResultMayNameTanksOfALaterRelease(t *testing.T) {
	got, err := ParseFromHost([]byte(`VK_LOSE {"seconds":9,"outcome":{"ticks":5,"seats":[` +
		`{"score":7,"kills":{"scout":1,"hovercraft":2,"boss":4},"points":{"hovercraft":800}}]}}`))
	want := &Lose{Result{Seconds: 9, Outcome: game.Outcome{Ticks: 5, Seats: []game.Tally{{
		Carry: game.Carry{Score: 7},
		Kills: map[game.Kind]int{game.Scout: 3, game.Boss: 4}, Points: map[game.Kind]int{game.Scout: 800},
	}}}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
}

func TestARoomInAnUnknownModeDoesNotBreakTheList(t *testing.T) {
	got, err := ParseFromHost([]byte(`VK_ROOMS {"version":1,"rooms":[{"room":1,"mode":"polo","map":"Lawn"},{"room":2,"mode":"raid"},{"room":3}]}`))
	want := &Rooms{Version: 1, Rooms: []RoomInfo{
		{Room: 1, Mode: standInMode, Map: "Update to play polo", Needs: "mode:polo"}, {Room: 2, Mode: game.Raid}, {Room: 3},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
}

func TestALobbyNamesWhoseGameIsTooOld(t *testing.T) {
	l := &Lobby{Name: "Den", Supports: "a b", Players: []Player{{Name: "Ann"}, {Name: "Bo", Lacks: "b"}}}
	for needs, want := range map[game.Features][]string{"": nil, "a": nil, "a b": {"Bo"}, "b c": {"Den"}} {
		if got := l.Lacking(needs); !reflect.DeepEqual(got, want) {
			t.Errorf("%q is ruled out by %v, want %v", needs, got, want)
		}
	}
}
