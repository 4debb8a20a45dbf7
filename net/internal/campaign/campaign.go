// Package campaign has the rules of a run through a campaign: what each match takes from
// the run and adds to it, and the upgrades in between. It does no I/O. The run itself is
// a protocol.Run, since everyone in the room sees all of it.
package campaign

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"tankwar/game"
	"tankwar/net/protocol"
)

// New returns a run that begins with a setup: at its stage, and with what it carries.
func New(s *game.Setup) *protocol.Run {
	run := &protocol.Run{ID: rand.Uint32(), Stages: s.Folder.Len(), Stage: max(s.Stage, 1)}
	if s.Folder != nil {
		run.Campaign = protocol.Clean(s.Folder.Name, protocol.MaxTitleLength)
	}
	for _, carry := range s.Carry {
		run.Seats = append(run.Seats, protocol.RunSeat{Carry: carry})
	}
	for _, item := range s.Upgrades {
		fit(run, protocol.Upgrade(item.String()))
	}
	if s.Checkpoint {
		run.Checkpoint = run.Stage
	}
	return run
}

// Begin settles the vote on an upgrade, and gives s what the run brings to its next match.
// The players are in the order of their seats.
func Begin(run *protocol.Run, s *game.Setup, players []protocol.PlayerID, allowed Allowed) {
	if offer := run.Leading(); offer > 0 {
		fit(run, run.Offers[offer-1])
	}
	run.Offers, run.Votes = nil, nil
	s.Carry, s.Upgrades, s.Checkpoint = nil, nil, run.Checkpoint == run.Playing()
	for _, player := range players {
		carry := claim(run, player)
		if run.Replay > 0 {
			carry.Score = 0
		}
		s.Carry = append(s.Carry, carry)
	}
	for _, upgrade := range run.Kit {
		if item := upgrade.Item(); allowed.has(item) {
			s.Upgrades = append(s.Upgrades, item)
		}
	}
}

// claim returns what a player carries. One who has no seat in the run takes the first that is nobody's.
func claim(run *protocol.Run, player protocol.PlayerID) game.Carry {
	for _, owner := range [...]protocol.PlayerID{player, 0} {
		if i := seatOf(run, owner); i >= 0 {
			run.Seats[i].Player = player
			return run.Seats[i].Carry
		}
	}
	return game.Carry{}
}

func seatOf(run *protocol.Run, player protocol.PlayerID) int {
	return slices.IndexFunc(run.Seats, func(s protocol.RunSeat) bool { return s.Player == player })
}

// HandOver gives all that one player carries, but the score, to another.
func HandOver(run *protocol.Run, from, to protocol.PlayerID) {
	if i := seatOf(run, from); i >= 0 && seatOf(run, to) < 0 {
		run.Seats[i].Player, run.Seats[i].Score = to, 0
	}
}

// PassCheckpoint notes that the players have come to the stage's checkpoint, and reports whether
// that is news. A replay does not take away the one that the run itself has reached.
func PassCheckpoint(run *protocol.Run) bool {
	if run.Checkpoint == run.Playing() || run.Checkpoint == run.Stage {
		return false
	}
	run.Checkpoint = run.Playing()
	return true
}

// Score adds a finished match to the run. The roster is by seat, and the seed draws the offers.
func Score(run *protocol.Run, o *game.Outcome, roster []protocol.PlayerID, allowed Allowed, seed uint64) {
	if run.Replay == 0 {
		addTotals(&run.Totals, o)
	}
	if o.Result != game.Won {
		if o.Checkpoint {
			PassCheckpoint(run)
		}
		return
	}
	stage := run.Playing()
	run.Medals = append(run.Medals, make([]game.Medals, max(0, stage-len(run.Medals)))...)
	run.Medals[stage-1] |= o.Medals
	if run.Checkpoint == stage {
		run.Checkpoint = 0
	}
	if run.Replay > 0 {
		return
	}
	run.Stage, run.Seats = stage+1, nil
	for seat, player := range roster {
		run.Seats = append(run.Seats, protocol.RunSeat{Carry: o.Seats[seat].Carry, Player: player})
	}
	if run.Stage <= run.Stages {
		run.Offers = offers(run, allowed, seed)
	}
}

func addTotals(t *protocol.RunTotals, o *game.Outcome) {
	add := func(total *int, n int) { *total = min(*total, math.MaxInt32-n) + n }
	add(&t.Seconds, max(0, int(o.Ticks)-game.CountdownTicks)/game.TicksPerSecond)
	if o.Result == game.Lost {
		add(&t.Defeats, 1)
	}
	for _, tally := range o.Seats {
		add(&t.Deaths, tally.Deaths)
		for _, kills := range tally.Kills {
			add(&t.Kills, kills)
		}
	}
}

// MoveOn follows a won match, and reports whether the run has another. After a replay that is
// the run's own next stage or, if it has won them all, the one after the replay.
func MoveOn(run *protocol.Run) bool {
	switch {
	case run.Stage <= run.Stages:
		run.Replay = 0
	case run.Replay == 0 || run.Replay == run.Stages:
		return false
	default:
		run.Replay++
	}
	return true
}

// Clone returns a copy of a run that shares nothing with it.
func Clone(run *protocol.Run) *protocol.Run {
	c := *run
	c.Seats, c.Medals, c.Kit = slices.Clone(run.Seats), slices.Clone(run.Medals), slices.Clone(run.Kit)
	c.Offers, c.Votes = slices.Clone(run.Offers), maps.Clone(run.Votes)
	return &c
}
