package host

import (
	"cmp"
	"time"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/protocol"
)

// Making a world takes time in proportion to its map.
// These limit the cells that a leader can have the host survey.
const (
	surveyRate  = maps.MaxSide * maps.MaxSide // a second
	surveyBurst = 12 * surveyRate
)

// electLeader chooses the hosting player or, on a server, the player who has been
// there longest. A leader who loses the connection, sends no keys or turns spectator loses the lead.
func (r *room) electLeader() {
	if r.host.config.NoLeader {
		return
	}
	last := r.leader
	r.leader = cmp.Or(
		first(r.members, func(m *member) bool { return m.local }),
		first(r.members, func(m *member) bool { return m == last && m.peer != nil && m.idle <= idleAfter && !m.watching }),
		first(r.members, (*member).active),
	)
	r.changed = r.changed || r.leader != last
	if last != nil && r.leader != nil && r.leader != last {
		name := r.leader.players[0].Name
		r.broadcast(&protocol.Notice{Code: protocol.NewLeader, Name: name, Text: name + " now leads the room."})
	}
}

// command carries out a request that only the leader may make.
func (r *room) command(m *member, request protocol.Message) *protocol.Error {
	if m != r.leader {
		return notLeader()
	}
	switch request := request.(type) {
	case *protocol.Configure:
		return r.configure(request)
	case *protocol.AddBot:
		return r.addBot(request.Skill)
	case *protocol.Kick:
		return r.kick(request.Player)
	case *protocol.Begin, *protocol.NextBegin:
		return r.requestStart()
	case *protocol.ToLobby:
		// Another match can follow only this or a finished one, so here is where starts are paid for.
		if refusal := r.chargeSurvey(&r.plan); refusal != nil {
			return refusal
		}
		r.toLobby()
	}
	return nil
}

func (r *room) chargeSurvey(p *plan) *protocol.Error {
	if p.Map == nil || r.leader.local || r.surveys.AllowN(time.Now(), len(p.Map.Cells)) {
		return nil
	}
	return refuse(protocol.SetupTooFast, "That is too many changes for so large a map: wait a moment.")
}

func notLeader() *protocol.Error {
	return refuse(protocol.NotLeader, "Only the room's leader can do that.")
}

func (r *room) addBot(skill game.Difficulty) *protocol.Error {
	if r.inMatch() {
		return refuse(protocol.NotNow, "Bots can be added only between matches.")
	}
	if len(r.players) >= r.plan.seats {
		return refuse(protocol.RoomFull, "Every seat is taken.")
	}
	r.enter(r.newBot(skill))
	return nil
}

// requestStart starts the match on the leader's word, which stands for a ready
// mark. From the results it needs nobody else's. From the lobby it needs those that
// would start the room by itself, or else everyone's.
func (r *room) requestStart() *protocol.Error {
	if r.inMatch() {
		return nil
	}
	r.leader.ready, r.changed = true, true
	if r.phase == protocol.InLobby && (r.countReady() < r.startAt() || r.startAt() == 0 && !r.allReady()) {
		r.leader.ready = r.startAt() > 0 // such a room will start once the others are ready
		return refuse(protocol.NotReady, "Not enough players are ready yet.")
	}
	r.load()
	return nil
}
