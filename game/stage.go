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

	// Each time that a stage goes round again, aircraft gain so many percent.
	roundTempo     = 15
	roundToughness = 10
	roundHaste     = 45 // of their shots
	maxTempo       = 250
	maxRound       = 100 // that still makes a difference

	bossHP = 50 // an aircraft with this many hit points is announced as a boss

	// linesAtOnce is the most lines that a stage runs in one tick, and an aircraft
	// in one beat. More that take no time wait for the next, so that no script
	// makes a tick long. It is more than could fill every slot of a match.
	linesAtOnce = 256
)

// stage is the place that a match has reached in its script.
type stage struct {
	line    int
	wait    int // ticks before that line runs
	round   int // how often a goto has led back
	entry   int // the enemy entry to use next
	brought int // ground tanks so far
}

// runStage runs the script's lines until one takes time.
func (w *World) runStage() {
	if w.setup.Script == nil {
		return
	}
	s, lines := &w.stage, w.setup.Script.Stage()
	countDown(&s.wait)
	for n := 0; s.wait == 0 && n < linesAtOnce; n++ {
		if s.line == len(lines) || !w.runLine(lines[s.line]) {
			// Only the players can change anything now, so they must be able to fire.
			w.view.Banner = 0
			break
		}
	}
	w.view.EnemiesLeft = w.toCome[s.line]
}

// runLine does one line and moves on, or reports false if the line has to wait.
func (w *World) runLine(l script.Line) bool {
	s, next := &w.stage, w.stage.line+1
	switch l.Action {
	case script.Add:
		if w.bringIn(l) == NoSlot {
			return false
		}
	case script.WaitFor:
		if w.anyLeft(l.Unit) {
			return false
		}
	case script.Print:
		w.view.Banner = l.Banner
	case script.Goto:
		if next = l.X; next <= s.line {
			s.round = min(s.round+1, maxRound)
		}
	}
	s.line, s.wait = next, l.Ticks
	return true
}

// countToCome returns, for each of a stage's lines and for its end, how many units
// the stage adds from there before it ends or goes round again.
func countToCome(lines []script.Line) []int {
	toCome := make([]int, len(lines)+1)
	for at, l := range slices.Backward(lines) {
		switch {
		case l.Action == script.Add:
			toCome[at] = min(toCome[at+1]+1, MaxEnemiesLeft)
		case l.Action != script.Goto:
			toCome[at] = toCome[at+1]
		case l.X > at:
			toCome[at] = toCome[l.X]
		}
	}
	return toCome
}

// anyLeft reports whether an enemy of a unit, or of script.AllUnits, is alive or appearing.
func (w *World) anyLeft(unit int) bool {
	for slot := len(w.seats); slot < len(w.tanks); slot++ {
		life := w.view.Tanks[slot].Life
		if (life == Alive || life == Appearing) && (unit == script.AllUnits || unit == w.tanks[slot].unit) {
			return true
		}
	}
	return false
}

// stageCleared reports whether the script has ended and its last enemy has fallen.
func (w *World) stageCleared() bool {
	return w.stage.line == len(w.setup.Script.Stage()) && w.stage.wait == 0 && !w.anyLeft(script.AllUnits)
}

// bringIn puts a line's unit on the map and returns its slot, or NoSlot if there is no room for it yet.
func (w *World) bringIn(l script.Line) int {
	unit := &w.setup.Script.Units()[l.Unit]
	slot := w.enemySlot(unit.Lines == nil)
	if slot == NoSlot {
		return NoSlot
	}
	at := Point{l.X, l.Y}
	if at == (Point{}) {
		at = w.sites.entries[w.stage.entry%len(w.sites.entries)]
		w.stage.entry++
	}
	tank := Tank{Kind: kindNames.value(unit.Look), Facing: South}
	state := tankState{unit: l.Unit}
	level := difficulties[w.rules.Difficulty]
	hp, toughness := unit.HP, level.toughness
	if unit.Lines == nil {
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
	return slot
}

func (w *World) carrierEvery() int {
	if w.rules.Arsenal {
		return armedCarrierEvery
	}
	return carrierEvery
}

// enemySlot returns a free slot for a ground tank or for an aircraft, or NoSlot.
func (w *World) enemySlot(ground bool) int {
	from, to := len(w.seats), len(w.seats)+w.rules.GroundSlots()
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
