package game

// Mutator changes a match at a stroke. A mode in which players strafe ignores it.
type Mutator uint8

// The mutators.
const (
	NoMutator    Mutator = iota
	OneHit               // any hit destroys a player
	RicochetOnly         // every player's shell bounces
	Turbo                // players drive as fast as a tank can
	Loaded               // each new tank comes with a weapon
)

type mutatorSpec struct {
	name      string
	playerHP  int  // if not the mode's
	gear      bool // it needs Rules.Gear
	noWeapons bool // the arsenal stays out of the deck
	bounces   bool // players' guns fire bouncers
	engine    int  // that every player has
	armed     bool // a new tank carries a weapon
}

var mutators = []mutatorSpec{
	NoMutator:    {name: "none"},
	OneHit:       {name: "onehit", playerHP: 1},
	RicochetOnly: {name: "ricochet", gear: true, noWeapons: true, bounces: true},
	Turbo:        {name: "turbo", gear: true, engine: MaxPerk},
	Loaded:       {name: "loaded", gear: true, armed: true},
}

var mutatorNames = namesOf[Mutator](mutators, func(s mutatorSpec) string { return s.name })

// Mutators lists every mutator, from NoMutator on.
func Mutators() []Mutator { return mutatorNames.values() }

// String returns the mutator's name as --mutator spells it.
func (m Mutator) String() string { return mutatorNames.of(m) }

// MarshalText implements encoding.TextMarshaler.
func (m Mutator) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Mutator) UnmarshalText(text []byte) error { return mutatorNames.parse(m, "mutator", text) }

func (m Mutator) needs() Features {
	if m == NoMutator {
		return ""
	}
	return Features("mutator:" + m.String())
}
