package host

import (
	"context"
	"time"

	"tankwar/game"
)

const (
	// choreInterval is how often a room with people in it looks at its deadlines.
	choreInterval = 250 * time.Millisecond
	// maxCatchUp is the most ticks that one frame makes up for. After a longer
	// stall the lost time is given up, so that nobody sees the game race.
	maxCatchUp = 15
)

// loop owns the rooms until ctx ends. It wakes at the snapshot rate while a match
// runs, for chores while anyone is there, and otherwise not at all.
func (h *Host) loop(ctx context.Context) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	clock := frameClock{rate: int64(h.config.SnapshotRate)}
	var choresAt time.Time
	for {
		select {
		case <-ctx.Done():
			for _, r := range h.rooms {
				r.evacuate(hostClosed())
			}
			return
		case f := <-h.calls:
			f()
		case <-timer.C:
		}

		now := time.Now()
		if ticks := clock.due(now); ticks > 0 {
			if listener := h.listening(); listener != nil {
				listener.Poll() // takes in all the keys at once, in place of a wake-up for each
			}
			for _, r := range h.rooms {
				r.frame(ticks)
			}
			h.stats.Frames++
			h.stats.FrameTime += time.Since(now)
		}
		if !now.Before(choresAt) {
			choresAt = now.Add(choreInterval)
			for _, r := range h.rooms {
				r.chores(now)
			}
		}

		running, occupied := h.activity()
		clock.run(now, running)
		switch {
		case running:
			timer.Reset(time.Until(clock.next()))
		case occupied:
			timer.Reset(time.Until(choresAt))
		default:
			timer.Stop()
		}
	}
}

func (h *Host) activity() (running, occupied bool) {
	for _, r := range h.rooms {
		if r.running() {
			return true, true
		}
		occupied = occupied || r.occupied()
	}
	return false, occupied
}

// call runs f on the loop and waits for it. Once the host has closed it does nothing.
func (h *Host) call(f func()) {
	done := make(chan struct{})
	select {
	case h.calls <- func() { f(); close(done) }:
		<-done
	case <-h.stopped.Done():
	}
}

// frameClock spreads the game's ticks over frames, one for each snapshot. It counts
// from a fixed start, so that late wake-ups do not add up to a slow game.
type frameClock struct {
	rate   int64     // frames a second
	start  time.Time // zero while the clock stands
	frames int64
}

// run starts or stops the clock, if it is not so already.
func (c *frameClock) run(now time.Time, on bool) {
	if !on {
		c.start = time.Time{}
	} else if c.start.IsZero() {
		c.start, c.frames = now, 0
	}
}

// next returns when the next frame is due.
func (c *frameClock) next() time.Time {
	n := c.frames + 1
	return c.start.Add(time.Duration(n/c.rate)*time.Second + time.Duration(n%c.rate)*time.Second/time.Duration(c.rate))
}

// due passes every frame whose time has come and returns the ticks in them.
func (c *frameClock) due(now time.Time) int {
	before := c.ticks()
	for !c.start.IsZero() && !now.Before(c.next()) {
		c.frames++
	}
	return int(min(c.ticks()-before, maxCatchUp))
}

func (c *frameClock) ticks() int64 { return c.frames * game.TicksPerSecond / c.rate }
