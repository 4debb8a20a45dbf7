// Package protocol declares everything that a host and a client say to each
// other: the VK_ control messages, which are lines of text, and the binary
// snapshots, keys and events of a running match. It does no I/O.
// docs/protocol.md describes the conversation.
package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"
)

// Version is the protocol that this package speaks. It changes only when old
// and new programs cannot play together: new verbs and fields do not change it.
const Version = 1

// DefaultPort is the TCP and UDP port of a host that names no other.
const DefaultPort = 21441

// Verb is the word that begins a control line.
type Verb string

// Message is a control message: a pointer to one of this package's structs.
type Message interface {
	Verb() Verb
}

// ErrUnknownVerb reports a line that a later release may understand. The
// receiver should ignore it.
var ErrUnknownVerb = errors.New("unknown verb")

// vocabulary makes an empty message for each verb that travels one way.
type vocabulary map[Verb]func() Message

func vocabularyOf(makers ...func() Message) vocabulary {
	v := make(vocabulary, len(makers))
	for _, blank := range makers {
		v[blank().Verb()] = blank
	}
	return v
}

// blank returns an empty message of type T.
func blank[T any, P interface {
	*T
	Message
}]() Message {
	return P(new(T))
}

var fromClient = vocabularyOf(
	blank[Hello], blank[ListRooms], blank[Bye],
	blank[SetReady], blank[SetWatching], blank[Configure], blank[EditPlayer], blank[AddBot], blank[Kick],
	blank[Begin], blank[NextBegin], blank[ToLobby],
	blank[MapLoaded], blank[Resync], blank[Pause], blank[Resume], blank[Chat], blank[Vote],
)

var fromHost = vocabularyOf(
	blank[Welcome], blank[Rooms], blank[Error], blank[Notice],
	blank[Lobby], blank[Preview], blank[Latencies],
	blank[Match], blank[Begin], blank[NextBegin], blank[Pause], blank[Resume], blank[Cue],
	blank[Wins], blank[Lose], blank[Chat],
)

// Marshal returns m as a control line, without the newline.
func Marshal(m Message) []byte {
	body, err := json.Marshal(m)
	if err != nil {
		panic(err) // every Message is plain data
	}
	if string(body) == "{}" {
		return []byte(m.Verb())
	}
	return fmt.Appendf(nil, "%s %s", m.Verb(), body)
}

// ParseFromClient decodes a line that a client sent.
func ParseFromClient(line []byte) (Message, error) { return fromClient.parse(line) }

// ParseFromHost decodes a line that a host sent. In the message that it
// returns, every index is in range and every text is clean and within its limit.
func ParseFromHost(line []byte) (Message, error) { return fromHost.parse(line) }

// The receiver takes no field on trust. A message that has only texts cleans them.
// One with numbers too also reports a value that no honest sender would send.
type (
	cleaner interface{ clean() }
	checker interface{ check() error }
)

func (v vocabulary) parse(line []byte) (Message, error) {
	if !utf8.Valid(line) {
		return nil, errors.New("a control line is not UTF-8")
	}
	verb, body, _ := bytes.Cut(bytes.TrimSpace(line), []byte(" "))
	blank, known := v[Verb(verb)]
	if !known {
		return nil, ErrUnknownVerb
	}
	m := blank()
	if len(body) > 0 {
		if err := json.Unmarshal(body, m); err != nil {
			return nil, fmt.Errorf("%s: %w", verb, err)
		}
	}
	switch m := m.(type) {
	case cleaner:
		m.clean()
	case checker:
		if err := m.check(); err != nil {
			return nil, fmt.Errorf("%s: %w", verb, err)
		}
	}
	return m, nil
}

// inRange reports a value that lies outside low to high.
func inRange(what string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("the %s is %d: it must be from %d to %d", what, value, low, high)
	}
	return nil
}
