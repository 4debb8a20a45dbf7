package protocol

import (
	"math"

	"tankwar/game"
)

// The most that one key packet holds.
const (
	MaxLocalSeats = 4  // seats that share a connection
	MaxKeyTicks   = 32 // ticks of keys
)

// KeyNumber counts the ticks for which a client has sent keys. It is the
// client's own count, not the match's tick, and it wraps round: compare with Sub.
type KeyNumber uint16

// Sub returns how many ticks n comes after m; it is negative if n comes first.
func (n KeyNumber) Sub(m KeyNumber) int { return int(int16(n - m)) }

// SeatKeys is one tick's keys for each of a connection's seats, in the order in
// which the host gave it those seats.
type SeatKeys [MaxLocalSeats]game.Input

// Keys is the packet that a client sends up. It repeats earlier ticks, so that a
// lost packet loses no key press. A tick whose keys did not change costs one bit.
type Keys struct {
	Match  MatchID
	Wide   bool   // it has room for game.KeyUse and later keys; for a match with Rules.Gear
	Timed  bool   // it has Seen, and is as if Wide; for a Match with a LagLimit
	Seen   uint16 // the low bits of the tick that the picture showed when the newest keys were read
	Seats  int    // 1 to MaxLocalSeats
	Newest KeyNumber
	Count  int                   // ticks in the packet, 1 to MaxKeyTicks
	Ticks  [MaxKeyTicks]SeatKeys // Ticks[i] has the number Newest-i
}

// Push adds the next tick's keys and forgets the oldest if the packet is full.
// A sender keeps one Keys for a match; its first Push has the number 1.
func (k *Keys) Push(keys SeatKeys) {
	copy(k.Ticks[1:], k.Ticks[:])
	k.Ticks[0] = keys
	k.Newest++
	k.Count = min(k.Count+1, MaxKeyTicks)
}

// Append appends the packet to dst.
func (k *Keys) Append(dst []byte) []byte {
	w := writer(dst)
	k.layout(&w)
	return w.written()
}

// Decode replaces k with the packet in message. The caller checks Match and Seats.
func (k *Keys) Decode(message []byte) error {
	*k = Keys{Wide: KindOf(message) == KindWideKeys, Timed: KindOf(message) == KindTimedKeys}
	r := reader(message)
	k.layout(&r)
	return r.finish()
}

func (k *Keys) layout(b *coder) {
	kind, allKeys := KindKeys, game.AllKeys
	switch {
	case k.Timed:
		kind, allKeys = KindTimedKeys, math.MaxUint8
	case k.Wide:
		kind, allKeys = KindWideKeys, math.MaxUint8
	}
	b.kind(kind)
	field(b, &k.Match, 0, math.MaxUint8)
	field(b, &k.Newest, 0, math.MaxUint16)
	if k.Timed {
		field(b, &k.Seen, 0, math.MaxUint16)
	}
	field(b, &k.Seats, 1, MaxLocalSeats)
	field(b, &k.Count, 1, MaxKeyTicks)
	var later SeatKeys
	for i := range max(k.Count, 1) {
		changed := k.Ticks[i] != later
		b.flag(&changed)
		if changed {
			for seat := range max(k.Seats, 1) {
				field(b, &k.Ticks[i][seat], 0, allKeys)
			}
		} else if b.reading {
			k.Ticks[i] = later
		}
		later = k.Ticks[i]
	}
}
