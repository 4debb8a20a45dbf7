package game

import "tankwar/game/script"

// Goals is all that a stage may do beyond bringing enemies in: goals, triggers,
// guards, convoys, the radio, and changes to the terrain.
const Goals Features = "goals"

// The most that a GoalState holds.
const (
	MaxGoalNumber   = 7
	MaxGoalCount    = script.MaxHoldSeconds
	MaxAlarmSeconds = alarmTicks / TicksPerSecond
)

// GoalState is what a stage asks of its players now. It is zero in a match without Rules.Goals.
type GoalState struct {
	Kind    script.Goal
	Number  int // changes with each new goal; it wraps after MaxGoalNumber
	Done    bool
	Failure Failure

	// Progress counts up to Needed: targets destroyed, vehicles that have arrived, or seconds held.
	Progress, Needed int

	// Place is where to go or to hold out, where the convoy is bound, or where the quarry
	// would get away. With no goal to do, it is a place that the stage is waiting on.
	Place script.Place

	Task  int // 1 + an index into Rules.Texts, or 0 if the goal has its usual words
	Radio int // likewise: what the stage is saying, if anything
	Alarm int // whole seconds for which it still sounds
}

// Open reports whether there is a goal that is yet to be done.
func (g *GoalState) Open() bool { return g.Kind != script.NoGoal && !g.Done }

// Failure says why a stage was lost, if not with the base or the last life.
type Failure uint8

// The failures.
const (
	NoFailure  Failure = iota
	ConvoyLost         // too few vehicles are left
	GotAway            // a quarry has
	Ordered            // by a lose line, whose reason is GoalState.Radio
)

// goal is the part of a goal that no view shows.
type goal struct {
	ticks  int  // since it began
	held   int  // of those, the ticks that count toward holding out
	cast   int  // units that it is about, and that are neither destroyed nor through
	behind bool // the stage has waited for it, and gone on
	alarm  int  // ticks
}

// goalDone reports whether there is nothing left of the goal to wait for.
func (w *World) goalDone() bool { return !w.view.Objective.Goal.Open() }

// beginGoal sets a line's goal, or reports false while the one before is not done.
func (w *World) beginGoal(l *script.Line) bool {
	if !w.goalDone() {
		return false
	}
	g := &w.view.Objective.Goal
	*g = GoalState{Kind: l.Goal, Number: (g.Number + 1) % (MaxGoalNumber + 1), Needed: l.Count, Place: l.Place, Radio: g.Radio, Alarm: g.Alarm}
	w.stage.goal = goal{cast: l.Cast, alarm: w.stage.goal.alarm}
	return true
}

// dropFinishedGoal forgets a goal that the stage has left behind, when it comes to
// other business. A stage that then ends is won by its last enemy.
func (w *World) dropFinishedGoal() {
	if g := &w.view.Objective.Goal; g.Done && w.stage.goal.behind {
		*g = GoalState{Number: g.Number, Radio: g.Radio, Alarm: g.Alarm}
	}
}

// followGoal ends a tick of play in a stage that has goals.
func (w *World) followGoal() {
	s, g := &w.stage, &w.view.Objective.Goal
	s.goal.ticks++
	w.settleCast()
	w.keepWatch()
	if g.Open() && w.goalMet() {
		g.Done, g.Task = true, 0
		w.stopRepeats()
	}
	if !g.Open() {
		g.Place = w.awaitedPlace()
	}
	if g.Kind == script.NoGoal && w.stageEnded() {
		w.stopRepeats()
	}
	if g.Failure == NoFailure {
		w.runRadio()
	}
}

// goalMet counts the tick toward the goal, and reports whether that is done.
func (w *World) goalMet() bool {
	g, hidden := &w.view.Objective.Goal, &w.stage.goal
	switch g.Kind {
	case script.Reach, script.Sneak:
		return w.playerIn(g.Place)
	case script.Hold:
		if g.Place == (script.Place{}) || w.playerIn(g.Place) {
			hidden.held++
		}
		g.Progress = hidden.held / TicksPerSecond
		return g.Progress >= g.Needed
	case script.Defend:
		return w.awaitsGoal() && !w.anyLeft(script.AllUnits)
	}
	if w.awaitsGoal() && !w.anyIn(g.Kind.Cast()) {
		hidden.cast = 0 // a jump has passed over the rest
	}
	if g.Kind == script.Escort && g.Progress+hidden.cast < g.Needed {
		w.fail(ConvoyLost)
		return false
	}
	return hidden.cast == 0 && g.Failure == NoFailure
}

func (w *World) fail(why Failure) {
	if g := &w.view.Objective.Goal; w.stage.verdict == Running {
		w.stage.verdict, g.Failure, g.Radio = Lost, why, 0
	}
}

// heldAt returns the line at which the stage is held up, or nil.
func (w *World) heldAt() *script.Line {
	if !w.stage.begun {
		return nil
	}
	return &w.setup.Script.Stage()[w.stage.line]
}

// awaitsGoal reports whether the stage has nothing more to do until the goal is done.
func (w *World) awaitsGoal() bool {
	l := w.heldAt()
	if l == nil {
		return w.stageEnded()
	}
	return l.Action == script.Begin || l.Action == script.Checkpoint || l.Action == script.Until && l.Condition == script.GoalDone
}

// awaitedPlace returns where the stage is waiting for the players to do something, if anywhere.
func (w *World) awaitedPlace() script.Place {
	switch l := w.heldAt(); {
	case l == nil || l.Action != script.Until:
	case l.Condition == script.Reached || l.Condition == script.Broken:
		return l.Place
	case l.Condition == script.Took:
		return w.stage.dropped
	}
	return script.Place{}
}
