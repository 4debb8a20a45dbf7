package game

import (
	"slices"

	"tankwar/maps"
)

// Mode is a way to play: who fights whom, and what ends the match. Code outside a
// mode's own file asks for the mode's traits, and never which mode it is.
type Mode uint8

// The first modes; [Modes] lists them all. The zero value is Classic.
const (
	Classic Mode = iota
	Campaign
	Raid
	Deathmatch
	Teams
	Bases
)

// modeSpec is all that sets one mode apart. Each mode's file holds its own.
type modeSpec struct {
	name          string // its emblem and its text have this name too
	versus, teams bool

	minSeats, seats       int
	scoring               Scoring
	scoreLimit, timeLimit int // versus: the defaults, in points of its scoring and in seconds
	purpose               maps.Purpose
	defaultMap            string
	defaultScript         string // a file in the stages folder

	playerHP     int
	lives        int    // 0 for no end of them
	respawnDelay int    // ticks that a fallen player waits, beyond the usual
	crowd        int    // if set, so many more ground enemies than players are out at once
	gear         bool   // it needs Rules.Gear, with or without the arsenal
	traditional  bool   // it has the arsenal only when asked
	strafing     bool   // players move eight ways with the gun facing north
	staged       bool   // it is a run of stages, and players carry their gains from one to the next
	deck         []Item // power-ups are drawn from it

	// prepare, if set, fills in what the setup leaves to the mode, or refuses it.
	prepare    func(*Setup, *Rules) error
	newReferee func() referee
}

// A referee is the part of a mode that acts during a match. It keeps its own state,
// in fields that hold no pointer or map, since they go into [World.Hash]. Most embed
// coopReferee or versusReferee, and replace a method or two.
type referee interface {
	// open runs once, when the players are at their starts.
	open(w *World)
	// tick runs after the shots have moved, from the end of the countdown to the
	// end of the match, between rounds too.
	tick(w *World)
	// kill returns what destroying the victim adds to the killer's score. Both
	// are tanks' slots, and the killer may be NoSlot.
	kill(w *World, killer, victim int) (points int)
	// spawn returns where a seat's tank comes back.
	spawn(w *World, seat int) Point
	// judge says, after each tick of play, whether the match is over and who won.
	judge(w *World) (Result, Team)
}

// modes is indexed by Mode. A new mode goes at the end.
var modes = []*modeSpec{
	Classic:    &classicMode,
	Campaign:   &campaignMode,
	Raid:       &raidMode,
	Deathmatch: &deathmatchMode,
	Teams:      &teamsMode,
	Bases:      &basesMode,
	Survivor:   &survivorMode,
	Flags:      &flagsMode,
	Hill:       &hillMode,
	Horde:      &hordeMode,
}

var modeNames = namesOf[Mode](modes, func(s *modeSpec) string { return s.name })

// Modes lists every mode.
func Modes() []Mode { return modeNames.values() }

// String returns the mode's name as --mode spells it.
func (m Mode) String() string { return modeNames.of(m) }

// MarshalText implements encoding.TextMarshaler.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Mode) UnmarshalText(text []byte) error { return modeNames.parse(m, "mode", text) }

// Versus reports whether the players fight one another and not the computer's tanks.
func (m Mode) Versus() bool { return modes[m].versus }

// HasTeams reports whether the players choose between two teams, 0 and 1.
func (m Mode) HasTeams() bool { return modes[m].teams }

// Seats returns the fewest seats that a match needs, the number that a room
// offers unless told otherwise, and the most.
func (m Mode) Seats() (fewest, usual, most int) {
	most = MaxTanks - MaxEnemies
	if m.Versus() {
		most = MaxPlayers
	}
	return modes[m].minSeats, modes[m].seats, most
}

// Lives returns how many lives a player begins with, or 0 if there is no end of them.
func (m Mode) Lives() int { return modes[m].lives }

// Strafes reports whether players move eight ways with the gun facing north, over
// a field that scrolls by and is all in view.
func (m Mode) Strafes() bool { return modes[m].strafing }

// HasStages reports whether the mode is a run of stages, which [Setup.Stage] chooses among.
func (m Mode) HasStages() bool { return modes[m].staged }

// HasMap reports whether the mode plays on a map that is worth showing and choosing,
// and not on open ground of its own making.
func (m Mode) HasMap() bool { return modes[m].defaultMap != "" || m.HasStages() }

// SuitsArsenal reports whether a player's own new match in the mode should have the arsenal.
func (m Mode) SuitsArsenal() bool { return len(modes[m].deck) > 0 && !modes[m].traditional }

// UsuallyArmed reports whether the mode is meant to be played with the arsenal. The
// first modes have it only when asked, so that every release can play them.
func (m Mode) UsuallyArmed() bool { return m >= firstModes }

// Items lists the power-ups that may appear in the mode without the arsenal, in order.
func (m Mode) Items() []Item { return slices.Compact(slices.Sorted(slices.Values(modes[m].deck))) }

// Scoring says what a mode's scores count.
type Scoring uint8

// The ways of scoring.
const (
	ByPoints Scoring = iota // for enemies and power-ups
	ByKills
	ByRounds
	ByCaptures
	BySeconds // of holding a zone
)

// String returns "points", "kills", "rounds", "captures" or "seconds".
func (s Scoring) String() string {
	return names[Scoring]{"points", "kills", "rounds", "captures", "seconds"}.of(s)
}

// Scoring returns what [SeatState.Score] and [Rules.ScoreLimit] count.
func (m Mode) Scoring() Scoring { return modes[m].scoring }

// Purpose returns the sort of map that the mode needs.
func (m Mode) Purpose() maps.Purpose { return modes[m].purpose }

// DefaultMap names the built-in map that the mode uses unless told otherwise.
// It is empty for a mode that brings its own ground.
func (m Mode) DefaultMap() string { return modes[m].defaultMap }

// DefaultLimits returns the score and the seconds of play that end a match
// unless it is told otherwise. 0 means no limit.
func (m Mode) DefaultLimits() (score, seconds int) { return modes[m].scoreLimit, modes[m].timeLimit }
