package host

import (
	"context"
	"math/bits"
	"slices"
	"sync"
	"time"

	"tankwar/game"
)

const (
	// roomsPerLoop is few enough that the keys of a loop's frame fit a socket's default
	// buffer, and enough to share the cost of waking.
	roomsPerLoop = 8
	// choreInterval is how often a room with people in it looks at its deadlines.
	choreInterval = 250 * time.Millisecond
	// maxCatchUp is the most ticks that one frame makes up for. After a longer
	// stall the lost time is given up, so that nobody sees the game race.
	maxCatchUp = 15
)

// loop keeps time for some of a host's rooms. Loops run side by side, on as many cores
// as they need, and their frames fall at different moments.
type loop struct {
	host  *Host
	rooms []*room
	clock frameClock
	wake  chan struct{} // a room's demand has changed
}

// makeLoops shares out the rooms.
func (h *Host) makeLoops() (loops []*loop) {
	now, frame := time.Now(), time.Second/time.Duration(h.config.SnapshotRate)
	for rooms := range slices.Chunk(h.rooms, roomsPerLoop) {
		// At 0, 1/2, 1/4, 3/4... of a frame, so that they are spread out however few are in use.
		phase := frame * time.Duration(bits.Reverse8(uint8(len(loops)))) / 256
		l := &loop{host: h, rooms: rooms, wake: make(chan struct{}, 1)}
		l.clock = frameClock{rate: int64(h.config.SnapshotRate), start: now.Add(-phase)}
		for _, r := range rooms {
			r.wake = l.wake
		}
		loops = append(loops, l)
	}
	return loops
}

// run runs the loops until ctx ends, and then sends everyone away.
func (h *Host) run(ctx context.Context, loops []*loop) {
	var running sync.WaitGroup
	for _, l := range loops {
		running.Go(func() { l.run(ctx) })
	}
	<-ctx.Done()
	running.Wait()
	for _, r := range h.rooms {
		r.shut()
	}
}

// run wakes at the snapshot rate while a match runs, for chores while anyone is
// there, and otherwise not at all.
func (l *loop) run(ctx context.Context) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	var choresAt time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-l.wake:
		case <-timer.C:
		}
		now := time.Now()
		chores := !now.Before(choresAt)
		if chores {
			choresAt = now.Add(choreInterval)
		}
		all := l.turn(l.clock.due(now), chores)
		l.clock.run(now, all&wantsTicks != 0)
		switch {
		case all&wantsTicks != 0:
			timer.Reset(time.Until(l.clock.next()))
		case all&wantsChores != 0:
			timer.Reset(time.Until(choresAt))
		default:
			timer.Stop()
		}
	}
}

// turn gives each room what is due, and returns all that they demand.
func (l *loop) turn(ticks int, chores bool) (all demand) {
	if ticks > 0 {
		l.host.frames.Add(1)
		if listener := l.host.listening(); listener != nil {
			began := time.Now()
			listener.Poll() // takes in all the keys at once, in place of a wake-up for each
			l.host.pollTime.Add(int64(time.Since(began)))
		}
	}
	for _, r := range l.rooms {
		r.tend(ticks, chores)
		all |= r.demands()
	}
	return all
}

// frameClock spreads the game's ticks over frames, one for each snapshot. It counts
// from a fixed start, so that late wake-ups do not add up to a slow game.
type frameClock struct {
	rate    int64 // frames a second
	start   time.Time
	frames  int64
	running bool
}

// run starts or stops the clock, if it is not so already. It keeps its beat over a stop.
func (c *frameClock) run(now time.Time, on bool) {
	if on && !c.running {
		intoSecond := now.Sub(c.start) % time.Second
		c.start, c.frames = now.Add(-intoSecond), int64(intoSecond)*c.rate/int64(time.Second)
	}
	c.running = on
}

// next returns when the next frame is due.
func (c *frameClock) next() time.Time {
	n := c.frames + 1
	return c.start.Add(time.Duration(n/c.rate)*time.Second + time.Duration(n%c.rate)*time.Second/time.Duration(c.rate))
}

// due passes every frame whose time has come and returns the ticks in them.
func (c *frameClock) due(now time.Time) int {
	before := c.ticks()
	for c.running && !now.Before(c.next()) {
		c.frames++
	}
	return int(min(c.ticks()-before, maxCatchUp))
}

func (c *frameClock) ticks() int64 { return c.frames * game.TicksPerSecond / c.rate }
