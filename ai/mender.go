package ai

import "tankwar/game"

const menderGap = game.CellSize * 3 / 2 // px that a mender leaves to the edge of the tank that it follows

// tend keeps near the nearest tank that it can mend. With none, it keeps away from the players.
func (e *enemy) tend() game.Input {
	var ward *game.Tank
	for slot := e.rules.Seats(); slot < len(e.view.Tanks); slot++ {
		tank := &e.view.Tanks[slot]
		if tank.Solid() && e.rules.TeamOf(slot) == e.team() && !tank.Kind.Mends() && !e.rules.IsPart(tank) &&
			(ward == nil || span(tank.Pos, e.me.Pos) < span(ward.Pos, e.me.Pos)) {
			ward = tank
		}
	}
	if ward != nil && !ward.Pos.Within(e.me.Pos, ward.Radius+menderGap) {
		return e.approach(ward.Pos)
	}
	if player, found := e.nearestPlayer(false); ward == nil && found && player.Within(e.me.Pos, 2*game.CellSize) {
		return e.retreat(player)
	}
	return e.wander()
}
