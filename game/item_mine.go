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

func (minePower) use(w *World, seat int) { w.layMine(w.weaponShot(seat), seat) }

// layMine leaves one under a tank, in the free shot slot i.
func (w *World) layMine(i, slot int) {
	w.launch(i, slot, Shot{Kind: Mine, Pos: w.view.Tanks[slot].Pos}, Point{})
	w.shots[i].item, w.shots[i].life = MineItem, mineTicks
}

func (minePower) fly(w *World, i int) {
	s := &w.shots[i]
	for slot := range w.view.Tanks {
		foe := &w.view.Tanks[slot]
		if foe.Solid() && foe.Pos.Within(w.view.Shots[i].Pos, MineSense) && w.exposedTo(slot, NoSlot) && w.rules.TeamOf(slot) != s.team && s.life < mineTicks-mineArmTime {
			s.life = min(s.life, mineFuse)
		}
	}
}

func (minePower) spent(w *World, i int) { w.explode(w.blastOf(i, mineBlast, mineDamage)) }
