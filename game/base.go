package game

import (
	"slices"

	"tankwar/maps"
)

const fortifyTicks = 20 * TicksPerSecond

// Cell returns the cell that the base stands in.
func (b BaseSite) Cell() maps.Point { return maps.Point{X: b.X, Y: b.Y} }

// wallSite is a cell that a team's power-up has turned to steel.
type wallSite struct {
	cell maps.Point
	team Team
}

// basesFallen returns how many of a team's bases have fallen, and how many it had.
func (w *World) basesFallen(team Team) (fallen, all int) {
	for _, b := range w.rules.Bases {
		if b.Team == team {
			all++
			if w.terrain.At(b.Cell()).Broken != 0 {
				fallen++
			}
		}
	}
	return fallen, all
}

// fortifyBase rings each base of a seat's team with steel. It builds only where
// the map had brick or plain ground, and never on a tank.
func (w *World) fortifyBase(seat int) {
	team := w.rules.Teams[seat]
	w.powers.fortified[team] = fortifyTicks
	for _, b := range w.rules.Bases {
		for n := 0; b.Team == team && n < 9; n++ {
			cell := maps.Point{X: b.X + n%3 - 1, Y: b.Y + n/3 - 1}
			if !w.terrain.Contains(cell) || w.terrain.At(cell) == (Tile{Cell: maps.Steel}) || w.tankIn(cell) {
				continue
			}
			if c := w.setup.Map.At(cell); c == maps.Brick || c == maps.Ground {
				w.setTile(cell, Tile{Cell: maps.Steel})
				w.powers.walls = append(w.powers.walls, wallSite{cell, team})
			}
		}
	}
}

func (w *World) tankIn(cell maps.Point) bool {
	return slices.ContainsFunc(w.view.Tanks, func(tank Tank) bool {
		return tank.Solid() && boxAt(tank.Pos).within(square(cornerOf(cell), CellSize), TankRadius)
	})
}

// ageFortifications turns the steel into brick when its time is up.
func (w *World) ageFortifications() {
	p := &w.powers
	countDown(&p.fortified[0], &p.fortified[1])
	p.walls = slices.DeleteFunc(p.walls, func(wall wallSite) bool {
		if p.fortified[wall.team] > 0 {
			return false
		}
		if tile := w.terrain.At(wall.cell); tile.Cell == maps.Steel {
			w.setTile(wall.cell, Tile{maps.Brick, tile.Broken})
		}
		return true
	})
}
