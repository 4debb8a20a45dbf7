package app

import (
	"time"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

const (
	tickTime = time.Second / game.TicksPerSecond

	// A window rests once it has been left alone for restTicks, and is then drawn once in every dozeTicks.
	restTicks = 30 * game.TicksPerSecond
	dozeTicks = game.TicksPerSecond / 2

	// Meanwhile its ticks run in lots, since most of a tick's cost is in waking Ebitengine's threads.
	// Ebitengine makes up for at most five in a frame.
	napTime = 4 * tickTime

	// mostJitter is how far off its time a tick may be. The client steadies its picture in just
	// this way, and the motion between two ticks must agree with it.
	mostJitter = tickTime * 7 / 8

	fastScreen = 1.15 // frames a tick, from which motion between ticks is worth showing
)

// pace decides which frames are drawn, and what moment each shows. The game ticks
// 60 times a second whatever the screen does.
type pace struct {
	tick      int
	dueAt     time.Time // of that tick. Ticks run at the start of frames, so each is a little early or late.
	frames    int       // since then
	perTick   float64   // frames, averaged
	idleTicks int
	hidden    bool
	drawn     int // the tick of the last frame that was drawn
}

// step notes a tick, in which the player did something or the screen was playing, or neither.
func (p *pace) step(now time.Time, active, hidden bool) {
	p.tick++
	p.dueAt = p.dueAt.Add(tickTime)
	if off := now.Sub(p.dueAt); off.Abs() >= mostJitter {
		p.dueAt = now
	} else {
		p.dueAt = p.dueAt.Add(off / 32)
	}
	p.perTick += (float64(p.frames) - p.perTick) / 32
	p.frames, p.hidden = 0, hidden
	if p.idleTicks++; active {
		p.idleTicks = 0
	}
}

func (p *pace) resting() bool { return p.hidden || p.idleTicks >= restTicks }

// frame reports whether a frame is to be drawn now, and of what moment.
func (p *pace) frame(now time.Time) (moment gfx.Moment, draw bool) {
	p.frames++
	if p.hidden || p.resting() && p.tick-p.drawn < dozeTicks {
		return moment, false
	}
	p.drawn, moment.Tick = p.tick, p.tick
	if p.perTick >= fastScreen {
		moment.Part = min(max(float64(now.Sub(p.dueAt))/float64(tickTime), -1), 1)
	}
	return moment, true
}
