package game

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

// modeSpec is what must be known of a mode before a match exists.
type modeSpec struct {
	name                      string
	versus                    bool
	minSeats, seats, maxSeats int
	defaultMap                string
}

var modes = [...]modeSpec{
	Classic:    {"classic", false, 1, 2, 4, "outpost"},
	Campaign:   {"campaign", false, 1, 2, 4, ""},
	Raid:       {"raid", false, 1, 2, 4, ""},
	Deathmatch: {"deathmatch", true, 2, 8, 8, "crossfire"},
	Teams:      {"teams", true, 2, 8, 8, "divide"},
	Bases:      {"bases", true, 2, 8, 8, "citadels"},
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
func (m Mode) HasTeams() bool { return m == Teams || m == Bases }

// Seats returns the fewest seats that a match needs, the number that a room
// offers unless told otherwise, and the most.
func (m Mode) Seats() (fewest, usual, most int) {
	return modes[m].minSeats, modes[m].seats, modes[m].maxSeats
}

// DefaultMap names the built-in map that the mode uses unless told otherwise.
// It is empty for a mode that brings its own ground.
func (m Mode) DefaultMap() string { return modes[m].defaultMap }
