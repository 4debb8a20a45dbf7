// Package discovery finds games on the LAN. A finder broadcasts a question on
// every interface, and each host answers it directly with what it is playing.
// A host says nothing unasked, answers only its neighbours, and never sends more
// bytes than it received. docs/transport.md gives the format.
package discovery

import (
	"cmp"
	"net/netip"
	"time"
)

// DefaultPort is the UDP port on which hosts listen for questions, whatever port
// their game is on.
const DefaultPort = 21440

// Network says where to announce and to search. The zero value is the LAN.
type Network struct {
	// Port replaces DefaultPort.
	Port uint16
	// LoopbackOnly keeps every packet on this machine.
	LoopbackOnly bool
}

func (n Network) port() uint16 { return cmp.Or(n.Port, DefaultPort) }

// Summary is what a host says of itself. Its text is safe to show.
type Summary struct {
	Version  int    `json:"version"` // of the protocol
	Name     string `json:"name"`
	Password bool   `json:"password"` // joining needs one
	// Mode, Map and Phase describe the first room with a free seat. Mode and Phase
	// are plain text, because a later release may have more of them.
	Mode  string `json:"mode"`
	Map   string `json:"map"`
	Phase string `json:"phase"`
	// Players and Seats are totals over the rooms.
	Players int `json:"players"`
	Seats   int `json:"seats"`
	Rooms   int `json:"rooms"`
}

// Game is a host that has answered.
type Game struct {
	Summary
	Address netip.AddrPort `json:"address"` // where to join
	Latency time.Duration  `json:"-"`       // from question to answer
}
