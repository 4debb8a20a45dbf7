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
	setup   game.Setup
	follows bool // it came straight from another's results
	runner  *ai.Runner
	world   *game.World // the runner's
	ground  *protocol.MapData
	start   *game.Terrain
	codec   *protocol.Codec

	lagLimit int // ticks

	roster []*player                 // by seat
	held   [game.MaxPlayers]heldKeys // by the people who drive
	bots   [game.MaxPlayers]*ai.Bot  // each made when its seat first needs one

	pause     *pause               // nil while it runs
	pauses    [game.MaxPlayers]int // taken so far
	afterglow int                  // ticks since it was decided
	result    protocol.Result
	recorder  *replay.Writer // nil if it is not recorded

	// Reused, so that a tick allocates nothing.
	update       protocol.Update // not yet sent
	body, packet []byte
}

func newMatch(id protocol.MatchID, runner *ai.Runner, setup game.Setup) *match {
	world := runner.World()
	return &match{
		id: id, setup: setup, runner: runner, world: world,
		ground: protocol.PackMap(world.Map()),
		start:  game.NewTerrain(world.Map()),
		codec:  protocol.NewCodec(world.Rules(), id),
	}
}

// seat seats the players in order.
func (m *match) seat(players []*player) {
	m.roster = slices.Clone(players)
	for seat, p := range players {
		p.Seat = seat
	}
}

// reseat gives a seat to another player, who gets no credit for what it has done so far.
func (m *match) reseat(p *player) {
	m.roster[p.Seat], m.bots[p.Seat] = p, nil
	m.runner.Handover(p.Seat)
}

// isOut reports whether a seat has lost its last life.
func (m *match) isOut(seat int) bool {
	return m.world.Rules().Mode.Lives() > 0 && m.world.View().Seats[seat].Lives == 0
}

func (m *match) wonBy(who *member) bool {
	outcome := &m.result.Outcome
	if outcome.Result == game.Running {
		return false
	}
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
	for left := ticks; left > 0 && !r.stalled() && !r.held() && !r.gathering(); left-- {
		r.chooseDrivers(left)
		m.runner.Step()
		m.sendUpdate(r.members)
		m.record()
		r.stats.Ticks++
		if m.world.View().Result != game.Running {
			m.afterglow++
		}
	}
	r.stats.Snapshots += m.sendSnapshots(r.members)
	if m.afterglow >= afterglowTicks {
		r.finish()
	}
}

// heldKeys is the driver of a seat that a person has.
type heldKeys game.Input

func (k *heldKeys) Drive(*game.View, *game.Terrain) game.Input { return game.Input(*k) }

// chooseDrivers gives each seat its person's keys for the next tick if that person
// is there, and otherwise a bot.
func (r *room) chooseDrivers(ticksLeft int) {
	m := r.match
	var driven [game.MaxPlayers]bool
	for _, who := range r.members {
		if !who.streamed || who.away {
			continue
		}
		keys, lag := who.peer.keys.next(m.world.View().Tick, ticksLeft)
		for i, p := range who.players {
			if p.Seat == game.NoSlot {
				continue
			}
			m.held[p.Seat], driven[p.Seat] = heldKeys(keys[i]), true
			m.runner.SetDriver(p.Seat, &m.held[p.Seat])
			if keys[i]&(game.KeyFire|game.KeyUse) != 0 { // at other times it would only fill the log
				m.runner.SetLag(p.Seat, r.allowLag(who, lag))
			}
		}
	}
	for seat, p := range m.roster {
		if driven[seat] {
			continue
		}
		if m.bots[seat] == nil {
			m.bots[seat] = ai.NewBot(m.world.Rules(), seat, p.Skill, m.setup.Seed)
		}
		m.runner.SetDriver(seat, m.bots[seat])
		m.runner.SetLag(seat, 0)
	}
}
