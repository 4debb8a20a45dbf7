package game

import (
	"math"
	"slices"

	"tankwar/game/script"
	"tankwar/maps"
)

// act does a line that leaves the flow alone, or reports false if it has to wait.
func (w *World) act(l *script.Line) bool {
	s, g := &w.stage, &w.view.Objective.Goal
	switch l.Action {
	case script.WaitFor:
		return !w.anyLeft(l.Unit)
	case script.Print:
		w.view.Banner = l.Banner
	case script.Begin:
		return w.beginGoal(l)
	case script.Task:
		w.dropFinishedGoal()
		g.Task = l.Text
	case script.Say:
		s.radio.add(l.Text)
	case script.Drop:
		w.leave(itemNames.value(l.Item), l.Place.Middle())
		s.dropped = l.Place
	case script.Set:
		// It lays all or nothing, since a part could leave a tank on an island.
		if s.built || w.wallsIn(l) {
			return false
		}
		s.built = true
		w.lay(l)
	case script.Respawn:
		s.respawn = l.Place
	case script.Checkpoint:
		if !w.goalDone() {
			return false
		}
		s.respawn, s.checkpoint, s.goal.behind = l.Place, true, true
	case script.Alarm:
		s.goal.alarm, s.deeds.unmasked = alarmTicks, true
	case script.Win:
		s.verdict = Won
	case script.Lose:
		s.verdict, g.Radio = Lost, l.Text
		g.Failure = Ordered
	}
	return true
}

// wallsIn reports whether a set line would close a cell that a tank is in.
func (w *World) wallsIn(l *script.Line) bool {
	area := box{cornerOf(l.Place.Min), cornerOf(l.Place.Max)}
	return l.Cell.StopsTanks() && slices.ContainsFunc(w.view.Tanks, func(tank Tank) bool {
		return tank.Solid() && boxAt(tank.Pos).within(area, tank.Radius)
	})
}

// lay fills a line's place with its cell, sparing any that a tank would be walled into.
func (w *World) lay(l *script.Line) {
	for cell := range l.Place.Cells() {
		if tile := (Tile{Cell: l.Cell}); w.terrain.At(cell) != tile && (!l.Cell.StopsTanks() || !w.tankIn(cell)) {
			w.setTile(cell, tile)
		}
	}
}

// forGood is the ticks left of a power-up that stays until it is taken.
const forGood = math.MaxInt32

// leave puts an item in a cell for good. It replaces the one there, or else the oldest if every slot is taken.
func (w *World) leave(item Item, cell maps.Point) {
	slot := slices.IndexFunc(w.view.Pickups, func(p Pickup) bool { return p.Pos == Centre(cell) })
	if lying := w.lying[:len(w.view.Pickups)]; slot < 0 {
		slot = slices.Index(lying, slices.Min(lying))
	}
	w.view.Pickups[slot], w.lying[slot] = Pickup{Item: item, Pos: Centre(cell)}, forGood
}

// home returns where a seat's tank comes in, against the computer.
func (w *World) home(seat int) Point {
	if w.stage.respawn == (script.Place{}) {
		return w.sites.home[seat]
	}
	return Centre(w.nearestCell(w.stage.respawn.Middle(), func(cell maps.Point) bool {
		return w.isOpen(cell) && !slices.ContainsFunc(w.view.Tanks, func(other Tank) bool {
			return other.present() && !other.Flying && other.Pos.Within(Centre(cell), other.Radius+TankRadius)
		})
	}))
}

// A radio line shows for so many ticks, and longer by its length unless another is waiting.
const (
	radioTicks     = 3 * TicksPerSecond
	radioByteTicks = 3
	radioMostTicks = 8 * TicksPerSecond
)

// radio shows what the stage says, one line after another.
type radio struct {
	waiting [4]int // as script.Line.Text, the next first
	shown   int    // ticks for which the present line has been
}

// add drops a line for which the queue has no room, or that is in it.
func (r *radio) add(text int) {
	if free := slices.Index(r.waiting[:], 0); free >= 0 && !slices.Contains(r.waiting[:], text) {
		r.waiting[free] = text
	}
}

func (w *World) runRadio() {
	r, g := &w.stage.radio, &w.view.Objective.Goal
	if r.shown++; g.Radio != 0 {
		ticks := radioTicks
		if r.waiting[0] == 0 {
			ticks = min(ticks+radioByteTicks*len(w.rules.Texts[g.Radio-1].In("en")), radioMostTicks)
		}
		if r.shown < ticks {
			return
		}
	}
	g.Radio, r.shown = r.waiting[0], 0
	copy(r.waiting[:], r.waiting[1:])
	r.waiting[len(r.waiting)-1] = 0
}
