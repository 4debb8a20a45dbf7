// Package smooth turns snapshots that come late, out of order or not at all
// into a steady picture. Other tanks and shots are shown a little in the past,
// between two snapshots, by no more than the link makes necessary. The player's
// own tanks are shown a little in the future, where the keys already sent will
// take them, and their shots from the key press. All of it is for display: the host
// learns only which tick the picture showed.
//
// The package reads no clock. Every call that depends on time is told the time.
package smooth

import (
	"cmp"
	"math"
	"slices"
	"time"

	"tankwar/game"
	"tankwar/net/protocol"
)

const tick = time.Second / game.TicksPerSecond

// What a Smoother holds back at most, whether or not anyone asks for frames.
const (
	maxViews   = 64
	maxChanges = 4096
	maxEvents  = 256
)

// Frame is what to draw. It is valid until the next call of Smoother.Frame.
type Frame struct {
	View    *game.View    // nil until the first snapshot
	Terrain *game.Terrain // as it was at the view's tick
	Events  []game.Event  // those that the picture has reached since the last frame
}

// Smoother makes the frames of one match. It is not safe for concurrent use.
type Smoother struct {
	rules *game.Rules
	views []*game.View // by tick, from the last one that the picture has passed
	spare []*game.View
	clock clock
	own   predictor

	changes []game.CellChange // that the picture has yet to reach
	events  []game.Event      // likewise
	terrain *game.Terrain     // the picture's
	picture *game.View
	reached []game.Event
	frames  metronome
}

// New returns a Smoother for a match whose terrain is now as given. The seats
// are those played on this machine, in the order of protocol.SeatKeys.
func New(rules *game.Rules, terrain *game.Terrain, seats []int) *Smoother {
	s := &Smoother{rules: rules, picture: game.NewView(rules), own: newPredictor(rules, seats)}
	s.SetTerrain(terrain)
	return s
}

// SetTerrain replaces the terrain with a copy of t, after a resync.
func (s *Smoother) SetTerrain(t *game.Terrain) {
	s.terrain, s.own.terrain, s.changes = t.Clone(), t.Clone(), s.changes[:0]
}

// Change takes the terrain's next change.
func (s *Smoother) Change(c game.CellChange) {
	s.own.terrain.Apply(c)
	s.changes = append(s.changes, c)
	s.applyChanges(max(len(s.changes)-maxChanges, 0))
}

// Events takes events, which frames give back when the picture reaches their tick.
func (s *Smoother) Events(events []game.Event) {
	s.events = append(s.events, events...)
	s.events = slices.Delete(s.events, 0, max(len(s.events)-maxEvents, 0))
}

// Sent takes the keys that the client has just sent under that number.
func (s *Smoother) Sent(now time.Time, number protocol.KeyNumber, keys protocol.SeatKeys) {
	s.own.sent(now, number, keys, s.Shown())
}

// SetPrediction turns the prediction of the player's own tanks on or off. It starts on.
func (s *Smoother) SetPrediction(on bool) { s.own.off = !on }

// SetLagLimit takes the most ticks by which the host moves a shot on. While that
// is 0, the player's own shots are shown only as the host tells of them.
func (s *Smoother) SetLagLimit(ticks int) { s.own.lagLimit = uint32(ticks) }

// Shown returns the tick of the last frame.
func (s *Smoother) Shown() uint32 { return s.picture.Tick }

// Snapshot takes a copy of a view that has just arrived, in any order.
func (s *Smoother) Snapshot(now time.Time, v *game.View, ack protocol.Ack) {
	at, known := slices.BinarySearchFunc(s.views, v.Tick, func(held *game.View, tick uint32) int {
		return cmp.Compare(held.Tick, tick)
	})
	newest := at == len(s.views)
	if newest {
		s.clock.arrived(now, v.Tick)
	}
	// A paused host repeats its last tick, and may still acknowledge keys.
	if newest || known && at == len(s.views)-1 && ack.Applied.Sub(s.own.applied) > 0 {
		s.own.rebase(now, v, ack.Applied)
	}
	if known || at == 0 && !newest {
		return
	}
	var held *game.View
	if last := len(s.spare) - 1; last >= 0 {
		held, s.spare = s.spare[last], s.spare[:last]
	} else {
		held = new(game.View)
	}
	held.CopyFrom(v)
	s.views = slices.Insert(s.views, at, held)
	if len(s.views) > maxViews {
		s.dropOldest()
	}
}

func (s *Smoother) dropOldest() {
	s.spare = append(s.spare, s.views[0])
	s.views = slices.Delete(s.views, 0, 1)
}

// Frame returns what to draw now, while the player holds these keys.
func (s *Smoother) Frame(now time.Time, held protocol.SeatKeys) Frame {
	if len(s.views) == 0 {
		return Frame{Terrain: s.terrain}
	}
	now = s.frames.steady(now)
	playhead := s.clock.advance(now, s.frames.early, s.views[0].Tick)
	for len(s.views) > 1 && float64(s.views[1].Tick) <= playhead {
		s.dropOldest()
	}
	Blend(s.picture, s.views[0], s.views[min(1, len(s.views)-1)], playhead)

	due := int64(s.picture.Revision) - int64(s.terrain.Revision())
	s.applyChanges(int(min(max(due, 0), int64(len(s.changes)))))
	s.own.show(now, held, s.picture, s.terrain)
	s.reached = s.reached[:0]
	for _, e := range s.events {
		if e.Tick > s.picture.Tick {
			break
		}
		s.reached = append(s.reached, e)
	}
	s.events = slices.Delete(s.events, 0, len(s.reached))
	return Frame{View: s.picture, Terrain: s.terrain, Events: s.reached}
}

func (s *Smoother) applyChanges(n int) {
	for _, c := range s.changes[:n] {
		s.terrain.Apply(c)
	}
	s.changes = slices.Delete(s.changes, 0, n)
}

// Delay returns how far the picture has lately run behind the newest snapshot.
func (s *Smoother) Delay() time.Duration {
	return time.Duration(math.Round(s.clock.behind * float64(tick)))
}

// Jitter returns how much the transit time has lately differed from one snapshot to the next.
func (s *Smoother) Jitter() time.Duration { return s.clock.jitter }
