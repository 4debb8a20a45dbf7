// Package succession decides who hosts a room once its host has gone. It does no
// I/O and reads no clock: every call that depends on time is told the time, on
// the caller's own clock.
//
// Each player's machine has a [Voter]. The host, and each standby that could
// replace it, has a [Candidate]. A candidate sends every voter a [Call] four times
// a second, and gets an [Answer]. Three rules keep a room to one host:
//
//   - A voter backs one candidate at a time. Each answer that does so is a lease,
//     and the voter backs no other until that has run out or been given back.
//   - A candidate runs the match only while it holds a quorum of leases.
//   - The [Roll] on which a quorum is counted changes by joint consensus, as in
//     Raft, and no voter backs a candidate whose roll is older than its own.
//
// Only a player can overrule them: see [Voter.Insist]. When two hosts then meet,
// the one whose match has gone less far retires.
package succession

import "time"

const (
	// Beat is the time between calls.
	Beat = 250 * time.Millisecond
	// Patience is how long a voter waits for a silent candidate, and keeps its promise to it.
	Patience = 3 * time.Second
	// lease is how long a candidate relies on that promise. It is shorter, so that
	// the old host has stopped before a new one starts.
	lease = 2500 * time.Millisecond
	// redialGrace is how long a voter waits for a host whose link has closed, but
	// which may still be listening.
	redialGrace = 400 * time.Millisecond
	// askAfter is how long a candidate goes without a quorum before a player is asked.
	askAfter = 2 * time.Second
	// maxLag is how far a standby's copy may be behind the best, and still be chosen.
	maxLag = 500 * time.Millisecond
	// recent is the age up to which a voter passes on that somebody else is hosting.
	recent = time.Second
	// clearLead is how much further an earlier host's match must have gone for a later host to give way.
	clearLead = 2 * recent
)

// ID names a voter or a candidate. Each run of a program draws new ones, so an ID
// that has gone never comes back. Zero is nobody.
type ID uint32

// Role is what a candidate is doing.
type Role string

// The roles.
const (
	Standing Role = "standing" // keeps a copy of the room
	Hosting  Role = "hosting"
	Holding  Role = "holding" // is the host, but has no quorum, so its match stands still
	Retired  Role = "retired" // was the host, and never will be again
)

// InOffice reports whether the room is the candidate's own.
func (r Role) InOffice() bool { return r == Hosting || r == Holding }

// Call is what a candidate tells a voter.
type Call struct {
	Stamp time.Duration `json:"stamp"` // the sender's clock
	Echo  time.Duration `json:"echo"`  // the newest Stamp that it has had
	Role  Role          `json:"role"`
	Term  Term          `json:"term"`
	// Played is how long the room has been hosted, up to the sender's copy of it.
	Played time.Duration `json:"played"`
	// Asks says that it has no quorum, and leaves it to this voter's player whether to go on.
	Asks bool `json:"asks,omitempty"`
}

// Answer is what a voter tells a candidate.
type Answer struct {
	Stamp   time.Duration `json:"stamp"`
	Echo    time.Duration `json:"echo"`
	Term    Term          `json:"term"`
	Wants   bool          `json:"wants,omitempty"`   // the receiver is its choice
	Backs   bool          `json:"backs,omitempty"`   // and has a lease, counted from Echo
	Insists bool          `json:"insists,omitempty"` // its player says to go on
	Reaches []ID          `json:"reaches,omitempty"` // the candidates that it hears
	Dead    []ID          `json:"dead,omitempty"`    // those whose programs have ended
	Retired []ID          `json:"retired,omitempty"`
	Rival   Rival         `json:"rival,omitzero"`
}

// Rival is another candidate that is hosting the room.
type Rival struct {
	Term   Term          `json:"term"`
	Played time.Duration `json:"played"`
}
