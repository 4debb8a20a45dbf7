package sound

import "tankwar/game"

// goal tells of the alarm, of a guard's notice, of a goal that is done, and of the radio: the most urgent only.
func (d *Director) goal(v *game.View) {
	was, is := &d.last.Objective.Goal, &v.Objective.Goal
	switch {
	case v.Result != game.Running:
	case is.Alarm > 0 && was.Alarm == 0:
		d.play("siren")
	case is.Alarm == 0 && v.Objective.Any(game.Suspicious) && !d.last.Objective.Any(game.Suspicious):
		d.play("spotted")
	case was.Open() && (!is.Open() || is.Number != was.Number):
		d.play("goal_done")
	case is.Radio != 0 && is.Radio != was.Radio:
		d.play("radio")
	}
}
