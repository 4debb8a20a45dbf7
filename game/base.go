package game

import (
	"slices"

	"tankwar/maps"
)

const fortifyTicks = 20 * TicksPerSecond

// A player's shell destroys their own base only if it is fired this long after
// one that glanced off it: too late for a held or hammered key, and soon enough
// that the warning is still in mind.
const (
	meantFrom  = TicksPerSecond
	meantUntil = 4 * TicksPerSecond
)

// Cell returns the cell that the base stands in.
func (b BaseSite) Cell() maps.Point { return maps.Point{X: b.X, Y: b.Y} }

// wallSite is a cell that a team's power-up has turned to steel.
type wallSite struct {
	cell maps.Point
	team Team
}

// strikeBase settles shell i against the base in a cell.
func (w *World) strikeBase(i int, cell maps.Point) {
	shell := &w.shots[i]
	e := Event{Kind: BaseFell, Actor: shell.owner, Target: NoSlot, Pos: Centre(cell)}
	if slices.Contains(w.rules.Bases, BaseSite{cell.X, cell.Y, shell.team}) {
		seat := &w.seats[shell.owner]
		if pause := int(shell.firedAt) - int(seat.warnedAt); seat.warnedAt == 0 || pause < meantFrom || pause > meantUntil {
			seat.warnedAt, e.Kind = w.view.Tick, BaseGrazed
			w.report(e)
			return
		}
	}
	if w.verdict.breaker = NoSlot; w.isSeat(shell.owner) {
		w.verdict.breaker = shell.owner
	}
	w.setTile(cell, Tile{maps.Base, AllQuarters})
	w.report(e)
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
