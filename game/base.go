package game

import (
	"slices"

	"tankwar/maps"
)

// A player's shell destroys their own base only if it is fired this long after
// one that glanced off it: too late for a held or hammered key, and soon enough
// that the warning is still in mind.
const (
	meantFrom  = TicksPerSecond
	meantUntil = 4 * TicksPerSecond
)

// Cell returns the cell that the base stands in.
func (b BaseSite) Cell() maps.Point { return maps.Point{X: b.X, Y: b.Y} }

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
	if w.practice() {
		return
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
