package game

// MineItem is mines, which wait for a foe. A shell or a blast sets them off.
const MineItem Item = 8

var mineItem = itemSpec{name: "mine", odds: 3, ammo: weaponSlots, slow: true, newPower: func(*Rules) power { return minePower{} }}

// MineSense is the px between centres at which a foe with no shield trips a mine.
const MineSense = CellSize + 12

const (
	mineTicks   = 30 * TicksPerSecond
	mineFuse    = 6  // ticks from when it is tripped, or from a blast nearby, until it goes off
	mineBlast   = 70 // px
	mineDamage  = 4
	mineArmTime = TicksPerSecond / 2
)

type minePower struct{ plainShots }

func (minePower) use(w *World, seat int) {
	i, tank := w.weaponShot(seat), &w.view.Tanks[seat]
	w.launch(i, seat, Shot{Kind: Mine, Pos: tank.Pos}, Point{})
	w.shots[i].item, w.shots[i].life = MineItem, mineTicks
}

func (minePower) fly(w *World, i int) {
	s := &w.shots[i]
	for slot := range w.view.Tanks {
		foe := &w.view.Tanks[slot]
		if foe.Solid() && foe.Pos.Within(w.view.Shots[i].Pos, MineSense) && w.exposedTo(slot, s.owner) && s.life < mineTicks-mineArmTime {
			s.life = min(s.life, mineFuse)
		}
	}
}

func (minePower) spent(w *World, i int) {
	w.explode(blast{at: w.view.Shots[i].Pos, reach: mineBlast, damage: mineDamage, by: w.shots[i].owner, item: MineItem})
}
