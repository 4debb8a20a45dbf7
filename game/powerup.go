package game

import (
	"slices"

	"tankwar/maps"
)

const (
	pickupTicks  = 15 * TicksPerSecond // on the ground
	pickupReach  = TankRadius + 14     // px between centres
	pickupPoints = 500                 // against the computer
	dropEvery    = 10 * TicksPerSecond // in versus modes

	shieldTicks       = 10 * TicksPerSecond
	freezeTicks       = 8 * TicksPerSecond
	versusFreezeTicks = 3 * TicksPerSecond
	bombDamage        = 4
	versusBombReach   = 6 * CellSize // against the computer, a bomb reaches the whole map
)

// powers holds the timers of the power-ups, in ticks left.
type powers struct {
	lying     [MaxPickups]int
	freeze    int
	fortified [2]int
	walls     []wallSite // the cells that are steel for now
}

// powerUps says what each item does for the seat that takes it.
var powerUps = [...]func(w *World, seat int){
	GunItem:     (*World).upgradeGun,
	ShieldItem:  (*World).raiseShield,
	FreezeItem:  (*World).freezeFoes,
	BombItem:    (*World).bombFoes,
	FortifyItem: (*World).fortifyBase,
	LifeItem:    (*World).giveLife,
}

func (w *World) runPowers() {
	p, v := &w.powers, w.view
	if w.mode.versus && (v.Tick-CountdownTicks)%dropEvery == dropEvery/2 {
		w.drop(w.sites.drops[w.dice.IntN(len(w.sites.drops))])
	}
	countDown(&p.freeze)
	w.ageFortifications()
	for i := range v.Pickups {
		if v.Pickups[i].Item != NoItem {
			w.offer(i)
		}
	}
	if v.Freeze = effectOf(p.freeze); v.Freeze == Off {
		v.FreezeTeam = 0
	}
	for team, ticks := range p.fortified {
		v.Fortified[team] = effectOf(ticks)
	}
}

// drop puts a random power-up in a cell, or beside it if another or steel is
// there. It replaces the oldest if every slot is taken.
func (w *World) drop(near maps.Point) {
	slot := 0
	for i := range w.view.Pickups {
		if w.powers.lying[i] < w.powers.lying[slot] {
			slot = i
		}
	}
	item := w.mode.items[w.dice.IntN(len(w.mode.items))]
	if item == FortifyItem && len(w.rules.Bases) == 0 {
		item = GunItem
	}
	w.view.Pickups[slot] = Pickup{}
	cell := w.nearestCell(near, func(cell maps.Point) bool {
		return w.terrain.At(cell).Cell != maps.Steel &&
			!slices.ContainsFunc(w.view.Pickups, func(p Pickup) bool { return p.Pos == Centre(cell) })
	})
	w.view.Pickups[slot], w.powers.lying[slot] = Pickup{Item: item, Pos: Centre(cell)}, pickupTicks
}

// offer gives power-up i to the nearest player who touches it, or lets it age.
func (w *World) offer(i int) {
	pickup := &w.view.Pickups[i]
	taker, nearest := NoSlot, pickupReach*pickupReach
	for seat := range w.seats {
		tank := &w.view.Tanks[seat]
		if d := distanceSquared(tank.Pos, pickup.Pos); tank.Life == Alive && d < nearest {
			taker, nearest = seat, d
		}
	}
	if w.powers.lying[i]--; taker == NoSlot && w.powers.lying[i] > 0 {
		pickup.Ending = w.powers.lying[i] <= 2*endingTicks
		return
	}
	taken := *pickup
	*pickup, w.powers.lying[i] = Pickup{}, 0
	if taker == NoSlot {
		return
	}
	e := Event{Kind: PickedUp, Actor: taker, Target: NoSlot, Item: taken.Item, Pos: taken.Pos}
	if !w.mode.versus {
		e.Points = pickupPoints
		w.addScore(taker, pickupPoints)
	}
	w.report(e)
	powerUps[taken.Item](w, taker)
}

func (w *World) upgradeGun(seat int) {
	w.seats[seat].gun = min(w.seats[seat].gun+1, MaxGun)
	w.view.Tanks[seat].Gun = w.seats[seat].gun
}

func (w *World) raiseShield(seat int) { w.tanks[seat].shield = shieldTicks }

func (w *World) freezeFoes(seat int) {
	w.view.FreezeTeam, w.powers.freeze = w.rules.Teams[seat], freezeTicks
	if w.mode.versus {
		w.powers.freeze = versusFreezeTicks
	}
}

func (w *World) bombFoes(seat int) {
	centre := w.view.Tanks[seat].Pos
	for slot := range w.view.Tanks {
		foe := &w.view.Tanks[slot]
		if foe.Life == Alive && w.rules.TeamOf(slot) != w.rules.Teams[seat] && w.tanks[slot].shield == 0 &&
			(!w.mode.versus || foe.Pos.Within(centre, versusBombReach)) {
			w.hurt(slot, bombDamage, seat)
		}
	}
}

func (w *World) giveLife(seat int) {
	w.view.Tanks[seat].HP = w.rules.PlayerHP
	if !w.mode.versus {
		w.view.Seats[seat].Lives = min(w.view.Seats[seat].Lives+1, MaxLives)
	}
}
