package host

import (
	"testing"
	"time"

	"tankwar/game"
	"tankwar/net/internal/link"
	"tankwar/net/protocol"
)

func TestEachTickOfKeysClaimsItsOwnLag(t *testing.T) {
	for _, c := range []struct {
		what  string
		timed bool
		tick  uint32
		seen  uint16
		lag   int
	}{
		{"a plain claim", true, 100, 92, 10},
		{"across the wrap", true, 1<<16 + 3, 1<<16 - 5, 10},
		{"a picture from the future", true, 100, 200, 0},
		{"a released client", false, 100, 0, 0},
	} {
		var b keyBuffer
		packet := protocol.Keys{Seats: 1, Timed: c.timed, Seen: c.seen}
		for _, keys := range []game.Input{game.KeyFire, 0, game.KeyFire} {
			packet.Push(protocol.SeatKeys{keys})
		}
		b.receive(packet.Append(nil))
		for i := range uint32(4) { // the last finds none, and holds the keys before
			_, lag := b.next(c.tick+i, 3)
			equal(t, c.what, lag, c.lag)
		}
	}
}

func TestAFastLinkCannotClaimTheLagOfASlowOne(t *testing.T) {
	equal(t, "on a LAN", believableLag(link.Stats{RTT: time.Millisecond}, 60), 6)
	equal(t, "at 150 ms", believableLag(link.Stats{RTT: 150 * time.Millisecond}, 60), 15)
}
