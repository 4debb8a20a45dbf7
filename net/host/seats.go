package host

import (
	"cmp"
	"slices"

	"tankwar/game"
	"tankwar/net/internal/campaign"
	"tankwar/net/protocol"
)

// player is a person or a bot.
type player struct {
	protocol.Player

	member  *member // nil for a bot
	standIn bool    // a bot that nobody asked for, which goes when the room returns to the lobby
}

var botNames = [game.MaxPlayers]string{
	"Anvil", "Bolt", "Cinder", "Dozer", "Ember", "Flint", "Gravel", "Havoc",
	"Ingot", "Jolt", "Kiln", "Lathe", "Mortar", "Nickel", "Onyx", "Piston",
}

// newPlayer returns a player with no seat, numbering the name if it is in use.
func (r *room) newPlayer(name string) *player {
	r.lastPlayer++
	return &player{Player: protocol.Player{ID: r.lastPlayer, Name: r.uniqueName(name), Seat: game.NoSlot}}
}

func (r *room) newBot(skill game.Difficulty) *player {
	free := slices.IndexFunc(botNames[:], func(name string) bool { return !r.nameTaken(name) })
	bot := r.newPlayer(botNames[max(free, 0)])
	bot.Bot, bot.Ready, bot.Skill = true, true, skill
	return bot
}

func (r *room) newStandIn() *player {
	bot := r.newBot(r.plan.Difficulty)
	bot.standIn = true
	return bot
}

func (r *room) player(id protocol.PlayerID) *player {
	return first(r.everyone(), func(p *player) bool { return p.ID == id })
}

func (r *room) freeColour() (c protocol.Colour) {
	for r.wearing(c) != nil {
		c++
	}
	return c
}

func (r *room) wearing(colour protocol.Colour) *player {
	return first(r.players, func(p *player) bool { return p.Colour == colour })
}

// enter adds a player, for whom there must be space. A person takes over from a
// stand-in, and from any bot if that is the way into a running match or a full room.
func (r *room) enter(p *player) {
	r.changed = true
	bot := r.spareBot(func(team game.Team) int { return r.teamSize(team, false) }) // where people are fewer
	if bot != nil && !p.Bot && (bot.standIn || r.contested() || len(r.players) >= r.plan.seats) {
		r.replace(bot, p)
		return
	}
	p.Colour, p.Team = r.freeColour(), r.smallerTeam()
	r.players = append(r.players, p)
}

// spareBot returns the bot that would be missed least, or nil: one on the team
// that ranks lower, and a stand-in before one that the leader asked for. A bot
// with no lives left comes last, since its tank is of no use to a newcomer.
func (r *room) spareBot(rank func(game.Team) int) (spare *player) {
	worth := func(bot *player) int {
		n := 2 * rank(bot.Team)
		if !bot.standIn {
			n++
		}
		if r.contested() && r.match.isOut(bot.Seat) {
			n += 4 * game.MaxPlayers
		}
		return n
	}
	for _, p := range r.players {
		if p.Bot && (spare == nil || worth(p) < worth(spare)) {
			spare = p
		}
	}
	return spare
}

// replace gives all that one player has, but the score, to another, who is not yet among the players.
func (r *room) replace(old, heir *player) {
	heir.Colour, heir.Team = old.Colour, old.Team
	if r.run != nil {
		campaign.HandOver(r.run, old.ID, heir.ID)
	}
	r.players[slices.Index(r.players, old)] = heir
	if r.contested() {
		heir.Seat = old.Seat
		r.match.reseat(heir)
	}
}

func (r *room) dropPlayer(p *player) {
	r.players = slices.DeleteFunc(r.players, func(other *player) bool { return other == p })
	r.changed = true
}

// fitBots takes bots from the larger team until everyone has a seat. A leader
// steps through the modes to reach one, so the bots that a new mode has no seats
// for come back with the next that has.
func (r *room) fitBots(newMode bool) {
	for len(r.players) > r.plan.seats {
		bot := r.spareBot(func(team game.Team) int { return -r.teamSize(team, true) })
		r.dropPlayer(bot)
		if newMode && !bot.standIn {
			r.shelved = append(r.shelved, bot.Skill)
		}
	}
	for newMode && len(r.shelved) > 0 && len(r.players) < r.plan.seats {
		r.enter(r.newBot(r.shelved[0]))
		r.shelved = r.shelved[1:]
	}
}

// withdraw takes a member's people out of the game. A tank in a running match goes
// to someone who is waiting for one, or else to a bot.
func (r *room) withdraw(m *member) {
	for _, p := range m.players {
		if !r.contested() || p.Seat == game.NoSlot {
			r.dropPlayer(p)
		} else if heir := r.nextInLine(m); heir != nil {
			r.dropPlayer(heir)
			r.replace(p, heir)
		} else {
			r.replace(p, r.newStandIn())
		}
		p.Seat = game.NoSlot
	}
	r.changed = true
}

// nextInLine returns a player of another member who waits for a tank, or nil.
// One who is here comes before one who is away.
func (r *room) nextInLine(leaving *member) *player {
	waits := func(p *player) bool { return p.Seat == game.NoSlot && p.member != leaving }
	return cmp.Or(
		first(r.players, func(p *player) bool { return waits(p) && !p.member.away }),
		first(r.players, waits),
	)
}

// fillSeats adds the bots that the next match needs, and sees that it has two sides.
func (r *room) fillSeats() {
	wanted, _, _ := r.plan.Mode.Seats()
	if r.plan.fill {
		wanted = r.plan.seats
	}
	for len(r.players) < wanted {
		r.enter(r.newStandIn())
	}
	r.balanceTeams()
	r.ensureTwoSides()
}
