package host

import (
	"slices"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/net/protocol"
	"tankwar/net/replay"
)

// afterglowTicks is how long a match runs on once it is decided, so that the
// players see the last explosion before the results.
const afterglowTicks = 2 * game.TicksPerSecond

// match is one game from its announcement to its results.
type match struct {
	id      protocol.MatchID
	seed    uint64
	follows bool // it came straight from another's results
	world   *game.World
	ground  *protocol.MapData
	start   *game.Terrain
	codec   *protocol.Codec

	roster  []*player // by seat
	enemies *ai.Enemies
	bots    [game.MaxPlayers]*ai.Bot // each made when its seat first needs one

	pause     *pause               // nil while it runs
	pauses    [game.MaxPlayers]int // taken so far
	afterglow int                  // ticks since it was decided
	result    protocol.Result
	recorder  *replay.Writer // nil if it is not recorded

	// Reused, so that a tick allocates nothing.
	inputs       game.Inputs
	update       protocol.Update // not yet sent
	body, packet []byte
}

// newMatch seats the players in order.
func newMatch(id protocol.MatchID, world *game.World, players []*player, seed uint64) *match {
	for seat, p := range players {
		p.Seat = seat
	}
	return &match{
		id: id, seed: seed, world: world,
		ground:  protocol.PackMap(world.Map()),
		start:   game.NewTerrain(world.Map()),
		codec:   protocol.NewCodec(world.Rules(), id),
		roster:  slices.Clone(players),
		enemies: ai.NewEnemies(world.Rules(), seed),
	}
}

// reseat gives a seat to another player, who gets no credit for what it has done so far.
func (m *match) reseat(p *player) {
	m.roster[p.Seat], m.bots[p.Seat] = p, nil
	m.world.Handover(p.Seat)
}

// isOut reports whether a seat has lost its last life.
func (m *match) isOut(seat int) bool {
	return m.world.Rules().Mode.Lives() > 0 && m.world.View().Seats[seat].Lives == 0
}

func (m *match) wonBy(who *member) bool {
	outcome := &m.result.Outcome
	if outcome.Result != game.Finished || who.seat() == game.NoSlot {
		return outcome.Result != game.Lost
	}
	return slices.ContainsFunc(who.players, func(p *player) bool {
		return p.Seat != game.NoSlot && m.world.Rules().TeamOf(p.Seat) == outcome.Winner
	})
}

// play runs one frame: so many ticks, and then a snapshot.
func (r *room) play(ticks int) {
	m := r.match
	for left := ticks; left > 0 && !r.stalled(); left-- {
		r.gatherInputs(left)
		m.world.Step(&m.inputs)
		r.sendUpdate()
		m.record()
		r.host.stats.Ticks++
		if m.world.View().Result != game.Running {
			m.afterglow++
		}
	}
	r.sendSnapshots()
	if m.afterglow >= afterglowTicks {
		r.finish()
	}
}

// gatherInputs asks every tank's driver for its keys: a person if one is there,
// and otherwise the computer.
func (r *room) gatherInputs(ticksLeft int) {
	m := r.match
	var driven [game.MaxPlayers]bool
	for _, who := range r.members {
		if !who.streamed || who.away {
			continue
		}
		keys := who.peer.keys.next(ticksLeft)
		for i, p := range who.players {
			if p.Seat != game.NoSlot {
				m.inputs[p.Seat], driven[p.Seat] = keys[i], true
			}
		}
	}
	view, terrain := m.world.View(), m.world.Terrain()
	for seat, p := range m.roster {
		if driven[seat] {
			continue
		}
		if m.bots[seat] == nil {
			m.bots[seat] = ai.NewBot(m.world.Rules(), seat, p.Skill, m.seed)
		}
		m.inputs[seat] = m.bots[seat].Drive(view, terrain)
	}
	m.enemies.Drive(view, terrain, &m.inputs)
}

// sendUpdate puts the last tick's events on the reliable lane. Terrain changes
// wait there for company until they are about to drop out of the snapshots, which
// repeat the latest few and so have told nearly every client already.
func (r *room) sendUpdate() {
	m, u := r.match, &r.match.update
	u.Changes, u.Events = append(u.Changes, m.world.Changes()...), m.world.Events()
	if len(u.Events) == 0 && len(u.Changes) < game.RecentChanges {
		return
	}
	u.Tick, u.Revision = m.world.View().Tick, m.world.Terrain().Revision()
	m.packet = m.codec.AppendUpdate(m.packet[:0], u)
	u.Changes = u.Changes[:0]
	for _, who := range r.members {
		if who.streamed {
			who.peer.conn.SendEvent(m.packet)
		}
	}
	for _, event := range u.Events {
		switch event.Kind {
		case game.BossArrived:
			r.cue(protocol.BossArrives)
		case game.BaseFell:
			r.cue(protocol.BaseFalls)
		}
	}
}

func (r *room) cue(sound protocol.Sound) {
	r.multicast(&protocol.Cue{Sound: sound}, func(m *member) bool { return m.streamed })
}

// sendSnapshots encodes the view once, and sends it to each member behind that
// member's own acknowledgement.
func (r *room) sendSnapshots() {
	m := r.match
	m.body = m.codec.AppendView(m.body[:0], m.world.View())
	for _, who := range r.members {
		if who.streamed {
			m.packet = protocol.AppendSnapshot(m.packet[:0], who.peer.keys.ack(), m.body)
			who.peer.conn.SendState(m.packet)
			r.host.stats.Snapshots++
		}
	}
}

// resync sends a member the whole terrain.
func (r *room) resync(who *member) {
	if m := r.match; who.streamed {
		who.peer.conn.SendEvent(m.codec.AppendResync(nil, m.start, m.world.Terrain()))
	}
}
