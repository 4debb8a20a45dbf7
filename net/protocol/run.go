package protocol

import (
	"cmp"
	"math"
	"slices"

	"tankwar/game"
	"tankwar/game/script"
)

// KitSize is how many upgrades a run holds at once.
const KitSize = 5

// maxUpgradeOffers bounds Run.Offers.
const maxUpgradeOffers = 8

// Run is all that a room knows of a campaign in progress. It is also what a player saves,
// and what a leader sends to take that up again.
type Run struct {
	ID       uint32 `json:"id"`                 // tells it from the room's other runs
	Campaign string `json:"campaign,omitempty"` // the name of a folder of stages; empty for the built-in ones
	Stages   int    `json:"stages"`             // how many the campaign has

	Stage      int `json:"stage"`                // the one that comes next; Stages+1 once the last is won
	Replay     int `json:"replay,omitempty"`     // another that is played first, for its medals alone
	Checkpoint int `json:"checkpoint,omitempty"` // the stage that starts at its checkpoint

	Seats  []RunSeat     `json:"seats,omitempty"`
	Medals []game.Medals `json:"medals,omitempty"` // by stage, from the first; it may be short

	Kit    []Upgrade        `json:"kit,omitempty"`    // what every tank has, the oldest first
	Offers []Upgrade        `json:"offers,omitempty"` // one joins the kit when the next match loads
	Votes  map[PlayerID]int `json:"votes,omitempty"`  // for Offers, counted from 1

	Totals RunTotals `json:"totals,omitzero"`
}

// RunSeat is what one player brings to the next stage.
type RunSeat struct {
	game.Carry

	Player PlayerID `json:"player,omitempty"` // 0 for whoever comes first without one
}

// RunTotals sums up a run's matches, replays aside.
type RunTotals struct {
	Seconds int `json:"seconds,omitempty"`
	Kills   int `json:"kills,omitempty"`
	Deaths  int `json:"deaths,omitempty"`
	Defeats int `json:"defeats,omitempty"`
}

// Upgrade is the name of an item that a run can keep.
type Upgrade string

// Item returns the item, or game.NoItem if this release does not know it.
func (u Upgrade) Item() game.Item {
	items := game.Items()
	if i := slices.IndexFunc(items, func(item game.Item) bool { return item.String() == string(u) }); i >= 0 {
		return items[i]
	}
	return game.NoItem
}

// Briefing is what the players are told of a stage before it begins.
type Briefing struct {
	Title script.Text `json:"title,omitzero"`
	Text  script.Text `json:"text,omitzero"`
	Par   int         `json:"par,omitempty"` // seconds
	Feat  script.Feat `json:"feat,omitzero"`
	Boss  string      `json:"boss,omitempty"` // its look
}

// BriefingOf returns the briefing in a stage's script, which may be nil.
func BriefingOf(s *script.Script) Briefing {
	if s == nil {
		return Briefing{}
	}
	h := s.Header()
	return Briefing{h.Title, h.Briefing, h.Par, h.Feat, h.Boss}
}

// Playing returns the stage of the run's next match.
func (r *Run) Playing() int { return cmp.Or(r.Replay, r.Stage) }

// MedalsOf returns those that the run has won on a stage.
func (r *Run) MedalsOf(stage int) game.Medals {
	if stage < 1 || stage > len(r.Medals) {
		return 0
	}
	return r.Medals[stage-1]
}

// Displaced returns the index in Kit of what must make way for an upgrade, or -1: a weapon
// for a weapon, and otherwise the oldest of a full kit.
func (r *Run) Displaced(by Upgrade) int {
	weapon := slices.IndexFunc(r.Kit, func(u Upgrade) bool { return u.Item().IsWeapon() })
	switch {
	case weapon >= 0 && by.Item().IsWeapon():
		return weapon
	case len(r.Kit) >= KitSize:
		return 0
	}
	return -1
}

// Leading returns the offer with the most votes, from 1, or 0 if there are no offers. Of equals, it is the first.
func (r *Run) Leading() int {
	if len(r.Offers) == 0 {
		return 0
	}
	counts := make([]int, len(r.Offers))
	for _, offer := range r.Votes {
		counts[offer-1]++
	}
	return slices.Index(counts, slices.Max(counts)) + 1
}

// Validate reports the first value that is out of range.
func (r *Run) Validate() error {
	err := cmp.Or(
		inRange("number of stages", r.Stages, 1, maxStage),
		inRange("run's stage", r.Stage, 1, maxStage+1),
		inRange("stage to replay", r.Replay, 0, r.Stages),
		inRange("checkpoint's stage", r.Checkpoint, 0, maxStage),
		inRange("number of seats", len(r.Seats), 0, game.MaxPlayers),
		inRange("number of medals", len(r.Medals), 0, maxStage),
		inRange("size of the kit", len(r.Kit), 0, KitSize),
		inRange("number of offers", len(r.Offers), 0, maxUpgradeOffers),
		inRange("number of votes", len(r.Votes), 0, game.MaxPlayers+MaxWatchers),
	)
	for _, total := range [...]int{r.Totals.Seconds, r.Totals.Kills, r.Totals.Deaths, r.Totals.Defeats} {
		err = cmp.Or(err, inRange("run's total", total, 0, math.MaxInt32))
	}
	for _, offer := range r.Votes {
		err = cmp.Or(err, inRange("vote", offer, 1, len(r.Offers)))
	}
	return err
}

func (r *Run) check() error {
	if r == nil {
		return nil
	}
	r.Campaign = Clean(r.Campaign, MaxTitleLength)
	for _, upgrades := range [...][]Upgrade{r.Kit, r.Offers} {
		for i := range upgrades {
			upgrades[i] = cleanWord(upgrades[i])
		}
	}
	return r.Validate()
}

func (b *Briefing) check() error {
	if b == nil {
		return nil
	}
	for _, text := range [...]*string{&b.Title.English, &b.Title.Chinese, &b.Text.English, &b.Text.Chinese} {
		*text = Clean(*text, script.MaxTextBytes)
	}
	b.Feat.Kind, b.Feat.With, b.Boss = cleanWord(b.Feat.Kind), cleanWord(b.Feat.With), cleanWord(b.Boss)
	return inRange("par", b.Par, 0, game.MaxTimeLimit)
}
