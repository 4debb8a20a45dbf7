package game

import (
	"slices"

	"tankwar/game/script"
)

const (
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
