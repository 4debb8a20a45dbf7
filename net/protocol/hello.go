package protocol

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"time"

	"tankwar/game"
)

// The limits on who can be in one place.
const (
	MaxWatchers = 16 // spectators in one room
	MaxRooms    = 256
)

// MaxReclaims is how many of a Hello's Reclaim proofs a host looks at.
const MaxReclaims = 8

// RejoinTime is how long a host keeps the seats of a client that has no connection.
const RejoinTime = 2 * time.Minute

// Hello is a client's first line.
type Hello struct {
	Version  int      `json:"version"`
	Names    []string `json:"names"`              // one for each seat that it asks for
	Watch    bool     `json:"watch,omitempty"`    // join as a spectator
	Room     int      `json:"room,omitempty"`     // from 1; 0 asks for the first with space
	Password []byte   `json:"password,omitempty"` // Prove of the password
	Rejoin   []byte   `json:"rejoin,omitempty"`   // Prove of a Welcome's Token, to get those seats back; it needs Room

	// Supports is all that the client can play beyond the first release.
	Supports game.Features `json:"supports,omitempty"`
	// NormalPassword is Prove of the password as RFC 8265 prepares it, if that differs.
	NormalPassword []byte `json:"normal_password,omitempty"`
	// KeepsToken says that the client's token outlives a crash, so that its names prove nothing.
	KeepsToken bool `json:"keeps_token,omitempty"`
	// Reclaim holds Prove of each token that earlier runs have kept, MaxReclaims at
	// most. One gets its seats back if they have no connection. Otherwise the client is a newcomer.
	Reclaim [][]byte `json:"reclaim,omitempty"`
	// Voter names this run of the client to every host of a room that has standbys. It is random.
	Voter uint32 `json:"voter,omitempty"`
	// Loaded confirms the match that a client has in hand when it rejoins, which saves a round trip.
	Loaded *MapLoaded `json:"loaded,omitempty"`
}

// Welcome is the host's answer to a Hello that it accepts.
type Welcome struct {
	Version      int        `json:"version"`
	Room         int        `json:"room"`
	Players      []PlayerID `json:"players"` // in the order of Hello.Names
	Token        string     `json:"token"`
	SnapshotRate int        `json:"snapshot_rate"` // a second; the client sends keys as often

	// Succession is nil unless the room may change hosts.
	Succession *Succession `json:"succession,omitempty"`
}

// Succession says who has a room that can outlive its host.
type Succession struct {
	Host uint32 `json:"host"`           // names this host; 0 for a client that cannot follow the room
	Name string `json:"name,omitempty"` // of the hosting player; a server has none
}

// ListRooms asks for Rooms, in place of a Hello. It needs no password.
type ListRooms struct {
	Supports game.Features `json:"supports,omitempty"` // as in a Hello
}

// Rooms is the answer to ListRooms. The host then hangs up.
type Rooms struct {
	Version  int        `json:"version"`
	Name     string     `json:"name"`
	Password bool       `json:"password,omitempty"` // joining needs one
	Rooms    []RoomInfo `json:"rooms"`
}

// RoomInfo sums up one room.
type RoomInfo struct {
	Room     int       `json:"room"`
	Phase    Phase     `json:"phase"`
	Mode     game.Mode `json:"mode"`
	Map      string    `json:"map"`
	Players  int       `json:"players"` // people, not bots
	Seats    int       `json:"seats"`
	Watchers int       `json:"watchers"`

	// Needs is what a client must support to join. For one that does not, Mode may be
	// a stand-in, and Map says to update.
	Needs game.Features `json:"needs,omitempty"`
}

// Bye says that the client leaves for good, so that its seats need not be kept.
type Bye struct{}

// Verb returns VK_CONN.
func (*Hello) Verb() Verb { return "VK_CONN" }

// Verb returns VK_CONN.
func (*Welcome) Verb() Verb { return "VK_CONN" }

// Verb returns VK_ROOMS.
func (*ListRooms) Verb() Verb { return "VK_ROOMS" }

// Verb returns VK_ROOMS.
func (*Rooms) Verb() Verb { return "VK_ROOMS" }

// Verb returns VK_BYE.
func (*Bye) Verb() Verb { return "VK_BYE" }

func (w *Welcome) check() error {
	w.Token = cleanWord(w.Token)
	if s := w.Succession; s != nil {
		s.Name = Clean(s.Name, MaxNameLength)
	}
	return cmp.Or(
		inRange("number of players", len(w.Players), 1, MaxLocalSeats),
		inRange("snapshot rate", w.SnapshotRate, 1, game.TicksPerSecond),
	)
}

func (r *Rooms) check() error {
	r.Name = Clean(r.Name, MaxTitleLength)
	for i, room := range r.Rooms {
		r.Rooms[i].Phase, r.Rooms[i].Map = cleanWord(room.Phase), Clean(room.Map, MaxTitleLength)
		r.Rooms[i].Needs = cleanFeatures(room.Needs)
	}
	return inRange("number of rooms", len(r.Rooms), 0, MaxRooms)
}

// Prove shows knowledge of a secret without giving it away. The binding is keying
// material exported from the TLS connection, so the proof is worthless on any other.
func Prove(secret string, binding [32]byte) []byte {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write(binding[:])
	return mac.Sum(nil)
}
