// Package enemy describes the computer's kinds of tank and aircraft, each in a file
// of its own. The rules and the script parser both read the table here.
package enemy

// Spec is all that sets one kind apart.
type Spec struct {
	Name string // as scripts spell it; its sprite, sound and text have this name too

	// Habit names the driver of a ground tank, among the habits in package ai. A
	// kind with none is only a look for units, whose script sets the rest.
	Habit  string
	Speed  int  // quarter pixels a tick
	HP     int  // at normal difficulty
	Points int  // for destroying it
	Reload int  // ticks between shots, at normal difficulty; 0 if it is unarmed
	Gun    int  // the level of its gun
	Boss   bool // its arrival is announced, and its hit points have a bar

	Weapon Weapon // what it fires
	Plated bool   // its front turns shells
	Cloaks bool   // it is invisible but round its shots, and when hit
	Mends  bool   // it repairs and shields a tank nearby
}

// Weapon is what a kind or a unit's line fires.
type Weapon uint8

// The weapons.
const (
	Shell Weapon = iota
	Rocket
	Laser
	Lob // flies over everything to where a player stands
	Mine
)

// All lists the kinds. Its order gives their numbers on the wire and in replays,
// so a new kind goes at the end.
var All = []Spec{
	scout,
	racer,
	hunter,
	boss,
	flyer,
	dart,
	gunship,
	depot,
	hauler,
	miner,
	sniper,
	mortar,
	bulwark,
	phantom,
	mender,
	sapper,
	turret,
}

// Looks lists the sprites that units may wear beside those of the kinds.
var Looks = []string{
	"laserturret", "mortarpit", "bomber", "wasp",
	"warlord", "juggernaut", "leviathan", "bastion", "centipede", "spider", "overlord", "zeppelin", "flagship",
	"engine", "segment", "cannon", "launcher", "lamp", "tube",
}

// Drives reports whether the kind is a ground tank.
func (s Spec) Drives() bool { return s.Habit != "" }
