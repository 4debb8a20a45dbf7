package game

import "tankwar/maps"

// In bases, each of two sides defends its own base and goes for the other's.
var basesMode = modeSpec{
	name:   "bases",
	versus: true, teams: true,
	minSeats: 2, seats: 8,
	timeLimit:  8 * 60,
	scoring:    ByKills,
	purpose:    maps.Siege,
	defaultMap: "trenches",
	playerHP:   2,
	deck:       append([]Item{FortifyItem, FortifyItem}, versusDeck...),
	newReferee: func() referee { return basesReferee{} },
}

type basesReferee struct{ versusReferee }

// judge ends a match when a team has lost all its bases. Failing that, kills decide.
func (r basesReferee) judge(w *World) (Result, Team) {
	var beaten [2]bool
	for team := range beaten {
		fallen, all := w.basesFallen(Team(team))
		beaten[team] = fallen == all
	}
	w.verdict.baseFell = beaten[0] || beaten[1]
	switch {
	case beaten[0] && beaten[1]:
		return Finished, NoTeam
	case beaten[0]:
		return Finished, 1
	case beaten[1]:
		return Finished, 0
	}
	return r.versusReferee.judge(w)
}
