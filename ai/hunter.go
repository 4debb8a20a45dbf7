package ai

import "tankwar/game"

const huntSteps = 200

// hunt wanders, but on its beat turns toward the nearer player.
func (e *enemy) hunt() game.Input {
	if e.steps%huntSteps == 0 {
		if player, ok := e.nearestPlayer(false); ok {
			e.want, e.wanting = player.Sub(e.me.Pos).Heading(), true
		}
	}
	return e.wander()
}
