// Package link carries bytes between a host and a client and knows nothing of
// what they mean. A [Conn] has three lanes:
//
//   - control lines: reliable and ordered, on the TLS stream unless the link roams;
//   - events: delivered exactly once and in order, on whichever path works;
//   - state: may be lost or reordered, and a loss delays nothing behind it.
//
// Events and state travel over KCP while datagrams get through both ways, and
// on the stream otherwise. The lanes are not ordered against one another. No
// send ever blocks. docs/transport.md gives the wire format.
//
// The package opens no socket. [Serve] and [Connect] are handed theirs, which may
// come from package direct or be anything else that fits net's interfaces.
package link

import (
	"errors"
	"time"
)

// Size limits, in bytes.
const (
	MaxState   = 1140      // one state message; its datagram stays under 1,200
	MaxEvent   = 60_000    // one event
	MaxLine    = 128 << 10 // one line: room for the largest map
	MaxHello   = 4 << 10   // one line or frame from a client that is not yet admitted
	maxBacklog = 1 << 20   // lines not yet written, or events not yet confirmed
)

// Limits on time and rate.
const (
	// HandshakeTime is how long a client has for TLS, and again from there to
	// [Conn.Admit]. It allows for round trips of two seconds with heavy loss.
	HandshakeTime = 15 * time.Second
	// SilenceLimit is how long a peer may be silent on every path.
	SilenceLimit = 15 * time.Second

	streamSilence = 5 * time.Second       // the same for a client on TCP, plus four round trips
	lingerTime    = 2 * time.Second       // for the last lines to leave after Close
	retryPause    = 50 * time.Millisecond // after a failed accept or read, in case the next fails too
	messageRate   = 500                   // a client's datagrams, frames and lines a second
	messageBurst  = 2000
	messageBytes  = 1 << 10 // a longer one counts as several
)

// Why [Connect] failed, unless it was for its context or for lack of time.
var (
	ErrNotAHost = errors.New("what answered is not a Tank War host")
	ErrImpostor = errors.New("what answered does not have the key that the invite names")
	ErrBusy     = errors.New("the host has too many connections from this address")
)

// Why a link ended. [Conn.ReadLine] returns errors that wrap these.
var (
	ErrClosed    = errors.New("the connection was closed at this end")
	ErrLost      = errors.New("the connection was lost")
	ErrSilent    = errors.New("the other end stopped answering")
	ErrSlow      = errors.New("the other end does not keep up")
	ErrLateHello = errors.New("joining took too long")
	ErrTooLong   = errors.New("a message was too long")
	ErrFlood     = errors.New("too many messages")
	ErrMalformed = errors.New("the other end sent a malformed frame")
)

// Transport names the path that events and state take.
type Transport uint8

// The transports.
const (
	TCP    Transport = iota // the stream: a TCP connection or a WebSocket
	KCP                     // encrypted datagrams
	Memory                  // a [Pipe]
	WebRTC                  // a browser's [Channel]
)

// String returns "tcp", "kcp", "memory" or "webrtc".
func (t Transport) String() string { return [...]string{"tcp", "kcp", "memory", "webrtc"}[t] }

func (t Transport) isDatagram() bool { return t == KCP || t == WebRTC }

// Handler receives what arrives beside the control lines. Its functions run one
// at a time, on a goroutine that may serve every peer of the listener, so they
// must not block. They may call any method of the Conn but Handle and ReadLine.
// A slice is valid only during the call. A nil function discards.
type Handler struct {
	State func(message []byte)
	Event func(message []byte)
	// Switched reports the verdict of the UDP test, and every later change.
	Switched func(Transport)
}

// Stats describes a link's traffic so far.
type Stats struct {
	Transport Transport
	// Relayed says that a relay carries the state.
	Relayed bool
	// BytesIn and BytesOut count everything above TCP and UDP.
	BytesIn, BytesOut uint64
	// DatagramsIn counts authentic datagrams, each once. DatagramsLost counts the
	// gaps in their numbers, and falls again when a late one arrives.
	DatagramsIn, DatagramsOut, DatagramsLost uint64
	// RTT is the smoothed round trip on the path in use, and Jitter its mean
	// deviation. RTT is 0 until it has been measured.
	RTT, Jitter time.Duration
	// Silence is the time since anything arrived. A healthy link stays under a second.
	Silence time.Duration
}
