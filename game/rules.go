package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tankwar/game/script"
	"tankwar/maps"
)

// The most that any match holds.
const (
	MaxPlayers     = 16
	MaxSeats       = 8  // unless it needs ManySeats; then MaxPlayers
	MaxEnemies     = 24 // at one time
	MaxTanks       = 32 // players and enemies together
	MaxSeatShots   = 8  // in flight, for each seat
	MaxEnemyShots  = 144
	MaxBases       = 255
	MaxPickups     = 3 // unless it has the arsenal
	MaxBanners     = script.MaxBanners
	MaxBannerBytes = script.MaxBannerBytes
	MaxHP          = script.MaxHP
	MaxRadius      = script.MaxRadius // px
	MaxScore       = 1<<24 - 1
	MaxLives       = 15
	MaxEnemiesLeft = 255
	MaxScoreLimit  = 99
	MaxTimeLimit   = 60 * 60 // seconds

	maxStages         = 999
	maxArsenalPickups = 7
)

// Team is a side. Every seat is on team 0 against the computer, on team 0 or 1
// in a mode with teams, and otherwise on a team of its own, which [Rules.Teams] gives.
type Team int8

// The teams that no seat is on.
const (
	NoTeam    Team = -1
	EnemyTeam Team = 8
)

// lastTeam is that of the last seat when each has its own, since they pass over EnemyTeam.
const lastTeam Team = MaxPlayers

// Rules is what a host announces before a match. It does not change during the
// match, and it fixes the number of slots in every View, and so a snapshot's size.
type Rules struct {
	Needs Features `json:"needs,omitempty"` // what a program must know to play the match

	Mode       Mode       `json:"mode"`
	Difficulty Difficulty `json:"difficulty"`
	Width      int        `json:"width"`  // cells
	Height     int        `json:"height"` // cells
	Teams      []Team     `json:"teams"`  // by seat; its length is the number of seats

	EnemySlots  int `json:"enemy_slots"`
	SeatShots   int `json:"seat_shots"` // shot slots that each seat has to itself
	EnemyShots  int `json:"enemy_shots"`
	PickupSlots int `json:"pickup_slots"`
	PlayerHP    int `json:"player_hp"`
	TopScore    int `json:"top_score"`        // no seat's score goes above it
	Rounds      int `json:"rounds,omitempty"` // no round's number goes above it; 0 in a match without rounds
	ZoneSlots   int `json:"zone_slots,omitempty"`
	FlagSlots   int `json:"flag_slots,omitempty"`
	OfferSlots  int `json:"offer_slots,omitempty"`

	Gear    bool    `json:"gear,omitempty"`    // players' tanks may have Gear, and fire any kind of shot
	Arsenal bool    `json:"arsenal,omitempty"` // weapons are among the power-ups
	Mutator Mutator `json:"mutator,omitempty"`

	// EnemyGear lets enemies have plates, cloaks and lasers, fire any kind of shot, and be of later kinds.
	EnemyGear bool   `json:"enemy_gear,omitempty"`
	Units     []Unit `json:"units,omitempty"`

	// LastCell is the map's highest code, if that is of an object after maps.Entry.
	LastCell maps.Cell `json:"last_cell,omitempty"`
	// LastItem is the highest item that the match may hold, if that is above 15.
	LastItem Item `json:"last_item,omitempty"`

	ScoreLimit int `json:"score_limit,omitempty"` // versus: the team score that wins
	TimeLimit  int `json:"time_limit,omitempty"`  // versus: seconds of play

	Stage   int        `json:"stage,omitempty"`  // campaign: counted from 1
	Stages  int        `json:"stages,omitempty"` // campaign: how many there are
	Banners []string   `json:"banners,omitempty"`
	Bases   []BaseSite `json:"bases,omitempty"`

	// Heavies says that a plain tank of the kind Boss is only a heavy tank here, and is not announced.
	Heavies bool `json:"heavies,omitempty"`

	Story *Story        `json:"story,omitempty"`
	Goals bool          `json:"goals,omitempty"` // views have an Objective.Goal, and Marks
	Texts []script.Text `json:"texts,omitempty"` // that its goals show

	// With Goals, the ground slots are these, in this order.
	Allies int `json:"allies,omitempty"` // for the convoy, which is on the players' team
	Posts  int `json:"posts,omitempty"`  // for targets, quarry and guards
	Crowd  int `json:"crowd,omitempty"`  // for any enemy
}

// BaseSite says whose base stands in a cell.
type BaseSite struct {
	X    int  `json:"x"`
	Y    int  `json:"y"`
	Team Team `json:"team"`
}

// Seats returns the number of players' tanks.
func (r *Rules) Seats() int { return len(r.Teams) }

// GroundSlots returns how many of the computer's ground tanks may be out at once.
// They have the first of the enemy slots, and aircraft have the rest.
func (r *Rules) GroundSlots() int {
	if r.Crowd > 0 {
		return r.Allies + r.Posts + r.Crowd
	}
	slots := max(groundEnemies, r.Seats())
	if crowd := modes[r.Mode].crowd; crowd > 0 {
		slots = crowd + r.Seats()
	}
	return min(slots, r.EnemySlots)
}

// TeamOf returns the side of the tank in a slot.
func (r *Rules) TeamOf(slot int) Team {
	if slot < len(r.Teams) {
		return r.Teams[slot]
	}
	if slot < len(r.Teams)+r.Allies {
		return 0
	}
	return EnemyTeam
}

// ShotSeat returns the seat that owns a shot slot, or NoSlot for the enemies' slots.
func (r *Rules) ShotSeat(shot int) int {
	if seat := shot / r.SeatShots; seat < len(r.Teams) {
		return seat
	}
	return NoSlot
}

// Validate reports the first way in which r is no match that this package could
// have set up. Rules from the network or a file must pass it before any other use.
func (r *Rules) Validate() error {
	limits := []struct {
		what             string
		value, low, high int
	}{
		{"mode", int(r.Mode), 0, len(modes) - 1},
		{"difficulty", int(r.Difficulty), 0, len(difficultyNames) - 1},
		{"width", r.Width, maps.MinSide, maps.MaxSide},
		{"height", r.Height, maps.MinSide, maps.MaxSide},
		{"number of seats", len(r.Teams), 1, MaxPlayers},
		{"number of enemy slots", r.EnemySlots, 0, min(MaxEnemies, MaxTanks-len(r.Teams))},
		{"number of shots for a seat", r.SeatShots, 1, MaxSeatShots},
		{"number of enemy shots", r.EnemyShots, 0, MaxEnemyShots},
		{"number of pickup slots", r.PickupSlots, 0, maxArsenalPickups},
		{"player's hit points", r.PlayerHP, 1, MaxHP},
		{"top score", r.TopScore, 1, MaxScore},
		{"number of rounds", r.Rounds, 0, maxRounds},
		{"number of zone slots", r.ZoneSlots, 0, maxZones},
		{"last item", int(r.LastItem), 0, maxItems - 1},
		{"last cell", int(r.LastCell), 0, int(slices.Max(maps.Objects()))},
		{"number of flags", r.FlagSlots, 0, maxFlags},
		{"number of offers", r.OfferSlots, 0, maxOffers},
		{"mutator", int(r.Mutator), 0, len(mutators) - 1},
		{"length of the list of features", len(r.Needs), 0, maxFeatureBytes},
		{"score limit", r.ScoreLimit, 0, MaxScoreLimit},
		{"time limit", r.TimeLimit, 0, MaxTimeLimit},
		{"number of stages", r.Stages, 0, maxStages},
		{"stage", r.Stage, 0, r.Stages},
		{"number of bases", len(r.Bases), 0, MaxBases},
		{"number of banners", len(r.Banners), 0, MaxBanners},
	}
	for _, l := range limits {
		if l.value < l.low || l.value > l.high {
			return fmt.Errorf("the %s is %d: it must be from %d to %d", l.what, l.value, l.low, l.high)
		}
	}
	if unknown := r.Needs.Without(KnownFeatures()); unknown != "" {
		return fmt.Errorf("it needs %.80q, which only a later version knows", unknown)
	}
	for _, team := range r.Teams {
		if team < 0 || team > lastTeam || team == EnemyTeam {
			return fmt.Errorf("there is no team %d", team)
		}
	}
	for _, banner := range r.Banners {
		if len(banner) > MaxBannerBytes {
			return fmt.Errorf("a banner is longer than %d bytes", MaxBannerBytes)
		}
	}
	for _, b := range r.Bases {
		if b.X < 0 || b.Y < 0 || b.X >= r.Width || b.Y >= r.Height || b.Team < 0 || b.Team >= MaxSeats {
			return errors.New("a base lies off the map or belongs to no team")
		}
	}
	return cmp.Or(r.validateStage(), r.validateUnits())
}
