package ai

import (
	"testing"

	"tankwar/game"
)

func newRunner(t *testing.T, s game.Setup) *Runner {
	t.Helper()
	r, err := NewRunner(s)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestASecondRunnerFollowsTheLogToTheSameState(t *testing.T) {
	for _, mode := range game.Modes() {
		s := game.Setup{Mode: mode, Seed: 3, Teams: []game.Team{0, 1, 0, 1}}
		leader, follower := newRunner(t, s), newRunner(t, s)
		leader.KeepLog()
		for seat := range s.Teams {
			leader.SetDriver(seat, NewBot(leader.World().Rules(), seat, game.Hard, 99))
		}
		sent := 0
		for round := range 12 {
			for range 250 {
				leader.Step()
			}
			leader.Handover(round % len(s.Teams))
			leader.SetLag(round%len(s.Teams), 2*round)
			if err := follower.Follow(leader.Log()[sent:], leader.World().View().Tick); err != nil {
				t.Fatal(err)
			}
			sent = len(leader.Log())
			if leader.World().Hash() != follower.World().Hash() {
				t.Fatalf("%v: the worlds differ at tick %d", mode, leader.World().View().Tick)
			}
		}
		if follower.World().Stats().Kills == 0 {
			t.Errorf("%v: nothing happened", mode)
		}
	}
}

func TestALogThatCannotBeThisMatchsIsRefused(t *testing.T) {
	for _, log := range [][]Entry{{{Seat: 1}}, {{Tick: 5}, {Tick: 4}}, {{Tick: 11}}} {
		if newRunner(t, game.Setup{Teams: []game.Team{0}}).Follow(log, 10) == nil {
			t.Errorf("%v was followed", log)
		}
	}
}

func TestEveryGroundTankHasAHabit(t *testing.T) {
	for _, kind := range game.Kinds()[1:] {
		if kind.Speed() > 0 && habits[kind.Habit()] == nil {
			t.Errorf("%v has the habit %q, which is not among the habits", kind, kind.Habit())
		}
	}
}
