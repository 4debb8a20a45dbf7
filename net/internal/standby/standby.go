// Package standby carries what a room's machines say to each other so that the room
// can outlive its host. Package succession makes the decisions.
//
// Beside its connection for play, each client keeps a [Wire] to the host and one to
// every standby. A [Follower] is the client's end of them all, and package host has the other.
package standby

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"tankwar/game"
	"tankwar/net/internal/link"
	"tankwar/net/internal/succession"
)

// The features by which a client says that it can follow a room to another host,
// and that it offers to be that host.
const (
	Follows    game.Features = "standby"
	Volunteers game.Features = "standby:host"
)

// NewID returns a name for a voter or a candidate.
func NewID() succession.ID { return 1 + rand.N[succession.ID](math.MaxUint32) }

// Dialler opens a link to an address, in any form that a player could type.
type Dialler func(ctx context.Context, address string) (*link.Conn, error)

// Knock is the first line of a wire, in place of a hello.
type Knock struct {
	Site  succession.ID `json:"site"` // the candidate that the voter wants
	Voter succession.ID `json:"voter"`
	Proof []byte        `json:"proof"` // of its token
}

const knockVerb = "VK_KNOCK "

func (k Knock) line() []byte { return fmt.Appendf(nil, "%s%s", knockVerb, encode(k)) }

// ParseKnock reports whether a line is a knock.
func ParseKnock(line []byte) (k Knock, ok bool) {
	object, ok := bytes.CutPrefix(line, []byte(knockVerb))
	return k, ok && json.Unmarshal(object, &k) == nil
}

// Door says where a standby listens.
type Door struct {
	Site succession.Site `json:"site"`
	Name string          `json:"name,omitempty"` // its player's
	// Addresses are tried all at once. One that is only ":PORT" is on the machine that says so.
	Addresses []string `json:"addresses"`
}

// Receipt is a standby's answer to a parcel.
type Receipt struct {
	Hash    uint64 `json:"hash,omitempty"`    // of its world, if the parcel asked for that
	Trouble string `json:"trouble,omitempty"` // why it cannot follow
	Hosting bool   `json:"hosting,omitempty"` // it has taken over meanwhile
}

// Letter is a message that must arrive. One of its fields is set, or Roll and Doors.
type Letter struct {
	Roll  *succession.Roll `json:"roll,omitempty"`
	Doors []Door           `json:"doors,omitempty"`

	// From a host. The charter and the parcels are for package host to read.
	Charter json.RawMessage  `json:"charter,omitempty"` // asks for a standby
	Parcel  json.RawMessage  `json:"parcel,omitempty"`  // the next piece of the room
	Retired *succession.Call `json:"retired,omitempty"` // comes after the last parcel

	// From a standby.
	Door    *Door    `json:"door,omitempty"` // answers a charter
	Receipt *Receipt `json:"receipt,omitempty"`
	Rival   *Door    `json:"rival,omitempty"` // it is hosting too, where this host may not know to look
}

// ErrHosting is why a machine that has the room cannot keep a copy of another's.
var ErrHosting = errors.New("it is hosting")

// Refusal returns the receipt for an error.
func Refusal(err error) Receipt {
	return Receipt{Trouble: err.Error(), Hosting: errors.Is(err, ErrHosting)}
}

// Heir is a machine's offer to become the host. Its methods may take a moment.
type Heir interface {
	// Enlist begins a new copy of the room.
	Enlist(voter succession.ID, charter []byte) (Door, error)
	// Copy takes the next parcel.
	Copy(parcel []byte) Receipt
	// Pipe connects to the candidate of the last Enlist.
	Pipe() *link.Conn
	// Close hands the room on, if it has come here, and stops listening.
	Close()
}

// Clock tells the time for package succession. It is not safe for concurrent use.
type Clock struct {
	last    time.Time
	elapsed time.Duration
}

// Now counts the time for which the machine has slept, which the monotonic clock may not.
func (c *Clock) Now() time.Duration {
	now := time.Now()
	if c.last.IsZero() {
		c.last, c.elapsed = now, time.Second
	}
	step := now.Sub(c.last)
	if wall := now.Round(0).Sub(c.last); wall > step+time.Second {
		step = wall
	}
	c.last, c.elapsed = now, c.elapsed+step
	return c.elapsed
}

func encode[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // every message is plain data
	}
	return data
}
