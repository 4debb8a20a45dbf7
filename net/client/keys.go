package client

import (
	"time"

	"tankwar/game"
	"tankwar/net/protocol"
)

// keySender numbers a match's keys and remembers when each tick of them was made.
type keySender struct {
	packet  protocol.Keys
	applied protocol.KeyNumber // the newest that a snapshot has shown
	credit  int                // toward the next packet, in sixtieths
	madeAt  [1024]time.Time    // by number, round and round
	viewed  uint32             // the tick of the newest snapshot when the last Update ended
	buffer  []byte
}

// restart gives up the keys that an earlier connection did not deliver.
func (k *keySender) restart() { k.packet.Count, k.applied = 0, k.packet.Newest }

func (k *keySender) timeOf(n protocol.KeyNumber) *time.Time { return &k.madeAt[int(n)%len(k.madeAt)] }

// sendKeys adds a tick of keys. Packets leave at the snapshot rate, since the host
// wakes no more often than that.
func (m *Match) sendKeys(now time.Time, held []game.Input) {
	var keys protocol.SeatKeys
	allowed := game.AllKeys
	if m.Rules.Gear {
		allowed |= game.KeyUse
	}
	for i := range min(len(held), len(m.Seats)) {
		keys[i] = held[i] & allowed
	}
	k := &m.keys
	k.packet.Match, k.packet.Seats, k.packet.Wide = m.id, len(m.Seats), m.Rules.Gear
	k.packet.Timed, k.packet.Seen = m.lagLimit > 0, uint16(m.seen())
	k.packet.Push(keys)
	*k.timeOf(k.packet.Newest) = now
	if m.smoother != nil {
		m.smoother.Sent(now, k.packet.Newest, keys)
	}
	if k.credit += m.client.welcome.SnapshotRate; k.credit >= game.TicksPerSecond {
		k.credit -= game.TicksPerSecond
		k.buffer = k.packet.Append(k.buffer[:0])
		m.client.conn.SendState(k.buffer)
	}
}

// seen returns the tick that the player is looking at: the last frame's, or for
// a program that asks for none, the newest snapshot's.
func (m *Match) seen() uint32 {
	if m.smoother != nil {
		return m.smoother.Shown()
	}
	return m.keys.viewed
}

// acknowledge notes that a snapshot which arrived at a time shows the keys up to a
// number. It ignores a number that is old, or that was never sent.
func (k *keySender) acknowledge(at time.Time, number protocol.KeyNumber, trace func(time.Duration)) {
	if k.packet.Newest.Sub(k.applied) >= len(k.madeAt) { // nothing has been heard for a long time
		k.applied = k.packet.Newest - protocol.KeyNumber(len(k.madeAt)-1)
	}
	for number.Sub(k.applied) > 0 && k.packet.Newest.Sub(number) >= 0 {
		k.applied++
		if trace != nil {
			trace(at.Sub(*k.timeOf(k.applied)))
		}
	}
}
