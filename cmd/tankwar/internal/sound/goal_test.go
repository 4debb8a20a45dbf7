package sound

import (
	"slices"
	"testing"

	"tankwar/game"
	"tankwar/game/script"
)

func TestEachTurnOfAGoalIsHeardOnce(t *testing.T) {
	rules := &game.Rules{Teams: []game.Team{0}, EnemySlots: 1, Goals: true}
	heard, v := new(ear), game.NewView(rules)
	d, g := NewDirector(heard, rules, []int{0}), &v.Objective.Goal
	v.Tick, g.Kind = 1000, script.Sneak
	for _, change := range []func(){
		func() {}, func() { g.Radio = 1 }, func() {}, func() { v.Objective.Marks[1] = game.Mark{Role: script.Sentry, State: game.Suspicious} },
		func() { g.Alarm = 10 }, func() { g.Alarm = 9 }, func() { g.Number++ }, func() { g.Done = true }, func() { g.Number, g.Done = 2, false },
	} {
		change()
		v.Tick += 5
		d.Frame(v, nil, game.Point{})
	}
	want := []Effect{"radio", "spotted", "siren", "goal_done", "goal_done"}
	if !slices.EqualFunc(heard.effects, want, func(p placed, e Effect) bool { return p.effect == e }) {
		t.Errorf("heard %v, want %v", heard.effects, want)
	}
}
