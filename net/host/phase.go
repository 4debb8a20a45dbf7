package host

import (
	"math/rand/v2"
	"slices"
	"time"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/net/internal/campaign"
	"tankwar/net/protocol"
)

// A room goes round these phases:
//
//	InLobby -load-> Loading -begin-> Playing -finish-> AtResults -load-> Loading ...
//
// and toLobby leads back from any of them.
const (
	// loadTime is how long a match waits for a player to confirm its map. A bot
	// drives for anyone who is later than that.
	loadTime = 10 * time.Second
	// resultsTime is how long a room that runs by itself shows the results.
	resultsTime = 10 * time.Second
)

func (r *room) setPhase(phase protocol.Phase, limit time.Duration) {
	r.phase, r.deadline, r.changed = phase, time.Time{}, true
	if limit > 0 {
		r.deadline = time.Now().Add(limit)
	}
}

// inMatch reports whether the seats are given out and the match has not ended.
func (r *room) inMatch() bool { return r.phase == protocol.Loading || r.phase == protocol.Playing }

// contested reports whether the match is on and undecided. Only then do its tanks
// change hands, so that the results name those who earned them.
func (r *room) contested() bool { return r.inMatch() && r.match.world.View().Result == game.Running }

// running reports whether the room needs ticks.
func (r *room) running() bool { return r.phase == protocol.Playing && r.match.pause == nil }

// startAt returns how many ready players start the room, or 0 if only its leader does.
func (r *room) startAt() int { return min(r.host.config.StartAt, r.plan.seats) }

func (r *room) countReady() int {
	return r.count(func(m *member) bool { return m.active() && m.ready })
}

func (r *room) allReady() bool { return r.countReady() == r.count((*member).active) }

// proceed enters the next phase if nothing is left to wait for.
func (r *room) proceed() {
	if r.phase == protocol.Playing || r.held() {
		return
	}
	if r.voting() {
		r.watchVote()
	}
	enough := r.countReady() >= max(r.startAt(), 1)
	if r.phase == protocol.InLobby && r.startAt() > 0 && enough ||
		r.phase == protocol.AtResults && !r.midParty() && r.allReady() && enough {
		r.load()
	}
	awaited := func(m *member) bool { return !m.loaded && !m.away && (m.seat() != game.NoSlot || m.local) }
	if r.phase == protocol.Loading && r.count(awaited) == 0 {
		r.begin()
	}
}

// timeUp enters the next phase because the deadline has passed.
func (r *room) timeUp() {
	switch {
	case r.phase == protocol.Loading:
		r.begin()
	case r.voting():
		r.closeVote()
	case r.midParty() || r.count((*member).active) >= r.startAt():
		r.load()
	default:
		r.toLobby()
	}
}

// load makes the planned match and sends everyone its map.
func (r *room) load() {
	if r.voting() {
		r.closeVote()
	}
	r.shelved = nil
	r.fillSeats()
	if r.plan.party > 0 {
		r.beginPartyMatch()
	}
	setup := r.plan.Setup
	setup.Teams, setup.Arsenal = nil, r.armed()
	if r.run != nil {
		campaign.Begin(r.run, &setup, playerIDs(r.players), r.allowedUpgrades())
	}
	for _, p := range r.players {
		setup.Teams = append(setup.Teams, p.Team)
	}
	if setup.Seed == 0 {
		setup.Seed = rand.Uint64()
	} else if !r.host.config.SameSeed {
		setup.Seed += r.matches
	}
	runner, err := ai.NewRunner(setup)
	if err != nil {
		r.broadcast(badSetup(err))
		r.toLobby()
		return
	}
	if r.host.config.Standby {
		runner.KeepLog()
	}
	follows := r.phase == protocol.AtResults
	r.dropMatch()
	r.matches++
	r.match = newMatch(protocol.MatchID(r.matches), runner, setup)
	r.match.seat(r.players)
	r.match.follows, r.match.lagLimit = follows, r.plan.lagLimit()
	r.setPhase(protocol.Loading, loadTime)
	r.publish()
	r.broadcast(r.announcement())
	for _, m := range r.members {
		if m.peer != nil {
			m.peer.keys.expect(r.match.id)
		}
	}
}

func (r *room) announcement() *protocol.Match {
	a := &protocol.Match{ID: r.match.id, Rules: *r.match.world.Rules(), Map: *r.match.ground, LagLimit: r.match.lagLimit}
	for seat, p := range r.match.roster {
		d := r.describe(p)
		d.Seat = seat // also for one who has left since the end
		a.Roster = append(a.Roster, d)
	}
	return a
}

func (r *room) confirmMap(m *member, loaded *protocol.MapLoaded) {
	if r.match == nil || loaded.Match != r.match.id || m.loaded {
		return
	}
	if loaded.Checksum != r.match.ground.Checksum {
		m.send(fatal(protocol.DamagedMap, "The map was damaged on its way to you."))
		r.remove(m, protocol.Left, "left")
		return
	}
	m.loaded = true
	if r.phase == protocol.Loading {
		r.proceed()
	} else {
		r.startStream(m)
	}
}

// begin starts the countdown.
func (r *room) begin() {
	r.setPhase(protocol.Playing, 0)
	r.stats.Matches++
	rules := r.match.world.Rules()
	r.log.Info("match started", "mode", rules.Mode, "map", r.match.ground.Name, "seats", rules.Seats(), "seed", r.match.setup.Seed)
	r.startRecording()
	for _, m := range r.members {
		if m.loaded {
			r.startStream(m)
		}
	}
}

// startStream brings a member who has the map up to the present.
func (r *room) startStream(m *member) {
	m.streamed = true
	if r.match.world.Terrain().Revision() > 0 || r.office != nil { // the last host may have gone further
		r.match.resync(m)
	}
	if r.match.follows {
		m.send(&protocol.NextBegin{})
	} else {
		m.send(&protocol.Begin{})
	}
	if r.match.pause != nil {
		m.send(r.match.pause.message())
	}
	if r.phase == protocol.AtResults {
		r.sendResult(m)
	}
}

// finish shows the results and plans the match after.
func (r *room) finish() {
	outcome := r.match.world.Outcome()
	r.log.Info("match ended", "result", outcome.Result, "ticks", outcome.Ticks)
	r.stopRecording(&outcome)
	for _, m := range r.members {
		m.ready = false
	}
	r.match.result = protocol.Result{Outcome: outcome}
	if r.party != nil {
		r.setPhase(protocol.AtResults, r.scoreParty(&outcome))
		r.publish() // so that whoever has the result has the standings
	} else {
		r.setPhase(protocol.AtResults, r.resultsLimit(r.timeForResults()))
		r.advance(&r.match.result)
	}
	r.sendResults()
}

// resultsLimit returns the limit in a room that runs by itself, and otherwise 0 for none.
func (r *room) resultsLimit(limit time.Duration) time.Duration {
	if r.startAt() > 0 {
		return limit
	}
	return 0
}

func (r *room) sendResults() {
	for _, m := range r.members {
		if m.streamed {
			r.sendResult(m)
		}
	}
}

func (r *room) sendResult(m *member) {
	result := r.match.result
	result.Seconds = secondsUntil(r.deadline)
	if r.match.wonBy(m) {
		m.send(&protocol.Wins{Result: result})
	} else {
		m.send(&protocol.Lose{Result: result})
	}
}

// secondsUntil returns 0 for the zero time, which is no deadline, and otherwise at least 1.
func secondsUntil(deadline time.Time) int {
	if deadline.IsZero() {
		return 0
	}
	return max(int(time.Until(deadline).Round(time.Second).Seconds()), 1)
}

func (r *room) toLobby() {
	r.dropMatch()
	if r.midParty() {
		r.setPlan(r.openParty(r.plan))
	}
	r.party = nil
	r.players = slices.DeleteFunc(r.players, func(p *player) bool { return p.standIn })
	for _, m := range r.members {
		m.ready = false
	}
	r.setPhase(protocol.InLobby, 0)
}

// dropMatch forgets the match, if there is one, whether it has ended or not.
func (r *room) dropMatch() {
	if r.match == nil {
		return
	}
	r.stopRecording(nil)
	r.match = nil
	for _, p := range r.players {
		p.Seat = game.NoSlot
	}
	for _, m := range r.members {
		m.loaded, m.streamed = false, false
	}
}
