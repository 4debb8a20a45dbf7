package game

// ArmourItem gives a seat one more hit point, for the rest of the match.
const ArmourItem Item = 13

var armourItem = itemSpec{name: "armour", newPower: func(*Rules) power { return armourPower{} }}

type armourPower struct{ passive }

func (armourPower) take(w *World, seat int) {
	w.seats[seat].armour = min(w.seats[seat].armour+1, MaxPerk)
	w.fitOut(seat)
}
