package game

import "tankwar/maps"

// Mode is a way to play: who fights whom, and what ends the match.
type Mode uint8

// The modes. The zero value is Classic.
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
	name          string
	versus, teams bool

	minSeats, seats, maxSeats int
	scoreLimit, timeLimit     int // versus: the defaults, in kills and seconds
	purpose                   maps.Purpose
	defaultMap                string
	defaultScript             string // a file in the stages folder

	playerHP int
	lives    int  // 0 for no end of them
	strafing bool // players move eight ways with the gun facing north
	items    []Item

	// prepare, if set, fills in what the setup leaves to the mode, or refuses it.
	prepare func(*Setup, *Rules) error
	// judge says, after each tick of play, whether the match is over and who won.
	judge func(*World) (Result, Team)
}

var modes = [...]*modeSpec{
	Classic:    &classicMode,
	Campaign:   &campaignMode,
	Raid:       &raidMode,
	Deathmatch: &deathmatchMode,
	Teams:      &teamsMode,
	Bases:      &basesMode,
}

// Modes lists every mode.
func Modes() []Mode {
	all := make([]Mode, len(modes))
	for i := range all {
		all[i] = Mode(i)
	}
	return all
}

func modeNames() names[Mode] {
	n := make(names[Mode], len(modes))
	for i := range modes {
		n[i] = modes[i].name
	}
	return n
}

// String returns the mode's name as --mode spells it.
func (m Mode) String() string { return modeNames().of(m) }

// MarshalText implements encoding.TextMarshaler.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Mode) UnmarshalText(text []byte) error { return modeNames().parse(m, "mode", text) }

// Versus reports whether the players fight one another and not the computer's tanks.
func (m Mode) Versus() bool { return modes[m].versus }

// HasTeams reports whether the players choose between two teams, 0 and 1.
func (m Mode) HasTeams() bool { return modes[m].teams }

// Seats returns the fewest seats that a match needs, the number that a room
// offers unless told otherwise, and the most.
func (m Mode) Seats() (fewest, usual, most int) {
	return modes[m].minSeats, modes[m].seats, modes[m].maxSeats
}

// Purpose returns the sort of map that the mode needs.
func (m Mode) Purpose() maps.Purpose { return modes[m].purpose }

// DefaultMap names the built-in map that the mode uses unless told otherwise.
// It is empty for a mode that brings its own ground.
func (m Mode) DefaultMap() string { return modes[m].defaultMap }

// DefaultLimits returns the score and the seconds of play that end a match
// unless it is told otherwise. 0 means no limit.
func (m Mode) DefaultLimits() (score, seconds int) { return modes[m].scoreLimit, modes[m].timeLimit }
