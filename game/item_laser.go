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

func (laserPower) tick(w *World) {
	for seat := range w.seats {
		tank := &w.view.Tanks[seat]
		if countDown(&tank.Charge); tank.Charge != BeamTicks {
			continue
		}
		w.tanks[seat].firing = FiringTicks
		end := tank.Pos.Add(tank.Facing.Step(w.terrain.BeamLength(tank.Pos, tank.Facing)))
		w.rewind(seat, w.seats[seat].lag) // a beam has no flight to move on
		for slot := range w.view.Tanks {
			if foe := &w.view.Tanks[slot]; w.exposedTo(slot, seat) && boxBetween(tank.Pos, end).within(boxAt(foe.Pos), foe.Radius+BeamWidth) {
				w.hurt(slot, beamDamage, seat, LaserItem)
			}
		}
		w.unwind()
		w.jolt(end, BeamWidth, seat, 1)
	}
}
