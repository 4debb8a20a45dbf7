package host

import (
	"math/rand/v2"
	"testing"

	"tankwar/game"
	"tankwar/net/protocol"
)

// keyboard sends one seat's keys to a buffer.
type keyboard struct{ protocol.Keys }

func (k *keyboard) hold(keys game.Input) []byte {
	k.Seats = 1
	k.Push(protocol.SeatKeys{keys})
	return k.Append(nil)
}

func TestEveryTapCountsWhateverTheLinkDoes(t *testing.T) {
	for seed := range uint64(200) {
		dice := rand.New(rand.NewPCG(seed, 0))
		var b keyBuffer
		k := keyboard{protocol.Keys{Newest: 65000}} // the numbers wrap on the way
		arrivals := map[int][][]byte{}
		taps, applied, last := 0, 0, game.Input(0)
		for now := range 1000 {
			var keys game.Input
			if now%20 == 0 && now < 900 {
				keys = game.KeyFire
				taps++
			}
			packet := k.hold(keys)
			for range dice.IntN(3) + now%2 { // lost, delivered or duplicated
				at := now + dice.IntN(8)
				arrivals[at] = append(arrivals[at], packet)
			}
			for _, packet := range arrivals[now] {
				b.receive(packet)
			}
			got := nextKeys(&b)[0]
			if got != 0 && last == 0 {
				applied++
			}
			last = got
		}
		if applied != taps {
			t.Fatalf("seed %d: %d of %d taps were applied", seed, applied, taps)
		}
	}
}

func TestDelayDoesNotCreepInAnHour(t *testing.T) {
	for _, clientTicks := range []int{990, 1000, 1010} { // for each 1,000 of the host's
		var b keyBuffer
		var k keyboard
		sent := 0
		for now := range 60 * 60 * game.TicksPerSecond {
			for ; sent*1000 <= now*clientTicks; sent++ {
				b.receive(k.hold(game.Direction(sent / 7).Key()))
			}
			nextKeys(&b)
			if behind := k.Newest.Sub(b.ack().Applied); behind > 1 {
				t.Fatalf("with %d ticks to the host's 1,000, keys lag by %d at tick %d", clientTicks, behind, now)
			}
		}
	}
}

func TestABacklogOfChangesIsFoldedAndNotLost(t *testing.T) {
	var b keyBuffer
	var k keyboard
	b.receive(k.hold(game.KeyFire))
	for i := range 500 {
		b.receive(k.hold(game.Direction(i).Key()))
	}
	equal(t, "the tap at the start counts", nextKeys(&b)[0]&game.KeyFire, game.KeyFire)
	equal(t, "what still waits", b.ack().Buffered, maxBacklog)
}

func TestKeysOfAnotherMatchAreIgnored(t *testing.T) {
	var b keyBuffer
	var k keyboard
	b.expect(2)
	k.Match = 1
	b.receive(k.hold(game.KeyUp))
	b.receive([]byte("junk"))
	equal(t, "the keys", nextKeys(&b), protocol.SeatKeys{})
}

func nextKeys(b *keyBuffer) protocol.SeatKeys {
	keys, _ := b.next(0, 1)
	return keys
}
