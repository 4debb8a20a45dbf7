package game

import "tankwar/game/internal/enemy"

// This file is what enemies fire beside shells and orbs. Their mines, lasers and
// rockets are the arsenal's, but weaker and slower to come.

// What players and bots need to know of the enemies' weapons.
const (
	MaxEnemyCharge = 127 // the most of an enemy's Gear.Charge

	LobTicks = 90 // from when the spot is marked until the shell lands
	LobBlast = 48 // px
)

const (
	minesAtOnce      = 3
	enemyBlastDamage = 1
	enemyBeamDamage  = 2

	enemyAimTicks = 66           // for which a laser shows its line, at normal difficulty
	lobNearest    = 5 * halfCell // px: a mortar cannot hit what is nearer
	lobFarthest   = 9 * CellSize // px

	// gunReach is how near, in px, a player must be for a unit's line to fire a shell or a rocket.
	// The camera keeps that much in view.
	gunReach = 5 * CellSize
)

// provoked reports whether a player in sight is within the reach of a unit's weapon.
func (w *World) provoked(slot int, weapon enemy.Weapon) bool {
	tank := &w.view.Tanks[slot]
	player, found := w.nearestPlayer(tank.Pos, false)
	switch weapon {
	case enemy.Mine:
		return true
	case enemy.Laser:
		return found && player.Within(tank.Pos, beamReach)
	case enemy.Lob:
		return found && player.Within(tank.Pos, lobFarthest+tank.Radius) && (w.tanks[slot].scripted || !player.Within(tank.Pos, lobNearest))
	}
	return found && player.Within(tank.Pos, gunReach+tank.Radius)
}

// attack fires an enemy's weapon, with the free shot slot i. A lob lands at an offset from the nearest player.
func (w *World) attack(i, slot int, weapon enemy.Weapon, offset Point) {
	tank, state := &w.view.Tanks[slot], &w.tanks[slot]
	onMap := w.terrain.encloses(boxAt(tank.Pos), max(tank.Radius, TankRadius))
	switch {
	case weapon == enemy.Lob:
		player, _ := w.nearestPlayer(tank.Pos, false)
		w.launch(i, slot, Shot{Kind: Lob, Pos: w.onMap(player.Add(offset), 0)}, Point{})
		w.shots[i].life = LobTicks
	case !onMap:
		return
	case weapon == enemy.Shell:
		w.shoot(i, slot, Shell, w.rules.ShellSpeed(slot, tank))
	case weapon == enemy.Rocket:
		w.shoot(i, slot, Rocket, rocketSpeed).item = RocketItem
	case weapon == enemy.Mine:
		w.layMine(i, slot)
		return
	case weapon == enemy.Laser:
		tank.Charge, tank.Slide = BeamTicks+enemyAimTicks*difficulties[w.rules.Difficulty].warning/100, 0
		return
	}
	state.firing = FiringTicks
}

// blastOf returns the blast of shot i. An enemy's is weak, and spares enemies even once its owner is gone.
func (w *World) blastOf(i, reach, damage int) blast {
	s := &w.shots[i]
	b := blast{at: w.view.Shots[i].Pos, reach: reach, damage: damage, by: s.owner, item: s.item}
	if s.team == EnemyTeam {
		b.damage, b.sparesEnemies = enemyBlastDamage, true
	}
	return b
}

// lobs is the launcher of a Lob.
type lobs struct{ plainShots }

func (lobs) spent(w *World, i int) {
	b := w.blastOf(i, LobBlast, enemyBlastDamage)
	b.item = BombItem
	w.explode(b)
}
