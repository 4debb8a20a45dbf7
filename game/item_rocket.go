package game

// RocketItem is a rocket that starts slowly and bursts on whatever it meets. Its
// blast hurts the tank that fired it too, and a shell shoots it down.
const RocketItem Item = 11

var rocketItem = itemSpec{name: "rocket", odds: 3, ammo: 2, newPower: func(*Rules) power { return rocketPower{} }}

// RocketBlast is how far, in px, a rocket's blast reaches.
const RocketBlast = 60

const (
	rocketSpeed    = 3  // px a tick, at first
	rocketTopSpeed = 10 // px a tick
	rocketThrust   = 64 // subpixels a tick, each tick
	rocketDamage   = 2
)

type rocketPower struct{ plainShots }

func (rocketPower) use(w *World, seat int) {
	w.shoot(w.weaponShot(seat), seat, Rocket, rocketSpeed).item = RocketItem
}

func (rocketPower) fly(w *World, i int) {
	s, facing, top := &w.shots[i], w.view.Shots[i].Facing, rocketTopSpeed
	if s.team == EnemyTeam {
		top = difficulties[w.rules.Difficulty].shellSpeed
	}
	if toPixels(s.velocity).Dot(facing.Step(1)) < top {
		s.velocity = s.velocity.Add(facing.Step(rocketThrust))
	}
}

func (rocketPower) spent(w *World, i int) {
	b := w.blastOf(i, RocketBlast, rocketDamage)
	b.hurtsOwner = true
	w.explode(b)
}
