package match

import (
	"fmt"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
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

// ending is a match that is over.
type ending struct {
	*client.Match

	roster []protocol.Player // as at the end, whoever leaves afterwards
	fall   lastFall
}

func newEnding(m *client.Match, fall lastFall) *ending {
	return &ending{m, slices.Clone(m.Roster), fall}
}

// headline says who won.
func (e *ending) headline(u *ui.UI) (string, sprite.Color) {
	o := &e.Result.Outcome
	winner := slices.Index(e.Rules.Teams, o.Winner)
	switch {
	case o.Result == game.Lost && e.Rules.Rounds > 0 && e.View != nil: // waves have no end, so the last one is the result
		return u.T("results.last_wave", "Number", e.View.Objective.Round), sprite.Yellow
	case o.Result == game.Lost:
		return u.T("results.defeat"), sprite.Red
	case o.Result == game.Won && e.Rules.Stage < e.Rules.Stages:
		return u.T("results.stage_clear", "Stage", e.Rules.Stage), sprite.Yellow
	case o.Result == game.Won && e.Rules.Stages > 1:
		return u.T("results.campaign_done"), sprite.Yellow
	case o.Result == game.Won:
		return u.T("results.victory"), sprite.Yellow
	case winner < 0 || winner >= len(e.roster):
		return u.T("results.draw"), sprite.Silver
	case e.Rules.Mode.HasTeams():
		return u.T("results.wins", "Name", session.TeamName(u, o.Winner)), sprite.TeamColor(int(o.Winner))
	}
	p := e.roster[winner]
	return u.T("results.wins", "Name", p.Name), sprite.PlayerColor(int(p.Colour))
}

// reason is the line under the headline: what ended the match, or else what was played.
func (e *ending) reason(u *ui.UI) (string, sprite.Color) {
	switch o := &e.Result.Outcome; {
	case o.BaseFell && o.Breaker != nil:
		return e.blame(u, *o.Breaker)
	case o.BaseFell && e.fall.match == e.Match:
		return e.blame(u, e.fall.actor)
	case o.BaseFell: // before this player came
		return u.T("results.base_fell"), sprite.Steel
	case o.Result == game.Lost && e.View != nil && e.View.Objective.Goal.Failure != game.NoFailure:
		return hud.FailureText(u.Catalog, e.Rules, e.View.Objective.Goal), sprite.Silver
	case o.Result == game.Lost:
		return u.T("results.no_lives"), sprite.Steel
	default:
		return setup.ModeName(u.Catalog, e.Rules.Mode) + e.teamScores() + " · " + setup.Title(u.Catalog, e.Map.Name) + " · " +
			setup.Clock(max(0, int(o.Ticks)-game.CountdownTicks)/game.TicksPerSecond), sprite.Steel
	}
}

// teamScores returns the totals of two teams, the winner's first, or "" if the mode has none.
func (e *ending) teamScores() string {
	if !e.Rules.Mode.HasTeams() {
		return ""
	}
	var totals [2]int
	for seat, tally := range e.Result.Outcome.Seats {
		totals[e.Rules.TeamOf(seat)&1] += tally.Score
	}
	first := max(e.Result.Outcome.Winner, 0) & 1
	return fmt.Sprintf(" %d:%d", totals[first], totals[1-first])
}

// blame says that the tank in a slot destroyed the base.
func (e *ending) blame(u *ui.UI, slot int) (string, sprite.Color) {
	if slot < 0 || slot >= len(e.roster) {
		return u.T("results.base_by_enemy"), sprite.Silver
	}
	o, name := &e.Result.Outcome, e.roster[slot].Name
	ownBase := o.Result == game.Lost || o.Result != game.Won && o.Winner != game.NoTeam && e.Rules.TeamOf(slot) != o.Winner
	switch {
	case !ownBase:
		return u.T("results.base_by", "Name", name), sprite.Silver
	case slices.Equal(e.Seats, []int{slot}):
		return u.T("results.base_by_you"), sprite.Orange
	}
	return u.T("results.base_by_own", "Name", name), sprite.Orange
}
