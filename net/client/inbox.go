package client

import (
	"sync"
	"sync/atomic"
	"time"

	"tankwar/net/internal/link"
	"tankwar/net/internal/standby"
	"tankwar/net/protocol"
)

// What waits for Update at most. A client that is not polled for long, such as one
// in a hidden browser tab, skips snapshots and in the end connects afresh.
const (
	maxNews       = 256
	maxSnapshots  = 64
	maxEventBytes = 1 << 20
)

// news is what the background tells Update. With a Welcome it brings the
// connection, and with no message it says that the connection is lost.
type news struct {
	message protocol.Message
	conn    *link.Conn
}

// packet is a binary message and the time of its arrival.
type packet struct {
	at   time.Time
	data []byte
	host int // how many hosts the client had had before its sender
}

// inbox carries all that arrives from the network's goroutines to Update.
type inbox struct {
	news   chan news
	tested atomic.Bool // the newest connection's UDP test has a verdict

	rejoinBy atomic.Pointer[time.Time] // set when a connection that was welcomed is lost
	follower atomic.Pointer[standby.Follower]

	mu                sync.Mutex
	events, snapshots doubleBuffer
	eventBytes        int
	host              int // of the packets that now arrive
}

func newInbox() *inbox { return &inbox{news: make(chan news, maxNews)} }

// listenTo has a connection deliver its binary lanes here.
func (in *inbox) listenTo(conn *link.Conn) {
	in.tested.Store(false)
	conn.Handle(link.Handler{
		Switched: func(link.Transport) { in.tested.Store(true) },
		State:    in.putSnapshot,
		Event: func(message []byte) {
			if !in.putEvent(message) {
				conn.Close()
			}
		},
	})
}

func (in *inbox) changeHost() {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.host++
}

func (in *inbox) putSnapshot(message []byte) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.snapshots.filling) == maxSnapshots {
		in.snapshots.filling = in.snapshots.filling[:0]
	}
	if len(message) <= link.MaxState {
		in.snapshots.put(message, in.host)
	}
}

func (in *inbox) putEvent(message []byte) (fits bool) {
	const overhead = 64 // of a packet, so that empty ones count too
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.eventBytes += overhead + len(message); in.eventBytes > maxEventBytes {
		return false
	}
	in.events.put(message, in.host)
	return true
}

// take returns what has arrived, valid until the next call.
func (in *inbox) take() (events, snapshots []packet) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.eventBytes = 0
	return in.events.take(), in.snapshots.take()
}

// doubleBuffer is a pair of lists that swap: one fills while the other is read. Both
// reuse their memory, so that a steady stream allocates nothing.
type doubleBuffer struct{ filling, taken []packet }

func (b *doubleBuffer) put(message []byte, host int) {
	var buffer []byte
	if n := len(b.filling); n < cap(b.filling) {
		buffer = b.filling[:n+1][n].data[:0]
	}
	if cap(buffer) > link.MaxState { // it held a whole terrain: not worth keeping
		buffer = nil
	}
	b.filling = append(b.filling, packet{time.Now(), append(buffer, message...), host})
}

func (b *doubleBuffer) take() []packet {
	b.filling, b.taken = b.taken[:0], b.filling
	return b.taken
}
