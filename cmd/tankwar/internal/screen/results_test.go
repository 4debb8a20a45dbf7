package screen

import (
	"strings"
	"testing"

	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/game"
	"tankwar/net/protocol"
)

func TestTheResultsFitAFullRoom(t *testing.T) {
	for i, mode := range game.Modes() {
		if !mode.HasMap() || mode.HasStages() {
			continue // these have the table of the other modes against the computer, and take long
		}
		t.Run(mode.String(), func(t *testing.T) {
			quickly(t, []string{"en", "zh-Hans"}[i%2], func(t *testing.T, m *Menus, p *playtest.Player) {
				_, _, most := mode.Seats()
				setup := game.Setup{Mode: mode, Seed: 1}
				if mode.Versus() {
					setup.TimeLimit = 10
				}
				m.App.Alias = strings.Repeat("坦", protocol.MaxNameLength)
				m.play(Solo{Setup: setup, Players: 1, Bots: most - 1})
				p.Patience *= 20
				p.WaitPage("results")
				p.Focus("match.leave")
				p.CheckLayout()
				if rounds := p.Screen().Has(p.Lang.T("results.rounds")); rounds != (mode.Scoring() == game.ByRounds) {
					t.Errorf("the score is called rounds: %v", rounds)
				}
			})
		})
	}
}
