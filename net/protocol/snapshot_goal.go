package protocol

import (
	"tankwar/game"
	"tankwar/game/script"
)

// goal codes what a stage asks of its players, and the marks on its units. It is
// in the snapshots of a match with Rules.Goals.
func (c *Codec) goal(b *coder, o *game.Objective) {
	g := &o.Goal
	field(b, &g.Kind, script.NoGoal, 15) // room for goals that later releases add
	field(b, &g.Number, 0, game.MaxGoalNumber)
	b.flag(&g.Done)
	field(b, &g.Failure, game.NoFailure, game.Ordered)
	field(b, &g.Progress, 0, game.MaxGoalCount)
	field(b, &g.Needed, 0, game.MaxGoalCount)
	field(b, &g.Place.Min.X, 0, c.rules.Width)
	field(b, &g.Place.Min.Y, 0, c.rules.Height)
	field(b, &g.Place.Max.X, 0, c.rules.Width)
	field(b, &g.Place.Max.Y, 0, c.rules.Height)
	b.bad = b.bad || g.Place.Max.X < g.Place.Min.X || g.Place.Max.Y < g.Place.Min.Y
	field(b, &g.Task, 0, len(c.rules.Texts))
	field(b, &g.Radio, 0, len(c.rules.Texts))
	field(b, &g.Alarm, 0, game.MaxAlarmSeconds)
	for slot := c.rules.Seats(); slot < len(o.Marks); slot++ {
		field(b, &o.Marks[slot].Role, script.Plain, script.Sentry)
		field(b, &o.Marks[slot].State, game.Steady, game.Bolting)
	}
}
