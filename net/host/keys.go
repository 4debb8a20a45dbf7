package host

import (
	"slices"
	"sync"

	"tankwar/game"
	"tankwar/net/internal/link"
	"tankwar/net/protocol"
)

const (
	// silentTicks is how long keys stay held with no word from the client.
	silentTicks = game.TicksPerSecond / 3
	// stoppedTicks is how long a client may send no keys before it counts as stopped.
	stoppedTicks = game.TicksPerSecond / 5
	// maxBacklog is the most ticks by which a client's keys may lag.
	maxBacklog = 3
	// maxWaiting bounds the keys that pile up while no tick takes them.
	maxWaiting = 2 * protocol.MaxKeyTicks
)

// keyBuffer holds a connection's keys between their arrival and their tick.
//
// It keeps no cushion against jitter, because a cushion is delay that every key
// pays. When a tick finds it empty, the last keys stay held, which is nearly always
// what the player is doing. When the late ones then arrive in a bunch, those that
// only repeat their predecessor are dropped. So every change of keys gets a tick,
// a tank never gets two, and delay cannot build up, whichever clock runs faster.
type keyBuffer struct {
	mu      sync.Mutex
	match   protocol.MatchID
	started bool               // a packet of this match has come
	arrived bool               // one has come since takeArrival was last called
	newest  protocol.KeyNumber // received
	waiting []keyTick
	held    keyTick // last applied
	lag     int     // ticks by which the picture was behind when those were applied, by the client's word
	starved int     // ticks since then
	packet  protocol.Keys
}

// keyTick is one tick's keys for all of a connection's seats.
type keyTick struct {
	number protocol.KeyNumber
	keys   protocol.SeatKeys
	timed  bool
	seen   uint16 // if timed: see protocol.Keys
}

func (b *keyBuffer) listenTo(conn *link.Conn) { conn.Handle(link.Handler{State: b.receive}) }

// expect empties the buffer for a new match.
func (b *keyBuffer) expect(match protocol.MatchID) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.match, b.started, b.waiting, b.held, b.starved = match, false, b.waiting[:0], keyTick{}, 0
}

// release lets go of every key until new ones arrive.
func (b *keyBuffer) release() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.waiting, b.held.keys = b.waiting[:0], protocol.SeatKeys{}
	if b.started {
		b.held.number = b.newest
	}
}

// receive takes the ticks that are new in a key packet, and ignores anything else.
func (b *keyBuffer) receive(message []byte) {
	b.mu.Lock()
	defer b.mu.Unlock()
	p := &b.packet
	if p.Decode(message) != nil || p.Match != b.match {
		return
	}
	b.arrived = true
	fresh := p.Count
	if b.started {
		fresh = min(fresh, p.Newest.Sub(b.newest))
	}
	for i := fresh - 1; i >= 0; i-- {
		b.started, b.newest = true, p.Newest-protocol.KeyNumber(i)
		b.waiting = append(b.waiting, keyTick{b.newest, p.Ticks[i], p.Timed, p.Seen - uint16(i)})
	}
	b.fold(maxWaiting)
}

// takeArrival reports whether any keys have come since the last call.
func (b *keyBuffer) takeArrival() (arrived bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	arrived, b.arrived = b.arrived, false
	return arrived
}

// stopped reports whether the client has sent no keys for a while.
func (b *keyBuffer) stopped() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.waiting) == 0 && b.starved >= stoppedTicks
}

// next returns the keys that follow the view of a tick, and the lag that their player
// claims. The frame has ticksLeft to run, this one included, so that many may wait
// without being late.
func (b *keyBuffer) next(tick uint32, ticksLeft int) (keys protocol.SeatKeys, lag int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.waiting) == 0 {
		if b.starved++; b.starved > silentTicks {
			b.held.keys = protocol.SeatKeys{}
		}
		return b.held.keys, b.lag
	}
	b.dropRepeats(ticksLeft)
	b.fold(ticksLeft + maxBacklog)
	b.held, b.starved, b.lag = b.waiting[0], 0, 0
	if b.held.timed {
		b.lag = max(int(int16(uint16(tick)-b.held.seen)), 0)
	}
	b.waiting = slices.Delete(b.waiting, 0, 1)
	return b.held.keys, b.lag
}

// dropRepeats shortens the queue toward limit without losing a change of keys.
func (b *keyBuffer) dropRepeats(limit int) {
	for len(b.waiting) > limit && b.waiting[0].keys == b.held.keys {
		b.waiting = slices.Delete(b.waiting, 0, 1)
	}
	for i := 1; len(b.waiting) > limit && i < len(b.waiting); {
		if b.waiting[i].keys == b.waiting[i-1].keys {
			b.waiting = slices.Delete(b.waiting, i-1, i)
		} else {
			i++
		}
	}
}

// fold shortens the queue to limit by merging its oldest ticks into one that
// holds every key of each, so that a tap still counts.
func (b *keyBuffer) fold(limit int) {
	excess := max(len(b.waiting)-limit, 0)
	for _, old := range b.waiting[:excess] {
		for seat, keys := range old.keys {
			b.waiting[excess].keys[seat] |= keys
		}
	}
	b.waiting = slices.Delete(b.waiting, 0, excess)
}

func (b *keyBuffer) ack() protocol.Ack {
	b.mu.Lock()
	defer b.mu.Unlock()
	return protocol.Ack{Applied: b.held.number, Buffered: len(b.waiting)}
}
