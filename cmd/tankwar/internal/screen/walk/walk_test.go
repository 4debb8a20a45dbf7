// Package walk has only tests. They go through the game's screens in every shape of window.
// They draw, which the tests of package screen cannot do on their own clock.
package walk

import (
	"strings"
	"testing"

	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/screen"
	"tankwar/game"
	"tankwar/net/protocol"
	"tankwar/net/relay"
)

var display gfxtest.Display

func TestMain(m *testing.M) { display.Main(m) }

// walker is a player whose files make the menus as full as they get.
type walker struct {
	*playtest.Player

	menus    *screen.Menus
	language string
}

func newWalker(t *testing.T, language string) walker {
	t.Helper()
	m := &screen.Menus{App: playtest.NewApp(t, language), Players: 1}
	saved := &m.App.Progress.Value
	saved.Campaign = progress.Campaign{Reached: 12, Slot: 1, Runs: []*progress.Run{{
		Slot: 1, Stage: 12, Checkpoint: 12, Medals: []int{7, 3, 5, 1, 7, 7, 3, 1, 5, 7, 1}, Seats: []progress.Seat{{Score: game.MaxScore}},
		Kit: []protocol.Upgrade{"ricochet", "gun", "armour", "life", "engine"}, Offers: []protocol.Upgrade{"ricochet", "gun", "spread"},
	}}}
	saved.RecordDay(progress.Day{Date: "2026-01-01", Points: game.MaxScore, Wave: 255})
	saved.Recent = []string{"127.0.0.1:21440"}
	for i := range progress.MaxScores {
		saved.Record(progress.Score{Name: strings.Repeat("W", 16-i), Points: game.MaxScore >> i, Map: "Metropolis"}, progress.Score{})
	}
	m.Title()
	m.App.Backdrop = nil
	return walker{playtest.Inside(t, m.App), m, language}
}

func inEachLanguage(t *testing.T, test func(*testing.T, walker)) {
	for _, l := range playtest.NewApp(t, "en").Lang.Languages() {
		t.Run(l.Tag, func(t *testing.T) { test(t, newWalker(t, l.Tag)) })
	}
}

func (w walker) check(name string) { w.CheckShapes(&display, w.language+"-"+name) }

// byTouch gives the player the smallest phone.
func (w walker) byTouch() {
	w.Hand = playtest.Mouse
	w.Resize(playtest.Shapes()[0].Window)
}

// menuRoutes lists the controls that lead from the title to each menu and dialog.
func menuRoutes() [][]string {
	return [][]string{
		{"guest.join"}, {"title.play"}, {"title.play", "rules.mode"}, {"title.play", "rules.title"}, {"title.play", "setup.map"},
		{"title.host"}, {"title.join"}, {"scores.title"}, {"scores.title", "career.title"}, {"title.replays"}, {"title.editor"},
		{"daily.short"},
		{"options.title"}, {"options.title", "options.controls"},
		{"options.title", "options.controls", "controls.reset"}, {"options.title", "options.controls", "controls.pause"},
	}
}

func TestEveryMenuSuitsEveryWindowAndLeadsBackByTouch(t *testing.T) {
	inEachLanguage(t, func(_ *testing.T, w walker) {
		w.menus.Site = &screen.Site{Address: "tanks.example:21442"}
		w.byTouch()
		w.check("title")
		for _, route := range menuRoutes() {
			for _, control := range route {
				w.Choose(control)
			}
			w.check(strings.Join(route, "-"))
			for range route {
				w.Back()
			}
			w.WaitPage("title")
		}
	})
}

func TestTheWorldMapAtEveryStageAndItsPagesSuitEveryWindow(t *testing.T) {
	inEachLanguage(t, func(_ *testing.T, w walker) {
		w.byTouch()
		w.Choose(w.Lang.T("title.continue", "Stage", 12))
		w.check("world")
		for name, control := range map[string]string{
			"crew": "worldmap.crew", "slots": w.Lang.T("worldmap.slot", "Slot", 1), "daily": "daily.title", "briefing": "worldmap.play",
		} {
			if w.Choose(control); name == "briefing" {
				w.WaitPage(name)
			}
			w.check(name)
			w.Back()
			w.WaitPage("world")
		}
		saved := &w.menus.App.Progress.Value.Campaign
		for stage := range len(game.CampaignStages()) + 1 {
			saved.Advance(1, saved.In(1), &progress.Run{Stage: stage + 1})
			w.CheckShapes(nil, "")
		}
	})
}

func TestTheLessonSuitsEveryWindow(t *testing.T) {
	inEachLanguage(t, func(_ *testing.T, w walker) {
		w.menus.App.Progress.Value = progress.Default()
		w.byTouch()
		w.Choose("lesson.offer")
		w.WaitText("lesson.skip")
		w.check("lesson")
	})
}

func TestEveryModesFormSuitsEveryWindow(t *testing.T) {
	names := []string{"rules.party"}
	for _, mode := range game.Modes() {
		names = append(names, "mode."+mode.String())
	}
	inEachLanguage(t, func(_ *testing.T, w walker) {
		w.menus.Players = 2
		w.byTouch()
		w.Choose("title.play")
		for _, name := range names {
			w.Choose("rules.mode")
			w.Choose(name)
			w.check(name)
			if _, has := w.Screen().Control(w.Lang.T("rules.title")); has {
				w.Choose("rules.title")
				w.Choose("rules.arsenal")
				w.CheckShapes(nil, "")
				w.Back()
			}
		}
	})
}

func TestToastsAndTheGamepadsKeyboardSuitEveryWindow(t *testing.T) {
	inEachLanguage(t, func(_ *testing.T, w walker) {
		w.Hand = playtest.Gamepad
		w.Choose("options.title")
		w.Focus("options.name")
		w.Push(input.A)
		w.WaitText("menu.shift")
		w.check("keyboard")
		w.Back()
		w.menus.App.Toast(w.Lang.T("app.no_drop"))
		w.check("toast")
	})
}

func TestAHostedMatchSuitsEveryWindow(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(t *testing.T, host walker) {
		guest := newWalker(t, host.language)
		playtest.Together(host.Player, guest.Player)
		host.menus.App.Alias, guest.menus.App.Alias = "Ada", "Bo"
		room, err := host.menus.Open(screen.Hosting{
			Name: host.menus.GameName(), Listen: "127.0.0.1:0", Setup: game.Setup{Mode: game.Teams, TimeLimit: 2},
		})
		if err != nil {
			t.Fatal(err)
		}
		room.Enter()
		guest.menus.Join(screen.Target{Address: room.Addresses()[0]})
		host.WaitText("Bo")
		guest.WaitPage("lobby")
		host.check("lobby-host")
		guest.check("lobby-guest")
		host.Choose("host.password")
		host.check("password")
		host.Back()
		guest.Choose("lobby.ready")
		host.Wait("the guest to be ready", func(playtest.Screen) bool {
			_, waiting := guest.Screen().Control(guest.Lang.T("lobby.ready"))
			return !waiting
		})
		host.Choose("lobby.start")
		guest.WaitPage("battle")
		guest.check("battle")
		guest.WaitPage("results")
		guest.Focus("lobby.ready")
		guest.check("results-guest")
		host.Focus("results.to_lobby")
		host.check("results-host")
	})
}

func TestTheInviteSuitsEveryWindow(t *testing.T) {
	server, err := relay.Listen("127.0.0.1:0", relay.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	inEachLanguage(t, func(t *testing.T, w walker) {
		room, err := w.menus.Open(screen.Hosting{Listen: "127.0.0.1:0"}) // where no router is asked
		if err != nil {
			t.Fatal(err)
		}
		room.Enter()
		w.Choose("invite.button")
		w.WaitText("outage.again")
		w.check("invite-failed")
		w.Choose("invite.use_relay")
		w.Focus("relay.address")
		w.check("relay")
		w.Type(server.Addr().String())
		w.Choose("menu.ok")
		w.WaitText("invite.copy_link")
		w.check("invite")
	})
}

func TestASoloMatchsMenuSuitsEveryWindow(t *testing.T) {
	inEachLanguage(t, func(_ *testing.T, w walker) {
		w.Choose("title.play")
		w.Choose("lobby.start")
		w.WaitPage("battle")
		w.check("solo-battle")
		w.Back()
		w.Focus("match.leave")
		w.check("pause")
	})
}
