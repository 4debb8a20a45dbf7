package progress

import (
	"slices"

	"tankwar/game"
	"tankwar/net/protocol"
)

// Run is a saved way through a campaign: a protocol.Run with the names that the file
// uses, and with who plays it. Once made, it is never changed.
type Run struct {
	Slot       int `toml:"slot"`
	Stage      int `toml:"stage"`                // that comes next; beyond the last once the campaign is won
	Checkpoint int `toml:"checkpoint,omitempty"` // the stage that starts at its checkpoint
	Crew

	Medals []int              `toml:"medals,omitempty"` // by stage: the bits of game.Medals
	Kit    []protocol.Upgrade `toml:"kit,omitempty"`
	Offers []protocol.Upgrade `toml:"offers,omitempty"` // of which one is still to be chosen
	Totals Totals             `toml:"totals"`
	Seats  []Seat             `toml:"seats,omitempty"`  // what each tank brings to the stage
	Scores []Score            `toml:"scores,omitempty"` // its lines in the high scores, which later stages raise
}

// Crew is who plays a run at this machine, and how hard it is.
type Crew struct {
	Difficulty game.Difficulty `toml:"difficulty"`
	Players    int             `toml:"players"`
	Bots       int             `toml:"bots"`
}

// Seat is a game.Carry, with the names that the file uses.
type Seat struct {
	Score int `toml:"score"`
	Lives int `toml:"lives"`
	Gun   int `toml:"gun"`
}

// Totals is a protocol.RunTotals, with the names that the file uses.
type Totals struct {
	Seconds int `toml:"seconds"`
	Kills   int `toml:"kills"`
	Deaths  int `toml:"deaths"`
	Defeats int `toml:"defeats"`
}

// RunOf returns a room's run as it is saved. The seats of those who are first come
// first, which is how they get them back in another room.
func RunOf(run *protocol.Run, crew Crew, first []protocol.PlayerID) *Run {
	r := &Run{
		Stage: run.Stage, Checkpoint: run.Checkpoint, Crew: crew,
		Kit: slices.Clone(run.Kit), Offers: slices.Clone(run.Offers), Totals: Totals(run.Totals),
	}
	for _, medals := range run.Medals {
		r.Medals = append(r.Medals, int(medals))
	}
	for _, wanted := range [...]bool{true, false} {
		for _, seat := range run.Seats {
			if slices.Contains(first, seat.Player) == wanted {
				r.Seats = append(r.Seats, Seat(seat.Carry))
			}
		}
	}
	return r
}

// Unpack returns the run as a room takes it up, in a campaign of that name and so many stages.
func (r *Run) Unpack(campaign string, stages int) *protocol.Run {
	run := &protocol.Run{
		Campaign: campaign, Stages: stages, Stage: r.Stage, Checkpoint: r.Checkpoint,
		Kit: slices.Clone(r.Kit), Offers: slices.Clone(r.Offers), Totals: protocol.RunTotals(r.Totals),
	}
	for _, medals := range r.Medals {
		run.Medals = append(run.Medals, game.Medals(medals))
	}
	for _, seat := range r.Seats {
		run.Seats = append(run.Seats, protocol.RunSeat{Carry: game.Carry(seat)})
	}
	return run
}

// Begun reports whether the run has gained anything that is worth a slot.
func (r *Run) Begun() bool { return len(r.Medals) > 0 || r.Checkpoint > 0 }

// Equal reports whether two runs are the same but for their slots. Either may be nil.
func (r *Run) Equal(other *Run) bool {
	if r == nil || other == nil {
		return r == other
	}
	return r.Stage == other.Stage && r.Checkpoint == other.Checkpoint && r.Crew == other.Crew && r.Totals == other.Totals &&
		slices.Equal(r.Medals, other.Medals) && slices.Equal(r.Kit, other.Kit) && slices.Equal(r.Offers, other.Offers) &&
		slices.Equal(r.Seats, other.Seats) && slices.EqualFunc(r.Scores, other.Scores, Score.equal)
}

// Points returns the score of all the run's tanks together.
func (r *Run) Points() (points int) {
	for _, seat := range r.Seats {
		points += seat.Score
	}
	return points
}
