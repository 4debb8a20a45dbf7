package host

import (
	"testing"

	"tankwar/game"
	"tankwar/net/protocol"
)

// botRoom returns a room, with no loop behind it, in which eight hard bots have
// begun a long deathmatch.
func botRoom(tb testing.TB) *room {
	config := brawl(game.MaxSeats)
	config.Setup.Difficulty, config.Setup.Seed = game.Hard, 1
	if err := config.complete(); err != nil {
		tb.Fatal(err)
	}
	r := newRoom(&Host{config: config, password: newPasswordCheck(config)}, 1)
	r.load()
	r.begin()
	for range 2 * game.CountdownTicks {
		r.frame(1)
	}
	return r
}

// fullTick does all that the host does for a tick, short of handing eight snapshots to their links.
func (r *room) fullTick() {
	r.frame(1)
	for m, seat := r.match, 0; seat < game.MaxSeats; seat++ {
		m.packet = protocol.AppendSnapshot(m.packet[:0], protocol.Ack{}, m.body)
	}
}

func BenchmarkTickOfEightHardBotsWithSnapshots(b *testing.B) {
	r := botRoom(b)
	b.ReportAllocs()
	for b.Loop() {
		if r.fullTick(); !r.running() {
			b.StopTimer()
			r = botRoom(b)
			b.StartTimer()
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	r := botRoom(t)
	// One run is many ticks, since AllocsPerRun rounds down. Its first lets the buffers grow.
	allocations := testing.AllocsPerRun(3, func() {
		for range 1000 {
			r.fullTick()
		}
	})
	equal(t, "allocations in 1,000 ticks", allocations, 0)
	equal(t, "still running", r.running(), true)
}
