package match

import (
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
)

// lastFall is the latest BaseFell event. An older host names the tank that did it nowhere else.
type lastFall struct {
	match *client.Match
	actor int
}

// watch looks at the events that the client's last Update brought. m may be nil.
func (f *lastFall) watch(m *client.Match) {
	if m == nil {
		return
	}
	for _, e := range m.Events {
		if e.Kind == game.BaseFell {
			*f = lastFall{m, e.Actor}
		}
	}
}

// headline says who won.
func (b *battle) headline(u *ui.UI) (string, sprite.Color) {
	o := &b.Result.Outcome
	winner := slices.Index(b.Rules.Teams, o.Winner)
	switch {
	case o.Result == game.Lost:
		return u.T("results.defeat"), sprite.Red
	case o.Result == game.Won && b.Result.NextStage > 0:
		return u.T("results.stage_clear", "Stage", b.Rules.Stage), sprite.Yellow
	case o.Result == game.Won && b.Rules.Stages > 1:
		return u.T("results.campaign_done"), sprite.Yellow
	case o.Result == game.Won:
		return u.T("results.victory"), sprite.Yellow
	case winner < 0 || winner >= len(b.results.roster):
		return u.T("results.draw"), sprite.Silver
	case b.Rules.Mode.HasTeams():
		return u.T("results.wins", "Name", teamName(u, o.Winner)), sprite.TeamColor(int(o.Winner))
	}
	p := b.results.roster[winner]
	return u.T("results.wins", "Name", p.Name), sprite.PlayerColor(int(p.Colour))
}

// reason is the line under the headline: what ended the match, or else what was played.
func (b *battle) reason(u *ui.UI, fall lastFall) (string, sprite.Color) {
	switch o := &b.Result.Outcome; {
	case o.BaseFell && o.Breaker != nil:
		return b.blame(u, *o.Breaker)
	case o.BaseFell && fall.match == b.Match:
		return b.blame(u, fall.actor)
	case o.BaseFell: // before this player came
		return u.T("results.base_fell"), sprite.Steel
	case o.Result == game.Lost:
		return u.T("results.no_lives"), sprite.Steel
	default:
		return setup.ModeName(u.Catalog, b.Rules.Mode) + " · " + setup.Title(u.Catalog, b.Map.Name) + " · " +
			setup.Clock(max(0, int(o.Ticks)-game.CountdownTicks)/game.TicksPerSecond), sprite.Steel
	}
}

// blame says that the tank in a slot destroyed the base.
func (b *battle) blame(u *ui.UI, slot int) (string, sprite.Color) {
	if slot < 0 || slot >= len(b.results.roster) {
		return u.T("results.base_by_enemy"), sprite.Silver
	}
	o, name := &b.Result.Outcome, b.results.roster[slot].Name
	ownBase := o.Result == game.Lost || o.Result != game.Won && o.Winner != game.NoTeam && b.Rules.TeamOf(slot) != o.Winner
	switch {
	case !ownBase:
		return u.T("results.base_by", "Name", name), sprite.Silver
	case slices.Equal(b.Seats, []int{slot}):
		return u.T("results.base_by_you"), sprite.Orange
	}
	return u.T("results.base_by_own", "Name", name), sprite.Orange
}
