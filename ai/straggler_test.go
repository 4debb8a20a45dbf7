package ai

import (
	"strings"
	"testing"

	"tankwar/game"
)

func TestAWandererThatIsLeftBehindCatchesUp(t *testing.T) {
	// Its pocket opens by one cell, far from the player.
	road := drawn(t, strings.Join([]string{
		"X.....@.................................",
		"......@.................................",
		"......@.................................",
		"......@................................1",
		"........................................",
	}, " "))
	for _, kind := range []string{"scout", "racer", "hunter", "miner"} {
		m := ambush(t, road, "goal, defend\nadd, "+kind, 1)
		v := m.World.View()
		for v.Tanks[1].Life != game.Alive || span(v.Tanks[1].Pos, v.Tanks[0].Pos) > strayRange {
			if m.Step(); v.Tick > 30*game.TicksPerSecond {
				t.Fatalf("after 30 seconds the %s is still at %v", kind, v.Tanks[1].Cell())
			}
		}
	}
}
