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

// playback is where a replay has got to, and how fast it goes on.
type playback struct {
	*replay.Cursor

	kills  []game.Event
	first  float64
	speed  int
	paused bool
}

func newPlayback(r *replay.Replay) *playback {
	kills := slices.DeleteFunc(slices.Clone(r.Events), func(e game.Event) bool { return e.Kind != game.Killed })
	return &playback{Cursor: r.Play(), kills: kills, first: float64(r.FirstTick), speed: normalSpeed}
}

func (p *playback) playing() bool { return !p.paused && !p.Ended() }

// frame moves on by one frame's worth, and returns the events that it passed.
func (p *playback) frame() []game.Event {
	if !p.playing() {
		return nil
	}
	return p.Advance(speeds[p.speed].ticks)
}

// toggle pauses or plays. At the end it starts again.
func (p *playback) toggle() {
	if p.paused = p.playing(); p.Ended() {
		p.Seek(p.first)
	}
}

func (p *playback) faster(steps int) { p.speed = min(max(p.speed+steps, 0), len(speeds)-1) }

// toKill goes to just before the next kill, or with a negative way the previous.
// Going back passes over a kill that has only just been jumped to.
func (p *playback) toKill(way int) {
	now, to := p.Tick(), p.first
	for _, kill := range p.kills {
		at := float64(kill.Tick) - leadInTicks
		if way > 0 && at > now {
			p.Seek(at)
			return
		}
		if at < now-game.TicksPerSecond {
			to = at
		}
	}
	if way < 0 {
		p.Seek(to)
	}
}
