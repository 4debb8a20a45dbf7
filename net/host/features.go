package host

import (
	"strings"

	"tankwar/game"
	"tankwar/maps/cause"
	"tankwar/net/protocol"
)

// This file keeps a room to what everyone in it can play. A client that lacks what
// the room needs is not let in, and nothing is chosen that a member lacks.

var knownFeatures = game.KnownFeatures()

// lacking returns those of the host's features that a hello does not support.
func lacking(hello *protocol.Hello) game.Features { return knownFeatures.Without(hello.Supports) }

// needs returns what it takes to be in the room: to play its next match, and to see its last.
// Whoever lacks only the arsenal of that one can wait for the next.
func (r *room) needs() game.Features {
	if r.match == nil {
		return r.plan.needs
	}
	return r.plan.needs.With(r.match.world.Rules().Needs.Without(game.Arsenal))
}

// canSee reports whether a member can be sent the room's match, if it has one.
func (r *room) canSee(m *member) bool {
	return r.match == nil || r.match.world.Rules().Needs.Among(m.lacks) == ""
}

// sitsOut reports whether a member must wait for the end of the match.
func (r *room) sitsOut(m *member) bool { return r.inMatch() && !r.canSee(m) }

// lacks returns the features that someone in the room lacks, whether here or away.
func (r *room) lacks() (all game.Features) {
	for _, m := range r.members {
		if m.lacks != "" {
			all = all.With(m.lacks)
		}
	}
	return all
}

// refuseOutdated returns what to tell a client that cannot be in the room, or nil.
// Its words are all that the first release has to show.
func (r *room) refuseOutdated(lacks game.Features) *protocol.Error {
	if r.needs().Among(lacks) == "" {
		return nil
	}
	if r.plan.party > 0 {
		return fatal(protocol.Outdated, "This room is having a party, which your Tank War is too old for. Update the game to join it.")
	}
	return fatal(protocol.Outdated, "This room is playing %s in a way that your Tank War is too old for. Update the game to join it.", r.plan.Mode)
}

// makeWayFor gives up what a newcomer lacks, if nobody chose it: the seats that the room once grew.
func (r *room) makeWayFor(lacks game.Features) {
	next := r.plan
	if most := mostSeats(next.Mode, lacks); r.host.config.Grow && !next.seatsChosen && len(r.players) < most {
		next.seats = min(next.seats, most)
	}
	if r.match == nil && r.plan.needs.Among(lacks) != "" && next.findNeeds().Among(lacks) == "" {
		r.setPlan(next)
	}
}

// lacking names the members who lack any of these features.
func (r *room) lacking(needs game.Features) (names []string) {
	for _, m := range r.members {
		if needs.Among(m.lacks) != "" {
			names = append(names, m.players[0].Name)
		}
	}
	return names
}

// ruledOut returns why the leader cannot choose something that needs these features, or nil.
func (r *room) ruledOut(needs game.Features) *protocol.Error {
	names := r.lacking(needs)
	if names == nil {
		return nil
	}
	why := cause.Of(cause.Errorf("play_ruled_out", "That needs a newer game than these players have: %s.", strings.Join(names, ", ")))
	return &protocol.Error{Code: protocol.RuledOut, Text: why.Text, Cause: why}
}

// mostSeats returns how many seats a mode can have among clients that lack some features.
func mostSeats(mode game.Mode, lacks game.Features) int {
	_, _, most := mode.Seats()
	for most > 0 && game.ManySeats.Among(lacks).Among(mode.Needs(most)) != "" {
		most--
	}
	return most
}

func colourNeeds(c protocol.Colour) game.Features {
	if c < protocol.Colours {
		return ""
	}
	return game.ManySeats
}

// fitColours changes those that a newcomer could not show. Its room has few enough seats for that.
func (r *room) fitColours(lacks game.Features) {
	for _, p := range r.players {
		if colourNeeds(p.Colour).Among(lacks) != "" {
			p.Colour = r.freeColour()
		}
	}
	if r.match != nil && game.ManySeats.Among(lacks) != "" {
		for _, p := range r.match.roster {
			p.Colour %= protocol.Colours // one who has left since the end
		}
	}
}
