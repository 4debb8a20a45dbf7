package ai

import "tankwar/game"

const (
	replanSteps = 100
	bossBudget  = 256     // cells a tick
	floodLimit  = 32 * 32 // cells: on a larger map the boss searches with A*
)

// pursue follows a cost field to the nearer player, through brick where that is
// cheaper than round it. Grass does not hide a player from a boss. While it knows
// no route, it wanders.
func (e *enemy) pursue() game.Input {
	player, found := e.nearestPlayer(true)
	if !found {
		return e.wander()
	}
	if !e.route.building && e.steps%replanSteps == 0 {
		e.route.plan(e.rules.Width*e.rules.Height <= floodLimit).AddGoal(player.Cell(), 0)
	}
	return e.travel(player)
}
