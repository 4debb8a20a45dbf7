package sound

import (
	"strings"
	"testing"

	"tankwar/ai"
	recipes "tankwar/assets/sound"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

func TestEachEnemyIsHeardToDoWhatItDoes(t *testing.T) {
	bank, err := recipes.Load()
	if err != nil {
		t.Fatal(err)
	}
	for unit, effects := range map[string][]Effect{
		"miner": {"mine_use"}, "sniper": {"charge", "beam"}, "mortar": {"mortar_shot", "whistle"}, "bulwark": {"bulwark_shot"},
		"phantom": {"cloak", "uncloak"}, "mender\nadd, sapper": {"mend", "sapper_shot"}, "juggernaut": {"boss", "rush", "crash"},
	} {
		stage, err := script.Parse("test", strings.NewReader("add, "+unit))
		if err != nil {
			t.Fatal(err)
		}
		r, err := ai.NewRunner(game.Setup{Map: maps.New(11, 11), Script: stage, Teams: []game.Team{0}})
		if err != nil {
			t.Fatal(err)
		}
		heard, w := new(ear), r.World()
		d := NewDirector(heard, w.Rules(), []int{0})
		for range 20 * game.TicksPerSecond {
			r.Step()
			d.Frame(w.View(), w.Events(), game.Point{X: 220, Y: 220})
		}
		for _, effect := range effects {
			if heard.count(effect) == 0 || bank.Effects[string(effect)] == nil {
				t.Errorf("a %s is never heard to %s", unit, effect)
			}
		}
	}
}
