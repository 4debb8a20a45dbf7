package game

// coopItems is the deck that carriers' power-ups are drawn from.
var coopItems = []Item{GunItem, GunItem, GunItem, ShieldItem, ShieldItem, FreezeItem, BombItem, FortifyItem, LifeItem}

// In classic, the players hold one map against twenty tanks.
var classicMode = modeSpec{
	name:     "classic",
	minSeats: 1, seats: 2, maxSeats: 4,
	defaultMap:    "outpost",
	defaultScript: "classic",
	playerHP:      2,
	lives:         3,
	items:         coopItems,
	judge:         judgeCoop,
}

// judgeCoop ends a match against the computer: lost with any base or the last
// life, and otherwise won when the script's last enemy falls.
func judgeCoop(w *World) (Result, Team) {
	fallen, _ := w.basesFallen(0)
	w.verdict.baseFell = fallen > 0
	switch {
	case w.verdict.baseFell || !w.playersLeft():
		return Lost, EnemyTeam
	case w.stageCleared():
		return Won, 0
	}
	return Running, NoTeam
}
