package game

// NoSlot stands where a tank's slot is expected and there is no such tank.
const NoSlot = -1

// CountdownTicks is how long a match waits before anything moves.
const CountdownTicks = 3 * TicksPerSecond

// RecentChanges is how many of the latest terrain changes a View repeats.
const RecentChanges = 4

// View is all that a player can know of a match at one tick, the terrain aside.
// A snapshot carries it exactly. The lengths of its slices are fixed by the Rules,
// and a slot that holds nothing is the zero value.
type View struct {
	Tick   uint32 // play begins at CountdownTicks
	Result Result // the world stands still, but for explosions, once this is not Running

	Tanks   []Tank      // the seats' tanks, then the enemy slots
	Shots   []Shot      // each seat's slots in turn, then the enemies'
	Pickups []Pickup    // power-ups that lie on the ground
	Seats   []SeatState // by seat

	EnemiesLeft int       // yet to come in for this goal, as far as the script can tell; 0 in versus modes
	Banner      int       // 1 + an index into Rules.Banners, or 0 for none
	Freeze      Effect    // holds every tank that is not on FreezeTeam
	FreezeTeam  Team      // 0 while Freeze is Off
	Fortified   [2]Effect // by team: steel round the base
	Objective   Objective

	Revision uint32                    // of the terrain
	Checksum uint16                    // of the terrain at Revision
	Recent   [RecentChanges]CellChange // the changes that made Revision, Revision-1, ...; zero before the first
}

// NewView returns an empty view with the slots that the rules announce.
func NewView(r *Rules) *View {
	v := &View{
		Tanks:   make([]Tank, r.Seats()+r.EnemySlots),
		Shots:   make([]Shot, r.Seats()*r.SeatShots+r.EnemyShots),
		Pickups: make([]Pickup, r.PickupSlots),
		Seats:   make([]SeatState, r.Seats()),
	}
	if r.ZoneSlots > 0 {
		v.Objective.Zones = make([]Zone, r.ZoneSlots)
	}
	if r.FlagSlots > 0 {
		v.Objective.Flags = make([]Flag, r.FlagSlots)
	}
	if r.OfferSlots > 0 {
		v.Objective.Offers = make([]Item, r.OfferSlots)
	}
	if r.Goals {
		v.Objective.Marks = make([]Mark, len(v.Tanks))
	}
	return v
}

// CopyFrom makes v equal to src, reusing v's memory and sharing none.
func (v *View) CopyFrom(src *View) {
	next := *src
	next.Tanks = refill(v.Tanks, src.Tanks)
	next.Shots = refill(v.Shots, src.Shots)
	next.Pickups = refill(v.Pickups, src.Pickups)
	next.Seats = refill(v.Seats, src.Seats)
	next.Objective.Zones = refill(v.Objective.Zones, src.Objective.Zones)
	next.Objective.Flags = refill(v.Objective.Flags, src.Objective.Flags)
	next.Objective.Offers = refill(v.Objective.Offers, src.Objective.Offers)
	next.Objective.Marks = refill(v.Objective.Marks, src.Objective.Marks)
	*v = next
}

func refill[T any](dst, src []T) []T { return append(dst[:0], src...) }

// InPlay reports whether the countdown is over, and neither the match nor a round is.
func (v *View) InPlay() bool { return v.underWay() && v.Objective.Phase == RoundOn }

func (v *View) underWay() bool { return v.Tick >= CountdownTicks && v.Result == Running }

// CanAct reports whether the tank in a slot answers to its keys: it is alive,
// on the ground and not frozen, and the match is in play.
func (v *View) CanAct(r *Rules, slot int) bool {
	tank := &v.Tanks[slot]
	return tank.Life == Alive && !tank.Flying && v.InPlay() && !v.frozen(r, slot)
}

func (v *View) frozen(r *Rules, slot int) bool {
	return v.Freeze != Off && r.TeamOf(slot) != v.FreezeTeam
}

// TeamScore returns the sum of the scores of a team's seats.
func (v *View) TeamScore(r *Rules, team Team) int {
	score := 0
	for seat, t := range r.Teams {
		if t == team {
			score += v.Seats[seat].Score
		}
	}
	return score
}

// TimeLeft returns the ticks of play before the time limit, or 0 if there is no limit.
func (v *View) TimeLeft(r *Rules) int {
	played := max(int(v.Tick)-CountdownTicks, 0)
	return max(r.TimeLimit*TicksPerSecond-played, 0)
}

// Effect is the state of something that lasts for a while.
type Effect uint8

// The states of an effect.
const (
	Off Effect = iota
	On
	Ending // still on, for two seconds at most: show that it is about to run out
)

const endingTicks = 2 * TicksPerSecond

// effectOf returns the state of an effect that has so many ticks left.
func effectOf(ticks int) Effect {
	switch {
	case ticks > endingTicks:
		return On
	case ticks > 0:
		return Ending
	}
	return Off
}

// Life is a stage in a tank's life cycle.
type Life uint8

// The life cycle, from an empty slot back to one.
const (
	Gone      Life = iota // an empty slot, or a player who is out
	Queued                // waiting to come in; every other field of the Tank is zero
	Appearing             // a sparkle, for AppearTicks and then until its spot is free
	Alive
	Exploding // for ExplodeTicks
)

// The lengths of the animated stages of life.
const (
	AppearTicks  = 48
	ExplodeTicks = 36
)

// FiringTicks is how long Tank.Firing stays up after a shot.
const FiringTicks = 4

// MaxGun is the level of a fully upgraded gun. Level 1 fires faster shots,
// level 2 has two in flight, and level 3 breaks steel.
const MaxGun = 3

// MaxSlide is the most ticks for which a tank slides on ice.
const MaxSlide = 15

// Tank is a player's tank, an enemy's, or a flyer. A seat's tank that is neither
// Gone nor Queued always has Kind Player, Radius TankRadius and MaxHP
// Rules.PlayerHP plus its Armour, and is never Flying or a Carrier.
type Tank struct {
	Life    Life
	Kind    Kind
	Pos     Point // of its centre
	Facing  Direction
	Radius  int // px
	HP      int
	MaxHP   int
	Gun     int    // 0 to MaxGun
	Slide   int    // ticks that it will still slide on ice, 0 to MaxSlide
	Shield  Effect // takes no damage
	Flying  bool   // a scripted unit, above the terrain
	Carrier bool   // drops a power-up when it falls
	Flash   bool   // was hit in the last 12 ticks
	Stunned bool   // cannot move, after a teammate's shot
	Firing  bool   // fired in the last FiringTicks
	Loaded  bool   // would fire if its key were pressed now

	Unit int // an enemy's: 1 + an index into Rules.Units, or 0 if its Kind says all

	// These are zero but for an enemy in a match with Rules.EnemyGear.
	Plating Plating
	Cloaked bool // only its tracks show
	Ramming bool // it is about to rush along its Facing, or does: see Terrain.RushLength

	Gear // all zero but for a seat's tank in a match with Rules.Gear, and for an enemy's Charge
}

// The most that a tank's Gear holds.
const (
	MaxAmmo   = 7
	MaxCharge = 63
	MaxDash   = 15
	MaxPerk   = 3
)

// Gear is what a player's tank has beside its gun.
type Gear struct {
	Weapon Item // what KeyUse uses, or NoItem
	Ammo   int  // uses of it that are left
	Charge int  // ticks until its laser is done; it fires at BeamTicks. It cannot move meanwhile.
	Dash   int  // ticks for which it still rushes ahead
	Armour int  // hit points beyond Rules.PlayerHP, up to MaxPerk
	Engine int  // steps of extra speed, up to MaxPerk
}

// ShotState says what a shot slot holds.
type ShotState uint8

// The states of a shot slot.
const (
	NoShot   ShotState = iota
	InFlight           // moving
	Burst              // hit brick, a base, a tank or another shot; stays for a few ticks
	Ricochet           // hit steel, a shield or the map's edge to no effect; stays as long
)

// ShotKind is a shot's shape and strength.
type ShotKind uint8

// The kinds of shot. Seats fire only the first two, unless the match has Rules.Gear.
const (
	Shell      ShotKind = iota // from a tank's gun, along its Facing
	HeavyShell                 // a shell that breaks steel
	Orb                        // from a script, at any angle, above the terrain
	LargeOrb                   // an orb of 2 hit points
	Bouncer                    // glances off walls, and then flies on a diagonal
	Pellet                     // one of a spread
	Rocket
	Mine // lies still, InFlight until it goes off
	Lob  // an enemy's, high in the air for LobTicks: its Pos is where it will land
)

// Radius returns the shot's radius in px.
func (k ShotKind) Radius() int { return [16]int{4, 4, 5, 9, 5, 3, 6, 6}[k&15] }

// Shot is one shot slot.
type Shot struct {
	State  ShotState
	Kind   ShotKind
	Pos    Point
	Facing Direction // as it was fired; North for an orb; for a Bouncer, it changes with each bounce
}

// Pickup is a power-up that lies on the ground, always at the centre of a cell.
type Pickup struct {
	Item   Item
	Pos    Point
	Ending bool // about to vanish
}

// SeatState is a player's standing.
type SeatState struct {
	Score  int // 0 to Rules.TopScore: Mode.Scoring says of what
	Lives  int // the tank in play included, up to MaxLives; always 0 if Mode.Lives is
	Choice int // while the round's phase is RoundChoosing: an index into Objective.Offers. Otherwise 0.
}
