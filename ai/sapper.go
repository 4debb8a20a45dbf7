package ai

import (
	"tankwar/ai/path"
	"tankwar/game"
)

// sap digs its way to the nearest base, or to the players if they have none.
func (e *enemy) sap() game.Input {
	base, found := e.nearestBase(false)
	if !found {
		return e.pursue()
	}
	if field := e.replan(); field != nil {
		for d := range game.Direction(4) {
			field.AddGoal(path.Neighbour(base.Cell(), d), 0)
		}
	}
	return e.travel(base)
}
