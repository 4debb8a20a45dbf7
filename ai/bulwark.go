package ai

import "tankwar/game"

// pivotSteps is how long a bulwark stands before it turns, which is a player's chance at its flank.
var pivotSteps = [...]int{game.Easy: 60, game.Normal: 45, game.Hard: 30}

const arrowKeys = game.KeyUp | game.KeyDown | game.KeyLeft | game.KeyRight

// advance makes for the nearer player, but is slow to turn while one is near.
func (e *enemy) advance() game.Input {
	player, found := e.nearestPlayer(false)
	if !found {
		return e.wander()
	}
	keys := e.approach(player)
	if keys&arrowKeys&^e.me.Facing.Key() == 0 || e.pivot >= pivotSteps[e.rules.Difficulty] || !player.Within(e.me.Pos, sightRange) || e.detour.urgent {
		e.pivot = 0
		return keys
	}
	e.pivot++
	return 0
}
