package game

// EngineItem makes a seat's tanks faster, for the rest of the match.
const EngineItem Item = 14

var engineItem = itemSpec{name: "engine", newPower: func(*Rules) power { return enginePower{} }}

// engineSpeed is the quarter pixels a tick that each step of Gear.Engine adds.
const engineSpeed = 2

type enginePower struct{ passive }

func (enginePower) take(w *World, seat int) {
	w.seats[seat].engine = min(w.seats[seat].engine+1, MaxPerk)
	w.fitOut(seat)
}
