package clip

import (
	"slices"
	"sort"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/net/replay"
)

// nearEnd is how soon before a match's end a deed must come to have decided it, in ticks.
// A match may wait for an explosion, or show who won the last round.
const nearEnd = 3 * game.TicksPerSecond

// deed is the event of a match that is worth seeing again.
type deed struct {
	game.Event

	title string // the key of the message that says what kind of deed it is
	// caption is the key of the message for a deed that was no event of the match, and so has only a Tick, an Actor and a Pos.
	caption string
}

// findDeed returns the capture, fall of a base, kill or arrival that ended a match. If the clock,
// a held hill or a convoy ended it, that is the last kill that a player made of an opponent, or if r
// has none the top scorer's last seconds. A quiet draw has no deed.
func findDeed(r *replay.Replay) (deed, bool) {
	end, onTime := ending(r)
	last := func(ok func(game.Event) bool) (game.Event, bool) {
		for _, e := range slices.Backward(r.Events) {
			if e.Tick <= end && ok(e) {
				return e, true
			}
		}
		return game.Event{}, false
	}
	goal, arrival := winningGoal(r, end)
	if (goal == script.Reach || goal == script.Sneak) && arrival.Actor >= 0 {
		return deed{arrival, "clip.deciding", "clip.arrived"}, true
	}
	kinds := []game.EventKind{game.FlagCaptured, game.BaseFell, game.Killed}
	if _, held := r.Play().View().Objective.Zone(game.HoldZone); onTime || held || goal == script.Hold || goal == script.Escort {
		kinds = nil
	}
	for _, kind := range kinds {
		if e, ok := last(func(e game.Event) bool { return e.Kind == kind && e.Tick+nearEnd >= end }); ok {
			return deed{Event: e, title: "clip.deciding"}, true
		}
	}
	e, ok := last(func(e game.Event) bool {
		byPlayer := e.Kind == game.Killed && e.Actor != game.NoSlot && e.Actor < r.Rules.Seats()
		return byPlayer && e.Target != game.NoSlot && r.Rules.TeamOf(e.Actor) != r.Rules.TeamOf(e.Target) && e.Tick >= r.FirstTick+slowFor
	})
	if ok {
		return deed{Event: e, title: "clip.last_kill"}, true
	}
	return lastSeconds(r, end)
}

// winningGoal returns the kind of a stage's goal that was done just before the end, if any was.
// The event says when that was, and which player was then in the goal's place.
func winningGoal(r *replay.Replay, end uint32) (kind script.Goal, done game.Event) {
	c := r.Play()
	if c.Seek(float64(end)); c.View().Result == game.Lost {
		return script.NoGoal, done
	}
	c.Seek(float64(end) - nearEnd)
	for v := c.View(); v.Tick < end && !c.Ended(); {
		goal := v.Objective.Goal
		if c.Advance(1); goal.Open() && !v.Objective.Goal.Open() {
			seat := slices.IndexFunc(v.Tanks[:len(v.Seats)], func(t game.Tank) bool { return goal.Place.Contains(t.Cell()) })
			kind, done = goal.Kind, game.Event{Tick: v.Tick, Actor: seat, Target: game.NoSlot, Pos: game.Centre(goal.Place.Middle())}
		}
	}
	return kind, done
}

// lastSeconds returns the end of a match, as the deed of whoever alone has the top score.
func lastSeconds(r *replay.Replay, end uint32) (deed, bool) {
	c := r.Play()
	c.Seek(float64(end))
	seats := c.View().Seats
	top := slices.MaxFunc(seats, func(a, b game.SeatState) int { return a.Score - b.Score }).Score
	hasTop := func(s game.SeatState) bool { return s.Score == top }
	seat := slices.IndexFunc(seats, hasTop)
	e := game.Event{Tick: end, Actor: seat, Target: game.NoSlot, Pos: c.View().Tanks[seat].Pos}
	return deed{e, "clip.last_seconds", "clip.top_score"}, top > 0 && !slices.ContainsFunc(seats[seat+1:], hasTop)
}

// ending returns the first tick of r that has a result, and whether the time had run out.
func ending(r *replay.Replay) (tick uint32, onTime bool) {
	c := r.Play()
	tick = r.FirstTick + uint32(sort.Search(int(r.LastTick-r.FirstTick), func(i int) bool {
		c.Seek(float64(r.FirstTick) + float64(i))
		return c.View().Result != game.Running
	}))
	return tick, r.Rules.TimeLimit > 0 && int(tick) >= game.CountdownTicks+r.Rules.TimeLimit*game.TicksPerSecond
}
