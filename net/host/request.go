package host

import (
	"unicode/utf8"

	"tankwar/net/protocol"
)

// The limit on one connection's chat, in lines.
const (
	chatRate  = 1 // a second
	chatBurst = 8
)

// request carries out what a peer asks, or tells it why not.
func (r *room) request(p *peer, request protocol.Message) {
	if m := r.memberOn(p); m != nil {
		m.idle = 0
		if refusal := r.dispatch(m, request); refusal != nil {
			p.send(refusal)
		}
	}
}

func (r *room) dispatch(m *member, request protocol.Message) *protocol.Error {
	switch request := request.(type) {
	case *protocol.Hello, *protocol.ListRooms:
		return refuse(protocol.NotNow, "You have joined already.")
	case *protocol.Bye:
		r.leave(m)
	case *protocol.Chat:
		return r.chat(m, request)
	case *protocol.SetReady:
		m.ready, r.changed = request.Ready, r.changed || m.ready != request.Ready
	case *protocol.SetWatching:
		return r.setWatching(m, request.Watching)
	case *protocol.Vote:
		return r.vote(m, request.Offer)
	case *protocol.EditPlayer:
		return r.editPlayer(m, request)
	case *protocol.MapLoaded:
		r.confirmMap(m, request)
	case *protocol.Resync:
		if m.streamed {
			r.match.resync(m)
		}
	case *protocol.Pause:
		return r.pause(m)
	case *protocol.Resume:
		return r.resume(m)
	default:
		return r.command(m, request)
	}
	return nil
}

func (r *room) chat(from *member, line *protocol.Chat) *protocol.Error {
	switch {
	case line.Text == "":
		return nil
	case utf8.RuneCountInString(line.Text) > protocol.MaxChatLength:
		return refuse(protocol.ChatTooLong, "A line of chat has at most %d characters.", protocol.MaxChatLength)
	case !from.chat.Allow():
		return refuse(protocol.ChatTooFast, "You are chatting too fast: wait a moment.")
	}
	speaker := from.players[0]
	line.From, line.Name = speaker.ID, speaker.Name
	line.Team = line.Team && (from.watching || r.plan.Mode.HasTeams())
	r.multicast(line, func(to *member) bool {
		teammate := first(to.players, func(p *player) bool { return p.Team == speaker.Team }) != nil
		return !line.Team || to.watching == from.watching && (to.watching || teammate)
	})
	return nil
}

func (r *room) editPlayer(m *member, edit *protocol.EditPlayer) *protocol.Error {
	p := first(r.players, func(p *player) bool { return p.ID == edit.Player })
	switch {
	case p == nil || r.inMatch():
		return refuse(protocol.NotNow, "Only a player can be changed, and only between matches.")
	case p.member != m && m != r.leader:
		return notLeader()
	}
	if edit.Colour != nil {
		if refusal := r.ruledOut(colourNeeds(*edit.Colour)); refusal != nil {
			return refusal
		}
		if other := r.wearing(*edit.Colour); other != nil {
			if other != p && !other.Bot {
				return refuse(protocol.ColourTaken, "%s has that colour.", other.Name)
			}
			other.Colour = p.Colour
		}
		p.Colour = *edit.Colour
	}
	if edit.Team != nil && *edit.Team != p.Team {
		p.Team = *edit.Team
		if p.Bot {
			p.standIn, r.botsPlaced = false, true
		} else if p.member != m {
			r.askAgain(p.member)
		}
	}
	if edit.Skill != nil && p.Bot {
		p.Skill = *edit.Skill
	}
	r.changed = true
	return nil
}
