package sound

import (
	"slices"

	"tankwar/game"
)

// countedSeconds is how many of those before a round are counted aloud.
const countedSeconds = 3

// waiting reports whether a round begins when the clock runs out.
func waiting(o *game.Objective) bool {
	return o.Phase == game.RoundReady || o.Phase == game.RoundChoosing
}

// objective announces a choice, counts a round in, and warns when the safe ground shrinks.
func (d *Director) objective(was, is *game.Objective) {
	before, _ := was.Zone(game.SafeZone)
	after, _ := is.Zone(game.SafeZone)
	switch {
	case is.Phase == game.RoundChoosing && was.Phase != is.Phase:
		d.play("offer")
	case waiting(is) && is.Clock > 0 && is.Clock <= countedSeconds && (was.Phase != is.Phase || was.Clock != is.Clock):
		d.play("count")
	case is.Phase == game.RoundOn && waiting(was):
		d.play("go")
	case is.Phase == game.RoundOn && is.Round == was.Round && before.Kind == game.SafeZone && after != before:
		d.play("zone")
	}
}

// hill tells when the zone to hold moves, is about to, changes hands, or scores for a player here.
func (d *Director) hill(v *game.View) {
	was, _ := d.last.Objective.Zone(game.HoldZone)
	is, exists := v.Objective.Zone(game.HoldZone)
	_, wasLeaving := d.last.Objective.Zone(game.NextHoldZone)
	_, leaving := v.Objective.Zone(game.NextHoldZone)
	switch {
	case !exists || was.Kind != is.Kind:
	case is.Min != was.Min:
		d.play("hill_moved")
	case leaving && !wasLeaving:
		d.play("hill_next")
	case is.Team == game.NoTeam:
	case is.Team != d.holder: // not each time that the same side steps back on
		d.holder = is.Team
		d.news("hill_taken", is.Team)
	case d.ours(is.Team) && v.TeamScore(d.rules, is.Team) > d.last.TeamScore(d.rules, is.Team):
		d.play("hill_point")
	}
	if is.Min != was.Min {
		d.holder = game.NoTeam
	}
}

var flagEffects = map[game.EventKind]Effect{
	game.FlagTaken: "flag_taken", game.FlagDropped: "flag_dropped", game.FlagReturned: "flag_returned", game.FlagCaptured: "flag_captured",
}

// flag tells everyone what has happened to a flag.
func (d *Director) flag(e game.Event, flags []game.Flag) {
	switch {
	case e.Kind == game.FlagReturned && e.Points >= 0 && e.Points < len(flags): // perhaps by the clock
		d.news(flagEffects[e.Kind], flags[e.Points].Team)
	case e.Actor >= 0:
		d.news(flagEffects[e.Kind], d.rules.TeamOf(e.Actor))
	}
}

// ours reports whether a player here is on a team. A spectator is on every side.
func (d *Director) ours(team game.Team) bool {
	return len(d.own) == 0 || slices.ContainsFunc(d.own, func(seat int) bool { return d.rules.TeamOf(seat) == team })
}

// news plays what a team has done: for its foes, as NAME_foe if there is such a recipe.
func (d *Director) news(e Effect, by game.Team) {
	if !d.ours(by) {
		e = named(string(e)+"_foe", e)
	}
	d.play(e)
}
