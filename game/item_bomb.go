package game

const (
	bombDamage      = 4
	versusBombReach = 6 * CellSize // against the computer, a bomb reaches the whole map
)

// A bomb hurts every foe in reach that has no shield, but for those with a part in the stage.
var bombItem = itemSpec{name: "bomb", odds: 1, newPower: func(*Rules) power { return bombPower{} }}

type bombPower struct{ passive }

func (bombPower) take(w *World, seat int) {
	centre := w.view.Tanks[seat].Pos
	for slot := range w.view.Tanks {
		if w.exposedTo(slot, seat) && !w.hasRole(slot) && (!w.mode.versus || w.view.Tanks[slot].Pos.Within(centre, versusBombReach)) {
			w.hurt(slot, bombDamage, seat, BombItem)
		}
	}
}
