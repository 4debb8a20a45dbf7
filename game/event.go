package game

// EventKind says what an Event reports.
type EventKind uint8

// The kinds of event.
const (
	Killed       EventKind = iota // Actor destroyed Target, a tank of kind Unit, for Points, with the weapon Item if any; with NoSlot, no tank did
	PickedUp                      // Actor took Item
	BossArrived                   // Target, of kind Unit, came in
	BaseFell                      // Actor destroyed the base at Pos
	BaseGrazed                    // Actor hit their own base at Pos, which held: warn them
	RoundEnded                    // Actor, a seat, took the round; with NoSlot it is a draw
	Exploded                      // Actor set off a blast at Pos that reaches Points px, with Item or else a barrel
	Streak                        // Actor has destroyed Points players in one life
	Avenged                       // Actor destroyed Target, who had last destroyed them
	FlagTaken                     // Actor picked up the flag of index Points
	FlagDropped                   // Actor fell with the flag of index Points
	FlagReturned                  // Actor, or with NoSlot the clock, sent the flag of index Points home
	FlagCaptured                  // Actor brought the flag of index Points to their home
	Teleported                    // Actor drove onto the teleporter at Pos, and is now at its Terrain.Exit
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
