package replays

import (
	"slices"

	"tankwar/game"
	"tankwar/net/replay"
)

const (
	skipTicks   = 5 * game.TicksPerSecond
	leadInTicks = 2 * game.TicksPerSecond // a jump to a kill lands this long before it
)

type speed struct {
	name  string
	ticks float64 // a frame
}

var speeds = [...]speed{{"1/4×", 0.25}, {"1/2×", 0.5}, {"1×", 1}, {"2×", 2}, {"4×", 4}, {"8×", 8}}

const normalSpeed = 2 // an index into speeds

// transport is the buttons of a tape deck, apart from how they look.
type transport struct {
	*replay.Cursor

	kills  []game.Event
	first  float64
	speed  int
	paused bool
}

func newTransport(r *replay.Replay) *transport {
	kills := slices.DeleteFunc(slices.Clone(r.Events), func(e game.Event) bool { return e.Kind != game.Killed })
	return &transport{Cursor: r.Play(), kills: kills, first: float64(r.FirstTick), speed: normalSpeed}
}

func (t *transport) playing() bool { return !t.paused && !t.Ended() }

// frame moves on by one frame's worth, and returns the events that it passed.
func (t *transport) frame() []game.Event {
	if !t.playing() {
		return nil
	}
	return t.Advance(speeds[t.speed].ticks)
}

// toggle pauses or plays. At the end it starts again.
func (t *transport) toggle() {
	if t.paused = t.playing(); t.Ended() {
		t.Seek(t.first)
	}
}

func (t *transport) faster(steps int) { t.speed = min(max(t.speed+steps, 0), len(speeds)-1) }

// toKill goes to just before the next kill, or with a negative way the previous.
// Going back passes over a kill that has only just been jumped to.
func (t *transport) toKill(way int) {
	now, to := t.Tick(), t.first
	for _, kill := range t.kills {
		at := float64(kill.Tick) - leadInTicks
		if way > 0 && at > now {
			t.Seek(at)
			return
		}
		if at < now-game.TicksPerSecond {
			to = at
		}
	}
	if way < 0 {
		t.Seek(to)
	}
}
