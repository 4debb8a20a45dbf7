package smooth

import (
	"math"
	"slices"
	"time"
)

const (
	// The picture waits long enough for all but the latest few of the last so
	// many snapshots. Waiting for every one would let one hiccup add delay for seconds.
	window   = 180
	tooLate  = 0.03
	maxSlew  = 0.08                   // how much faster or slower than life the picture may run to get there
	jumpFrom = 300 * time.Millisecond // past this it jumps instead, as after a pause

	// Within slack ticks of its time, the picture moves on by exactly one. Otherwise the
	// least jitter would shake a tank whose places fall halfway between two px.
	slack = 1.0 / 16
)

// clock decides which tick the picture shows.
//
// A lag is the time at which something happens here, less the time that a tick
// stands for. When a snapshot arrives, the picture has had to manage until then
// with the one before: so the lag of that earlier tick, at this moment, is the
// least that would not have stalled. This one measure covers jitter, loss and
// the snapshot rate alike, and needs no agreement between two machines' clocks.
type clock struct {
	started bool
	epoch   time.Time
	newest  uint32        // tick
	transit time.Duration // the newest snapshot's lag on arrival
	jitter  time.Duration

	needed  [window]time.Duration // a ring of the lags that would not have stalled
	samples int                   // ever put into it
	ranked  int                   // the value of samples when target was last worked out
	target  time.Duration

	lag      time.Duration // of the picture
	shownAt  time.Time
	playhead float64 // ticks
	behind   float64 // ticks from the playhead to the newest snapshot, averaged
}

func (c *clock) lagOf(now time.Time, t uint32) time.Duration {
	return now.Sub(c.epoch) - time.Duration(t)*tick
}

// arrived notes a snapshot that is newer than all before it.
func (c *clock) arrived(now time.Time, t uint32) {
	if !c.started {
		c.started, c.epoch, c.newest, c.shownAt = true, now, t, now
		c.transit = c.lagOf(now, t)
		c.lag, c.target = c.transit+tick, c.transit+tick
		return
	}
	c.needed[c.samples%window] = c.lagOf(now, c.newest)
	c.samples++
	transit := c.lagOf(now, t)
	if change := (transit - c.transit).Abs(); change < jumpFrom {
		c.jitter += (change - c.jitter) / 16
	}
	c.newest, c.transit = t, transit
}

// advance returns the playhead: it never runs back, nor leaves the ticks at hand.
// It allows for calls that are made so much earlier than their now, when less has arrived.
func (c *clock) advance(now time.Time, early time.Duration, oldest uint32) float64 {
	if c.ranked != c.samples {
		ring := c.needed
		lags := ring[:min(c.samples, window)]
		slices.Sort(lags)
		c.ranked, c.target = c.samples, lags[int(float64(len(lags)-1)*(1-tooLate))]
	}
	slew := time.Duration(maxSlew * float64(max(now.Sub(c.shownAt), 0)))
	if wanted := c.target + early - c.lag; wanted.Abs() > jumpFrom {
		c.lag += wanted
	} else {
		c.lag += min(max(wanted, -slew), slew)
	}
	c.shownAt = now

	due := float64(now.Sub(c.epoch)-c.lag) / float64(tick)
	if math.Abs(due-c.playhead-1) < slack {
		due = c.playhead + 1
	}
	c.playhead = min(max(due, c.playhead, float64(oldest)), float64(c.newest))
	c.behind += (float64(c.newest) - c.playhead - c.behind) / 16
	return c.playhead
}

// metronome takes the jitter out of the times of something that happens once a tick.
// Without it a tank that moves 2 px a tick would be drawn moving 2, 1, 3, 2. Most of the jitter is
// the screen's: a tick runs in the nearest frame, so at 144 Hz ticks come 14 or 21 ms apart.
type metronome struct {
	last  time.Time
	early time.Duration // the most by which a call has lately come before its steady time
}

func (m *metronome) steady(now time.Time) time.Time {
	const mostJitter = tick * 7 / 8 // more is a tick that was missed, or one that makes up for that
	expected := m.last.Add(tick)
	if off := now.Sub(expected); !m.last.IsZero() && off.Abs() < mostJitter {
		m.early = max(m.early-m.early/256, min(-off, tick/2))
		now = expected.Add(off / 32)
	}
	m.last = now
	return now
}
