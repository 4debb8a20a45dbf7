package script

import (
	"slices"

	"tankwar/maps/cause"
)

// MaxHoldSeconds is the longest that a goal may ask the players to hold out.
const MaxHoldSeconds = 900

// Goal is a kind of task that a stage sets its players.
type Goal uint8

// The goals. Their numbers go on the wire, so a new one goes at the end.
const (
	NoGoal  Goal = iota
	Defend       // until no enemy is left
	Destroy      // the Count Targets
	Hunt         // the Count Quarry
	Escort       // until Count vehicles of the Convoy have arrived
	Hold         // for Count seconds; in Place, if there is one
	Reach        // Place
	Sneak        // reach Place, past guards
)

var goalNames = []string{"", "defend", "destroy", "hunt", "escort", "hold", "reach", "sneak"}

// String returns the goal's name as scripts spell it.
func (g Goal) String() string {
	if int(g) >= len(goalNames) {
		return ""
	}
	return goalNames[g]
}

// Role is the part that a unit has in a stage.
type Role uint8

// The roles. Their numbers go on the wire.
const (
	Plain  Role = iota
	Target      // of a Destroy goal
	Quarry      // of a Hunt. It runs its Route, or with none flees.
	Convoy      // a friendly vehicle on a Route
	Patrol      // a guard that drives round a Route
	Sentry      // a guard that stands, and faces each way of its Route in turn
)

// roleWords begin the lines that bring in a unit, by Role.
var roleWords = []string{"add", "target", "quarry", "convoy", "patrol", "sentry"}

// Guards reports whether a unit in the role watches for the players, and raises the alarm.
func (r Role) Guards() bool { return r == Patrol || r == Sentry }

// castOf is the goal that the units of a role belong to.
var castOf = []Goal{Plain: NoGoal, Target: Destroy, Quarry: Hunt, Convoy: Escort}

// Cast returns the role of the units that the goal is about, or Plain if it is about none.
func (g Goal) Cast() Role { return Role(max(slices.Index(castOf, g), 0)) }

// goalLine reads "goal, kind" and what that kind takes.
func (p *parser) goalLine(f *fields, l *Line) {
	l.Action, l.Goal = Begin, Defend+Goal(choose(f, 1, goalField, goalNames[Defend:]))
	p.outsideBlocks(f)
	end := 2
	switch l.Goal {
	case Escort:
		if l.Count, end = 1, 3; f.text(2) != "" {
			l.Count = f.whole(2, countField, 1, maxCount)
		}
	case Hold:
		if l.Count, end = f.whole(2, secondsField, 1, MaxHoldSeconds), 4; f.text(3) != "" {
			p.wantPlace(f, 3)
		}
	case Reach, Sneak:
		p.wantPlace(f, 2)
		end = 3
	}
	f.checkEnd(end)
}

// castGoals counts each goal's units, which are those between its line and the
// next goal's. It refuses a goal without them, and one of them without its goal.
func (p *parser) castGoals() error {
	goal := &Line{} // before its first goal line, a stage has none
	for at := range p.script.stage {
		switch l := &p.script.stage[at]; {
		case l.Action == Begin:
			goal = l
		case l.Role == Plain || l.Role.Guards():
		case l.Role == goal.Goal.Cast():
			goal.Cast++
		default:
			return p.errorAt(l.source, cause.Errorf("script_no_goal", `a %q line belongs after "goal, %s", and before the next goal`, roleWords[l.Role], castOf[l.Role]))
		}
	}
	for at := range p.script.stage {
		l := &p.script.stage[at]
		role := l.Goal.Cast()
		if fewest := max(l.Count, 1); role != Plain && (l.Cast < fewest || l.Cast > maxCount) {
			return p.errorAt(l.source, cause.Errorf("script_no_cast", "this goal needs %d to %d %q lines after it, and has %d", fewest, maxCount, roleWords[role], l.Cast))
		}
		if role == Target || role == Quarry {
			l.Count = l.Cast
		}
	}
	return nil
}
