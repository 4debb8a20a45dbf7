package screen

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/daily"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
)

// The scripts of stages that are over at once.
const (
	walkover = "title, Walkover, 不战而胜\nbriefing, Nobody is there., 那里没有人。\npar, 30\nfeat, accuracy, 50\nwait, , 1"
	ambush   = "checkpoint, 3:3\nwait, , 60\nlose"
)

// drills returns a folder of that name with a stage for each script.
func drills(t *testing.T, scripts ...string) fstest.MapFS {
	t.Helper()
	ground, err := os.ReadFile("../../testdata/range.txt")
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{}
	for i, text := range scripts {
		stem := "Drills/" + strconv.Itoa(i+1)
		files[stem+".txt"], files[stem+".stage"] = &fstest.MapFile{Data: ground}, &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func drillsSetup(t *testing.T, scripts ...string) game.Setup {
	t.Helper()
	c, err := matchfiles.ReadCampaign(drills(t, scripts...), "Drills", "Drills")
	if err != nil {
		t.Fatal(err)
	}
	return game.Setup{Mode: game.Campaign, Folder: c.Folder, Seed: 1}
}

func drillsIn(m *Menus, slot int) *progress.Run {
	return m.App.Progress.Value.CampaignOf("Drills").In(slot)
}

func slotName(p *playtest.Player, slot int) string { return p.Lang.T("worldmap.slot", "Slot", slot) }

// takeUpgrade chooses an offer, from 0, of those that a slot has.
func takeUpgrade(p *playtest.Player, run *progress.Run, offer int) {
	p.Choose("power_up." + string(run.Offers[offer]))
}

func TestADroppedFolderIsPlayedToItsEndingByEveryDevice(t *testing.T) {
	for hand, language := range map[playtest.Hand]string{playtest.Keyboard: "en", playtest.Mouse: "zh-Hans", playtest.Gamepad: "en"} {
		quickly(t, language, func(t *testing.T, m *Menus, p *playtest.Player) {
			if p.Hand = hand; hand == playtest.Mouse {
				p.Resize(playtest.Shapes()[0].Window)
			}
			m.App.Drop(drills(t, walkover, walkover))
			p.Choose("worldmap.play")
			p.WaitText(map[string]string{"en": "Nobody is there.", "zh-Hans": "那里没有人。"}[language])
			p.Choose("lobby.start")
			p.Wait("the way on", func(s playtest.Screen) bool { _, ok := s.Control(p.Lang.T("results.next_stage")); return ok })
			p.WaitText(p.Lang.T("results.saved", "Slot", 1))
			p.CheckShapes(nil, "")
			p.Choose("worldmap.title")
			p.Choose("worldmap.play") // the upgrade has waited
			p.WaitPage("briefing")
			p.CheckShapes(nil, "")
			waiting := drillsIn(m, 1)
			takeUpgrade(p, waiting, 1)
			p.Choose("lobby.start")
			p.WaitText("6/6")
			p.CheckShapes(nil, "")
			p.Choose("ending.credits")
			p.WaitText("ending.thanks")
			p.CheckShapes(nil, "")
			p.Choose("menu.done")
			p.WaitPage("world")
			if run := drillsIn(m, 1); run.Stage != 3 || !slices.Equal(run.Kit, waiting.Offers[1:2]) || !slices.Equal(run.Medals, []int{7, 7}) {
				t.Errorf("the saved run is %+v", run)
			}
			if saved := m.App.Progress.Value; len(saved.Campaign.Runs)+len(saved.Scores) > 0 {
				t.Errorf("the folder has left its mark on the built-in campaign: %+v", saved)
			}
		})
	}
}

func TestOwnCampaignsAreListedAndABrokenOneSaysWhy(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		m.App.Drop(drills(t, "add, dragon, 1"))
		p.WaitText("1.stage:1")
		p.Choose("menu.ok")
		for name, script := range map[string]string{"Good": walkover, "Bad": "add, dragon, 1"} {
			if err := os.CopyFS(filepath.Join(m.App.Folders.Campaigns(), "new"), drills(t, script)); err != nil {
				t.Fatal(err)
			}
			if err := os.Rename(filepath.Join(m.App.Folders.Campaigns(), "new", "Drills"), filepath.Join(m.App.Folders.Campaigns(), name)); err != nil {
				t.Fatal(err)
			}
		}
		if err := os.Remove(filepath.Join(m.App.Folders.Campaigns(), "new")); err != nil {
			t.Fatal(err)
		}
		p.Choose("mode.campaign")
		p.Choose(slotName(p, 1))
		p.WaitText("dragon")
		p.Choose("mode.campaign")
		p.Back()
		p.WaitText("1. Walkover")
	})
}

func TestAReplayWinsMedalsAndLeavesTheRunWhereItIs(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		var c progress.Campaign
		c.Advance(2, nil, &progress.Run{Stage: 3, Medals: []int{1, 1}, Seats: []progress.Seat{{Score: 900}}})
		m.App.Progress.Value.SetCampaign("Drills", c)
		m.openCampaign(campaign.BookOf(drillsSetup(t, walkover, walkover, walkover, walkover).Folder))
		p.WaitPage("world")
		p.Arrow(input.Right) // to a stage that is shut
		p.WaitText("3. Walkover")
		p.Hand = playtest.Mouse
		p.Choose("2")
		p.Hand = playtest.Keyboard
		p.Choose("worldmap.replay")
		p.Choose("lobby.start")
		p.Choose("results.next_stage")
		p.WaitText("3. Walkover")
		if run := drillsIn(m, 2); run.Stage != 3 || run.Points() != 900 || !slices.Equal(run.Medals, []int{1, 7}) {
			t.Errorf("the saved run is %+v", run)
		}
	})
}

func TestACheckpointIsSavedEvenIfThePlayerLeavesAndCanBeGivenUp(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		m.openCampaign(campaign.BookOf(drillsSetup(t, ambush).Folder))
		p.Choose("worldmap.play")
		p.Choose("lobby.start")
		p.Wait("the checkpoint", func(playtest.Screen) bool { return drillsIn(m, 1) != nil })
		p.Back()
		p.Choose("match.leave")
		p.Choose("match.leave")
		p.Choose("worldmap.play")
		p.WaitText("briefing.checkpoint")
		p.Choose("lobby.start")
		p.Focus("briefing.from_checkpoint")
		p.CheckShapes(nil, "")
		p.Choose("briefing.from_start")
		p.Wait("the checkpoint to go", func(playtest.Screen) bool { return drillsIn(m, 1).Checkpoint == 0 })
	})
}

func TestTheMenuRestartsAStageFromItsCheckpointOrItsStart(t *testing.T) {
	for item, want := range map[string]int{"briefing.from_checkpoint": 1, "pause.restart": 0} {
		quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
			m.play(Solo{Setup: drillsSetup(t, "checkpoint\nwait, , 9000"), Players: 1})
			p.Wait("the checkpoint", func(playtest.Screen) bool { return drillsIn(m, 1) != nil })
			p.Back()
			p.CheckShapes(nil, "")
			p.Choose(item)
			ticks := 0
			p.Wait("a second of the countdown", func(playtest.Screen) bool { ticks++; return ticks > game.TicksPerSecond })
			if p.WaitPage("battle"); drillsIn(m, 1).Checkpoint != want {
				t.Errorf("after %s the run is %+v", item, drillsIn(m, 1))
			}
		})
	}
}

func TestTheLessonEndsWithTheWayToTheCampaign(t *testing.T) {
	languages(t, func(t *testing.T, language string) {
		quickly(t, language, func(t *testing.T, m *Menus, p *playtest.Player) {
			setup := drillsSetup(t, walkover)
			setup.Map, setup.Script = setup.Folder.Stages[0].Map, setup.Folder.Stages[0].Script
			m.play(Solo{Setup: setup, Players: 1, Practice: true, Lesson: func() { m.openCampaign(campaign.BuiltIn()) }})
			p.Choose("lesson.again")
			p.WaitPage("battle")
			p.Focus("lesson.onward")
			p.CheckShapes(nil, "")
			p.Choose("lesson.onward")
			p.WaitPage("world")
		})
	})
}

func TestARunReplacesOrErasesAnotherOnlyIfThePlayerAgrees(t *testing.T) {
	languages(t, func(t *testing.T, language string) {
		quickly(t, language, func(t *testing.T, m *Menus, p *playtest.Player) {
			var full progress.Campaign
			for slot := 1; slot <= progress.Slots; slot++ {
				full.Advance(slot, nil, &progress.Run{Stage: 2, Seats: []progress.Seat{{Score: 41000 + slot}}})
			}
			m.App.Progress.Value.SetCampaign("Drills", full)
			setup := drillsSetup(t, walkover, walkover)
			m.play(Solo{Setup: setup, Players: 1, Bots: 1})
			p.Focus("results.save_run")
			p.CheckShapes(nil, "")
			p.Choose("results.save_run")
			p.CheckShapes(nil, "")
			p.Choose(slotName(p, 2))
			p.WaitText("41002")
			if p.Back(); !drillsIn(m, 2).Equal(full.In(2)) {
				t.Fatalf("the saved run became %+v", drillsIn(m, 2))
			}
			p.Choose("results.save_run")
			p.Choose(slotName(p, 2))
			p.Choose("results.replace")
			if p.WaitText(p.Lang.T("results.saved", "Slot", 2)); drillsIn(m, 2).Bots != 1 {
				t.Errorf("the saved run is %+v", drillsIn(m, 2))
			}

			p.Choose("match.leave")
			m.openCampaign(campaign.BookOf(setup.Folder))
			for _, answer := range []string{"menu.cancel", "menu.erase"} {
				p.Choose(slotName(p, 2))
				p.CheckShapes(nil, "")
				p.Choose(p.Lang.T("worldmap.erase", "Slot", 3))
				if p.Choose(answer); (drillsIn(m, 3) == nil) != (answer == "menu.erase") || !drillsIn(m, 1).Equal(full.In(1)) {
					t.Errorf("after %s the slots hold %v and %v", answer, drillsIn(m, 1), drillsIn(m, 3))
				}
			}
		})
	})
}

func TestAHostedRunIsSavedAndItsGuestSeesAllOfIt(t *testing.T) {
	quickly(t, "en", func(t *testing.T, hosting *Menus, ada *playtest.Player) {
		visiting, bo := atTitle(t, playtest.NewApp(t, "zh-Hans"))
		playtest.Together(ada, bo)
		setup := drillsSetup(t, walkover, walkover)
		gather := func() (leave func()) {
			h, err := host.New(host.Config{Setup: setup, Grow: true})
			if err != nil {
				t.Fatal(err)
			}
			dial := func(string) *client.Client { return client.Local(h, client.Config{}) }
			hosting.App.Push(match.New(hosting.App, match.Options{
				Dial: dial, Hosting: func() bool { return true }, Invite: func(*ui.UI, *image.Rectangle) {},
				Choose: h.Choose, Book: campaign.BookOf(setup.Folder),
			}))
			ada.WaitPage("lobby")
			visiting.App.Push(match.New(visiting.App, match.Options{Dial: dial}))
			return func() { visiting.App.Pop(); hosting.App.Pop(); h.Close() }
		}
		start := func() {
			bo.Choose("lobby.ready")
			bo.WaitText("lobby.unready")
			ada.Press(ebiten.KeyF9) // a tick, in which the host's window hears of it
			ada.Choose("lobby.start")
		}
		leave := gather()
		bo.WaitText("那里没有人。")
		start()
		bo.WaitText("medal.par")
		bo.Choose("results.next_stage")
		bo.WaitText("briefing.choose")
		focused := bo.Screen().Focus().Text
		bo.CheckShapes(nil, "")
		saved := drillsIn(hosting, 1)
		if saved == nil || saved.Stage != 2 || len(saved.Seats) != 2 || drillsIn(visiting, 1) != nil {
			t.Fatalf("the host has saved %+v, and the guest %+v", saved, drillsIn(visiting, 1))
		}
		if want := bo.Lang.T("power_up." + string(saved.Offers[0])); focused != want {
			t.Errorf("the guest's briefing opened with the focus on %q, want %q", focused, want)
		}
		leave()

		defer gather()()
		ada.Choose("1. Walkover")
		ada.Choose("worldmap.choose")
		bo.Choose("briefing.open_upgrade")
		takeUpgrade(bo, saved, 2)
		start()
		bo.WaitPage("ending")
		ada.Wait("the credits to be offered", func(s playtest.Screen) bool { return s.Focus().Text == ada.Lang.T("ending.credits") })
		ada.Press(ebiten.KeyEnter, ebiten.KeyEnter)
		ada.WaitPage("lobby")
		bo.Choose("results.save_run") // the ending waits for the guest
		bo.Choose(slotName(bo, 1))
		bo.Choose("ending.credits")
		bo.Choose("results.to_lobby")
		bo.WaitPage("lobby")
		for _, m := range []*Menus{hosting, visiting} {
			if run := drillsIn(m, 1); run.Stage != 3 || !slices.Equal(run.Kit, saved.Offers[2:]) || drillsIn(m, 2) != nil {
				t.Errorf("the saved run is %+v", run)
			}
		}
	})
}

func TestTheBuiltInCampaignGoesOnAfterARestart(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		m.play(Solo{Setup: game.Setup{Mode: game.Campaign, Difficulty: game.Easy, Seed: 1}, Players: 1, Bots: 3})
		p.Patience *= 20
		p.WaitText("Stage 1 clear!")
		m.App.Close()
		again := app.New(m.App.Folders)
		t.Cleanup(again.Close)
		again.Lang.Use("en")
		_, p = atTitle(t, again)
		p.Focus("Continue at stage 2")
		p.Press(ebiten.KeyEnter, ebiten.KeyEnter)
		p.WaitText("briefing.choose")
		p.Press(ebiten.KeyEnter, ebiten.KeyEnter)
		p.WaitPage("battle")
		p.Back()
		p.WaitText(game.CampaignStages()[1])
		if run := again.Progress.Value.Campaign.In(1); run.Crew != (progress.Crew{Difficulty: game.Easy, Players: 1, Bots: 3}) || len(run.Kit) != 1 || run.Points() == 0 {
			t.Errorf("the saved run is %+v", run)
		}
	})
}

func TestTheLessonIsOfferedOnceCanBeSkippedAtOnceAndStaysAtTheCamp(t *testing.T) {
	for _, hand := range []playtest.Hand{playtest.Keyboard, playtest.Gamepad, playtest.Mouse} {
		quickly(t, "en", func(_ *testing.T, _ *Menus, p *playtest.Player) {
			skip := p.Back
			if p.Hand = hand; hand == playtest.Mouse {
				p.Resize(playtest.Shapes()[0].Window)
				skip = func() { p.Choose("lesson.skip") }
			}
			p.Choose("lesson.offer")
			p.WaitText("lesson.skip")
			p.CheckShapes(nil, "")
			skip()
			p.WaitText("daily.short")
			p.Choose("mode.campaign")
			p.WaitText("worldmap.play")
			if hand == playtest.Mouse {
				p.Choose("0")
			} else {
				p.Arrow(input.Left)
			}
			p.Choose("lesson.take")
			ticks := 0
			p.Wait("the countdown to end", func(playtest.Screen) bool { ticks++; return ticks > 2*game.CountdownTicks })
			skip()
			p.WaitPage("world")
		})
	}
}

func TestTheDailyChallengeKeepsItsBestResultAndNoHighScore(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		saved, today := &m.App.Progress.Value, daily.Date(time.Now())
		m.Daily()
		p.WaitText("daily.unplayed")
		p.Choose("lobby.start")
		p.Patience *= 20
		p.WaitText("daily.new_best")
		p.CheckShapes(nil, "")
		p.Choose("match.leave")
		best, ok := saved.BestOn(today)
		if p.WaitText(daily.Describe(m.App.UI(), best)); !ok || best.Wave < 1 || len(saved.Scores) > 0 {
			t.Errorf("the day's best is %+v, and the high scores are %v", best, saved.Scores)
		}
	})
}
