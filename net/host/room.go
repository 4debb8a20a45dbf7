package host

import (
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"tankwar/game"
	"tankwar/net/internal/party"
	"tankwar/net/internal/standby"
	"tankwar/net/protocol"
)

// latencyInterval is how often everyone hears everyone's round trip.
const latencyInterval = 2 * time.Second

// room is a group of people and the matches that they play. Only a goroutine
// whose turn it is touches it.
type room struct {
	turns

	host   *Host
	number int
	log    *slog.Logger

	stats      Stats // its share of the totals
	surveys    *rate.Limiter
	lastPlayer protocol.PlayerID
	matches    uint64 // started so far
	bans       []ban
	unsaved    atomic.Int32 // replays of past matches that still wait for the disk

	parted  <-chan struct{} // closed once its last office has hung up; nil if it had none
	movedTo standby.Door    // who has the room, if the host no longer does

	roomState
}

// roomState is the part of a room that starts afresh when its last member leaves.
type roomState struct {
	phase    protocol.Phase
	deadline time.Time // when Loading or AtResults ends by itself; zero for never
	match    *match    // nil in the lobby

	plan    plan
	turn    int // of the rotation, or offRotation
	preview *protocol.Preview

	party *party.Series // nil until its first match loads
	run   *protocol.Run // nil unless the plan is a stage of a campaign

	disarmed bool // everyone has been told that the arsenal has given way

	members    []*member         // by time of arrival
	players    []*player         // people and bots, spectators aside; never more than plan.seats
	leader     *member           // nil if there is none
	shelved    []game.Difficulty // the leader's bots for which this mode has no seats
	botsPlaced bool              // the leader has chosen the teams of those bots

	office      *office      // nil unless the room may change hosts
	carriedPlan *carriedPlan // made when a standby first needs it

	changed     bool // the lobby must be sent again
	latenciesAt time.Time
}

func newRoom(h *Host, number int) *room {
	r := &room{host: h, number: number, log: h.config.Log.With("room", number), surveys: rate.NewLimiter(surveyRate, surveyBurst)}
	r.locked(r.reset)
	return r
}

func (r *room) reset() {
	r.dropMatch()
	r.closeOffice()
	r.roomState = roomState{phase: protocol.InLobby}
	opening := r.host.config.plan(0)
	if opening.party > 0 {
		if r.host.config.Seats == 0 {
			r.offerPartySeats(&opening)
		}
		opening = r.openParty(opening)
	}
	r.setPlan(opening)
}

// guarded runs f and then whatever follows from the changes that it made. A panic
// in either empties this room and no other.
func (r *room) guarded(f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			r.log.Error("panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			r.stats.Panics++
			r.evacuate(roomFailed())
		}
	}()
	f()
	r.settle()
	r.proceed()
	r.publish()
	r.feedStandbys(false)
}

// settle brings the seats, the teams and the lead into line with who is there.
func (r *room) settle() {
	if r.changed {
		r.seatWaiting()
		r.balanceTeams()
		r.explainArsenal()
		r.attendParty()
		r.dropStaleVotes()
	}
	r.electLeader()
}

func hostClosed() *protocol.Error { return fatal(protocol.HostClosed, "The host has closed the game.") }

func roomFailed() *protocol.Error {
	return fatal(protocol.RoomFailed, "A fault in the host ended this match. You can join again.")
}

// evacuate sends everyone away.
func (r *room) evacuate(why *protocol.Error) {
	for _, m := range r.members {
		if m.peer != nil {
			m.peer.dismiss(why)
		}
	}
	r.reset()
}

// frame runs so many ticks of the match, if one is running, and sends a snapshot.
func (r *room) frame(ticks int) {
	if r.running() {
		r.guarded(func() {
			if r.decide(); r.running() {
				r.play(ticks)
			}
		})
	}
}

// occupied reports whether the room needs chores.
func (r *room) occupied() bool { return len(r.members) > 0 || r.office != nil }

// chores does what depends on the time and not on a request.
func (r *room) chores(now time.Time) {
	if !r.occupied() {
		return
	}
	r.guarded(func() {
		r.beat()
		r.checkAbsences(now)
		r.checkPause(now)
		r.watchCheckpoint()
		if !r.deadline.IsZero() && now.After(r.deadline) && !r.held() {
			r.timeUp()
		}
		if r.match != nil && !r.running() {
			r.stats.Snapshots += r.match.sendSnapshots(r.members) // the picture stands still, but a newcomer needs it
		}
		if now.After(r.latenciesAt) {
			r.latenciesAt = now.Add(latencyInterval)
			r.sendLatencies()
		}
	})
}

func (r *room) sendLatencies() {
	millis := map[protocol.PlayerID]int{}
	for _, m := range r.members {
		if m.peer == nil || m.local {
			continue
		}
		latency := int((m.peer.conn.Stats().RTT + time.Millisecond - 1).Milliseconds())
		for _, p := range m.players {
			if p.Latency != latency {
				p.Latency, millis[p.ID] = latency, latency
			}
		}
	}
	if len(millis) > 0 {
		r.broadcast(&protocol.Latencies{Millis: millis})
	}
}

func (r *room) broadcast(message protocol.Message) {
	r.multicast(message, func(*member) bool { return true })
}

// multicast sends a message to the connected members for whom to is true.
func (r *room) multicast(message protocol.Message, to func(*member) bool) {
	var line []byte
	for _, m := range r.members {
		if m.peer != nil && to(m) {
			if line == nil {
				line = protocol.Marshal(message)
			}
			m.peer.conn.SendLine(line)
		}
	}
}

// announce tells everyone else what has become of a member's players.
func (r *room) announce(about *member, code protocol.Code, what string) {
	for _, p := range about.players {
		notice := &protocol.Notice{Code: code, Name: p.Name, Text: p.Name + " " + what + "."}
		r.multicast(notice, func(m *member) bool { return m != about })
	}
}

// publish sends the lobby to everyone, if it has changed.
func (r *room) publish() {
	if !r.changed {
		return
	}
	r.changed = false
	if r.office != nil {
		r.office.supply.stale = true
	}
	lobby := &protocol.Lobby{
		Name: r.host.config.Name, Room: r.number, Phase: r.phase,
		Settings: r.plan.settings(), Map: r.mapName(), Armed: r.armed(),
		StartAt: r.startAt(), Password: r.host.password.required(), Supports: knownFeatures, Run: r.run,
	}
	if r.party != nil {
		lobby.Party = &r.party.Party
	}
	for _, p := range r.everyone() {
		lobby.Players = append(lobby.Players, r.describe(p))
	}
	r.broadcast(lobby)
}

// everyone returns the players and then the spectators.
func (r *room) everyone() []*player {
	all := slices.Clone(r.players)
	for _, m := range r.members {
		if m.watching {
			all = append(all, m.players...)
		}
	}
	return all
}

// describe adds to a player's own fields those that belong to its member.
func (r *room) describe(p *player) protocol.Player {
	d := p.Player
	if m := p.member; m != nil {
		d.Ready, d.Watching, d.Waiting, d.Away, d.Leader = m.ready, m.watching, m.waiting, m.away, m == r.leader
		d.Lacks = m.lacks
	}
	return d
}

// tanks returns how many people can play now. A match may have begun with fewer
// tanks than the room has seats.
func (r *room) tanks() int {
	if r.inMatch() {
		return len(r.match.roster)
	}
	return r.capacity("")
}

func (r *room) info() protocol.RoomInfo {
	return protocol.RoomInfo{
		Room: r.number, Phase: r.phase, Mode: r.plan.Mode, Map: r.mapName(),
		Players: r.people(), Seats: max(r.tanks(), r.people()), Watchers: r.watchers(), Needs: r.needs(),
	}
}

// count returns the number of players whose member passes the test.
func (r *room) count(test func(*member) bool) (n int) {
	for _, m := range r.members {
		if test(m) {
			n += len(m.players)
		}
	}
	return n
}

// people counts the players who are not bots, whether they are here or away.
func (r *room) people() int { return r.count(func(m *member) bool { return !m.watching }) }

func (r *room) watchers() int { return r.count(func(m *member) bool { return m.watching }) }
