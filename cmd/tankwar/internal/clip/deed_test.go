package clip

import (
	"strings"
	"testing"

	"tankwar/ai"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
	"tankwar/net/replay"
)

// played returns the last seconds of a match of four bots, which ends or is left after so many ticks.
func played(t *testing.T, setup game.Setup, ticks uint32) *replay.Replay {
	t.Helper()
	if setup.Teams, setup.Seed = make([]game.Team, 4), 1; setup.Mode.Versus() {
		setup.Teams = []game.Team{0, 1, 0, 1}
	}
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

func TestEveryKindOfDeedHasItsOwnWords(t *testing.T) {
	stage := func(text string) game.Setup {
		s, err := script.Parse("test", strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return game.Setup{Map: maps.New(9, 9), Script: s, Difficulty: game.Easy}
	}
	a := playtest.NewApp(t, "en")
	u := ui.New(a.Lang, nil)
	for want, setup := range map[string]game.Setup{
		" made it":           stage("goal, reach, 5:2"),
		" had the top score": stage("add, scout\ngoal, hold, 40"),
		" destroyed Scout":   stage("add, scout"),
		" destroyed Silo":    stage("add, silo, 0, 5:2\ntank, silo, turret, 19, 1, 100\ntitle, Silo\ndrive, scout\nend"),
	} {
		m := NewMoment(a, played(t, setup, 100*game.TicksPerSecond))
		if m == nil {
			t.Errorf("there is no moment in which somebody%s", want)
		} else if got, _ := m.caption(u); !strings.HasSuffix(got, want) {
			t.Errorf("the caption is %q, and should end in %q", got, want)
		}
	}
}
