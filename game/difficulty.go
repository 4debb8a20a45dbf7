package game

// Difficulty scales the enemies, and is also the skill of a bot.
type Difficulty uint8

// The difficulties. The zero value is Normal.
const (
	Normal Difficulty = iota
	Easy
	Hard
)

var difficultyNames = names[Difficulty]{"normal", "easy", "hard"}

// String returns "easy", "normal" or "hard".
func (d Difficulty) String() string { return difficultyNames.of(d) }

// MarshalText implements encoding.TextMarshaler.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Difficulty) UnmarshalText(text []byte) error {
	return difficultyNames.parse(d, "difficulty", text)
}

// difficultySpec is what a difficulty does to a match against the computer.
type difficultySpec struct {
	shellSpeed int // px a tick, of an enemy's basic gun
	reload     int // percent of an enemy's usual time between shots
	toughness  int // percent of the usual hit points, for units that have several
	tempo      int // percent of the usual speed of aircraft and their shots
	warning    int // percent of the usual time for which a laser, a rush or a cloaked tank warns
}

var difficulties = [...]difficultySpec{
	Easy:   {shellSpeed: 3, reload: 160, toughness: 70, tempo: 80, warning: 140},
	Normal: {shellSpeed: 4, reload: 100, toughness: 100, tempo: 100, warning: 100},
	Hard:   {shellSpeed: 5, reload: 70, toughness: 150, tempo: 120, warning: 85},
}
