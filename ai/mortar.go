package ai

import "tankwar/game"

// The px that a mortar likes to have between it and the nearer player.
const mortarNear, mortarFar = 4 * game.CellSize, 8 * game.CellSize

// bombard keeps its distance, and lobs whenever a player is in sight and in range.
func (e *enemy) bombard() game.Input {
	player, found := e.nearestPlayer(false)
	var keys game.Input
	switch {
	case found && player.Within(e.me.Pos, mortarNear):
		keys = e.retreat(player)
	case found && !player.Within(e.me.Pos, mortarFar):
		keys = e.approach(player)
	default:
		keys = e.wander()
	}
	return keys | game.KeyFire
}
