package game

import (
	"slices"

	"tankwar/game/script"
)

const (
	// Every fifth ground tank, from the third, carries a power-up.
	carrierEvery      = 5
	armedCarrierEvery = 3 // with the arsenal
	firstCarrier      = 2

	// Each time that a stage goes round again or says "harder", aircraft gain so many percent.
	roundTempo     = 15
	roundToughness = 10
	roundHaste     = 45 // of their shots
	maxTempo       = 250
	maxRound       = 100 // that still makes a difference

	// The hit points of parts, and of units with phases, are for two players. Each more or fewer changes them by so many percent.
	seatToughness = 30
)

// bringIn puts a line's unit on the map and returns its slot, or NoSlot if there is no room for it yet.
func (w *World) bringIn(l script.Line) int {
	slot := w.slotFor(l.Unit)
	if slot == NoSlot {
		return NoSlot
	}
	at := Point{l.X, l.Y}
	if at == (Point{}) {
		at = w.sites.entries[w.stage.entry%len(w.sites.entries)]
		w.stage.entry++
	}
	w.bringInAt(slot, l.Unit, at)
	return slot
}

// slotFor returns a free slot of the sort that one of the script's units takes, or NoSlot.
func (w *World) slotFor(unit int) int { return w.enemySlot(w.setup.Script.Units()[unit].Driven()) }

// bringInAt puts one of the script's units in a free slot at a point. A driven tank
// takes the nearest place where it fits, and so does any other whose place is taken.
func (w *World) bringInAt(slot, index int, at Point) {
	unit := &w.setup.Script.Units()[index]
	w.enlist(slot, index, unit.Body == script.Flying)
	tank := &w.view.Tanks[slot]
	switch {
	case unit.Driven():
		tank.Life, tank.Pos = Appearing, w.freeSpotNear(slot, at)
		tank.Carrier = w.stage.brought%w.carrierEvery() == firstCarrier && len(w.deck) > 0
		w.stage.brought++
	case tank.Flying:
		tank.Life, tank.Pos = Alive, w.withinMargin(at)
	case w.unitAt(at) && tank.Radius <= TankRadius:
		tank.Life, tank.Pos = Appearing, w.freeSpotNear(slot, at)
	default:
		tank.Life, tank.Pos = Appearing, w.onMap(at, tank.Radius)
	}
	r := &w.tanks[slot].routine
	r.home, r.exact = tank.Pos, toSubpixels(tank.Pos)
	if w.rules.IsBoss(tank) {
		w.report(Event{Kind: BossArrived, Actor: NoSlot, Target: slot, Unit: tank.Kind, Pos: tank.Pos})
	}
}

// unitAt reports whether a unit that follows its own lines stands at p.
func (w *World) unitAt(p Point) bool {
	return slices.ContainsFunc(w.view.Tanks[len(w.seats)+w.rules.GroundSlots():], func(t Tank) bool { return t.Solid() && t.Pos.Within(p, t.bulk()) })
}

// enlist fills a free slot with all of a unit but its life and its place.
func (w *World) enlist(slot, index int, flying bool) {
	unit, level := &w.setup.Script.Units()[index], difficulties[w.rules.Difficulty]
	tank := Tank{Kind: kindOf(unit, flying), Unit: w.unitNumbers[index], Facing: South, Radius: unit.Radius, Flying: flying}
	state := tankState{unit: index, points: unit.Points, scripted: !unit.Driven()}
	hp, round := unit.HP, 0
	if spec := tank.Kind.spec(); unit.Driven() {
		tank.Radius, tank.Gun = TankRadius, spec.Gun
		if spec.Plated {
			tank.Plating = PlatedFront
		}
		if hp == 0 {
			hp, state.points = spec.HP, spec.Points
		}
	}
	if flying {
		round = w.stage.round
	}
	if state.scripted || unit.Lines != nil || unit.Phases != nil {
		state.routine = routine{tempo: min(level.tempo+round*roundTempo, maxTempo), haste: level.tempo + round*roundHaste}
	}
	toughness := level.toughness + round*roundToughness
	if unit.Phases != nil || unit.Body == script.Riding {
		toughness += toughness * (len(w.seats) - 2) * seatToughness / 100
	}
	tank.HP = min(max(hp*toughness/100, 1), MaxHP)
	tank.MaxHP = tank.HP
	w.view.Tanks[slot], w.tanks[slot] = tank, state
}

func (w *World) carrierEvery() int {
	if w.rules.Arsenal {
		return armedCarrierEvery
	}
	return carrierEvery
}

// enemySlot returns a free slot for a ground tank or for an aircraft, or NoSlot.
func (w *World) enemySlot(ground bool) int {
	from, to := len(w.seats)+w.rules.Allies+w.rules.Posts, len(w.seats)+w.rules.GroundSlots()
	if !ground {
		from, to = to, len(w.tanks)
	}
	for slot := from; slot < to; slot++ {
		if w.view.Tanks[slot].Life == Gone {
			return slot
		}
	}
	return NoSlot
}

func (w *World) withinMargin(p Point) Point {
	return Point{
		min(max(p.X, -Margin), w.rules.Width*CellSize+Margin),
		min(max(p.Y, -Margin), w.rules.Height*CellSize+Margin),
	}
}
