package progress

import (
	"slices"

	"tankwar/game"
)

// Campaign is how far the player has come.
type Campaign struct {
	Reached int  `toml:"reached"` // the last stage that can be chosen
	Saved   *Run `toml:"saved,omitempty"`
}

// Run is a campaign that can be continued. Once made, it is never changed.
type Run struct {
	Stage      int             `toml:"stage"`
	Difficulty game.Difficulty `toml:"difficulty"`
	Bots       int             `toml:"bots"`             // the last so many of Seats
	Seats      []Seat          `toml:"seats"`            // what each tank brings to the stage
	Scores     []Score         `toml:"scores,omitempty"` // its lines in the high scores, which later stages raise
}

// Seat is a game.Carry, with the names that the file uses.
type Seat struct {
	Score int `toml:"score"`
	Lives int `toml:"lives"`
	Gun   int `toml:"gun"`
}

// Resumable returns the saved run, unless there is none or this release cannot play it.
func (c *Campaign) Resumable() (*Run, bool) {
	_, _, most := game.Campaign.Seats()
	r := c.Saved
	return r, r != nil && r.Stage >= 1 && r.Stage <= len(game.CampaignStages()) &&
		len(r.Seats) <= most && r.Bots >= 0 && r.Bots < len(r.Seats)
}

// Advance saves next in place of from, which is the same run as it was last saved, or
// nil if it never was. A next of nil means that the run is over. If another run is
// saved, Advance leaves it there and returns false.
func (c *Campaign) Advance(from, next *Run) bool {
	if c.Saved != nil && !c.Saved.Equal(from) {
		return false
	}
	c.Saved = next
	return true
}

// Equal reports whether two runs stand at the same point. Either may be nil.
func (r *Run) Equal(other *Run) bool {
	if r == nil || other == nil {
		return r == other
	}
	return r.Stage == other.Stage && r.Difficulty == other.Difficulty && r.Bots == other.Bots && slices.Equal(r.Seats, other.Seats)
}

// Points returns the score of all the run's tanks together.
func (r *Run) Points() (points int) {
	for _, seat := range r.Seats {
		points += seat.Score
	}
	return points
}

// Setup returns the run's next match.
func (r *Run) Setup() game.Setup {
	s := game.Setup{Mode: game.Campaign, Stage: r.Stage, Difficulty: r.Difficulty}
	for _, seat := range r.Seats {
		s.Carry = append(s.Carry, game.Carry(seat))
	}
	return s
}
