package game

import "tankwar/maps"

// Hill is a fight for a zone that moves.
const Hill Mode = 8

// In hill, a team scores for each second in which it alone has tanks on the hill.
var hillMode = modeSpec{
	name:   "hill",
	versus: true, teams: true,
	minSeats: 2, seats: 8,
	scoring: BySeconds, scoreLimit: 60, timeLimit: 6 * 60,
	purpose:      maps.Arena,
	defaultMap:   "temple",
	playerHP:     2,
	respawnDelay: 2 * TicksPerSecond,
	deck:         everyItem(),
	prepare: func(_ *Setup, r *Rules) error {
		r.ZoneSlots = 2
		return nil
	},
	newReferee: func() referee { return &hillReferee{} },
}

const (
	hillTicks        = 25 * TicksPerSecond // in one place
	hillWarningTicks = 6 * TicksPerSecond  // for which the next place is shown
	hillReach        = 1                   // cells round its middle
)

// The slots of the objective's zones.
const (
	hillZone = iota
	nextHillZone
)

type hillReferee struct {
	versusReferee
	sites []maps.Point // in the order of play
	turn  int
	left  int    // ticks before the hill moves
	held  [2]int // by team: ticks toward its next point
}

// open begins in the middle. The other sites come in pairs that mirror each
// other, and chance decides which side's comes first.
func (r *hillReferee) open(w *World) {
	r.sites = w.sites.hills
	for i := len(r.sites) % 2; i+1 < len(r.sites); i += 2 {
		if w.dice.IntN(2) == 0 {
			r.sites[i], r.sites[i+1] = r.sites[i+1], r.sites[i]
		}
	}
	w.view.Objective.Zones[hillZone], r.left = r.zone(w, HoldZone, 0), hillTicks
}

func (r *hillReferee) zone(w *World, kind ZoneKind, turn int) Zone {
	site := r.sites[turn%len(r.sites)]
	return Zone{
		Kind: kind, Team: NoTeam,
		Min: maps.Point{X: max(site.X-hillReach, 0), Y: max(site.Y-hillReach, 0)},
		Max: maps.Point{X: min(site.X+hillReach+1, w.rules.Width), Y: min(site.Y+hillReach+1, w.rules.Height)},
	}
}

func (*hillReferee) kill(*World, int, int) int { return 0 }

func (r *hillReferee) tick(w *World) {
	zones := w.view.Objective.Zones
	switch r.left--; r.left {
	case hillWarningTicks:
		zones[nextHillZone] = r.zone(w, NextHoldZone, r.turn+1)
	case 0:
		r.turn, r.left = r.turn+1, hillTicks
		zones[hillZone], zones[nextHillZone] = r.zone(w, HoldZone, r.turn), Zone{}
	}
	w.view.Objective.showClock(r.left)
	r.score(w, &zones[hillZone])
}

// score gives each of a team's points to whichever of its tanks on the hill has the fewest.
func (r *hillReferee) score(w *World, hill *Zone) {
	holder := NoSlot
	hill.Team = NoTeam
	for seat, team := range w.rules.Teams {
		switch tank := &w.view.Tanks[seat]; {
		case tank.Life != Alive || !hill.Contains(tank.Cell()):
		case holder != NoSlot && w.rules.Teams[holder] != team:
			return
		case holder == NoSlot || w.view.Seats[seat].Score < w.view.Seats[holder].Score:
			holder = seat
		}
	}
	if holder == NoSlot {
		return
	}
	hill.Team = w.rules.Teams[holder]
	if r.held[hill.Team]++; r.held[hill.Team]%TicksPerSecond == 0 {
		w.addScore(holder, 1)
	}
}
