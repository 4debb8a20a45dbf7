package game

const shieldTicks = 10 * TicksPerSecond

// A shield turns every shot away for a while.
var shieldItem = itemSpec{name: "shield", odds: 2, newPower: func(*Rules) power { return shieldPower{} }}

type shieldPower struct{ passive }

func (shieldPower) take(w *World, seat int) { w.tanks[seat].shield = shieldTicks }
