package game

// The life item repairs a tank. In a mode that gives several lives it adds one too.
var lifeItem = itemSpec{name: "life", odds: 2, newPower: func(*Rules) power { return lifePower{} }}

type lifePower struct{ passive }

func (lifePower) take(w *World, seat int) {
	w.view.Tanks[seat].HP = w.view.Tanks[seat].MaxHP
	if w.mode.lives > 1 {
		w.view.Seats[seat].Lives = min(w.view.Seats[seat].Lives+1, MaxLives)
	}
}
