package party

import (
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/protocol"
)

// tiedNameWidth lets two names share a headline on a phone, in px.
const tiedNameWidth = 144

// headline says who won the match.
func (p *Pages) headline(u *ui.UI) (string, sprite.Color) {
	team := p.match.Result.Outcome.Winner
	seat := slices.Index(p.match.Rules.Teams, team)
	firsts := slices.DeleteFunc(slices.Clone(p.party.Standings), func(s protocol.Standing) bool {
		return !slices.ContainsFunc(s.Gains, func(g protocol.Gain) bool { return g.For == protocol.Placed && g.Figure == 1 })
	})
	switch {
	case seat < 0 && len(firsts) == 2:
		short := func(s protocol.Standing) string { return gfx.Shorten(s.Name, tiedNameWidth, 2) }
		return u.T("party.tied", "Name", short(firsts[0]), "Other", short(firsts[1])), sprite.Silver
	case seat < 0:
		return u.T("results.draw"), sprite.Silver
	case p.match.Rules.Mode.HasTeams():
		return u.T("results.wins", "Name", session.TeamName(u, team)), sprite.TeamColor(int(team))
	}
	winner := p.match.Roster[seat]
	return u.T("results.wins", "Name", winner.Name), sprite.PlayerColor(int(winner.Colour))
}

// What makes news, in points and in places.
const (
	closeGap   = 2
	runawayGap = 10
	longClimb  = 3
)

// newsOf returns the most striking thing that can be said of the standings.
func newsOf(texts *lang.Catalog, p *protocol.Party) string {
	if len(p.Standings) < 2 {
		return ""
	}
	first, gap := p.Standings[0], p.Standings[0].Points-p.Standings[1].Points
	var climber protocol.Standing
	var climb int
	for i, s := range p.Standings {
		if s.Was-(i+1) > climb {
			climber, climb = s, s.Was-(i+1)
		}
	}
	switch {
	case p.Over() && first.Was > 1:
		return texts.T("party_news.stolen", "Name", first.Name)
	case p.Over():
		return texts.T("party_news.held", "Name", first.Name)
	case gap == 0:
		return texts.T("party_news.level")
	case first.Was > 1:
		return texts.T("party_news.new_leader", "Name", first.Name)
	case climb >= longClimb:
		return texts.T("party_news.climb", "Name", climber.Name, "Places", climb)
	case gap >= runawayGap:
		return texts.T("party_news.runaway", "Name", first.Name)
	case gap <= closeGap:
		return texts.T("party_news.close", "Name", p.Standings[1].Name)
	case p.Played == 1:
		return texts.T("party_news.target", "Name", first.Name)
	}
	return texts.T("party_news.lead", "Name", first.Name, "Gap", gap)
}
