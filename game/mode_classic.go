package game

// In classic, the players hold one map against twenty tanks.
var classicMode = modeSpec{
	name:     "classic",
	minSeats: 1, seats: 2,
	defaultMap:    "outpost",
	defaultScript: "classic",
	playerHP:      2,
	lives:         3,
	traditional:   true,
	deck:          coopDeck,
	newReferee:    func() referee { return coopReferee{} },
}
