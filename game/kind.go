package game

import "tankwar/game/internal/enemy"

// Kind is what a tank or flyer looks like and, for the computer's tanks, how it behaves.
type Kind uint8

// The first kinds; [Kinds] lists them all. Flyer, Dart and Gunship are aircraft,
// which only scripts bring in.
const (
	Player Kind = iota
	Scout
	Racer
	Hunter
	Boss
	Flyer
	Dart
	Gunship

	// LastKind is the last kind that has a constant.
	//
	// Deprecated: more kinds may follow it. Use [Kinds].
	LastKind = Gunship
)

// kinds is indexed by Kind.
var kinds = append([]enemy.Spec{{Name: "player", Speed: 8, Reload: 16}}, enemy.All...)

var kindNames = namesOf[Kind](kinds, func(s enemy.Spec) string { return s.Name })

// Kinds lists every kind in order, from Player on.
func Kinds() []Kind { return kindNames.values() }

// String returns the kind's name as scripts spell it.
func (k Kind) String() string { return kindNames.of(k) }

// MarshalText implements encoding.TextMarshaler.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.parse(k, "kind of tank", text) }

// spec returns an empty one for a kind that does not exist.
func (k Kind) spec() *enemy.Spec {
	if int(k) >= len(kinds) {
		return &noKind
	}
	return &kinds[k]
}

var noKind enemy.Spec

// Speed returns the px that a ground tank of kind k covers in a second.
// It is 0 for an aircraft, whose script sets its speed.
func (k Kind) Speed() int { return k.spec().Speed * TicksPerSecond / 4 }

// HasGun reports whether a tank of kind k fires shells, and so can dig.
func (k Kind) HasGun() bool { return k.spec().Reload > 0 && k.spec().Weapon == enemy.Shell }

// Mends reports whether a tank of kind k repairs others: see [View.Patient].
func (k Kind) Mends() bool { return k.spec().Mends }

// IsBoss reports whether kind k is that of a boss. For one tank, ask [Rules.IsBoss].
func (k Kind) IsBoss() bool { return k.spec().Boss }

// Habit names the way that package ai drives a tank of kind k. It is empty for a
// player and for an aircraft.
func (k Kind) Habit() string { return k.spec().Habit }
