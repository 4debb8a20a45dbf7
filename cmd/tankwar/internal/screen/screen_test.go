package screen

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

// atTitle returns the menus of an app at its title screen, and a player of them.
func atTitle(t *testing.T, a *app.App) (*Menus, *playtest.Player) {
	t.Helper()
	m := &Menus{App: a, Players: 1}
	m.Title()
	m.App.Backdrop = nil
	return m, playtest.Inside(t, a)
}

// quickly runs a test that opens no socket on a clock that never waits.
func quickly(t *testing.T, language string, test func(*testing.T, *Menus, *playtest.Player)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		m, p := atTitle(t, playtest.NewApp(t, language))
		test(t, m, p)
	})
}

// shortMatch returns a match that player 1 wins by holding fire.
func shortMatch(t *testing.T) game.Setup {
	t.Helper()
	m, err := maps.Load("../../testdata/range.txt")
	if err != nil {
		t.Fatal(err)
	}
	s, err := script.Beside("../../testdata/range.txt")
	if err != nil {
		t.Fatal(err)
	}
	return game.Setup{Map: m, Script: s, Seed: 1}
}

func languages(t *testing.T, test func(t *testing.T, language string)) {
	for _, l := range playtest.NewApp(t, "en").Lang.Languages() {
		t.Run(l.Tag, func(t *testing.T) { test(t, l.Tag) })
	}
}

func TestEveryMenuFitsAndLeadsBackByEveryDevice(t *testing.T) {
	paths := [][]string{
		{"title.play"}, {"title.play", "setup.map"}, {"title.host"}, {"title.join"}, {"scores.title"}, {"title.replays"},
		{"daily.short"},
		{"options.title"}, {"options.title", "options.controls"}, {"options.title", "options.controls", "controls.reset"},
	}
	languages(t, func(t *testing.T, language string) {
		quickly(t, language, func(_ *testing.T, m *Menus, p *playtest.Player) {
			m.App.Progress.Value.Campaign = progress.Campaign{Reached: 12, Slot: 1, Runs: []*progress.Run{{Slot: 1, Stage: 12, Seats: []progress.Seat{{Score: game.MaxScore}}}}}
			m.App.Progress.Value.Record(progress.Score{Name: strings.Repeat("W", 16), Points: game.MaxScore, Map: "Metropolis"}, progress.Score{})
			for _, p.Hand = range []playtest.Hand{playtest.Keyboard, playtest.Mouse, playtest.Gamepad} {
				for _, path := range paths {
					for _, control := range path {
						p.Choose(control)
					}
					checkTips(p)
					for range path {
						p.Back()
					}
					p.WaitPage("title")
				}
			}
			checkTips(p)
		})
	})
}

// checkTips checks the layout with each control in focus, since each has its own tip.
func checkTips(p *playtest.Player) {
	for _, item := range p.Screen().Items {
		if item.Control {
			p.CheckLayout()
			p.Press(ebiten.KeyTab)
		}
	}
}

func TestEveryModePlaysFromTheMenuToItsResults(t *testing.T) {
	for i, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			quickly(t, []string{"en", "zh-Hans"}[i%2], func(_ *testing.T, m *Menus, p *playtest.Player) {
				m.Players = 1 + i%input.MaxPlayers
				p.Choose("title.play")
				p.Choose("mode." + mode.String())
				checkTips(p)
				if mode.Versus() {
					p.Choose("rules.title")
					p.Focus("setup.time_limit")
					p.Wait("the shortest time", func(playtest.Screen) bool {
						p.Arrow(input.Left)
						return p.Screen().Focus().Value == "1:00"
					})
					p.Back()
				}
				leave, back := "match.leave", "solo"
				if mode.HasStages() {
					leave, back = "worldmap.title", "world"
					p.Choose("worldmap.title")
					p.Arrow(input.Right) // past the lesson
					p.Choose("worldmap.play")
				}
				p.Choose("lobby.start")
				p.WaitPage("battle")
				p.CheckLayout()
				p.Patience *= 20 // of game time: nobody fights back
				p.WaitPage("results")
				p.Focus(leave)
				p.CheckLayout()
				p.Choose(leave)
				p.WaitPage(back)
			})
		})
	}
}

func TestAWinIsRecordedAndCanBePlayedAgain(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		m.play(Solo{Setup: shortMatch(t), Players: 1})
		p.WaitText("battle.drive")
		p.Hold(ebiten.KeySpace)
		p.WaitText("High score! No. 1")
		p.Release(ebiten.KeySpace)
		ticks := 0
		p.Wait("five seconds of firing", func(s playtest.Screen) bool {
			if s.Page != "results" {
				t.Fatal("the fire key skipped the results")
			}
			if ticks++; ticks%20 == 1 {
				p.Press(ebiten.KeySpace)
			}
			return ticks == 5*game.TicksPerSecond
		})
		p.Choose("results.keep_map")
		p.WaitText("kept-range.txt")
		p.Choose("results.play_again")
		p.WaitPage("battle")
		p.Hold(ebiten.KeySpace)
		p.Hold(ebiten.KeyArrowDown)
		p.Wait("the controls to go", func(s playtest.Screen) bool { return !s.Has("Drive") })
		m.App.Close()

		again, p := atTitle(t, app.New(m.App.Folders))
		defer again.App.Close()
		again.App.Lang.Use("en")
		if got := again.App.Progress.Value; !got.KnowsControls || len(got.Scores) != 1 || got.Scores[0].Points != 100 {
			t.Errorf("the next run has the progress %+v", got)
		}
		p.Choose("title.play")
		p.Choose("setup.map")
		p.Pick("maps", "Range")
		p.WaitPage("solo")
	})
}

func TestATrialSetsNoScore(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		if err := m.try(shortMatch(t)); err != nil {
			t.Fatal(err)
		}
		p.WaitPage("battle")
		p.Hold(ebiten.KeySpace)
		p.WaitText("Range · 0:0") // one enemy falls within seconds; the usual twenty do not
		if scores := m.App.Progress.Value.Scores; len(scores) > 0 {
			t.Errorf("the trial set %v", scores)
		}
	})
}

func TestTheFirstHintGoesByItself(t *testing.T) {
	quickly(t, "en", func(_ *testing.T, m *Menus, p *playtest.Player) {
		m.play(Solo{Setup: game.Setup{Mode: game.Raid}, Players: 1})
		p.WaitText("battle.drive")
		p.Wait("the hint to go", func(s playtest.Screen) bool { return s.Page == "battle" && !s.Has("Drive") })
	})
}

func TestSoloPausesWithoutTheFocusAndRestarts(t *testing.T) {
	quickly(t, "en", func(_ *testing.T, m *Menus, p *playtest.Player) {
		m.play(Solo{Setup: game.Setup{Mode: game.Deathmatch, TimeLimit: 5}, Players: 1, Bots: 1})
		p.WaitPage("battle")
		p.Blur(true)
		ticks := 0
		p.Wait("longer than the match", func(playtest.Screen) bool { ticks++; return ticks > 20*game.TicksPerSecond })
		p.Blur(false)
		p.Choose("options.title")
		p.Back()
		p.Choose("pause.restart")
		p.WaitPage("battle")
		p.Back()
		p.Back()
		p.WaitPage("results")
	})
}

func TestADroppedMapOpensInItsModeAndAnythingElseIsExplained(t *testing.T) {
	quickly(t, "en", func(_ *testing.T, m *Menus, p *playtest.Player) {
		m.App.Drop(fstest.MapFS{"notes.txt": {Data: []byte("shopping list")}})
		p.WaitText("notes.txt")
		p.Back()
		m.App.Drop(fstest.MapFS{"duel.txt": {Data: []byte("1....\n.....\n..#..\n.....\n....2\n")}})
		p.WaitText("duel")
		p.WaitText("mode_about.deathmatch")
	})
}

func TestRebindingShowsAConflictAndIsSaved(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		p.Choose("options.title")
		p.Choose("options.controls")
		if p.Screen().Has("is set for both") {
			t.Error("the defaults conflict")
		}
		p.Choose("Player 2: Fire")
		p.Press(ebiten.KeySpace)
		p.WaitText(`Space is set for both "Player 1: Fire" and "Player 2: Fire".`)
		p.Hand = playtest.Gamepad
		p.Choose("Gamepad: Fire")
		p.Push(input.B) // which is also Back
		m.App.Close()
		if b := app.New(m.App.Folders).Settings.Value.Bindings; b.Keys.Player2.Fire[0] != ebiten.KeySpace || b.Gamepad.Fire[0] != input.B {
			t.Errorf("saved %+v", b)
		}
	})
}

func TestASettingsFileWithAMistakeIsExplainedAndLeftAlone(t *testing.T) {
	const text = "name = 'Ada'\n[sound]\nmusic = 500\n"
	for _, madeWhileRunning := range []bool{false, true} {
		dir := t.TempDir()
		folders, path := app.Folders{Config: dir, Data: dir}, filepath.Join(dir, "settings.toml")
		a := app.New(folders)
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if !madeWhileRunning {
			a = app.New(folders)
		}
		a.Lang.Use("en")
		_, p := atTitle(t, a)
		p.Choose("options.title")
		p.Choose("options.shake")
		if madeWhileRunning {
			p.Back()
		}
		p.WaitText("line 3")
		a.Close()
		if after, _ := os.ReadFile(path); string(after) != text {
			t.Errorf("the file became %q", after)
		}
	}
}
