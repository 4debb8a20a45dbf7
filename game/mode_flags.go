package game

import "tankwar/maps"

// Flags is capture the flag.
const Flags Mode = 7

// In flags, a team scores by bringing the other's flag to its own, while that is at home.
var flagsMode = modeSpec{
	name:   "flags",
	versus: true, teams: true,
	minSeats: 2, seats: 8,
	scoring: ByCaptures, scoreLimit: 3, timeLimit: 6 * 60,
	purpose:      maps.Arena,
	defaultMap:   "delta",
	playerHP:     2,
	respawnDelay: 3 * TicksPerSecond,
	deck:         everyItem(),
	prepare: func(_ *Setup, r *Rules) error {
		r.FlagSlots, r.ZoneSlots = 2, 2
		return nil
	},
	newReferee: func() referee { return &flagsReferee{} },
}

const (
	flagReach      = pickupReach
	flagLyingTicks = 12 * TicksPerSecond // before it goes home by itself
)

// flagsReferee keeps each team's flag and home in the slot of that team's number.
type flagsReferee struct {
	versusReferee
	lying [2]int // ticks left
}

func (r *flagsReferee) open(w *World) {
	for team := range Team(2) {
		cell := w.sites.stands[team]
		w.view.Objective.Zones[team] = Zone{Kind: HomeZone, Min: cell, Max: maps.Point{X: cell.X + 1, Y: cell.Y + 1}, Team: team}
		r.sendHome(w, team)
	}
}

func (*flagsReferee) sendHome(w *World, team Team) {
	o := &w.view.Objective
	o.Flags[team] = Flag{Team: team, Pos: Centre(o.Zones[team].Min)}
}

func (r *flagsReferee) kill(w *World, _, victim int) int {
	for i := range w.view.Objective.Flags {
		if flag := &w.view.Objective.Flags[i]; flag.State == FlagCarried && flag.Carrier == victim {
			flag.State, flag.Carrier, flag.Pos, r.lying[i] = FlagLying, 0, w.view.Tanks[victim].Pos, flagLyingTicks
			r.tell(w, FlagDropped, victim, flag)
		}
	}
	return 0
}

func (r *flagsReferee) tick(w *World) {
	flags := w.view.Objective.Flags
	for i := range flags {
		flag, other := &flags[i], &flags[1-i]
		if flag.State != FlagCarried {
			r.offer(w, flag)
			continue
		}
		if flag.Pos = w.view.Tanks[flag.Carrier].Pos; other.State == FlagAtHome && flag.Pos.Within(other.Pos, flagReach) {
			w.addScore(flag.Carrier, 1)
			r.tell(w, FlagCaptured, flag.Carrier, flag)
			r.sendHome(w, flag.Team)
		}
	}
}

// offer lets the nearest tank that touches a flag take it or return it.
func (r *flagsReferee) offer(w *World, flag *Flag) {
	seat := w.nearestSeat(flag.Pos, flagReach, func(seat int) bool { return flag.State == FlagLying || w.rules.Teams[seat] != flag.Team })
	countDown(&r.lying[flag.Team])
	switch {
	case seat != NoSlot && w.rules.Teams[seat] != flag.Team:
		flag.State, flag.Carrier, flag.Pos = FlagCarried, seat, w.view.Tanks[seat].Pos
		w.tanks[seat].shield = 0 // or a carrier could not be stopped
		r.tell(w, FlagTaken, seat, flag)
	case flag.State == FlagLying && (seat != NoSlot || r.lying[flag.Team] == 0):
		r.tell(w, FlagReturned, seat, flag)
		r.sendHome(w, flag.Team)
	}
}

func (*flagsReferee) tell(w *World, what EventKind, seat int, flag *Flag) {
	w.report(Event{Kind: what, Actor: seat, Target: NoSlot, Points: int(flag.Team), Pos: flag.Pos})
}
