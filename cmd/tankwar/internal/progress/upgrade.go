package progress

import (
	"slices"

	"tankwar/game"
)

// stagesV1 is how many stages the campaign had when the file was of version 1.
const stagesV1 = 12

// runV1 is the one saved run of version 1.
type runV1 struct {
	Stage      int             `toml:"stage"`
	Difficulty game.Difficulty `toml:"difficulty"`
	Bots       int             `toml:"bots"` // the last so many of Seats
	Seats      []Seat          `toml:"seats"`
	Scores     []Score         `toml:"scores"`
}

// Upgrade implements store.Upgrader: it turns what version 1 holds into this version's.
//
// That version forgot a run as soon as it was won, and never reached beyond stage 12. So a
// player who has reached that stage and is not waiting to play it has won it, and goes on at 13.
func (p *Progress) Upgrade() {
	c, old := &p.Campaign, p.Campaign.Saved
	won := p.Version < 2 && c.Reached >= stagesV1 && (old == nil || old.Stage < stagesV1)
	p.Version, c.Saved = Version, nil
	if won {
		c.Reached = max(c.Reached, stagesV1+1)
		p.adopt(p.wonRunV1())
	}
	if old != nil && old.Stage >= 1 && old.Stage <= stagesV1 {
		bots := min(max(old.Bots, 0), max(len(old.Seats)-1, 0))
		p.adopt(&Run{
			Stage: old.Stage, Crew: Crew{old.Difficulty, max(len(old.Seats)-bots, 1), bots},
			Seats: old.Seats[:min(len(old.Seats), game.MaxPlayers)], Scores: old.Scores,
		})
	}
}

// wonRunV1 makes the run that won version 1's campaign out of its high score, which is all that is left of it.
func (p *Progress) wonRunV1() *Run {
	run := &Run{Stage: stagesV1 + 1, Crew: Crew{Players: 1}}
	table := p.Table(game.Campaign)
	if i := slices.IndexFunc(table, func(s Score) bool { return s.Stage == stagesV1 }); i >= 0 {
		best := table[i]
		run.Difficulty, run.Seats, run.Scores = best.Difficulty, []Seat{{Score: best.Points}}, []Score{best}
	}
	return run
}

// adopt saves a run of version 1, with a medal for each stage that the player had cleared.
func (p *Progress) adopt(run *Run) {
	c := &p.Campaign
	run.Medals = slices.Repeat([]int{int(game.ClearMedal)}, min(max(c.Reached, run.Stage)-1, stagesV1))
	if slot := c.FreeSlot(); slot > 0 {
		c.Advance(slot, nil, run)
	}
}
