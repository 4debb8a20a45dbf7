package ai

import (
	"tankwar/ai/path"
	"tankwar/game"
)

// The cells between a sniper and the player that it fires at.
const nearestSnipe, farthestSnipe = 3, 9

// snipe drives to where it has a long line on the nearer player, and backs off while it recharges.
func (e *enemy) snipe() game.Input {
	player, found := e.nearestPlayer(false)
	switch {
	case e.me.Charge > 0:
		return 0
	case !found:
		return e.wander() &^ game.KeyFire
	case !e.me.Loaded && player.Within(e.me.Pos, nearestSnipe*game.CellSize):
		return e.retreat(player) &^ game.KeyFire
	case !e.me.Loaded:
		return e.wander() &^ game.KeyFire
	}
	d := player.Sub(e.me.Pos).Heading()
	if ahead, aside := e.bearing(player, d); aside < quarter && ahead <= min(farthestSnipe*game.CellSize, e.terrain.BeamLength(e.me.Pos, d)) {
		return d.Key() | game.KeyFire
	}
	if field := e.replan(); field != nil {
		e.addPerches(field, player)
	}
	return e.travel(player) &^ game.KeyFire
}

// addPerches makes a goal of each cell from which a beam reaches a player, and prefers the farther ones.
func (e *enemy) addPerches(field *path.Field, player game.Point) {
	for d := range game.Direction(4) {
		cell, reach := player.Cell(), e.terrain.BeamLength(player, d)/game.CellSize
		for n := 1; n <= min(reach, farthestSnipe-1); n++ {
			if cell = path.Neighbour(cell, d); n >= nearestSnipe {
				field.AddGoal(cell, farthestSnipe-n)
			}
		}
	}
}
