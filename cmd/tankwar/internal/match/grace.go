package match

import (
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// grace keeps buttons that come up unasked dead until nobody has fired for a
// while, since the fire key also selects. It counts those ticks.
type grace int

// holds counts a tick, and reports whether the buttons are still dead.
func (g *grace) holds(u *ui.UI, bindings *input.Bindings, players int) bool {
	const quietTicks = 50
	if *g >= quietTicks {
		return false
	}
	if *g++; len(u.In.Touches) > 0 && *g < quietTicks/2 { // a thumb that is still on the fire button
		*g = 0
	}
	for player := range min(players, input.MaxPlayers) {
		if u.In.Drive(bindings, player, players)&game.KeyFire != 0 {
			*g = 0
		}
	}
	return true
}
