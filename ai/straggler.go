package ai

import (
	"tankwar/game"
	"tankwar/game/script"
)

// strayRange is the farthest, in px, that a tank with no base to make for strays from the players.
const strayRange = 16 * game.CellSize

// leftBehind returns the nearest player, and whether the tank should catch up with
// them. A stage with goals moves on across its map, and a tank that wandered where
// it began would hold up the next wave until someone drove back for it.
func (e *enemy) leftBehind() (player game.Point, behind bool) {
	if !e.rules.Goals || len(e.rules.Bases) > 0 || e.me.Kind.Speed() == 0 || e.view.Objective.Role(e.slot) != script.Plain {
		return player, false
	}
	player, found := e.nearestPlayer(false)
	return player, found && span(player, e.me.Pos) > strayRange
}
