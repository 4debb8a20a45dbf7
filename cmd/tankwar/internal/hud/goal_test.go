package hud

import (
	"strings"
	"testing"

	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

func parsed(t *testing.T, text string) *script.Script {
	t.Helper()
	s, err := script.Parse("test", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// staged returns a match on a wide, empty map with its player at 2:6, once the stage's first units are in.
func staged(t *testing.T, language, text string) *battle {
	m := maps.New(60, 11)
	m.Set(maps.Point{X: 1, Y: 5}, maps.FirstStart)
	b := newBattle(t, game.Setup{Mode: game.Campaign, Map: m, Script: parsed(t, "route, r, 50:6, 59:6\n"+text), Teams: []game.Team{0}}, language)
	for b.scene.View.Tick < game.CountdownTicks+game.AppearTicks+5 {
		b.match.World.Step(&game.Inputs{})
		b.update()
	}
	return b
}

func TestEveryGoalSaysWhatToDoAndPointsTheWay(t *testing.T) {
	blank := display.Shot(t, func() {})
	for text, want := range map[string]string{
		"goal, defend\nadd, depot, 0, 50:6":                               "Destroy every enemy|",
		"goal, destroy\ntarget, depot, 0, 50:6\ntarget, depot, 0, 52:6":   "Destroy the marked targets  0/2|",
		"goal, hunt\nquarry, scout, 0, r":                                 "Hunt down the marked tank|A quarry is running",
		"goal, escort\nconvoy, hauler, 0, r":                              "Escort the convoy|The convoy waits for you",
		"goal, hold, 75, 50:6":                                            "Hold the marked ground  1:15|The clock runs only",
		"goal, sneak, 50:6\nalarm":                                        "Reach the marker unseen|Alarm!",
		"until, reach, 50:6":                                              "Reach the marker|",
		"goal, reach, 50:6\ntask, Go by {move} and {fire} but not {use}.": "Go by the stick and Space but not the weapon button.|",
	} {
		b := staged(t, "en", text)
		g := &b.scene.View.Objective.Goal
		if got := b.hud.goalWords(g, Keys{Fire: "Space"}) + "|" + b.hud.hindrance(g).text; !strings.HasPrefix(got, want) {
			t.Errorf("%q says %q, want %q", text, got, want)
		}
		size := screens[len(text)%len(screens)]
		b.resize(size)
		display.Shot(t, b.draw)
		free := b.hud.Layout.Clear
		box := gfxtest.Changed(blank, display.Shot(t, func() { b.hud.drawMarkers(free) }))
		if box.Empty() || !box.In(free) || box.Min.X < middle(free).X {
			t.Errorf("on %v, %q is marked at %v", size, text, box)
		}
	}
}

func TestAStagesTextIsInThePlayersLanguageIfItHasThat(t *testing.T) {
	b := staged(t, "zh-Hans", "say, Go, 走\nsay, Stop\nlose, Late, 晚了")
	if got := b.hud.stageText(1, Keys{}) + b.hud.stageText(2, Keys{}) + FailureText(b.hud.texts, b.scene.Rules, b.scene.View.Objective.Goal); got != "走Stop晚了" {
		t.Errorf("got %q", got)
	}
}

func TestEveryFeatHasWordsOfItsOwn(t *testing.T) {
	for _, language := range []string{"en", "zh-Hans"} {
		texts, seen := lang.New(language), map[string]bool{"": true}
		for _, feat := range strings.Fields("survive unhurt walls unseen convoy accuracy,7 kills,7,barrel kills,7,laser kills,7,mine pickups,7 shots,7") {
			got := FeatText(texts, parsed(t, "win\nfeat,"+feat).Header().Feat)
			if seen[got] || strings.Contains(got, "7") != strings.Contains(feat, "7") {
				t.Errorf("%s in %s is %q", feat, language, got)
			}
			seen[got] = true
		}
	}
}

func TestAFeatOfOneIsInTheSingular(t *testing.T) {
	for feat, want := range map[string]string{"shots,1": "1 shot", "shots,2": "2 shots", "pickups,1": "1 power-up", "pickups,2": "2 power-ups"} {
		if got := FeatText(lang.New("en"), parsed(t, "win\nfeat,"+feat).Header().Feat); !strings.HasSuffix(got, want) {
			t.Errorf("%s is %q", feat, got)
		}
	}
}

func TestTheLessonIsHeadedByItsOwnTitle(t *testing.T) {
	lesson, err := game.Lesson()
	if err != nil {
		t.Fatal(err)
	}
	for want, setup := range map[string]game.Setup{"Training": lesson, "Campaign": {Mode: game.Campaign, Teams: []game.Team{0}}} {
		b := newBattle(t, setup, "en")
		if b.update(); b.hud.heading() != want {
			t.Errorf("the heading is %q, want %q", b.hud.heading(), want)
		}
	}
}

func TestALoneTargetIsInTheSingular(t *testing.T) {
	b := newBattle(t, game.Setup{Mode: game.Campaign, Stage: 36, Checkpoint: true, Teams: []game.Team{0}}, "en")
	for range game.CountdownTicks + game.AppearTicks + 2 {
		b.match.Step()
	}
	b.update()
	goal := b.scene.View.Objective.Goal
	if got := b.hud.goalWords(&goal, Keys{}); got != "Destroy the marked target" {
		t.Errorf("against the last boss the task is %q", got)
	}
	goal.Needed = 2
	if got := b.hud.goalWords(&goal, Keys{}); !strings.HasPrefix(got, "Destroy the marked targets") {
		t.Errorf("against two the task is %q", got)
	}
}
