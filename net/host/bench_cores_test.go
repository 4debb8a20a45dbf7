package host

import (
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/net/client"
)

// BenchmarkRooms runs 64 rooms as fast as they will go, with a client in memory in every seat.
// One core and two take turns, so that a noisy moment falls on both alike.
func BenchmarkRooms(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	const rooms, frames = 64, 60
	crowds := gatherCrowds(b, rooms)
	var took [2]time.Duration
	for b.Loop() {
		for i := range took {
			runtime.GOMAXPROCS(i + 1)
			began := time.Now()
			var running sync.WaitGroup
			for _, c := range crowds {
				running.Go(func() { c.play(frames) })
			}
			running.Wait()
			took[i] += time.Since(began)
		}
	}
	received, ticks := 0, float64(b.N*frames*rooms)
	for _, c := range crowds {
		received += c.received
	}
	b.ReportMetric(ticks/took[0].Seconds(), "ticks/s-on-one")
	b.ReportMetric(took[0].Seconds()/took[1].Seconds(), "two÷one")
	b.ReportMetric(100*float64(received)/(2*ticks*game.MaxSeats), "%-delivered")
}

// crowd is a loop whose time the benchmark keeps, and the players in its rooms.
type crowd struct {
	loop     *loop
	clients  []*client.Client
	drivers  []*ai.Bot
	received int // snapshots
}

// gatherCrowds returns when every match is past its countdown.
func gatherCrowds(b *testing.B, rooms int) (crowds []*crowd) {
	config := brawl(game.MaxSeats)
	config.Rooms, config.StartAt, config.NoLeader = rooms, game.MaxSeats, true
	h, err := newHost(config)
	if err != nil {
		b.Fatal(err)
	}
	h.start(nil)
	b.Cleanup(h.Close)
	for _, l := range h.makeLoops() {
		c := &crowd{loop: l}
		for i := range len(l.rooms) * game.MaxSeats {
			player := client.Local(h, client.Config{Room: l.rooms[i/game.MaxSeats].number, Trace: client.Trace{
				Snapshot: func(int, time.Duration) { c.received++ },
			}})
			player.SetReady(true)
			b.Cleanup(player.Close)
			c.clients = append(c.clients, player)
		}
		for slices.ContainsFunc(c.clients, func(p *client.Client) bool { return p.Match() == nil || p.Match().View == nil }) {
			c.play(1)
		}
		for i, p := range c.clients {
			c.drivers = append(c.drivers, ai.NewBot(p.Match().Rules, p.Match().Seats[0], game.Normal, uint64(i)))
		}
		c.play(game.CountdownTicks)
		c.received, crowds = 0, append(crowds, c)
	}
	return crowds
}

func (c *crowd) play(frames int) {
	for range frames {
		c.loop.turn(1, false)
		runtime.Gosched() // for the links' goroutines
		for i, p := range c.clients {
			var keys game.Input
			if c.drivers != nil {
				keys = c.drivers[i].Drive(p.Match().View, p.Match().Terrain)
			}
			p.Update(keys)
		}
	}
}
