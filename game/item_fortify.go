package game

import (
	"slices"

	"tankwar/maps"
)

const fortifyTicks = 20 * TicksPerSecond

// Fortifying rings each base of a team with steel, which turns to brick when its time is up.
var fortifyItem = itemSpec{name: "fortify", needsBase: true, newPower: func(r *Rules) power {
	return &fortifyPower{walls: make([]wallSite, 0, 8*len(r.Bases))}
}}

type fortifyPower struct {
	passive
	left  [2]int     // ticks, by team
	walls []wallSite // the cells that are steel for now
}

type wallSite struct {
	cell maps.Point
	team Team
}

// take builds only where the map had brick or plain ground, and never on a tank.
func (p *fortifyPower) take(w *World, seat int) {
	team := w.rules.Teams[seat]
	p.left[team], w.view.Fortified[team] = fortifyTicks, On
	for _, b := range w.rules.Bases {
		for n := 0; b.Team == team && n < 9; n++ {
			cell := maps.Point{X: b.X + n%3 - 1, Y: b.Y + n/3 - 1}
			if !w.terrain.Contains(cell) || w.terrain.At(cell) == (Tile{Cell: maps.Steel}) || w.tankIn(cell) {
				continue
			}
			if c := w.setup.Map.At(cell); c == maps.Brick || c == maps.Ground {
				w.setTile(cell, Tile{Cell: maps.Steel})
				p.walls = append(p.walls, wallSite{cell, team})
			}
		}
	}
}

func (w *World) tankIn(cell maps.Point) bool {
	return slices.ContainsFunc(w.view.Tanks, func(tank Tank) bool {
		return tank.Solid() && boxAt(tank.Pos).within(square(cornerOf(cell), CellSize), TankRadius)
	})
}

func (p *fortifyPower) tick(w *World) {
	for team := range p.left {
		countDown(&p.left[team])
		w.view.Fortified[team] = effectOf(p.left[team])
	}
	p.walls = slices.DeleteFunc(p.walls, func(wall wallSite) bool {
		if p.left[wall.team] > 0 {
			return false
		}
		if tile := w.terrain.At(wall.cell); tile.Cell == maps.Steel {
			w.setTile(wall.cell, Tile{maps.Brick, tile.Broken})
		}
		return true
	})
}

func (p *fortifyPower) end(w *World) {
	clear(p.left[:])
	p.tick(w)
}
