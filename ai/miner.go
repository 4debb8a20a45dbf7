package ai

import "tankwar/game"

// sow wanders, and lays each mine in the middle of a cell, where a shell can find it.
func (e *enemy) sow() game.Input {
	keys := e.wander() &^ game.KeyFire
	if e.me.Loaded && e.atCrossing() {
		keys |= game.KeyFire
	}
	return keys
}
