package sound

import "tankwar/game"

// enemy plays the warnings of a living enemy, and the changes in what protects it.
func (d *Director) enemy(was, is *game.Tank) {
	switch {
	case was.Life != game.Alive || is.Life != game.Alive || d.rules.IsPart(is):
	case is.Ramming && !was.Ramming:
		d.place("rush", d.nearestInLine(is))
	case was.Ramming && !is.Ramming:
		d.place("crash", is.Pos)
	case was.Cloaked && !is.Cloaked:
		d.place("uncloak", is.Pos)
	case is.Cloaked && !was.Cloaked:
		d.place("cloak", is.Pos)
	case d.rules.IsBoss(is) && is.Shield == game.Off && was.Shield != game.Off:
		d.place("hatch", is.Pos)
	case !d.rules.IsBoss(is) && (is.HP > was.HP || is.Shield == game.On && was.Shield == game.Off) && d.due("mend", game.TicksPerSecond):
		d.place("mend", is.Pos)
	}
}

// enemyShot plays what an enemy has just laid or lobbed. A lob whistles where it will land.
func (d *Director) enemyShot(shot game.Shot) {
	switch shot.Kind {
	case game.Mine:
		d.place("mine_use", shot.Pos)
	case game.Lob:
		d.place("whistle", shot.Pos)
	case game.Rocket:
		d.place("rocket_use", shot.Pos)
	}
}
