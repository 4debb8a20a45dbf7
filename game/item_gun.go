package game

import "tankwar/game/script"

// The gun item raises a seat's gun by a level, and each death lowers it by one.
var gunItem = itemSpec{name: "gun", odds: 4, newPower: func(*Rules) power { return gunPower{} }}

// gunPower is also the weapon that every ground tank has.
type gunPower struct{ passive }

func (gunPower) take(w *World, seat int) {
	w.seats[seat].gun = min(w.seats[seat].gun+1, MaxGun)
	w.view.Tanks[seat].Gun = w.seats[seat].gun
}

func (gunPower) lose(w *World, seat int) { w.seats[seat].gun = max(w.seats[seat].gun-1, 0) }

func (gunPower) end(w *World) {
	for seat := range w.seats {
		w.seats[seat].gun = 0
	}
}

// The shell starts inside the tank's own circle, so that it meets even what the muzzle is touching.
func (gunPower) fire(w *World, slot, i int) bool {
	tank, kind := &w.view.Tanks[slot], Shell
	if tank.Gun >= heavyGun {
		kind = HeavyShell
	}
	muzzle := tank.Pos.Add(tank.Facing.Step(TankRadius - kind.Radius()))
	velocity := tank.Facing.Step(w.rules.ShellSpeed(slot, tank) * script.Subpixels)
	w.launch(i, slot, Shot{Kind: kind, Pos: muzzle, Facing: tank.Facing}, velocity)
	return true
}
