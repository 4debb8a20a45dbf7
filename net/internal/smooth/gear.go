package smooth

import (
	"tankwar/game"
	"tankwar/maps"
)

// gear foresees what game.View.Move leaves out, and what changes where a player's
// own tank goes: a teleporter, a dash, and a laser that holds it still.
type gear struct {
	readyAt uint32 // the first tick in which the weapon can be used again
}

// note learns of a use from two snapshots in a row. The use came before the later one's tick.
func (g *gear) note(was, is *game.View, slot int) {
	before, after := &was.Tanks[slot], &is.Tanks[slot]
	if after.Ammo >= before.Ammo || after.Weapon != before.Weapon && after.Weapon != game.NoItem {
		return
	}
	ago := 0 // the tank's own timers tell how long
	if after.Dash > 0 {
		ago = game.MaxDash - after.Dash
	}
	g.readyAt = is.Tick - 1 - uint32(ago) + game.UseTicks
}

// step finishes the tick of a tank that has just moved out of a cell, or within it,
// and reports whether it used its weapon.
func (g *gear) step(v *game.View, r *game.Rules, t *game.Terrain, slot int, from maps.Point, keys game.Input) (used bool) {
	tank := &v.Tanks[slot]
	if v.CanAct(r, slot) {
		if cell := tank.Cell(); cell != from && t.Exit(cell) != cell && vacant(v, slot, game.Centre(t.Exit(cell))) {
			tank.Pos = game.Centre(t.Exit(cell))
		}
		if used = keys&game.KeyUse != 0 && tank.Ammo > 0 && tank.Charge == 0 && v.Tick >= g.readyAt && v.Banner == 0; used {
			g.use(tank, v.Tick)
		}
	}
	if v.InPlay() {
		tank.Charge = max(tank.Charge-1, 0)
	}
	return used
}

func (g *gear) use(tank *game.Tank, tick uint32) {
	switch tank.Weapon {
	case game.DashItem:
		tank.Dash = game.MaxDash
	case game.LaserItem:
		tank.Charge, tank.Slide = game.AimTicks+game.BeamTicks, 0
	}
	tank.Ammo--
	g.readyAt = tick + game.UseTicks
}

// vacant reports whether no other tank stands in the way of one at a point.
func vacant(v *game.View, slot int, at game.Point) bool {
	for i := range v.Tanks {
		if other := &v.Tanks[i]; i != slot && other.Solid() && other.Pos.Within(at, other.Radius+game.TankRadius) {
			return false
		}
	}
	return true
}
