package game

// Kind is what a tank or flyer looks like and, for the computer's tanks, how it behaves.
type Kind uint8

// The kinds. Flyer, Dart and Gunship are aircraft, which only scripts bring in.
const (
	Player Kind = iota
	Scout
	Racer
	Hunter
	Boss
	Flyer
	Dart
	Gunship

	// LastKind is the highest kind that this release knows. A later one may raise it.
	LastKind = Gunship
)

var kindNames = names[Kind]{"player", "scout", "racer", "hunter", "boss", "flyer", "dart", "gunship"}

// String returns the kind's name as scripts spell it.
func (k Kind) String() string { return kindNames.of(k) }

// MarshalText implements encoding.TextMarshaler.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.parse(k, "kind of tank", text) }

// tankSpec is how the rules treat a kind of ground tank.
type tankSpec struct {
	speed  int // quarter pixels a tick
	hp     int // of an enemy at normal difficulty
	points int
	reload int // ticks between shots
	gun    int
}

var tankSpecs = [...]tankSpec{
	Player: {speed: 8, reload: 16},
	Scout:  {speed: 5, hp: 1, points: 100, reload: 50},
	Racer:  {speed: 10, hp: 1, points: 200, reload: 50},
	Hunter: {speed: 6, hp: 2, points: 300, reload: 40, gun: 1},
	Boss:   {speed: 4, hp: 8, points: 1000, reload: 32, gun: 2},
}

// Speed returns the px that a ground tank of kind k covers in a second.
// It is 0 for an aircraft, whose script sets its speed.
func (k Kind) Speed() int {
	if int(k) >= len(tankSpecs) {
		return 0
	}
	return tankSpecs[k].speed * TicksPerSecond / 4
}
