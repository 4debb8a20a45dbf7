package host

import (
	"sync"
	"sync/atomic"
	"time"
)

// This file says how goroutines take turns at a room. A request runs on its connection's
// goroutine, and a frame on the loop's if it is sure to be short. So whatever one room
// takes long over, such as surveying a large map, holds up that room alone.

// smallSide is that of the largest square map that is quick to survey, to send and to find routes on.
const smallSide = 64

// turns is a room's lock, and all that may be touched without it.
type turns struct {
	mu     sync.Mutex
	closed bool // the host has

	demand atomic.Uint32 // as the last turn left it
	wake   chan<- struct{}

	// What the loop has found due, and the room has yet to do.
	ticksDue  atomic.Int32
	choresDue atomic.Bool
	awaited   atomic.Bool // a goroutine is on its way to do that
}

// demand is what a room asks of the host.
type demand uint32

const (
	wantsChores demand = 1 << iota
	wantsTicks
	shortFrames // it is in the middle of a match on a small map
	largeMap
)

func (t *turns) demands() demand { return demand(t.demand.Load()) }

func (r *room) findDemand() (d demand) {
	if m := r.preview.Map; m != nil && m.Width*m.Height > smallSide*smallSide {
		d |= largeMap
	} else if r.running() && r.match.afterglow == 0 {
		d |= shortFrames
	}
	if r.occupied() {
		d |= wantsChores
	}
	if r.running() {
		d |= wantsTicks
	}
	return d
}

// endTurn unlocks the room, and tells the loop if it needs something else now.
func (r *room) endTurn() {
	defer r.mu.Unlock()
	if d := r.findDemand(); d != r.demands() {
		r.demand.Store(uint32(d))
		select {
		case r.wake <- struct{}{}:
		default:
		}
	}
}

// locked waits for a turn and runs f, which must not block. Once the host has closed it does nothing.
func (r *room) locked(f func()) {
	r.mu.Lock()
	defer r.endTurn()
	if !r.closed {
		f()
	}
}

// call is locked for an f that changes the room.
func (r *room) call(f func()) { r.locked(func() { r.guarded(f) }) }

// shut sends everyone away for good.
func (r *room) shut() {
	r.locked(func() {
		r.evacuate(hostClosed())
		r.closed = true
	})
}

// tend gives the room its ticks and chores, if it wants them. It never waits.
func (r *room) tend(ticks int, chores bool) {
	d := r.demands()
	if d&wantsTicks == 0 {
		ticks = 0
	}
	if chores = chores && d&wantsChores != 0; chores {
		r.choresDue.Store(true)
	} else if ticks == 0 {
		return
	}
	r.ticksDue.Add(int32(ticks))
	if d&shortFrames != 0 && r.mu.TryLock() {
		defer r.endTurn()
		r.catchUp()
	} else if !r.awaited.Swap(true) {
		go r.locked(func() {
			r.awaited.Store(false)
			r.catchUp()
		})
	}
}

func (r *room) catchUp() {
	now := time.Now()
	if ticks := int(r.ticksDue.Swap(0)); ticks > 0 {
		r.frame(min(ticks, maxCatchUp))
		r.stats.FrameTime += time.Since(now)
	}
	if r.choresDue.Swap(false) {
		r.chores(now)
	}
}
