package game

// Input is the set of keys that one tank's driver holds during one tick.
// People, bots and enemies all steer with it.
type Input uint8

// The keys. The wire protocol calls them VK_UP, VK_DOWN, VK_LEFT, VK_RIGHT, VK_SPACE and VK_USE.
const (
	KeyUp Input = 1 << iota
	KeyDown
	KeyLeft
	KeyRight
	KeyFire
	KeyUse // the weapon that the tank carries, in a match with Rules.Gear

	AllKeys   = arrowKeys | KeyFire // of a match without Rules.Gear
	arrowKeys = KeyUp | KeyDown | KeyLeft | KeyRight
)

// Inputs holds one tick's keys for every tank, by slot. Seat n drives slot n.
type Inputs [MaxTanks]Input
