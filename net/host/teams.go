package host

import "tankwar/game"

// teamSize counts a team's players, with or without its bots.
func (r *room) teamSize(team game.Team, withBots bool) (n int) {
	for _, p := range r.players {
		if p.Team == team && (withBots || !p.Bot) {
			n++
		}
	}
	return n
}

// smallerTeam returns team 0 if both are of one size.
func (r *room) smallerTeam() game.Team {
	if r.teamSize(1, true) < r.teamSize(0, true) {
		return 1
	}
	return 0
}

// balanceTeams moves bots, between matches, until the teams are as even as bots can
// make them. Once the leader has chosen a bot's team, only stand-ins move.
func (r *room) balanceTeams() {
	if r.inMatch() || !r.plan.Mode.HasTeams() {
		return
	}
	small := r.smallerTeam()
	for r.teamSize(1-small, true) > r.teamSize(small, true)+1 {
		bot := first(r.players, func(p *player) bool { return p.Team != small && (p.standIn || p.Bot && !r.botsPlaced) })
		if bot == nil {
			return
		}
		bot.Team, r.changed = small, true
	}
}

// ensureTwoSides deals the players out if they are all on one team.
func (r *room) ensureTwoSides() {
	if r.plan.Mode.HasTeams() && r.teamSize(r.smallerTeam(), true) == 0 {
		for i, p := range r.players {
			p.Team = game.Team(i % 2)
		}
	}
}
