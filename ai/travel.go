package ai

import (
	"tankwar/ai/path"
	"tankwar/game"
)

// routeSteps is how often an enemy with somewhere to go plans its way there.
const routeSteps = 60

// replan returns a new field to add goals to, if one is due, and otherwise nil.
func (e *enemy) replan() *path.Field {
	if e.route.building || e.steps%routeSteps != 0 {
		return nil
	}
	return e.route.plan(false)
}

// travel drives along the route, and once there faces a target. With no route it wanders.
func (e *enemy) travel(target game.Point) game.Input {
	way, dig, progress := e.route.steer()
	if aside, on := e.detour.update(&e.scene, 1); on {
		return e.drivingTo(aside, false)
	}
	switch progress {
	case lost:
		return e.wander()
	case arrived:
		way = target.Sub(e.me.Pos).Heading()
	}
	return e.drivingTo(way, dig)
}

// approach drives to a point, through brick where that is cheaper and the tank has a gun.
func (e *enemy) approach(target game.Point) game.Input {
	if field := e.replan(); field != nil {
		field.AddGoal(target.Cell(), 0)
	}
	return e.travel(target)
}

// retreat drives off by the open way that leads most away from a point. Cornered, it wanders.
func (e *enemy) retreat(from game.Point) game.Input {
	if aside, on := e.detour.update(&e.scene, 1); on {
		return aside.Key()
	}
	away := e.me.Pos.Sub(from).Heading()
	for _, d := range [...]game.Direction{away, e.me.Facing, away.Turn(1), away.Turn(-1)} {
		if d != away.Turn(2) && e.room(d, quarter) > 2 {
			return d.Key()
		}
	}
	return e.wander()
}
