package game

// LaserItem is a beam that passes through brick and tanks. The tank stands still
// while it charges, and everyone sees the line.
const LaserItem Item = 10

var laserItem = itemSpec{name: "laser", odds: 3, ammo: 3, newPower: func(*Rules) power { return laserPower{} }}

// A laser's Gear.Charge counts down from AimTicks+BeamTicks. It hurts as it reaches
// BeamTicks, and the rest is its glow.
const (
	AimTicks  = 26
	BeamTicks = 10

	// BeamWidth is how far, in px, a beam reaches to each side of its line.
	BeamWidth = 8

	beamReach  = 12 * CellSize
	beamDamage = 3
)

// BeamLength returns how far, in px, a laser at from would reach along d.
func (t *Terrain) BeamLength(from Point, d Direction) int {
	length := (halfCell - from.Dot(d.Step(1))%halfCell) % halfCell
	for ; length < beamReach; length += halfCell {
		if c := t.Standing(from.Add(d.Step(length + halfCell/2))); c.StopsShots() && !c.Object().Soft {
			break
		}
	}
	return min(length, beamReach)
}

type laserPower struct{ passive }

func (laserPower) use(w *World, seat int) {
	tank := &w.view.Tanks[seat]
	tank.Charge, tank.Slide = AimTicks+BeamTicks, 0
	w.countShot(seat)
}

// tick runs the enemies' lasers too. A freeze puts theirs out.
func (laserPower) tick(w *World) {
	for slot := range w.view.Tanks {
		tank := &w.view.Tanks[slot]
		switch {
		case tank.Charge == 0:
		case w.isSeat(slot):
			if tank.Charge--; tank.Charge == BeamTicks {
				w.beam(slot, beamDamage, w.seats[slot].lag) // a beam has no flight to move on
			}
		case w.view.frozen(&w.rules, slot):
			tank.Charge = 0
		default:
			if tank.Charge--; tank.Charge == BeamTicks {
				w.beam(slot, enemyBeamDamage, 0)
			}
		}
	}
}

// beam fires a tank's laser among the tanks as they stood so many ticks ago.
func (w *World) beam(slot, damage, lag int) {
	tank := &w.view.Tanks[slot]
	w.tanks[slot].firing = FiringTicks
	end := tank.Pos.Add(tank.Facing.Step(w.terrain.BeamLength(tank.Pos, tank.Facing)))
	w.rewind(slot, lag)
	for other := range w.view.Tanks {
		if foe := &w.view.Tanks[other]; w.exposedTo(other, slot) && boxBetween(tank.Pos, end).within(boxAt(foe.Pos), foe.Radius+BeamWidth) {
			w.hurt(other, damage, slot, LaserItem)
		}
	}
	w.unwind()
	w.jolt(end, BeamWidth, slot, 1)
}
