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
