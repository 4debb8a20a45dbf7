package game

import (
	"slices"

	"tankwar/game/script"
)

const (
	// linesAtOnce is the most lines that a stage runs in one tick, and an aircraft
	// in one beat. More that take no time wait for the next, so that no script
	// makes a tick long. It is more than could fill every slot of a match.
	linesAtOnce      = 256
	blockLinesAtOnce = 16 // for each block that runs beside the stage
)

// stage is the place that a match has reached in its script.
type stage struct {
	thread                          // of the stage's own lines
	blocks [script.MaxBlocks]thread // of those that run beside them

	round   int // how often it has gone round, or become harder
	entry   int // the enemy entry to use next
	brought int // ground tanks so far

	built      bool         // a set line has run in this tick
	skipping   bool         // to the checkpoint
	checkpoint bool         // it has been passed
	respawn    script.Place // where players come back, if not at their starts
	dropped    script.Place // where the last drop line left its power-up
	verdict    Result       // that a line or a goal has given

	radio radio
	goal  goal
	deeds deeds
}

// thread runs lines one after another.
type thread struct {
	line    int
	wait    int  // ticks before that line runs
	begun   bool // that line has been tried, and had to wait
	before  int  // what its condition had counted by then
	running bool // of a block
	repeats bool
}

// openStage readies the script, if the match has one, before the players are seated.
func (w *World) openStage() {
	s := w.setup.Script
	if s == nil {
		return
	}
	w.toCome = countToCome(s.Stage())
	w.view.EnemiesLeft = w.toCome[0]
	w.stage.deeds.destroyed = make([]int, len(s.Units()))
	w.orders = make([]orders, len(w.view.Objective.Marks))
	if at := slices.IndexFunc(s.Stage(), func(l script.Line) bool { return l.Action == script.Checkpoint }); at >= 0 && w.setup.Checkpoint {
		w.stage.skipping, w.stage.checkpoint, w.stage.respawn = true, true, s.Stage()[at].Place
		w.view.EnemiesLeft = w.toCome[at]
	}
}

// skipToCheckpoint passes over the lines before it, but for those that set the terrain, of which it runs one a tick.
func (w *World) skipToCheckpoint() {
	s, lines := &w.stage, w.setup.Script.Stage()
	for range linesAtOnce {
		l := &lines[s.line]
		switch s.line++; l.Action {
		case script.When, script.Repeat:
			s.line = l.X
		case script.Set:
			w.lay(l)
			return
		case script.Checkpoint:
			s.skipping = false
			return
		}
	}
}

// runStage runs each thread's lines until one takes time. The blocks go first, so
// that a trigger sees a goal done before the stage begins the next.
func (w *World) runStage() {
	s := &w.stage
	if w.setup.Script == nil || s.skipping {
		return
	}
	s.built = false
	for i := range s.blocks {
		if block := &s.blocks[i]; block.running {
			w.run(block, blockLinesAtOnce)
		}
	}
	if held := w.run(&s.thread, linesAtOnce); held {
		// Only the players can change anything now, so they must be able to fire.
		w.view.Banner = 0
	}
	w.view.EnemiesLeft = w.toCome[s.line]
}

// run runs up to so many of a thread's lines. It reports whether the thread has
// ended, or is held up by anything but its ticks.
func (w *World) run(t *thread, most int) (held bool) {
	lines := w.setup.Script.Stage()
	countDown(&t.wait)
	for n := 0; t.wait == 0 && n < most; n++ {
		if t.line == len(lines) || w.stage.verdict != Running {
			return true
		}
		l := &lines[t.line]
		if !t.begun {
			t.begun, t.before = true, w.counted(l)
		}
		next, done := w.runLine(t, l)
		if !done {
			return true
		}
		t.line, t.wait, t.begun = next, l.Ticks, false
	}
	return false
}

// runLine does a thread's line and returns the next, or reports false if the line has to wait.
func (w *World) runLine(t *thread, l *script.Line) (next int, done bool) {
	s, inBlock := &w.stage, t.running
	switch l.Action {
	case script.Harder:
		s.round = min(s.round+1, maxRound)
		return t.line + 1, true
	case script.Goto:
		if l.X <= t.line && !inBlock {
			s.round = min(s.round+1, maxRound)
		}
		return l.X, true
	case script.If:
		if w.holds(l, 0) {
			return l.X, true
		}
		return t.line + 1, true
	case script.When, script.Repeat:
		if !inBlock {
			w.startBlock(t.line, l)
			return l.X, true
		}
		return t.line + 1, l.Action == script.Repeat || w.holds(l, t.before)
	case script.Until:
		done = w.holds(l, t.before)
		s.goal.behind = s.goal.behind || done && !inBlock && l.Condition == script.GoalDone
		return t.line + 1, done
	case script.End:
		t.running = false
		return t.line, false
	case script.Add:
		if done = w.add(l); done && !inBlock {
			w.dropFinishedGoal()
		}
		return t.line + 1, done
	}
	return t.line + 1, w.act(l)
}

// startBlock gives the block that begins at a line a thread, unless it has one. A trigger's waits at that line.
func (w *World) startBlock(at int, l *script.Line) {
	if block := &w.stage.blocks[l.Block]; !block.running {
		*block = thread{line: at, begun: true, before: w.counted(l), running: true, repeats: l.Action == script.Repeat}
	}
}

func (w *World) stopRepeats() {
	for i := range w.stage.blocks {
		if block := &w.stage.blocks[i]; block.repeats {
			*block = thread{}
		}
	}
}

// countToCome returns, for each of a stage's lines and for its end, how many enemies
// the stage adds from there before it ends, goes round again or sets another goal. Blocks do not count.
func countToCome(lines []script.Line) []int {
	toCome := make([]int, len(lines)+1)
	firstGoal := slices.IndexFunc(lines, func(l script.Line) bool { return l.Action == script.Begin })
	for at, l := range slices.Backward(lines) {
		switch {
		case l.Action == script.Add && l.Role != script.Convoy:
			toCome[at] = min(toCome[at+1]+1, MaxEnemiesLeft)
		case l.Action == script.Win || l.Action == script.Lose || l.Action == script.Begin && at != firstGoal:
		case l.Action != script.Goto && l.Action != script.When && l.Action != script.Repeat:
			toCome[at] = toCome[at+1]
		case l.X > at:
			toCome[at] = toCome[l.X]
		}
	}
	return toCome
}

// anyLeft reports whether an enemy of a unit, or of script.AllUnits, is alive or appearing.
func (w *World) anyLeft(unit int) bool { return w.enemiesOf(unit) > 0 }

func (w *World) enemiesOf(unit int) (count int) {
	for slot := len(w.seats) + w.rules.Allies; slot < len(w.tanks); slot++ {
		if w.view.Tanks[slot].present() && w.isOf(slot, unit) && (unit != script.AllUnits || !w.tanks[slot].rides) {
			count++
		}
	}
	return count
}

func (w *World) isOf(slot, unit int) bool {
	return unit == script.AllUnits || unit == w.tanks[slot].unit
}

func (tank *Tank) present() bool { return tank.Life == Alive || tank.Life == Appearing }

func (w *World) stageEnded() bool {
	return w.stage.line == len(w.setup.Script.Stage()) && w.stage.wait == 0
}

// stageCleared reports whether the script has ended and its last goal is done,
// or with no goal its last enemy has fallen.
func (w *World) stageCleared() bool {
	if g := &w.view.Objective.Goal; g.Kind != script.NoGoal {
		return w.stageEnded() && g.Done
	}
	return w.stageEnded() && !w.anyLeft(script.AllUnits)
}
