package trial

import (
	"flag"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/internal/impair"
)

var full = flag.Bool("full", false, "run the trials at full length, and check their timing")

// pick returns a trial's short measure, or its full one.
func pick[T any](short, long T) T {
	if *full {
		return long
	}
	return short
}

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/xtaci/kcp-go/v5.(*TimedSched).run"))
}

const (
	seed = 7
	tick = time.Second / game.TicksPerSecond
)

// arena is a match whose players all reach the host through one relay.
type arena struct {
	*testing.T
	host    *host.Host
	address netip.AddrPort // the host's own
	relay   *impair.Relay
	bots    []*bot
}

// newArena returns once every seat of the mode is being played.
func newArena(t *testing.T, mode game.Mode, conditions impair.Conditions) *arena {
	_, seats, _ := mode.Seats()
	setup := game.Setup{Mode: mode, Seed: seed}
	if mode.Versus() {
		setup.ScoreLimit, setup.TimeLimit = 99, 1800 // one match outlasts a trial
	}
	a := &arena{T: t}
	a.host, a.address = startHost(t, host.Config{Setup: setup, Seats: seats, StartAt: seats, MaxPerIP: -1})
	a.relay = must(impair.New(a.address, seed))
	t.Cleanup(a.relay.Close)
	a.relay.Set(conditions)
	for i := range seats {
		// Players' clocks are not in step, so spread theirs over a tick.
		a.bots = append(a.bots, startBot(t, a.relay.Addr(), i, tick*time.Duration(i)/time.Duration(seats)))
	}
	a.awaitPlay()
	return a
}

func startHost(t *testing.T, config host.Config) (*host.Host, netip.AddrPort) {
	h := must(host.New(config))
	t.Cleanup(h.Close)
	return h, netip.MustParseAddrPort(must(h.Listen("127.0.0.1:0")).String())
}

// bot is a client with a driver and a goroutine of its own.
type bot struct {
	sync.Mutex
	*client.Client
	record
	driver  *ai.Bot
	driving *client.Match
	// playedAt is when it last pressed keys that a snapshot has since shown applied.
	playedAt time.Time
}

// record is what bots have measured.
type record struct {
	sizes           []int
	gaps, latencies []time.Duration
}

func startBot(t *testing.T, address string, number int, phase time.Duration) *bot {
	b := new(bot)
	b.Client = client.Dial(address, client.Config{Names: []string{fmt.Sprint("bot ", number)}, Trace: client.Trace{
		Snapshot: func(size int, gap time.Duration) { b.sizes, b.gaps = append(b.sizes, size), append(b.gaps, gap) },
		KeysApplied: func(latency time.Duration) {
			b.latencies, b.playedAt = append(b.latencies, latency), time.Now().Add(-latency-tick)
		},
	}})
	b.SetReady(true)
	go func() {
		time.Sleep(phase)
		for ticks := time.Tick(tick); t.Context().Err() == nil; <-ticks {
			b.step()
		}
		b.Lock()
		defer b.Unlock()
		b.Close()
	}()
	t.Cleanup(func() { <-b.Done() })
	return b
}

func (b *bot) step() {
	b.Lock()
	defer b.Unlock()
	m := b.Match()
	if m == nil || m.View == nil || len(m.Seats) == 0 {
		b.Update()
		return
	}
	if m != b.driving {
		b.driving, b.driver = m, ai.NewBot(m.Rules, m.Seats[0], game.Hard, seed)
	}
	b.Update(b.driver.Drive(m.View, m.Terrain))
}

// each calls f with every bot in turn, between its updates.
func (a *arena) each(f func(*bot)) {
	for _, b := range a.bots {
		b.Lock()
		f(b)
		b.Unlock()
	}
}

// await waits until something is true of every bot, and fails if one is dropped.
func (a *arena) await(what string, holds func(*bot) bool) {
	a.Helper()
	eventually(a.T, what, func() bool {
		all, dropped := true, error(nil)
		a.each(func(b *bot) {
			if b.State() == client.Closed {
				dropped = b.Err()
			}
			all = all && holds(b)
		})
		if dropped != nil {
			a.Fatalf("waiting for %s, a bot was dropped: %v", what, dropped)
		}
		return all
	})
}

// awaitPlay waits until every bot has seen keys applied that it pressed after the
// call, and returns how long that took.
func (a *arena) awaitPlay() time.Duration {
	a.Helper()
	start := time.Now()
	a.await("play", func(b *bot) bool { return b.playedAt.After(start) })
	return time.Since(start)
}

func (a *arena) awaitTransport(want string) {
	a.Helper()
	a.await("transport "+want, func(b *bot) bool { return b.Network().Transport == want })
}

// play lets the match run, and returns what the bots measured meanwhile.
func (a *arena) play(d time.Duration) (all record) {
	a.each(func(b *bot) { b.record = record{} })
	time.Sleep(d)
	a.each(func(b *bot) {
		all.sizes = append(all.sizes, b.sizes...)
		all.gaps = append(all.gaps, b.gaps...)
		all.latencies = append(all.latencies, b.latencies...)
	})
	a.awaitPlay()
	return all
}

// checkUnharmed fails if a bot lost its terrain, or rejoined more or less often than this.
func (a *arena) checkUnharmed(rejoins int) {
	a.Helper()
	a.each(func(b *bot) {
		if n := b.Network(); b.State() != client.Connected || n.Desyncs != 0 || n.Rejoins != rejoins {
			a.Errorf("%s: state %v (%v), %d desyncs, %d rejoins", b.Me().Name, b.State(), b.Err(), n.Desyncs, n.Rejoins)
		}
	})
}

// checkTime prints a time, and in a full trial holds it to its limit.
func checkTime(t *testing.T, what string, took, limit time.Duration) {
	t.Helper()
	t.Logf("%s: %v (limit %v)", what, took.Round(100*time.Microsecond), limit)
	if *full && took > limit {
		t.Errorf("%s is over its limit", what)
	}
}

func percentile(values []time.Duration, p int) time.Duration {
	slices.Sort(values)
	return values[(len(values)-1)*p/100]
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
