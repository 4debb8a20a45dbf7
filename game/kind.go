package game

// Kind is what a tank or flyer looks like and, for the computer's tanks, how it behaves.
type Kind uint8

// The kinds. Those from Flyer on are aircraft, which only scripts bring in.
const (
	Player Kind = iota
	Scout
	Racer
	Hunter
	Boss
	Flyer
	Dart
	Gunship
)

var kindNames = names[Kind]{"player", "scout", "racer", "hunter", "boss", "flyer", "dart", "gunship"}

// String returns the kind's name as scripts spell it.
func (k Kind) String() string { return kindNames.of(k) }

// MarshalText implements encoding.TextMarshaler.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.parse(k, "kind of tank", text) }
