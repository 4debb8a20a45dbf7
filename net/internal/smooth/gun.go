package smooth

import (
	"time"

	"tankwar/game"
	"tankwar/net/protocol"
)

// gun decides when the player's own tank is shown firing: once for each shot,
// at the key press if the shot can be foreseen, and else when the host tells of it.
type gun struct {
	flashEnds time.Time
	owed      bool               // a shot was shown that the host has not told of yet
	key       protocol.KeyNumber // the keys that should fire it
	firing    bool               // in the newest snapshot
}

// pull takes keys that have been sent under that number, or are about to be.
func (g *gun) pull(now time.Time, newest *game.View, slot int, keys game.Input, number protocol.KeyNumber) {
	if keys&game.KeyFire != 0 && !g.owed && newest.InPlay() && newest.Tanks[slot].Loaded {
		g.foresee(now, number)
	}
}

// foresee shows the shot that the keys of that number will fire.
func (g *gun) foresee(now time.Time, number protocol.KeyNumber) {
	g.flashEnds, g.owed, g.key = now.Add(game.FiringTicks*tick), true, number
}

// echo takes what the newest snapshot says.
func (g *gun) echo(now time.Time, firing bool, applied protocol.KeyNumber) {
	fired := firing && !g.firing
	if fired && !g.owed {
		g.flashEnds = now.Add(game.FiringTicks * tick)
	}
	if fired || applied.Sub(g.key) > game.FiringTicks {
		g.owed = false
	}
	g.firing = firing
}
