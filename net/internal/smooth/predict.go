package smooth

import (
	"math"
	"slices"
	"time"

	"tankwar/game"
	"tankwar/net/protocol"
)

const (
	keyRing  = 256 // ticks of sent keys that are remembered
	maxAhead = 60  // ticks: in a blackout the tank stops, rather than drive on alone

	halfLife = 60 * time.Millisecond // of a wrong guess, as the picture glides to the truth
	snapFrom = 2 * game.CellSize     // px: a larger error is a respawn or a blackout, and is not hidden
)

// predictor guesses where the player's own tanks will be once the host has
// applied the keys that are on their way, by running game.View.Move from the
// newest snapshot.
type predictor struct {
	rules    *game.Rules
	terrain  *game.Terrain // the newest known, which is ahead of the picture's
	seats    []ownSeat
	off      bool
	lagLimit uint32 // ticks
	watched  bool   // someone has asked for a frame: until then nothing is worked out

	keys    [keyRing]protocol.SeatKeys
	newest  protocol.KeyNumber // sent
	applied protocol.KeyNumber // to base
	sentAt  metronome

	base, ahead *game.View
}

type ownSeat struct {
	slot            int
	guess           game.Point // scratch: where the tank is after the last keys sent
	error           game.Point // what was added to the guess at errorAt, to keep the picture from jumping
	errorAt         time.Time
	gun             gun
	volleys         volleys
	used            bool // scratch: its weapon, in the last tick that was run
	known, foreseen gear // at base, and in ahead
}

func newPredictor(rules *game.Rules, slots []int) predictor {
	p := predictor{rules: rules, base: game.NewView(rules), ahead: game.NewView(rules)}
	for _, slot := range slots[:min(len(slots), protocol.MaxLocalSeats)] {
		p.seats = append(p.seats, ownSeat{slot: slot, volleys: volleys{rules: rules, seat: slot}})
	}
	return p
}

// sent takes keys that the player chose by the picture of the tick seen.
func (p *predictor) sent(now time.Time, number protocol.KeyNumber, keys protocol.SeatKeys, seen uint32) {
	p.keys[number%keyRing], p.newest = keys, number
	p.sentAt.steady(now)
	for i := range p.seats {
		p.seats[i].gun.pull(now, p.base, p.seats[i].slot, keys[i], number)
	}
	pulled := slices.ContainsFunc(keys[:], func(k game.Input) bool { return k&(game.KeyFire|game.KeyUse) != 0 })
	if pulled && p.lagLimit > 0 && p.watched && !p.off && p.run() {
		p.foreseeShots(now, keys, seen)
	}
}

// foreseeShots starts a volley for each trigger that the newest keys pull.
func (p *predictor) foreseeShots(now time.Time, keys protocol.SeatKeys, seen uint32) {
	// The host makes up for only so much. Beyond that, a shot waits in the barrel.
	leaves := max(seen+p.lagLimit, p.ahead.Tick-1) - p.lagLimit
	for i := range p.seats {
		seat := &p.seats[i]
		if seat.used {
			seat.volleys.fire(p.ahead, game.KeyUse, p.newest, leaves)
		}
		if keys[i]&game.KeyFire != 0 && p.loaded(seat, p.newest) {
			seat.volleys.fire(p.ahead, game.KeyFire, p.newest, leaves)
			seat.gun.foresee(now, p.newest)
		}
	}
}

// loaded reports whether a seat's gun would fire under the keys of a number.
func (p *predictor) loaded(seat *ownSeat, key protocol.KeyNumber) bool {
	tank := &p.ahead.Tanks[seat.slot]
	return p.ahead.CanAct(p.rules, seat.slot) && p.ahead.Banner == 0 && tank.Charge == 0 && seat.volleys.loaded(tank, key)
}

// rebase starts from a newer snapshot, and keeps the difference that this makes
// to the guess as an error, which fades.
func (p *predictor) rebase(now time.Time, v *game.View, applied protocol.KeyNumber) {
	for i := range p.seats {
		seat := &p.seats[i]
		tank := &v.Tanks[seat.slot]
		seat.gun.echo(now, tank.Firing && tank.Charge == 0, applied) // a laser has its beam for a flash
		seat.volleys.told(v.Tick, applied)
	}
	if p.off || !p.watched {
		p.adopt(v, applied)
		return
	}
	p.run()
	p.adopt(v, applied)
	var before [protocol.MaxLocalSeats]game.Point
	for i, seat := range p.seats {
		before[i] = seat.guess
	}
	p.run()
	for i := range p.seats {
		seat := &p.seats[i]
		if before[i] == seat.guess {
			continue
		}
		seat.error, seat.errorAt = seat.fadedError(now).Add(before[i].Sub(seat.guess)), now
		if v.Tanks[seat.slot].Life < game.Alive || !seat.error.Within(game.Point{}, snapFrom) {
			seat.error = game.Point{}
		}
	}
}

func (p *predictor) adopt(v *game.View, applied protocol.KeyNumber) {
	for i := range p.seats {
		p.seats[i].known.note(p.base, v, p.seats[i].slot)
	}
	p.base.CopyFrom(v)
	p.applied = applied
}

func (s *ownSeat) fadedError(now time.Time) game.Point {
	return scale(s.error, math.Exp2(-float64(max(now.Sub(s.errorAt), 0))/float64(halfLife)))
}

// run moves the tanks in p.ahead through the keys that base does not include,
// and reports whether it came to the end of them.
func (p *predictor) run() bool {
	p.ahead.CopyFrom(p.base)
	for i := range p.seats {
		p.seats[i].foreseen, p.seats[i].used = p.seats[i].known, false
	}
	pending := p.newest.Sub(p.applied)
	if pending >= keyRing {
		pending = -1 // the first of them are forgotten
	}
	for i := range min(pending, maxAhead) {
		p.step(p.keys[(p.applied+protocol.KeyNumber(i+1))%keyRing], p.applied+protocol.KeyNumber(i))
	}
	for i := range p.seats {
		p.seats[i].guess = p.ahead.Tanks[p.seats[i].slot].Pos
	}
	return pending >= 0 && pending < maxAhead
}

// step runs one tick of keys, which follow those with the number last.
func (p *predictor) step(keys protocol.SeatKeys, last protocol.KeyNumber) {
	for i := range p.seats {
		seat := &p.seats[i]
		from := p.ahead.Tanks[seat.slot].Cell()
		p.ahead.Move(p.rules, p.terrain, seat.slot, keys[i], p.keys[last%keyRing][i])
		seat.used = seat.foreseen.step(p.ahead, p.rules, p.terrain, seat.slot, from, keys[i])
	}
	p.ahead.Tick++
}

// show puts the guesses into the picture. The keys held now will be sent with
// the next tick, so the tank is drawn part of the way through that tick: it
// answers on this very frame, however frames and ticks are in phase.
func (p *predictor) show(now time.Time, held protocol.SeatKeys, picture *game.View, terrain *game.Terrain) {
	if p.off {
		return
	}
	p.watched = true
	if p.run() {
		p.step(held, p.newest)
	}
	part := min(max(float64(now.Sub(p.sentAt.last))/float64(tick), -0.25), 1.25)
	for i := range p.seats {
		seat := &p.seats[i]
		seat.gun.pull(now, p.base, seat.slot, held[i], p.newest+1)
		seat.volleys.show(picture, terrain)
		shown, next := &picture.Tanks[seat.slot], &p.ahead.Tanks[seat.slot]
		if shown.Life < game.Alive || next.Life < shown.Life {
			continue // the picture is still on the tank's previous life
		}
		pos := next.Pos
		if seat.guess.Within(pos, maxPlayerSpeed) { // or else it teleports in this tick
			pos = between(seat.guess, pos, part)
		}
		pos = pos.Add(seat.fadedError(now))
		shown.Pos = game.Point{
			X: min(max(pos.X, 0), p.rules.Width*game.CellSize-1),
			Y: min(max(pos.Y, 0), p.rules.Height*game.CellSize-1),
		}
		shown.Facing, shown.Slide = next.Facing, next.Slide
		shown.Firing = shown.Life == game.Alive && now.Before(seat.gun.flashEnds)
		if next.Life == game.Alive { // the weapon and its rounds keep step with the flash
			shown.Gear = p.base.Tanks[seat.slot].Gear
			shown.Dash, shown.Charge = next.Dash, next.Charge
			if p.lagLimit > 0 {
				shown.Loaded = p.loaded(seat, p.newest+1)
			}
		}
	}
	carryFlags(picture)
}
