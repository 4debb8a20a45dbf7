package game

// SpreadItem is a fan of pellets that reaches only a short way.
const SpreadItem Item = 9

var spreadItem = itemSpec{name: "spread", odds: 3, ammo: 2, newPower: func(*Rules) power { return spreadPower{} }}

// SpreadReach is how far pellets fly, in px.
const SpreadReach = pelletSpeed * pelletTicks

const (
	pelletSpeed = 9 // px a tick
	pelletTicks = 22
	pelletDrift = 3 // px a tick sideways, for the outer two
)

type spreadPower struct{ plainShots }

func (spreadPower) use(w *World, seat int) {
	right := w.view.Tanks[seat].Facing.Turn(1)
	for side := -1; side <= 1; side++ {
		s := w.shoot(w.weaponShot(seat), seat, Pellet, pelletSpeed)
		s.velocity = s.velocity.Add(toSubpixels(right.Step(side * pelletDrift)))
		s.item, s.life = SpreadItem, pelletTicks
	}
}
