package game

// EventKind says what an Event reports.
type EventKind uint8

// The kinds of event.
const (
	Killed      EventKind = iota // Actor destroyed Target, a tank of kind Unit, for Points; with NoSlot, no tank did
	PickedUp                     // Actor took Item
	BossArrived                  // Target, of kind Unit, came in
	BaseFell                     // Actor destroyed the base at Pos
	BaseGrazed                   // Actor hit their own base at Pos, which held: warn them
	RoundEnded                   // Actor, a seat, took the round; with NoSlot it is a draw
)

// Event is something that happened once, and that a player must not miss when
// a snapshot is lost.
type Event struct {
	Tick   uint32
	Kind   EventKind
	Actor  int // a tank's slot, or NoSlot
	Target int // a tank's slot, or NoSlot
	Unit   Kind
	Item   Item
	Points int
	Pos    Point
}
