package game

import "tankwar/maps"

// In teams, two sides add up their kills.
var teamsMode = modeSpec{
	name:   "teams",
	versus: true, teams: true,
	minSeats: 2, seats: 8,
	scoreLimit: 25, timeLimit: 5 * 60,
	scoring:    ByKills,
	purpose:    maps.Arena,
	defaultMap: "hourglass",
	playerHP:   2,
	deck:       versusDeck,
	newReferee: func() referee { return versusReferee{} },
}
