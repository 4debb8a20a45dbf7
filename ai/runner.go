package ai

import (
	"errors"

	"tankwar/game"
)

// Driver chooses one seat's keys. A [Bot] is one, and a host has one for each person.
type Driver interface {
	// Drive returns the keys for the tick that follows a view.
	Drive(v *game.View, t *game.Terrain) game.Input
}

// Runner runs one match: it asks each seat's driver for its keys, drives the enemies,
// and steps the world. It does no I/O and shares nothing, so it can run on any
// goroutine, and a second runner can follow it from its log on another machine.
type Runner struct {
	world   *game.World
	drivers []Driver // by seat
	enemies *Enemies
	inputs  game.Inputs
	lags    [game.MaxPlayers]uint8

	logging bool
	log     []Entry
}

// Entry is one line of a runner's log. The log and the match's setup determine
// the whole match, the enemies included.
type Entry struct {
	Tick uint32 // of the view on which it acts
	Seat uint8
	Keys game.Input // what the seat holds from now on
	Lag  uint8      // and its lag: see [Runner.SetLag]
	// Handover makes this a call of [Runner.Handover], in place of a change of those.
	Handover bool
}

// NewRunner sets up a match in which no seat has a driver yet.
func NewRunner(s game.Setup) (*Runner, error) {
	w, err := game.NewWorld(s)
	if err != nil {
		return nil, err
	}
	return &Runner{world: w, drivers: make([]Driver, w.Rules().Seats()), enemies: NewEnemies(w.Rules(), s.Seed)}, nil
}

// World returns the match, for reading. Only the runner may change it.
func (r *Runner) World() *game.World { return r.world }

// SetDriver chooses who drives a seat. With nil the seat's keys stay as they are.
func (r *Runner) SetDriver(seat int, d Driver) { r.drivers[seat] = d }

// Handover gives a seat to another player: see [game.World.Handover].
func (r *Runner) Handover(seat int) {
	r.world.Handover(seat)
	r.note(Entry{Seat: uint8(seat), Handover: true})
}

// SetLag says by how many ticks a seat's picture is behind: see [game.World.SetLag].
func (r *Runner) SetLag(seat, ticks int) {
	r.hold(seat, r.inputs[seat], uint8(min(max(ticks, 0), game.MaxLag)))
}

// Step asks every driver for its keys and advances the world by one tick.
func (r *Runner) Step() {
	v, t := r.world.View(), r.world.Terrain()
	for seat, d := range r.drivers {
		if d != nil {
			r.hold(seat, d.Drive(v, t), r.lags[seat])
		}
	}
	r.enemies.Drive(v, t, &r.inputs)
	r.world.Step(&r.inputs)
}

func (r *Runner) hold(seat int, keys game.Input, lag uint8) {
	if keys != r.inputs[seat] || lag != r.lags[seat] {
		r.inputs[seat], r.lags[seat] = keys, lag
		r.world.SetLag(seat, int(lag))
		r.note(Entry{Seat: uint8(seat), Keys: keys, Lag: lag})
	}
}

// KeepLog starts the log, and must come before the first Step. It is a choice
// because the log grows, which is the only allocation that a match then makes.
func (r *Runner) KeepLog() { r.logging = true }

// Log returns the entries so far, oldest first. The caller must not change them.
func (r *Runner) Log() []Entry { return r.log }

func (r *Runner) note(e Entry) {
	if r.logging {
		e.Tick = r.world.View().Tick
		r.log = append(r.log, e)
	}
}

var errBadLog = errors.New("the log is out of order, or names a seat that the match lacks")

// Follow runs on to a tick under the next entries of another runner's log, which
// must be all that it made before reaching that tick. The two worlds are then
// equal, provided that they had the same setup and that this one has no drivers.
func (r *Runner) Follow(entries []Entry, until uint32) error {
	for _, e := range entries {
		if e.Tick < r.world.View().Tick || e.Tick > until || int(e.Seat) >= len(r.drivers) {
			return errBadLog
		}
		r.runTo(e.Tick)
		if e.Handover {
			r.Handover(int(e.Seat))
		} else {
			r.hold(int(e.Seat), e.Keys, e.Lag)
		}
	}
	r.runTo(until)
	return nil
}

func (r *Runner) runTo(tick uint32) {
	for r.world.View().Tick < tick {
		r.Step()
	}
}
