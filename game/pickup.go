package game

import (
	"slices"

	"tankwar/maps"
)

const (
	pickupTicks    = 15 * TicksPerSecond // on the ground
	pickupReach    = TankRadius + 14     // px between centres
	pickupPoints   = 500                 // against the computer
	dropEvery      = 10 * TicksPerSecond // in versus modes
	armedDropEvery = 25 * TicksPerSecond // with the arsenal, divided by two more than there are players
)

// runPickups ages the powers at work, and drops and hands out the power-ups.
func (w *World) runPickups() {
	every := uint32(dropEvery)
	if w.rules.Arsenal {
		every = max(armedDropEvery/uint32(len(w.seats)+2), TicksPerSecond)
	}
	if w.mode.versus && len(w.deck) > 0 && (w.view.Tick-CountdownTicks)%every == every/2 {
		w.drop(w.dropSite())
	}
	for _, p := range w.powers {
		p.tick(w)
	}
	for i := range w.view.Pickups {
		if w.view.Pickups[i].Item != NoItem {
			w.offer(i)
		}
	}
}

// dropSite draws a cell. With the arsenal it leans toward the middle, to bring the fight there.
func (w *World) dropSite() maps.Point {
	site := w.sites.drops[w.dice.IntN(len(w.sites.drops))]
	if w.rules.Arsenal {
		other := w.sites.drops[w.dice.IntN(len(w.sites.drops))]
		if distanceSquared(Centre(other), w.middle()) < distanceSquared(Centre(site), w.middle()) {
			site = other
		}
	}
	return site
}

// drop puts a random power-up in a cell, or beside it if another or steel is
// there. It replaces the oldest if every slot is taken.
func (w *World) drop(near maps.Point) {
	slot := 0
	for i := range w.view.Pickups {
		if w.lying[i] < w.lying[slot] {
			slot = i
		}
	}
	item := w.deck[w.dice.IntN(len(w.deck))]
	w.view.Pickups[slot] = Pickup{}
	cell := w.nearestCell(near, func(cell maps.Point) bool {
		return w.terrain.At(cell).Cell != maps.Steel &&
			!slices.ContainsFunc(w.view.Pickups, func(p Pickup) bool { return p.Pos == Centre(cell) })
	})
	w.view.Pickups[slot], w.lying[slot] = Pickup{Item: item, Pos: Centre(cell)}, pickupTicks
}

// offer gives power-up i to the nearest player who touches it, or lets it age.
func (w *World) offer(i int) {
	pickup := &w.view.Pickups[i]
	taker := w.nearestSeat(pickup.Pos, pickupReach, func(int) bool { return true })
	if w.lying[i]--; taker == NoSlot && w.lying[i] > 0 {
		pickup.Ending = w.lying[i] <= 2*endingTicks
		return
	}
	taken := *pickup
	*pickup, w.lying[i] = Pickup{}, 0
	if taker == NoSlot {
		return
	}
	e := Event{Kind: PickedUp, Actor: taker, Target: NoSlot, Item: taken.Item, Pos: taken.Pos}
	if w.mode.scoring == ByPoints {
		e.Points = pickupPoints
		w.addScore(taker, pickupPoints)
	}
	w.stage.deeds.pickups++
	w.report(e)
	w.give(taker, taken.Item)
}

// clearPickups takes every power-up off the ground, and ends those at work.
func (w *World) clearPickups() {
	clear(w.view.Pickups)
	clear(w.lying[:])
	for _, p := range w.powers {
		p.end(w)
	}
}
