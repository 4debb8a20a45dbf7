package game

import (
	"tankwar/game/script"
	"tankwar/maps"
)

// The most that an objective holds.
const (
	maxRounds = 255 // that are counted; any later round has this number too
	maxZones  = 8
	maxFlags  = 4
	maxOffers = 3
)

// Objective is what a mode asks of the players beyond kills, in terms that
// snapshots, the panel and bots handle without knowing the mode. It is all zero in
// a match whose Rules have no Rounds, no Goals and no slots for it.
type Objective struct {
	Round  int // counted from 1, up to Rules.Rounds; 0 during the match's countdown
	Phase  RoundPhase
	Winner Team // while the round is over: who took it, or NoTeam. Otherwise 0.
	Clock  int  // whole seconds until the phase ends or a zone moves, up to 255; 0 if neither will

	Zones  []Zone
	Flags  []Flag
	Offers []Item // while the phase is RoundChoosing: what KeyLeft, KeyUp and KeyRight choose

	Goal  GoalState
	Marks []Mark // beside View.Tanks, in a match with Rules.Goals
}

// Role returns the part that the tank in a slot has in the stage.
func (o *Objective) Role(slot int) script.Role {
	if slot < 0 || slot >= len(o.Marks) {
		return script.Plain
	}
	return o.Marks[slot].Role
}

// RoundPhase is how far a round has come.
type RoundPhase uint8

// The phases of a round. Tanks answer to their keys only while it is on.
const (
	RoundOn RoundPhase = iota
	RoundOver
	RoundReady    // the tanks are at their starts, and Objective.Clock counts down
	RoundChoosing // each player picks one of the Offers, and gets it when the Clock runs out
)

// ZoneKind says what a zone means to a tank.
type ZoneKind uint8

// The kinds of zone.
const (
	NoZone       ZoneKind = iota
	SafeZone              // a tank that stays outside it is hurt
	NextZone              // what the SafeZone will be when Objective.Clock runs out
	HoldZone              // a team scores while it alone has tanks in it
	NextHoldZone          // where the HoldZone will be when Objective.Clock runs out
	HomeZone              // where a team's flag stands, and where it brings the other's
)

// Zone is a rectangle of cells that has a part in the objective. It includes Min
// but not Max, and may be empty.
type Zone struct {
	Kind     ZoneKind
	Min, Max maps.Point
	Team     Team // whose home it is; of a HoldZone, who holds it or NoTeam; otherwise 0
}

// Contains reports whether a cell lies in the zone.
func (z Zone) Contains(cell maps.Point) bool {
	return cell.X >= z.Min.X && cell.Y >= z.Min.Y && cell.X < z.Max.X && cell.Y < z.Max.Y
}

func (o *Objective) showClock(ticks int) { o.Clock = (ticks + TicksPerSecond - 1) / TicksPerSecond }

// Zone returns the first zone of a kind, if there is one.
func (o *Objective) Zone(kind ZoneKind) (Zone, bool) {
	for _, z := range o.Zones {
		if z.Kind == kind {
			return z, true
		}
	}
	return Zone{}, false
}

// FlagState says where a flag is.
type FlagState uint8

// The states of a flag.
const (
	FlagAtHome FlagState = iota
	FlagCarried
	FlagLying // where its carrier fell
)

// Flag is something that a team guards, and that the others carry off by touching it.
type Flag struct {
	Team    Team
	State   FlagState
	Carrier int   // a seat while it is carried, and otherwise 0
	Pos     Point // its carrier's while it is carried
}
