package game

// The gun item raises a seat's gun by a level, and each death lowers it by one.
var gunItem = itemSpec{name: "gun", odds: 4, newPower: func(*Rules) power { return gunPower{} }}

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
