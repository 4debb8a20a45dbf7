package clip

import (
	"testing"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/net/replay"
)

// played returns the last seconds of a match of four bots, which ends or is left after so many ticks.
func played(t *testing.T, setup game.Setup, ticks uint32) *replay.Replay {
	t.Helper()
	setup.Teams, setup.Seed = []game.Team{0, 1, 0, 1}, 1
	m, err := ai.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	w := m.World
	tape := replay.NewTape(w.Rules(), w.Terrain(), tapeViews)
	for w.View().Result == game.Running && w.View().Tick < ticks {
		m.Step()
		tape.Record(w.View(), w.Terrain(), w.Events())
	}
	r, err := tape.Clone().Replay(replay.Header{Rules: w.Rules(), Map: w.Map(), Players: make([]replay.Player, len(setup.Teams))})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheDeedIsWhatEndedTheMatch(t *testing.T) {
	t.Parallel()
	const longEnough = 600 * game.TicksPerSecond
	for want, setup := range map[game.EventKind]game.Setup{
		game.Killed:       {Mode: game.Deathmatch, ScoreLimit: 2},
		game.FlagCaptured: {Mode: game.Flags, ScoreLimit: 1},
	} {
		r := played(t, setup, longEnough)
		d, ok := findDeed(r)
		c := r.Play()
		c.Seek(float64(r.LastTick))
		if !ok || d.Kind != want || d.title != "clip.deciding" || c.View().TeamScore(r.Rules, r.Rules.TeamOf(d.Actor)) != setup.ScoreLimit {
			t.Errorf("%v was decided by %+v (%v)", setup.Mode, d, ok)
		}
	}
	if d, ok := findDeed(played(t, game.Setup{Mode: game.Deathmatch, TimeLimit: 40}, longEnough)); !ok || d.title == "clip.deciding" {
		t.Errorf("the clock ended a match, but its deed is %+v (%v)", d, ok)
	}
	if d, ok := findDeed(played(t, game.Setup{Mode: game.Deathmatch, TimeLimit: 1}, longEnough)); ok {
		t.Errorf("a match without a shot has the deed %+v", d)
	}
}
