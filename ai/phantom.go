package ai

import "tankwar/game"

// stalk closes in on the nearer player that it can see. It fires only at a target or
// to dig, since every shot gives it away.
func (e *enemy) stalk() game.Input {
	if player, found := e.nearestPlayer(false); found {
		return e.approach(player)
	}
	return e.wander()
}
