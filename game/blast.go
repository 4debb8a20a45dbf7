package game

// blast is an explosion that hurts what is near it and breaks brick. Steel shelters from it.
type blast struct {
	at     Point
	reach  int // px, to a tank's centre
	damage int
	by     int  // a tank's slot, or NoSlot
	item   Item // the weapon, if it was one

	hurtsOwner    bool // as well as foes
	hurtsAll      bool
	sparesEnemies bool
}

func (w *World) explode(b blast) {
	w.report(Event{Kind: Exploded, Actor: b.by, Target: NoSlot, Item: b.item, Points: b.reach, Pos: b.at})
	for slot := range w.view.Tanks {
		tank := &w.view.Tanks[slot]
		if b.sparesEnemies && w.rules.TeamOf(slot) == EnemyTeam {
			continue
		}
		own := w.exposedTo(slot, NoSlot) && (b.hurtsAll || b.hurtsOwner && slot == b.by)
		if (own || w.exposedTo(slot, b.by)) && tank.Pos.Within(b.at, b.reach+tank.Radius-TankRadius) && !w.sheltered(tank.Pos, b.at) {
			w.hurt(slot, b.damage, b.by, b.item)
		}
	}
	for i := range w.view.Shots {
		if mine := &w.view.Shots[i]; mine.Kind == Mine && mine.State == InFlight && mine.Pos.Within(b.at, b.reach) {
			w.shots[i].life = min(w.shots[i].life, mineFuse)
		}
	}
	w.jolt(b.at, b.reach, b.by, chainTicks)
	w.shatter(b)
}

// exposedTo reports whether a slot holds a living tank with no shield, on another
// side than the attacker's. With NoSlot, any side will do.
func (w *World) exposedTo(slot, attacker int) bool {
	return w.view.Tanks[slot].Life == Alive && !w.shielded(slot) &&
		(attacker == NoSlot || w.rules.TeamOf(slot) != w.rules.TeamOf(attacker))
}

// sheltered reports whether steel stands between p and a blast.
func (w *World) sheltered(p, at Point) bool {
	const samples = 8
	way := at.Sub(p)
	for n := 1; n < samples; n++ {
		if w.terrain.Standing(p.Add(Point{way.X * n / samples, way.Y * n / samples})).Object().Hard {
			return true
		}
	}
	return false
}

// shatter breaks the quarters of brick that a blast reaches.
func (w *World) shatter(b blast) {
	reach := b.reach - halfCell/2
	for cell := range w.terrain.cellsNear(b.at, reach) {
		tile := w.terrain.At(cell)
		if !tile.Cell.Object().Soft {
			continue
		}
		var hit Quarters
		for i := range 4 {
			if middle := cornerOf(cell).Add(Point{i&1*halfCell + halfCell/2, i>>1*halfCell + halfCell/2}); middle.Within(b.at, reach) {
				hit |= 1 << i
			}
		}
		if hit&^tile.Broken != 0 {
			w.chip(cell, hit)
		}
	}
}
