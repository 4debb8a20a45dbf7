package game

import "tankwar/game/script"

const (
	// Every fifth ground tank, from the third, carries a power-up.
	carrierEvery      = 5
	armedCarrierEvery = 3 // with the arsenal
	firstCarrier      = 2

	// Each time that a stage goes round again, aircraft gain so many percent.
	roundTempo     = 15
	roundToughness = 10
	roundHaste     = 45 // of their shots
	maxTempo       = 250
	maxRound       = 100 // that still makes a difference

	bossHP = 50 // an aircraft with this many hit points is announced as a boss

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

// bringInAt puts one of the script's units in a free slot, at a point or as near to it as it fits.
func (w *World) bringInAt(slot, index int, at Point) {
	unit := &w.setup.Script.Units()[index]
	tank := Tank{Kind: kindNames.value(unit.Look), Facing: South}
	state := tankState{unit: index}
	level := difficulties[w.rules.Difficulty]
	hp, toughness := unit.HP, level.toughness
	if unit.Driven() {
		spec := tank.Kind.spec()
		tank.Life, tank.Pos, tank.Radius = Appearing, w.freeSpotNear(slot, at), TankRadius
		tank.Gun, hp, state.points = spec.Gun, spec.HP, spec.Points
		tank.Carrier = w.stage.brought%w.carrierEvery() == firstCarrier && len(w.deck) > 0
		w.stage.brought++
	} else {
		tank.Life, tank.Pos, tank.Radius, tank.Flying = Alive, w.withinMargin(at), unit.Radius, true
		state.points = unit.Points
		round := w.stage.round
		state.flight = flight{
			exact: toSubpixels(tank.Pos),
			tempo: min(level.tempo+round*roundTempo, maxTempo),
			haste: level.tempo + round*roundHaste,
		}
		toughness += round * roundToughness
	}
	tank.HP = min(max(hp*toughness/100, 1), MaxHP)
	tank.MaxHP = tank.HP
	w.view.Tanks[slot], w.tanks[slot] = tank, state
	if tank.Kind.IsBoss() || hp >= bossHP {
		w.report(Event{Kind: BossArrived, Actor: NoSlot, Target: slot, Unit: tank.Kind, Pos: tank.Pos})
	}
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
