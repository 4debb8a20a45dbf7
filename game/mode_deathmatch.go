package game

import "tankwar/maps"

// In a deathmatch, every player is a team of one.
var deathmatchMode = modeSpec{
	name:     "deathmatch",
	versus:   true,
	minSeats: 2, seats: 8,
	scoreLimit: 10, timeLimit: 5 * 60,
	scoring:    ByKills,
	purpose:    maps.Arena,
	defaultMap: "sundial",
	playerHP:   2,
	deck:       versusDeck,
	newReferee: func() referee { return versusReferee{} },
}
