package game

// RicochetItem is a shell that bounces round corners. Once it has bounced, it
// hurts the tank that fired it too.
const RicochetItem Item = 7

var ricochetItem = itemSpec{name: "ricochet", odds: 3, ammo: 3, newPower: func(*Rules) power { return ricochetPower{} }}

const (
	bouncerSpeed  = 7 // px a tick
	bouncerTicks  = 3 * TicksPerSecond
	bouncerDamage = 2
	glanceSight   = 3 * CellSize // px that a first bounce looks to each side for room
)

type ricochetPower struct{ plainShots }

func (ricochetPower) use(w *World, seat int) {
	w.launchBouncer(w.weaponShot(seat), seat, bouncerDamage)
}

func (w *World) launchBouncer(i, seat, damage int) {
	s := w.shoot(i, seat, Bouncer, bouncerSpeed)
	s.item, s.hp, s.life = RicochetItem, damage, bouncerTicks
}

// meetWall mirrors a bouncer off a wall. One that hits head on would only come
// straight back, so it leaves on the diagonal toward the side with more room.
func (ricochetPower) meetWall(w *World, i int, from Point) {
	shot, s := &w.view.Shots[i], &w.shots[i]
	if !s.loose {
		side := shot.Facing.Turn(1)
		if w.clearRun(i, from, side.Turn(2)) > w.clearRun(i, from, side) {
			side = side.Turn(2)
		}
		along := bouncerSpeed * cosines[3]
		s.velocity = side.Step(along).Sub(shot.Facing.Step(along))
	} else {
		acrossX, acrossY := w.meetsWall(i, boxAt(Point{shot.Pos.X, from.Y})), w.meetsWall(i, boxAt(Point{from.X, shot.Pos.Y}))
		if acrossX || !acrossY {
			s.velocity.X = -s.velocity.X
		}
		if acrossY || !acrossX {
			s.velocity.Y = -s.velocity.Y
		}
	}
	// Turned an eighth of the way back, a diagonal is one of the four directions.
	shot.Facing = Point{s.velocity.X + s.velocity.Y, s.velocity.Y - s.velocity.X}.Heading()
	shot.Pos, s.exact, s.loose = from, toSubpixels(from), true
}

// clearRun returns how far shot i could fly from p along d, up to glanceSight.
func (w *World) clearRun(i int, p Point, d Direction) (run int) {
	for run < glanceSight && !w.meetsWall(i, boxAt(p.Add(d.Step(run+halfCell)))) {
		run += halfCell
	}
	return run
}
