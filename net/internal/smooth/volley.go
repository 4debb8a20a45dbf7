package smooth

import (
	"slices"

	"tankwar/game"
	"tankwar/net/protocol"
)

const (
	maxVolleys = 8 // more are fired only in a blackout, and wait for the host's word
	// An ended shot is remembered for as long as the host's own may still be showing.
	rememberTicks = 2 * game.MaxLag
	sameEnd       = game.CellSize / 2 // px between two ends that are taken for one
	sparkTicks    = 6
)

// volley is the shots of one pull of a trigger, from the key press until the
// picture reaches the host's own. The host moves those on by the age of this
// picture, so they take over at the very place to which the traced ones have flown.
type volley struct {
	tracer *game.Tracer
	key    protocol.KeyNumber
	gun    bool
	flown  uint32 // the picture's tick up to which it has been traced
	toldAt uint32 // the tick of the first snapshot that includes its key, or 0
	traces [game.MaxSeatShots]trace
}

// trace is how one of a volley's shots is shown.
type trace struct {
	slot    int    // among the seat's in the picture, or game.NoSlot
	endedAt uint32 // the picture's tick, or 0
}

// volleys shows one seat's shots from the frame in which they are fired.
type volleys struct {
	rules *game.Rules
	seat  int

	out, spare []*volley
	lastShell  protocol.KeyNumber      // the keys that last fired the gun
	shells     int                     // in flight in the last picture, traced or not
	hidden     [game.MaxSeatShots]bool // by slot: the host's shot has ended, and that has been shown
}

// loaded reports whether the gun will fire under the keys of that number. The host
// keeps a gun waiting for as long as its shell flies in the player's picture, so that tells.
func (vs *volleys) loaded(tank *game.Tank, key protocol.KeyNumber) bool {
	reloading := key.Sub(vs.lastShell) >= 0 && key.Sub(vs.lastShell) < vs.rules.Reload(vs.seat, tank)
	return !reloading && vs.shells < vs.rules.ShellsAtOnce(vs.seat, tank)
}

// fire starts a volley from the tank in a view, which flies from the picture's tick leaves.
func (vs *volleys) fire(from *game.View, trigger game.Input, key protocol.KeyNumber, leaves uint32) {
	if trigger == game.KeyFire {
		vs.lastShell = key
		vs.shells++
	}
	if len(vs.out) == maxVolleys {
		return
	}
	if len(vs.spare) == 0 {
		vs.spare = append(vs.spare, &volley{tracer: game.NewTracer(vs.rules, vs.seat)})
	}
	v := vs.spare[len(vs.spare)-1]
	*v = volley{tracer: v.tracer, key: key, gun: trigger == game.KeyFire, flown: leaves}
	for i := range v.traces {
		v.traces[i].slot = game.NoSlot
	}
	v.tracer.Fire(from, trigger)
	vs.out, vs.spare = append(vs.out, v), vs.spare[:len(vs.spare)-1]
}

// told notes a snapshot that includes the keys up to a number.
func (vs *volleys) told(tick uint32, applied protocol.KeyNumber) {
	for _, v := range vs.out {
		if v.toldAt == 0 && applied.Sub(v.key) >= 0 {
			v.toldAt = tick
		}
	}
}

func (v *volley) handedOver(tick uint32) bool { return v.toldAt != 0 && tick >= v.toldAt }

// show traces the volleys up to a picture's tick, and puts them into it.
func (vs *volleys) show(picture *game.View, terrain *game.Terrain) {
	slots := picture.Shots[vs.seat*vs.rules.SeatShots:][:vs.rules.SeatShots]
	vs.out = slices.DeleteFunc(vs.out, func(v *volley) bool {
		done := v.toldAt != 0 && picture.Tick > v.toldAt+rememberTicks || picture.Tick > v.flown+maxAhead
		if done {
			vs.spare = append(vs.spare, v)
		}
		return done
	})
	vs.shells = 0
	for i, shot := range slots {
		ended := shot.State == game.Burst || shot.State == game.Ricochet
		if vs.hidden[i] = ended && (vs.hidden[i] || vs.endedNear(shot.Pos)); vs.hidden[i] {
			slots[i] = game.Shot{}
		}
		if shot.State == game.InFlight && vs.rules.FromGun(i) {
			vs.shells++
		}
	}
	for _, v := range vs.out {
		for ; v.flown < picture.Tick && !v.handedOver(picture.Tick); v.flown++ {
			v.tracer.Step(picture, terrain)
		}
		vs.place(v, picture.Tick, slots)
	}
}

// endedNear reports whether a traced shot has been shown ending at a point.
func (vs *volleys) endedNear(p game.Point) bool {
	for _, v := range vs.out {
		for i, shot := range v.tracer.Shots() {
			if v.traces[i].endedAt != 0 && shot.Pos.Within(p, sameEnd) {
				return true
			}
		}
	}
	return false
}

// place gives each of a volley's shots a slot of the picture, and keeps it there if it can.
func (vs *volleys) place(v *volley, tick uint32, slots []game.Shot) {
	for i, shot := range v.tracer.Shots() {
		t := &v.traces[i]
		switch {
		case shot.State == game.NoShot, shot.State == game.InFlight && v.handedOver(tick):
			continue
		case shot.State == game.InFlight && v.gun:
			vs.shells++
		case shot.State != game.InFlight && t.endedAt == 0:
			t.endedAt = tick
		case shot.State != game.InFlight && (tick >= t.endedAt+sparkTicks || t.slot == game.NoSlot || slots[t.slot].State != game.NoShot):
			t.slot = game.NoSlot // in another slot it would seem to end again
			continue
		}
		if t.slot == game.NoSlot || slots[t.slot].State != game.NoShot {
			t.slot = vacantSlot(slots, i)
		}
		if t.slot != game.NoSlot {
			vs.hidden[t.slot] = vs.hidden[t.slot] || slots[t.slot].State != game.NoShot
			slots[t.slot] = shot
		}
	}
}

// vacantSlot returns an empty slot, from the one that the host is likely to use
// on; or else one whose shot has ended; or else game.NoSlot.
func vacantSlot(slots []game.Shot, likely int) int {
	vacant := game.NoSlot
	for n := range slots {
		switch i := (likely + n) % len(slots); slots[i].State {
		case game.NoShot:
			return i
		case game.Burst, game.Ricochet:
			vacant = i
		case game.InFlight:
		}
	}
	return vacant
}
