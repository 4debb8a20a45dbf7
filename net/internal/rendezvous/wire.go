// Package rendezvous is how a host and a guest find each other at a relay: the messages,
// and the two clients. A host keeps one connection open and hears of each guest there. It
// answers on a new connection, which the relay joins to the guest's, and from then on the
// two speak end to end. Package relay is the server.
package rendezvous

import (
	"encoding/json"
	"errors"
	"io"
	"net/netip"
	"time"

	"tankwar/net/invite"
	"tankwar/net/protocol"
)

// Protocol is the name by which TLS tells these connections from a browser's, on one port.
const Protocol = "tankwar-relay"

// Version rises when a relay and a game of different ages can no longer work together.
const Version = 1

// Heartbeat is how often a registered host sends an empty [Notice], and gets one back.
const Heartbeat = time.Second

// maxMessage, in bytes, is twice the longest that is sent.
const maxMessage = 1024

// Role says why someone has connected.
type Role string

// The roles.
const (
	AsHost   Role = "host"   // to register the key of its TLS certificate
	AsGuest  Role = "guest"  // to be joined to the host that has Pin
	AsAnswer Role = "answer" // a host, to be joined to the guest of a Call
)

// Request opens every connection.
type Request struct {
	Version int        `json:"version"`
	Role    Role       `json:"role"`
	Pin     invite.Pin `json:"pin,omitzero"`
	Door    uint16     `json:"door,omitempty"`
	// Term counts the changes of host. A registration gives way to one of the same or a later term.
	Term int `json:"term,omitempty"`
	// Proof is of a host's [Pass], against the connection's [Binding].
	Proof []byte `json:"proof,omitempty"`
	Call  string `json:"call,omitempty"`
}

// Notice is all that a relay says: its reply to a Request, and then, to a host, a call or a heartbeat.
type Notice struct {
	// Refusal, unless empty, ends the connection.
	Refusal protocol.Code `json:"refusal,omitempty"`

	// Call is the secret with which to answer the guest who has come From there.
	Call string         `json:"call,omitempty"`
	From netip.AddrPort `json:"from,omitzero"`

	// Ticket comes when a guest and a host are joined. The host also gets the GuestTicket,
	// to pass on to a browser.
	Ticket      Ticket `json:"ticket,omitzero"`
	GuestTicket Ticket `json:"guest_ticket,omitzero"`
}

// Ticket lets one end of a guest's connection use the relay's TURN server, while that lasts.
type Ticket struct {
	User     string `json:"user"`
	Password string `json:"password"`
	// IPv6 is the family of the relayed addresses, which both ends must ask for.
	IPv6 bool `json:"ipv6,omitempty"`
	// Neighbours says that the two ends came from one address, and so may share a LAN.
	Neighbours bool `json:"neighbours,omitempty"`
}

// Message is what [Read] and [Write] carry, as a line of JSON.
type Message interface{ Request | Notice }

// ErrMalformed is for a line that is no message.
var ErrMalformed = errors.New("not a message of the relay's protocol")

// Write sends a message.
func Write[M Message](w io.Writer, message M) error { return json.NewEncoder(w).Encode(message) }

// Read returns the next message. It reads no further, since what follows may be someone else's.
func Read[M Message](r io.Reader) (message M, err error) {
	line := make([]byte, maxMessage)
	for n := range line {
		if _, err := io.ReadFull(r, line[n:n+1]); err != nil {
			return message, err
		}
		if line[n] == '\n' {
			if json.Unmarshal(line[:n], &message) != nil {
				break
			}
			return message, nil
		}
	}
	return message, ErrMalformed
}
