package screen

import (
	"testing"

	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/game"
)

func TestANewRunReplacesTheSavedOneOnlyIfThePlayerAgrees(t *testing.T) {
	languages(t, func(t *testing.T, language string) {
		quickly(t, language, func(t *testing.T, m *Menus, p *playtest.Player) {
			campaign := &m.App.Progress.Value.Campaign
			old := &progress.Run{Stage: 2, Difficulty: game.Hard, Seats: []progress.Seat{{Score: 41000, Lives: 3}}}
			campaign.Saved = old
			m.play(Solo{Setup: game.Setup{Mode: game.Campaign, Difficulty: game.Easy, Seed: 1}, Players: 1, Bots: 3})
			p.Patience *= 20
			p.Focus("results.save_run")
			p.CheckLayout()
			p.Choose("results.save_run")
			p.WaitText("41000")
			p.CheckLayout()
			if p.Back(); !campaign.Saved.Equal(old) {
				t.Fatalf("the saved run became %+v", campaign.Saved)
			}
			p.Choose("results.save_run")
			p.Choose("results.replace")
			if _, offered := p.Screen().Control(p.Lang.T("results.save_run")); offered || campaign.Saved.Bots != 3 {
				t.Errorf("the saved run is %+v; still offered: %v", campaign.Saved, offered)
			}
		})
	})
}

func TestAContinuedRunSavesItselfEvenAfterARestart(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		campaign, seat := &m.App.Progress.Value.Campaign, progress.Seat{Score: 10000, Lives: 9, Gun: game.MaxGun}
		campaign.Saved = &progress.Run{Stage: 2, Difficulty: game.Easy, Bots: 3, Seats: []progress.Seat{seat, seat, seat, seat}}
		setup := campaign.Saved.Setup()
		setup.Seed = 1
		m.play(Solo{Setup: setup, Players: 1, Bots: 3, Resumed: campaign.Saved})
		p.WaitPage("battle")
		p.Back()
		p.Choose("pause.restart")
		p.Patience *= 20
		p.WaitText("Stage 2 clear!")
		if run := campaign.Saved; run.Stage != 3 || run.Points() <= 4*seat.Score {
			t.Errorf("the saved run is %+v", run)
		}
	})
}
